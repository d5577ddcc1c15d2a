"""The certificates of the API server and etcd."""

import re
from collections.abc import Iterator
from datetime import timedelta

from analyzer import (
    Confidence,
    Finding,
    Owner,
    Severity,
    Signature,
    Snapshot,
    Tier,
    duration,
    host_file,
    listed,
    quote,
    rule,
)
from rules.common import capabilities
from rules.common.nodes import called, is_up, node_ref
from rules.control_plane.clients import API_SERVER, clients_failing
from rules.control_plane.dates import CERTIFICATES, Certificate, certificates
from rules.host.sightings import RECOVERY, Sighting, sightings
from rules.host.symptoms import explain, failing, helm_failures, node_stages, says, troubled

OTHER_SERVERS = r"(?i)webhook|pull(ing)? |/v2/|:10250|\.svc[:/]"
EXPIRED = Signature("certificate has expired or is not yet valid", unless=rf"{OTHER_SERVERS}|is before")
WRONG_NAME = Signature(
    "x509: certificate is valid for", pattern=r"valid for (.{1,2000}?), not ([\w.:-]*\w)", unless=OTHER_SERVERS
)
TO_THE_API = r":6443\b|Unable to connect to the server|cluster unreachable|/configmaps/cluster-info|kubernetes\.default"
TO_ETCD = r":2379\b"
ONE_CLIENT = r"Unable to authenticate the request|rejected connection"
SOON = timedelta(days=30)
RENEW = [
    "On each control-plane node, back up `/etc/kubernetes`, then `sudo kubeadm certs renew all`. k3s and RKE2 renew "
    "theirs when restarted. An expired CA has to be replaced by hand.",
    "Restart etcd, the API server, the controller manager and the scheduler, by moving their manifests out of "
    "`/etc/kubernetes/manifests` and back; then hand out the new `admin.conf`.",
]


def _stands(snapshot: Snapshot, seen: Sighting) -> bool:
    """A log's last words count however old, as long as nothing shows that the writer is well."""
    is_well = seen.pod.is_ready if seen.pod else is_up(snapshot, seen.node)
    return seen.is_recent or (seen.is_last and not is_well)


def _names(found: list[Certificate]) -> str:
    return listed(quote(certificate.name.rpartition("/pki/")[2]) for certificate in found)


@rule("control-plane-certificate-expired", owner=Owner.PLATFORM, signatures=[EXPIRED], tier=Tier.PRECISE)
def certificate_expired(snapshot: Snapshot) -> Iterator[Finding]:
    """A certificate of the API server, etcd or another part of the control plane has expired.

    One stale client that the API server turns away is not this, nor is a webhook's or a registry's certificate, nor
    `is before`, which is a clock. Where a node's list shows them all valid, errors in saved runs are history.
    """
    known = [certificate for certificate in snapshot.once(certificates) if certificate.is_vital]
    expired = [certificate for certificate in known if certificate.has_expired]
    standing = [seen for seen in sightings(snapshot, EXPIRED) if _stands(snapshot, seen)]
    errors = [
        seen
        for seen in standing
        if "is after" in seen.text
        and not re.search(ONE_CLIENT, seen.text)
        and (seen.log or not known)
        and (
            re.search(TO_THE_API, seen.text)
            or (re.search(TO_ETCD, seen.text) and (not seen.pod or "apiserver" in seen.pod.name))
        )
    ]
    if not expired and not errors:
        return
    expired.sort(key=lambda certificate: not certificate.name.endswith(("apiserver", "apiserver.crt")))
    if expired:
        cause = f"Control-plane certificates on {called(expired[0].node)} have expired ({_names(expired)})"
    elif any(re.search(TO_ETCD, seen.text) for seen in errors):
        cause = "The certificate of etcd has expired"
    else:
        cause = "The API server's certificate has expired"
    root = Finding(
        subject=node_ref(expired[0].node) if expired else API_SERVER,
        title="a control-plane certificate has expired",
        cause=f"{cause}, so TLS connections to and within the control plane fail.",
        evidence=[*(errors or standing)[:2], *(certificate.line for certificate in expired[:3])],
        next_steps=[*([] if expired else ["See which have expired: `sudo kubeadm certs check-expiration`"]), *RENEW],
        verify="`kubectl get nodes` answers, and `sudo kubeadm certs check-expiration` shows no `<invalid>`.",
        severity=Severity.CRITICAL,
        confidence=Confidence.CONFIRMED if expired or errors[0].log else Confidence.LIKELY,
        breaks=[CERTIFICATES, capabilities.SCHEDULER, *(capabilities.kubelet(s.node) for s in errors if s.node)],
    )
    yield from explain(root, clients_failing(snapshot, rf"(?:{TO_THE_API}).*certificate has expired"))


@rule("certificate-expires-soon", owner=Owner.PLATFORM, needs=[host_file("certificates")])
def certificate_expires_soon(snapshot: Snapshot) -> Iterator[Finding]:
    """A cluster certificate on a node expires within thirty days, or an administrator's or a kubelet's already has.

    The kubelet's self-signed `kubelet.crt` is left out, since clients do not verify it.
    """
    due: dict[str, list[Certificate]] = {}
    for found in snapshot.once(certificates):
        is_due = not found.is_vital if found.has_expired else found.left is not None and found.left < SOON
        if is_due and not found.name.endswith("/pki/kubelet.crt"):
            due.setdefault(found.node, []).append(found)
    for node, alike in due.items():
        alike.sort(key=lambda certificate: certificate.left or timedelta())
        first = alike[0]
        when = "has expired" if first.has_expired else f"expires in {duration(first.left)}"
        lapsed = any(certificate.is_kubelet_client and certificate.has_expired for certificate in alike)
        steps = ["See why the kubelet does not rotate it: `journalctl -u kubelet | grep -i certificate`"]
        yield Finding(
            subject=node_ref(node),
            title="certificates are due for renewal",
            cause=f"On {called(node)}, the certificate {_names([first])} {when}"
            + (f"; also due: {_names(alike[1:])}." if alike[1:] else "."),
            evidence=[certificate.line for certificate in alike[:3]],
            next_steps=steps if "/var/lib/kubelet/" in first.name else RENEW,
            severity=Severity.WARNING,
            breaks=[capabilities.kubelet(node)] if lapsed else [],
            waits_on=[CERTIFICATES] if first.has_expired else [],
        )


@rule("api-certificate-lacks-name", owner=Owner.PLATFORM, signatures=[WRONG_NAME, *RECOVERY], tier=Tier.PRECISE)
def api_certificate_lacks_name(snapshot: Snapshot) -> Iterator[Finding]:
    """The API server's certificate does not cover the name or address, often a load balancer's, that clients use.

    The same words about a webhook, a kubelet or a registry are not this.
    """
    by_name: dict[str, list[Sighting]] = {}
    for seen in sightings(snapshot, WRONG_NAME):
        is_unharmed = bool(seen.pod and seen.pod.is_ready) or seen.is_followed_by(*RECOVERY)
        if re.search(TO_THE_API, seen.text) and _stands(snapshot, seen) and not is_unharmed:
            by_name.setdefault(seen.match[2], []).append(seen)
    for name, alike in by_name.items():
        root = Finding(
            subject=API_SERVER,
            title=f"its certificate is not valid for {name}",
            cause=f"The API server's certificate lacks {quote(name)} among its subject alternative names (SANs), so "
            "clients and nodes that connect through that endpoint reject it.",
            evidence=alike[:2],
            next_steps=[
                f"If {quote(name)} is the right endpoint, add it to `apiServer.certSANs` in kubeadm's configuration "
                "(`tls-san` for k3s and RKE2); otherwise correct the client's kubeconfig.",
                "On each control-plane node, move `apiserver.crt` and `apiserver.key` aside, run `sudo kubeadm init "
                "phase certs apiserver --config FILE`, and restart the API server.",
            ],
            breaks=[stage for seen in alike if seen.is_from_host for stage in node_stages(seen.node)],
        )
        pattern = f"valid for .*, not {re.escape(name)}"
        clients = (failing(container) for container in troubled(snapshot) if says(container, pattern))
        yield from explain(root, [*clients, *helm_failures(snapshot, pattern)])

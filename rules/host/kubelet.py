"""Why a kubelet does not start, or is not accepted by its cluster."""

from collections.abc import Iterator

from analyzer import (
    LOGS,
    Confidence,
    Finding,
    Owner,
    Resource,
    Severity,
    Signature,
    Snapshot,
    Tier,
    counted,
    quote,
    rule,
)
from rules.common import capabilities
from rules.common.nodes import called, is_up, node_ref
from rules.common.pods import YOUNG
from rules.control_plane.dates import CERTIFICATES, certificates
from rules.host.sightings import RECOVERY, keeping_node_down, on_host, recent
from rules.host.symptoms import explain, failing, node_down, says, troubled

SWAP_ON = Signature("running with swap on is not supported", unless=r"\[WARNING Swap\]")
UNKNOWN_FLAG = Signature("unknown flag: --", pattern=r"(?i)kubelet.*unknown flag: (--[\w-]+)")
CLIENT_EXPIRED = Signature("part of the existing bootstrap client certificate", pattern="is expired")
OTHER_NAME = Signature(
    "is not allowed to modify node",
    "cannot modify node",
    pattern=r'node \\*"?([\w.-]+)\\*"? (?:is not allowed to|cannot) modify node \\*"?([\w.-]+)',
)
NO_SERVING_CERTIFICATE = Signature("no serving certificate available for the kubelet")
HANDSHAKE_REFUSED = Signature("remote error: tls: internal error", pattern=r":10250\b")
RESTART = "`sudo systemctl restart kubelet`"


class CertificateSigningRequest(Resource):
    kind, group = "CertificateSigningRequest", "certificates.k8s.io"


@rule("kubelet-refuses-swap", owner=Owner.PLATFORM, needs=[LOGS], signatures=[SWAP_ON, *RECOVERY], tier=Tier.PRECISE)
def kubelet_refuses_swap(snapshot: Snapshot) -> Iterator[Finding]:
    """Swap is on, often again after a reboot, and the kubelet refuses to start with it.

    Swap is no fault with `failSwapOn: false`, and neither is the kubelet's remark `Swap is on`.
    """
    for seen in keeping_node_down(snapshot, SWAP_ON):
        node = seen.node
        finding = Finding(
            subject=node_ref(node),
            title="swap is on, and its kubelet refuses to start",
            cause=f"Swap is enabled on {called(node)}, and the kubelet refuses to start with swap on.",
            evidence=[
                seen,
                on_host(snapshot, node, "swap", "^/"),
                on_host(snapshot, node, "memory", "^SwapTotal: +[1-9]"),
            ],
            next_steps=[
                f"On {called(node)}, turn it off: `sudo swapoff -a`, then {RESTART}",
                (
                    "Remove the swap entry from `/etc/fstab`, and mask any swap or zram unit, or it returns at "
                    "the next boot."
                ),
            ],
        )
        yield from node_down(seen, finding)


@rule(
    "kubelet-flag-unknown", owner=Owner.PLATFORM, needs=[LOGS], signatures=[UNKNOWN_FLAG, *RECOVERY], tier=Tier.PRECISE
)
def kubelet_flag_unknown(snapshot: Snapshot) -> Iterator[Finding]:
    """The kubelet exits on a flag that it does not know, mostly one that an upgrade removed.

    A flag that is only deprecated is a warning, and stops nothing.
    """
    for seen in keeping_node_down(snapshot, UNKNOWN_FLAG):
        node, flag = seen.node, seen.match[1]
        finding = Finding(
            subject=node_ref(node),
            title="its kubelet is given an unknown flag",
            cause=f"The kubelet on {called(node)} exits because it is started with the flag {quote(flag)}, which this "
            "version does not know; a removed flag is typically left over from before an upgrade.",
            evidence=[seen, on_host(snapshot, node, "kubelet-config", f"{flag}(?![\\w-])")],
            next_steps=[
                f"On {called(node)}, remove {quote(flag)} from `/var/lib/kubelet/kubeadm-flags.env`, or from the file "
                f"that `systemctl cat kubelet` shows it in, then `sudo systemctl daemon-reload` and {RESTART}",
                "Remove it from the tool that writes that file too, before other nodes are upgraded.",
            ],
        )
        yield from node_down(seen, finding)


@rule(
    "kubelet-certificate-expired",
    owner=Owner.PLATFORM,
    needs=[LOGS],
    signatures=[CLIENT_EXPIRED, *RECOVERY],
    tier=Tier.PRECISE,
)
def kubelet_certificate_expired(snapshot: Snapshot) -> Iterator[Finding]:
    """The kubelet's client certificate expired without being rotated, so the kubelet cannot start.

    That `bootstrap-kubelet.conf` is missing is normal on a node that has joined, and is not the cause.
    """
    for seen in keeping_node_down(snapshot, CLIENT_EXPIRED):
        node = seen.node
        dated = (
            c.line for c in snapshot.once(certificates) if c.node == node and c.is_kubelet_client and c.has_expired
        )
        renew = [
            "On a control-plane node, make a new `kubelet.conf`: `kubeadm kubeconfig user --org system:nodes "
            "--client-name system:node:NODE`, with the node's name.",
            f"On {called(node)}, move `/var/lib/kubelet/pki/kubelet-client*` aside, put the new file at "
            f"`/etc/kubernetes/kubelet.conf`, then {RESTART}",
            "Point that file at `/var/lib/kubelet/pki/kubelet-client-current.pem`, so that rotation takes effect.",
        ]
        finding = Finding(
            subject=node_ref(node),
            title="its kubelet's client certificate has expired",
            cause=f"The kubelet's client certificate on {called(node)} expired without being rotated, so the kubelet "
            "cannot authenticate to the API server and exits.",
            evidence=[seen, *dated],
            next_steps=renew,
            aftercare=renew,
            waits_on=[CERTIFICATES],
        )
        yield from node_down(seen, finding)


@rule("node-name-changed", owner=Owner.PLATFORM, needs=[LOGS], signatures=[OTHER_NAME, *RECOVERY], tier=Tier.PRECISE)
def node_name_changed(snapshot: Snapshot) -> Iterator[Finding]:
    """A machine's host name no longer matches the node name in its kubelet's credential, so it cannot register.

    `node not found` by itself also appears while the API is down, and is not enough.
    """
    for seen in keeping_node_down(snapshot, OTHER_NAME):
        old, new = seen.match.groups()
        if is_up(snapshot, new) or (is_up(snapshot, old) and not seen.is_recent):
            continue
        finding = Finding(
            subject=node_ref(seen.node),
            title="its host name does not match its kubelet's credential",
            cause=f"The kubelet registers under the host name {quote(new)}, but its certificate is for the node name "
            f"{quote(old)}, so the API server refuses it: the hostname has changed or is overridden.",
            evidence=[seen, on_host(snapshot, seen.node, "hostname", r"\S")],
            next_steps=[
                f"Set the host name back to {quote(old)}, or start the kubelet with "
                f"{quote(f'--hostname-override={old}')}, then {RESTART}",
                "To keep the new name instead, delete the old Node and join the machine again.",
            ],
            breaks=[capabilities.kubelet(old), capabilities.kubelet(new)],
        )
        yield from node_down(seen, finding)


@rule(
    "kubelet-serving-certificate-unapproved",
    owner=Owner.PLATFORM,
    signatures=[NO_SERVING_CERTIFICATE, HANDSHAKE_REFUSED],
    tier=Tier.PRECISE,
)
def serving_certificate_unapproved(snapshot: Snapshot) -> Iterator[Finding]:
    """Kubelets ask for serving certificates and nothing approves the requests, so logs, exec and metrics fail.

    A request in its first five minutes is a wait. Pending requests are only a note while no handshake is seen to fail.
    """
    requests = [
        r for r in snapshot.all(CertificateSigningRequest) if r["spec.signerName"].text.endswith("/kubelet-serving")
    ]
    pending = [r for r in requests if not r["status.conditions"] and not r["status.certificate"]]
    overdue = [r for r in pending if (age := snapshot.age(r.created)) is None or age > YOUNG]
    own, clients = recent(snapshot, NO_SERVING_CERTIFICATE), recent(snapshot, HANDSHAKE_REFUSED)
    if not overdue and (requests or not (clients or (own and own[0].count >= 3))):
        return
    asking = (request["spec.username"].text.removeprefix("system:node:") for request in overdue)
    node = own[0].node if own else next(asking, "")
    waiting = f" ({counted(len(overdue), 'request')} pending)" if overdue else ""
    root = Finding(
        subject=node_ref(node),
        title="its kubelet's serving certificate is not approved",
        cause=f"The kubelet on {called(node)} has no serving certificate: `serverTLSBootstrap` is on, and nothing "
        f"approves its `kubelet-serving` certificate signing request (CSR){waiting}. Logs, exec and metrics fail "
        "meanwhile.",
        evidence=[*own[:1], *(r["spec.signerName"] for r in overdue[:1]), *clients[:1]],
        next_steps=[
            "Check that each pending request comes from a node of yours (`kubectl get csr`), and approve it: "
            "`kubectl certificate approve NAME`",
            "Run an approver for kubelet serving certificates, since every renewal needs approval again.",
        ],
        verify="`kubectl logs` works for a pod on that node.",
        severity=Severity.ERROR if own or clients else Severity.WARNING,
        confidence=Confidence.CONFIRMED if overdue else Confidence.LIKELY if own else Confidence.POSSIBLE,
    )
    scrapers = (
        c
        for c in troubled(snapshot)
        if says(c, "tls: internal error") or ("metrics-server" in c.pod.name and not c.last_words)
    )
    yield from explain(root, map(failing, scrapers))

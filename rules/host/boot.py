"""What a machine's first boot leaves wrong."""

from collections.abc import Iterator

from analyzer import Confidence, Finding, Node, Owner, Severity, Signature, Snapshot, host_file, quote, rule
from rules.common import capabilities

KUBEADM_WARNING = Signature("[WARNING Hostname]")
UNRESOLVED = r"Name or service not known|Temporary failure in name resolution|Unknown host|No address associated"


@rule("hostname-unresolvable", owner=Owner.PLATFORM, needs=[host_file("hostname")], signatures=[KUBEADM_WARNING])
def hostname_unresolvable(snapshot: Snapshot) -> Iterator[Finding]:
    """A machine has a dotted host name that it cannot resolve, which can keep kubeadm from finishing.

    A dotted name that resolves is normal, as on EKS, and so is a loopback address in its hosts line. On a node that is
    Ready all the same, this is only a note. cloud-init reports `done` either way.
    """
    for host in snapshot.hosts:
        line = host.find("hostname")
        name = line.text.strip() if line else ""
        entries = [entry.text.partition("#")[0].lower().split()[1:] for entry in host.find_all("etc-hosts")]
        warning = next(filter(None, (log.hits(KUBEADM_WARNING).last for log in host.logs)), None)
        failure = host.find("fqdn", UNRESOLVED) or (None if host.find("fqdn") else warning)
        if "." not in name or not failure or any(name.lower() in names for names in entries):
            continue
        prefers = host.setting("user-data", "prefer_fqdn_over_hostname")
        by_cloud_init = prefers is not None and prefers.value.lower() == "true"
        node, short = snapshot.get(Node, host.name), name.partition(".")[0]
        how = "cloud-init set the dotted host name" if by_cloud_init else "The machine has the dotted host name"
        yield Finding(
            subject=host.ref,
            title="its dotted host name does not resolve",
            cause=(
                f"{how} {quote(name)}, which is neither in /etc/hosts nor in DNS, so the machine cannot resolve "
                "its own name."
            ),
            evidence=[failure, line, prefers, warning],
            next_steps=[
                f"Where the machine's user-data is generated, set {quote(f'hostname: {short}')}, "
                f"{quote(f'fqdn: {name}')} "
                "and `manage_etc_hosts: true`, without `prefer_fqdn_over_hostname: true`.",
                (
                    "Replace the machine, so that it boots with that user-data. Edits to /etc/hostname and "
                    "/etc/hosts may be undone at the next boot."
                ),
            ],
            verify=f"on the new machine, `hostname` prints {quote(short)} and `hostname -f` prints {quote(name)}.",
            severity=Severity.WARNING if node and node.is_ready else Severity.ERROR,
            confidence=Confidence.CONFIRMED if by_cloud_init and entries else Confidence.LIKELY,
            breaks=[] if node and node.is_ready else [capabilities.bootstrap(host.name)],
            symptom="host name",
        )


@rule("cloud-init-failed", owner=Owner.PLATFORM, needs=[host_file("cloud-init-status")])
def cloud_init_failed(snapshot: Snapshot) -> Iterator[Finding]:
    """cloud-init ended in an error.

    On a node that is Ready all the same, this is a note. `degraded done` is no failure.
    """
    for host in snapshot.hosts:
        status = host.find("cloud-init-status", r'^ {0,2}"?status"?: "?error')
        if not status:
            continue
        node, detail = (
            snapshot.get(Node, host.name),
            host.find("cloud-init-status", r"\w+(Error|Exception)\b|[Ff]ailed"),
        )
        yield Finding(
            subject=host.ref,
            title="cloud-init failed",
            cause=f"cloud-init ended in an error on {host.name}" + (f": {quote(detail.text)}." if detail else "."),
            evidence=[detail, status],
            next_steps=[
                f"On {host.name}, read what the failing step printed: `sudo tail -n 50 /var/log/cloud-init-output.log`"
            ],
            severity=Severity.WARNING if node and node.is_ready else Severity.ERROR,
            confidence=Confidence.POSSIBLE,
            waits_on=[capabilities.bootstrap(host.name)],
        )

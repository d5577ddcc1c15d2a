"""CoreDNS and the resolver that it forwards to."""

from collections.abc import Iterator

from analyzer import LOGS, Confidence, Finding, Owner, Ref, Severity, Signature, Snapshot, Tier, command, listed, rule
from rules.common import capabilities
from rules.host.sightings import on_host, recent
from rules.host.symptoms import explain, failing, says, stops, troubled

LOOP = Signature("plugin/loop: ", pattern=r"Loop \(.*detected|loop detected")
UPSTREAM_SILENT = Signature(
    "plugin/errors: ",
    pattern=r"(?:->|dial (?:udp|tcp) )\[?([\da-f.:]+?)\]?:53: .*(?:i/o timeout|no route to host|refused|unreachable)",
    unless=r" HINFO: | \. NS: ",
)
# A name with a dot that is no Service's.
OUTSIDE = r"(?![\w.-]*\.svc\b)[\w-]+\.[\w.-]+"
LOOKUP_FAILED = (
    rf"lookup {OUTSIDE}(?: on \S+)?: .*(?:server misbehaving|i/o timeout|Try again)"
    rf"|(?:resolve host:|EAI_AGAIN|bad address) '?{OUTSIDE}"
)
CLIENT_FAILED = Signature(
    "server misbehaving",
    "Could not resolve host",
    "EAI_AGAIN",
    ": SERVFAIL",
    pattern=rf"{LOOKUP_FAILED}|find {OUTSIDE}: SERVFAIL",
)
COREFILE = Ref("ConfigMap", "kube-system", "coredns")


@rule("dns-forwarding-loop", owner=Owner.PLATFORM, needs=[LOGS], signatures=[LOOP], tier=Tier.PRECISE)
def dns_forwarding_loop(snapshot: Snapshot) -> Iterator[Finding]:
    """CoreDNS exits because it forwards queries to itself, mostly through a loopback resolver on the node.

    A stub resolver on the node is harmless while CoreDNS runs, and so is `No files matching import glob pattern`.
    """
    for stop in stops(snapshot, LOOP, "coredns"):
        stub = on_host(snapshot, stop.node, "resolv-conf", r"^nameserver +(127\.|::1)")
        root = Finding(
            subject=COREFILE,
            title="CoreDNS forwards queries to itself",
            cause="CoreDNS exits on a forwarding loop: its upstream resolver leads back to itself, "
            + ("because" if stub else "typically because")
            + " the node's `resolv.conf` names a loopback address, such as systemd-resolved's stub.",
            evidence=[stop.seen, stub, on_host(snapshot, stop.node, "kubelet-config", r"resolvConf|--resolv-conf")],
            next_steps=[
                "Set the kubelet's `resolvConf` to a file with the real resolvers, such as "
                "`/run/systemd/resolve/resolv.conf`, and restart it; or name them in the Corefile's `forward`. "
                "Keep the `loop` plugin, which only detects this.",
                "Replace the DNS pods: `kubectl -n kube-system rollout restart deployment/coredns`",
            ],
            severity=Severity.CRITICAL,
        )
        yield from explain(root, stop.symptoms)


@rule(
    "dns-upstream-unreachable",
    owner=Owner.PLATFORM,
    needs=[LOGS],
    signatures=[UPSTREAM_SILENT, CLIENT_FAILED],
    tier=Tier.PRECISE,
)
def dns_upstream_unreachable(snapshot: Snapshot) -> Iterator[Finding]:
    """CoreDNS gets no answer from its upstream resolver, so external names fail while the cluster's own resolve.

    CoreDNS logs no times by default, so this is a note unless a client fails too or the errors are dated and many. Its
    start-up `HINFO` probe fails in every isolated network, and does not count.
    """
    found = [seen for seen in recent(snapshot, UPSTREAM_SILENT) if seen.count >= 3]
    if not found:
        return
    clients = [container for container in troubled(snapshot) if says(container, LOOKUP_FAILED)]
    failures = [seen for seen in recent(snapshot, CLIENT_FAILED) if not seen.is_from_host and "pull" not in seen.text]
    is_fault = bool(clients or failures) or any(seen.age is not None and seen.count >= 20 for seen in found)
    upstreams = [seen.match[1] for seen in found]
    root = Finding(
        subject=COREFILE,
        title="CoreDNS cannot reach its upstream resolver",
        cause=(
            f"CoreDNS gets no answer from its upstream DNS resolver {listed(upstreams)}, so external names do "
            "not resolve in pods."
        ),
        evidence=[found[0], *failures[:1]],
        next_steps=[
            f"From a node and from a pod, try {command('nslookup example.com {}', upstreams[0])}",
            "If only the pod fails, let the pod range out to port 53 (firewall, NAT, NetworkPolicy). If both fail, "
            "name a working resolver in the nodes' `resolv.conf` or the Corefile's `forward`, and restart CoreDNS.",
        ],
        severity=Severity.ERROR if is_fault else Severity.WARNING,
        confidence=Confidence.LIKELY,
        waits_on=[capabilities.pod_network(seen.node) for seen in found if seen.node],
    )
    yield from explain(root, map(failing, clients))

"""What a node's kernel, processor or firewall denies its pods."""

import re
from collections.abc import Iterator

from analyzer import (
    LOGS,
    Confidence,
    Finding,
    Line,
    Node,
    Owner,
    Service,
    Severity,
    Signature,
    Snapshot,
    Tier,
    command,
    rule,
)
from rules.common import capabilities
from rules.common.nodes import called, node_ref
from rules.common.pods import is_crashing
from rules.host.sightings import RECOVERY, Sighting, by_node, hosts_of, keeping_node_down, on_host, recent, sysctl
from rules.host.symptoms import explain, failing, node_down, stops, troubled

NO_BRIDGE_FILTER = Signature(
    "Failed to check br_netfilter",
    "[ERROR FileContent--proc-sys-net-bridge-bridge-nf-call-iptables]",
    unless="contents are not set",
)
TABLE_FULL = Signature("table full, dropping packet")
OLD_PROCESSOR = Signature("CPU does not support x86-64-v", pattern=r"x86-64-v\d")
FEW_MAPS = Signature("vm.max_map_count [", pattern=r"\[(\d+)\] is too low(?:.*at least \[(\d+)\])?", unless=r"\bWARN")
BUS_ERROR = Signature("Bus error", "exited with exit code 135")
REJECTED = Signature(":443: connect: no route to host", pattern=r"dial tcp ([\d.]+):443: connect: no route")
POSTGRES = r"postgres|initdb|bootstrap script|child process exited|timescale|spilo|patroni"


@rule(
    "br-netfilter-missing",
    owner=Owner.PLATFORM,
    needs=[LOGS],
    signatures=[NO_BRIDGE_FILTER, *RECOVERY],
    tier=Tier.PRECISE,
)
def br_netfilter_missing(snapshot: Snapshot) -> Iterator[Finding]:
    """The `br_netfilter` kernel module is not loaded, so flannel exits or kubeadm refuses to run.

    A missing `subnet.env` alone does not show this, and neither does the module's absence: not every plugin needs it.
    """

    def finding(node: str, effect: str, seen: Sighting) -> Finding:
        return Finding(
            subject=node_ref(node),
            title="the br_netfilter kernel module is not loaded",
            cause=f"The `br_netfilter` kernel module is not loaded on {called(node)}, so {effect}.",
            evidence=[seen],
            next_steps=[
                "On every node, load it: `sudo modprobe br_netfilter; "
                "sudo sysctl -w net.bridge.bridge-nf-call-iptables=1`",
                "Name the module in `/etc/modules-load.d` and the setting in `/etc/sysctl.d`, to survive a reboot.",
            ],
            severity=Severity.CRITICAL,
            breaks=[capabilities.pod_network(node)],
        )

    for stop in stops(snapshot, NO_BRIDGE_FILTER, "flannel|canal"):
        yield from explain(
            finding(stop.node, "flannel exits and no pod there gets a network", stop.seen), stop.symptoms
        )
    for seen in keeping_node_down(snapshot, NO_BRIDGE_FILTER):
        yield from node_down(seen, finding(seen.node, "it cannot be set up as a node", seen))


@rule("conntrack-table-full", owner=Owner.PLATFORM, needs=[LOGS], signatures=[TABLE_FULL], tier=Tier.PRECISE)
def conntrack_table_full(snapshot: Snapshot) -> Iterator[Finding]:
    """A node's connection-tracking table is full, so its kernel drops the packets of new connections.

    Old lines do not count, and it is a note once the table is under half full. kube-proxy's start-up line about
    `nf_conntrack_max` is no fault.
    """
    for node, (seen, *_) in by_node(s for s in recent(snapshot, TABLE_FULL) if s.log).items():
        size, size_line = sysctl(snapshot, node, "net.netfilter.nf_conntrack_max")
        used, used_line = sysctl(snapshot, node, "net.netfilter.nf_conntrack_count")
        has_room = bool(used_line) and used * 2 < size and (seen.age is None or seen.count < 3)
        root = Finding(
            subject=node_ref(node),
            title="its conntrack table is full",
            cause=f"The connection-tracking (conntrack) table of {called(node)} is too small for its load"
            f"{f' (nf_conntrack_max = {size})' if size else ''}, so the kernel drops packets and connections time out.",
            evidence=[seen, used_line, size_line],
            next_steps=[
                f"On {called(node)}, raise it: "
                + command("sudo sysctl -w {}", f"net.netfilter.nf_conntrack_max={max(size * 2, 1048576)}"),
                (
                    "Raise `conntrack.min` in kube-proxy's configuration too, since kube-proxy sets the size "
                    "when it starts."
                ),
                (
                    "See which pod opens the connections: "
                    "`sudo conntrack -L | grep -o 'src=[^ ]*' | sort | uniq -c | sort -n | tail`"
                ),
            ],
            verify="`sudo dmesg -T | grep 'table full'` shows no new lines.",
            severity=Severity.WARNING if has_room else Severity.ERROR,
            breaks=[] if has_room else [capabilities.pod_network(node), capabilities.service_routing(node)],
        )
        timed_out = (
            container
            for container in troubled(snapshot)
            if container.pod.node_name == node
            and any(e.reason == "Unhealthy" and re.search("(?i)timeout|deadline", e.message) for e in container.events)
        )
        yield from explain(root, map(failing, timed_out))


@rule("cpu-lacks-instructions", owner=Owner.PLATFORM, needs=[LOGS], signatures=[OLD_PROCESSOR], tier=Tier.PRECISE)
def cpu_lacks_instructions(snapshot: Snapshot) -> Iterator[Finding]:
    """An image needs a newer x86-64 level than the node's CPU offers, mostly because a virtual CPU model hides it.

    `exec format error` is another architecture altogether, and not this.
    """
    for stop in stops(snapshot, OLD_PROCESSOR):
        level, model = stop.seen.match[0], on_host(snapshot, stop.node, "cpu", r"(?i)^ *model name")
        root = Finding(
            subject=node_ref(stop.node),
            title=f"its CPU does not support {level}",
            cause=f"The CPU model of {called(stop.node)} lacks the {level} instructions that the image of {stop.who} "
            "needs, so it exits at once. On a virtual machine, the hypervisor's CPU type hides them.",
            evidence=[stop.seen, model],
            next_steps=[
                (
                    f"In the hypervisor, give the machine the host's CPU type, or one with {level}, then power "
                    "it off and on."
                ),
                "If the hardware itself is too old, move the workload or use an image that is built for plain x86-64.",
            ],
        )
        yield from explain(root, stop.symptoms)


@rule("max-map-count-too-low", owner=Owner.PLATFORM, needs=[LOGS], signatures=[FEW_MAPS], tier=Tier.PRECISE)
def max_map_count_too_low(snapshot: Snapshot) -> Iterator[Finding]:
    """Elasticsearch or OpenSearch refuses to start, because the node's `vm.max_map_count` is below its minimum.

    The default value is no fault on a node that runs nothing of the kind, and a warning in development mode stops
    nothing.
    """
    for stop in stops(snapshot, FEW_MAPS, "elastic|opensearch|sonarqube|-es-"):
        has, needs = stop.seen.match[1], stop.seen.match[2] or "262144"
        root = Finding(
            subject=node_ref(stop.node),
            title="its vm.max_map_count is too low",
            cause=f"The kernel setting `vm.max_map_count` is {has} on {called(stop.node)}, below the {needs} memory "
            f"maps that {stop.who} requires, so it fails its bootstrap check and exits.",
            evidence=[stop.seen, sysctl(snapshot, stop.node, "vm.max_map_count")[1]],
            next_steps=[
                f"On every node that may run it: {command('sudo sysctl -w {}', f'vm.max_map_count={needs}')}",
                "Put the same setting into a file under `/etc/sysctl.d`, so that it survives a reboot.",
            ],
        )
        yield from explain(root, stop.symptoms)


@rule("huge-pages-not-granted", owner=Owner.APPLICATION, needs=[LOGS], signatures=[BUS_ERROR], tier=Tier.PRECISE)
def huge_pages_not_granted(snapshot: Snapshot) -> Iterator[Finding]:
    """PostgreSQL dies of a bus error, because it maps the node's huge pages and its pod requests none.

    It is not concluded unless the node is shown to have huge pages: a full `/dev/shm` gives a bus error too.
    """
    for stop in stops(snapshot, BUS_ERROR, POSTGRES):
        node, log = snapshot.get(Node, stop.node), stop.seen.log
        sizes = [node["status.capacity"].key(f"hugepages-{size}") for size in ("2Mi", "1Gi")] if node else []
        pages = next((size for size in sizes if size.quantity), None)
        in_memory = on_host(snapshot, stop.node, "memory", r"^HugePages_Total: +[1-9]")
        words = [*(c.image for c in stop.containers), *(line.text for line in (log.tail if log else ()))]
        asks = any("hugepages-" in str(c.spec["resources"].value) for c in stop.containers)
        if asks or not (pages or in_memory) or not re.search(POSTGRES, " ".join(words), re.I):
            continue
        root = Finding(
            subject=stop.containers[0].workload if stop.containers else node_ref(stop.node),
            title="PostgreSQL maps huge pages that its pod may not use",
            cause=f"Huge pages are enabled on {called(stop.node)}, so PostgreSQL maps them; but {stop.who} requests "
            "no hugepages, so its cgroup allows none and it dies of a bus error.",
            evidence=[stop.seen, pages, in_memory],
            next_steps=[
                "Set `huge_pages = off` for PostgreSQL, and in `postgresql.conf.sample` too if `initdb` is what fails; "
                "or give the pod a `hugepages-2Mi` limit."
            ],
            confidence=Confidence.LIKELY,
        )
        yield from explain(root, stop.symptoms)


def _firewall(snapshot: Snapshot, node: str) -> tuple[Line | None, bool]:
    """The line that shows a firewall at work, and whether firewalld is shown to be off."""
    states = list(filter(None, (host.units.get("firewalld") for host in hosts_of(snapshot, node))))
    active = next((state.line for state in states if state.value == "active"), None)
    said = on_host(snapshot, node, "firewall", r"^running|\(.*active\)|^Status: active|icmp-(host|admin)-prohibited")
    return active or said, bool(states or on_host(snapshot, node, "firewall", "^not running"))


@rule("host-firewall-rejects-pods", owner=Owner.PLATFORM, needs=[LOGS], signatures=[REJECTED], tier=Tier.PRECISE)
def host_firewall_rejects_pods(snapshot: Snapshot) -> Iterator[Finding]:
    """A node's firewall rejects pod traffic, so pods get `no route to host` for the API's Service address.

    Without a sign of a firewall this is only a lead. It is not concluded from a timeout, from another address, or
    while kube-proxy or the API server is down.
    """
    api = snapshot.get(Service, "kubernetes", "default")
    for stop in stops(snapshot, REJECTED, "coredns"):
        address, (firewall, is_off) = stop.seen.match[1], _firewall(snapshot, stop.node)
        is_api = address in api.addresses if api else address.endswith(".0.1")
        relied_on = (p for p in snapshot.pods_in("kube-system") if p.name.startswith(("kube-proxy", "kube-apiserver")))
        if (
            not is_api
            or (is_off and not firewall)
            or any(p.is_live and (is_crashing(p) or not p.is_ready) for p in relied_on)
        ):
            continue
        root = Finding(
            subject=node_ref(stop.node),
            title="its firewall rejects pod traffic",
            cause=f"Pods on {called(stop.node)} get `no route to host` for the API at {address}: the host firewall "
            + (
                "is active and rejects pod traffic."
                if firewall
                else "(such as firewalld) appears to reject pod traffic."
            ),
            evidence=[stop.seen, firewall],
            next_steps=[
                (
                    f"On {called(stop.node)} and the control-plane nodes, see what is allowed: "
                    "`sudo firewall-cmd --list-all`"
                ),
                "Trust the pod and Service ranges (`sudo firewall-cmd --permanent --zone=trusted --add-source=RANGE`), "
                "open 6443/tcp and the network plugin's ports, and reload the firewall.",
            ],
            confidence=Confidence.LIKELY if firewall else Confidence.POSSIBLE,
            breaks=[capabilities.service_routing(stop.node), capabilities.pod_network(stop.node)],
        )
        yield from explain(root, stop.symptoms)

"""Why a network plugin gives pods no network."""

import ipaddress
import re
from collections.abc import Iterator

from analyzer import (
    LOGS,
    Confidence,
    Finding,
    Line,
    Node,
    Owner,
    Pod,
    Severity,
    Signature,
    Snapshot,
    Tier,
    command,
    listed,
    rule,
)
from rules.common import capabilities
from rules.common.nodes import called, node_ref
from rules.common.pods import YOUNG
from rules.host.sightings import by_node, hosts_of, recent, sightings
from rules.host.symptoms import blockages, explain, failing, stops

NO_POD_RANGE = Signature("pod cidr not assigned", pattern=r'node \\*"([\w.-]+)\\*" pod cidr')
NO_PLUGIN = Signature("cni plugin not initialized", "No CNI configuration file in", "cni config uninitialized")
PROXY_ANSWERED = Signature(
    "error getting ClusterInformation",
    pattern=r"https://\[?([\w.:-]+?)\]?:443/\S+ "
    r"(?:Service Unavailable|Forbidden|Bad Gateway|Gateway Time-?out|Proxy Authentication|proxyconnect)",
)
NO_BGP = Signature("BGP not established with", pattern=r"established with ([\d.,]*\d)")


@rule("pod-cidr-not-assigned", owner=Owner.PLATFORM, needs=[LOGS], signatures=[NO_POD_RANGE], tier=Tier.PRECISE)
def pod_cidr_not_assigned(snapshot: Snapshot) -> Iterator[Finding]:
    """flannel exits because its node has no pod CIDR, mostly since the cluster was created without a pod network range.

    An empty `podCIDR` is normal under a plugin that manages addresses itself.
    """
    has_ranges = any(node["spec.podCIDR"] for node in snapshot.all(Node))
    for stop in stops(snapshot, NO_POD_RANGE, "flannel|canal"):
        name = stop.seen.match[1]
        if (node := snapshot.get(Node, name)) and node["spec.podCIDR"]:
            continue
        why = "the cluster allocates none, as when it is created without `--pod-network-cidr`"
        step = (
            "On each control-plane node, add `--allocate-node-cidrs=true` and `--cluster-cidr`, with the range in "
            "flannel's configuration, to `/etc/kubernetes/manifests/kube-controller-manager.yaml`; and set "
            "`networking.podSubnet` in kubeadm's configuration."
        )
        if has_ranges:
            why = "other nodes have one, so the cluster's range may be used up"
            step = "See whether `--cluster-cidr` has room for another node, in the controller manager's log."
        root = Finding(
            subject=node_ref(name),
            title="it has no pod CIDR",
            cause=(
                f"Node {name} has no pod network range (`spec.podCIDR`): {why}. flannel exits without a pod "
                "CIDR, so no pod gets a network."
            ),
            evidence=[stop.seen],
            next_steps=[step],
            verify=f"{command('kubectl describe node {}', name)} shows a PodCIDR.",
            severity=Severity.CRITICAL,
            breaks=[capabilities.pod_network(name)],
        )
        yield from explain(root, stop.symptoms)


@rule(
    "network-plugin-not-installed", owner=Owner.PLATFORM, needs=[Node, Pod], signatures=[NO_PLUGIN], tier=Tier.PRECISE
)
def network_plugin_not_installed(snapshot: Snapshot) -> Iterator[Finding]:
    """A node is not ready, its journal says that it has no network plugin (CNI), and the cluster runs none.

    This covers a node whose conditions are not in the bundle. A new node is only waiting, and where any DaemonSet but
    kube-proxy has a pod on the node, that may be the plugin.
    """
    for name, (seen, *_) in by_node(recent(snapshot, NO_PLUGIN)).items():
        node = snapshot.get(Node, name)
        if not node or not node.condition("Ready")["status"].is_false or node.condition("Ready")["message"]:
            continue
        age, system = snapshot.age(node.created), snapshot.pods_in("kube-system")
        agents = (pod for pod in [*snapshot.pods_on(name), *system] if pod.workload.kind == "DaemonSet")
        if (age is not None and age < YOUNG) or not system or any("kube-proxy" not in pod.name for pod in agents):
            continue
        root = Finding(
            subject=node.ref,
            title="no network plugin is installed",
            cause=f"Node {name} is not ready because no network plugin (CNI) is installed: its runtime finds no "
            "configuration of one, and the bundle shows no pod of one.",
            evidence=[seen],
            next_steps=["Install a network plugin, with the pod range that the cluster was created with."],
            confidence=Confidence.LIKELY,
            breaks=[capabilities.kubelet(name), capabilities.pod_network(name)],
        )
        yield from explain(root, ())


def _is_exempt(address: str, line: Line) -> bool:
    for entry in re.split(r"[,\"' ]", "".join(re.findall(r"(?i)no_proxy=(\S+ ?)", line.text))):
        try:
            if ipaddress.ip_address(address) in ipaddress.ip_network(entry, strict=False):
                return True
        except ValueError:
            if entry in ("*", address):
                return True
    return False


@rule("runtime-proxy-catches-cni", owner=Owner.PLATFORM, signatures=[PROXY_ANSWERED], tier=Tier.PRECISE)
def runtime_proxy_catches_cni(snapshot: Snapshot) -> Iterator[Finding]:
    """The runtime's `NO_PROXY` omits the Service range, so Calico's calls to the API go to the HTTP proxy and fail.

    A timeout points at kube-proxy instead, and a denial that names a user at RBAC.
    """
    for blockage in blockages(snapshot, PROXY_ANSWERED):
        seen, node, address = blockage.seen, blockage.seen.node, blockage.seen.match[1]
        settings = [
            line
            for host in hosts_of(snapshot, node)
            for topic in ("units", "proxy")
            for line in host.find_all(topic, r"(?i)(https|no)_proxy=")
        ]
        exemptions = [line for line in settings if "no_proxy=" in line.text.lower()]
        if exemptions and all(_is_exempt(address, line) for line in exemptions):
            continue
        root = Finding(
            subject=node_ref(node),
            title="its runtime sends the network plugin's calls to a proxy",
            cause=f"The container runtime on {called(node)} {'has' if settings else 'appears to have'} an HTTP proxy "
            f"set, and its `NO_PROXY` omits the Service range, so Calico's calls to the API at {address} go to the "
            "proxy and no pod gets a network.",
            evidence=[seen, *[line for line in exemptions or settings if not _is_exempt(address, line)][:2]],
            next_steps=[
                f"On every node, add the Service range (which holds {address}), the pod range and `.svc` to `NO_PROXY` "
                "in the runtime's unit, which `systemctl cat containerd crio` shows.",
                "Run `sudo systemctl daemon-reload`, and restart the runtime.",
            ],
            severity=Severity.CRITICAL,
            confidence=Confidence.CONFIRMED if settings else Confidence.LIKELY,
            breaks=[capabilities.pod_network(node)],
        )
        yield from explain(root, blockage.symptoms)


@rule("calico-bgp-not-established", owner=Owner.PLATFORM, needs=[Pod], signatures=[NO_BGP], tier=Tier.PRECISE)
def calico_bgp_not_established(snapshot: Snapshot) -> Iterator[Finding]:
    """Calico has no BGP session between nodes: it chose the wrong interface, or port 179 is blocked.

    A failure in a pod's first five minutes is its start. A peer that is not ready explains it instead.
    """
    nodes = {address: node for node in snapshot.all(Node) for address in node.addresses}
    unready = (seen for seen in sightings(snapshot, NO_BGP) if seen.pod and seen.pod.is_live and not seen.pod.is_ready)
    for name, (*_, seen) in by_node(unready).items():
        waited = snapshot.age(seen.pod.unready_since) if seen.pod else None
        peers = [peer for peer in seen.match[1].split(",") if peer not in nodes or nodes[peer].is_ready]
        if not seen.pod or not peers or (waited is not None and waited < YOUNG):
            continue
        strangers = [peer for peer in peers if nodes and peer not in nodes]
        why = "TCP port 179 is blocked between the nodes, or Calico detected an address on the wrong interface"
        steps = [
            f"Allow TCP port 179 between all nodes; from {called(name)}, try {command('nc -zv {} 179', peers[0])}",
            "Have Calico use each node's own address: `IP_AUTODETECTION_METHOD=kubernetes-internal-ip`, or "
            "`nodeAddressAutodetectionV4` in its Installation.",
        ]
        if strangers:
            why = (
                f"{strangers[0]} is no node's address, so Calico's IP autodetection chose the wrong interface "
                "on that peer"
            )
            steps.reverse()
        root = Finding(
            subject=node_ref(name),
            title="Calico has no BGP session with its peers",
            cause=(
                f"Calico on {called(name)} has no BGP session with {listed(peers)}: {why}. Traffic between pods "
                "on different nodes fails."
            ),
            evidence=[seen],
            next_steps=steps,
            verify="`calicoctl node status` shows every peer Established.",
            confidence=Confidence.LIKELY,
            breaks=[capabilities.pod_network(n) for n in (name, *(nodes[p].name for p in peers if p in nodes))],
        )
        yield from explain(root, (failing(c) for c in seen.pod.containers if not c.is_ready and not c.is_init))

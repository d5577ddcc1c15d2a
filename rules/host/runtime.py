"""A container runtime that is set up wrongly, or hangs."""

import re
from collections.abc import Iterator

from analyzer import (
    LOGS,
    Confidence,
    Finding,
    Host,
    Line,
    Node,
    Owner,
    Severity,
    Signature,
    Snapshot,
    Tier,
    host_file,
    quote,
    rule,
)
from rules.common import capabilities
from rules.common.nodes import UNNAMED, called, is_up, node_ref
from rules.host.sightings import RECOVERY, by_node, keeping_node_down, on_host, recent, sightings
from rules.host.symptoms import blockages, explain, failing, node_down, node_stages, troubled

NO_CRI = Signature("unknown service runtime.v1")
PLUGIN_FAILED = Signature("failed to load plugin io.containerd.grpc.v1.cri")
NO_PAUSE_IMAGE = Signature("failed to get sandbox image", pattern=r'sandbox image \\*"([^"\\]+)')
PLEG_STALLED = Signature("pleg was last seen active")
SANDBOX_CHANGED = Signature("Pod sandbox changed, it will be killed")
SYSTEM_POD_RESTARTS = Signature("restarting failed container=etcd", "restarting failed container=kube-")
RESTART = "`sudo systemctl restart containerd`"


def _runtime_driver(host: Host) -> tuple[str, Line | None]:
    """Empty where the file leaves it open. The legacy key `systemd_cgroup` has no bearing on it."""
    if stated := host.setting("runtime-config", "SystemdCgroup"):
        return "systemd" if stated.value == "true" else "cgroupfs", stated.line
    is_whole = not host.find("runtime-config", r"^\s*imports *= *\[\s*[^\]\s]")
    section = host.find("runtime-config", r"runtimes\.runc\b") or host.find(
        "runtime-config", r"^\[plugins|^version *= *2"
    )
    return "cgroupfs" if section and is_whole else "", section


def _asks_the_runtime(node: Node | None) -> bool:
    """From 1.31 the kubelet takes the driver from containerd 2. Other runtimes do not read containerd's file."""
    info = node["status.nodeInfo"] if node else None
    runtime = info["containerRuntimeVersion"].text if info else ""
    minor = re.match(r"v1\.(\d{1,3})", info["kubeletVersion"].text) if info else None
    if runtime and not runtime.startswith("containerd"):
        return True
    return bool(minor and int(minor[1]) >= 31 and re.match(r"containerd://[2-9]", runtime))


@rule(
    "cgroup-driver-mismatch",
    owner=Owner.PLATFORM,
    needs=[host_file("runtime-config")],
    signatures=[SANDBOX_CHANGED, SYSTEM_POD_RESTARTS],
    tier=Tier.PRECISE,
)
def cgroup_driver_mismatch(snapshot: Snapshot) -> Iterator[Finding]:
    """The kubelet uses the systemd cgroup driver and containerd does not, so the node's pods keep being killed.

    It is a note while no pod restarts that way. One changed sandbox after a reboot is normal, and a kubelet from 1.31
    on takes the driver from containerd 2.
    """
    changed = by_node(seen for seen in recent(snapshot, SANDBOX_CHANGED) if seen.count >= 3)
    restarting = by_node(seen for seen in recent(snapshot, SYSTEM_POD_RESTARTS) if seen.is_from_host)
    for host in snapshot.hosts:
        node = next(iter(changed), host.name) if host.name == UNNAMED else host.name
        (driver, line), stated = _runtime_driver(host), host.find("kubelet-config", r"cgroup(Driver: *|-driver=)")
        signs = [*changed.get(node, ()), *restarting.get(node, ())]
        is_systemd = "systemd" in stated.text if stated else node in changed  # kubeadm's default
        if driver != "cgroupfs" or not is_systemd or _asks_the_runtime(snapshot.get(Node, node)):
            continue
        root = Finding(
            subject=node_ref(node),
            title="its kubelet and containerd use different cgroup drivers",
            cause=f"On {called(node)} the kubelet uses the systemd cgroup driver, but containerd uses cgroupfs "
            "(`SystemdCgroup` is not true), "
            + ("so pod sandboxes are killed and re-created." if signs else "which can get its pods killed."),
            evidence=[line, stated, *signs[:1]],
            next_steps=[
                (
                    f"On {called(node)}, set `SystemdCgroup = true` in the runc options of "
                    f"`/etc/containerd/config.toml`, then {RESTART}"
                )
            ],
            verify="restart counts on the node stop rising.",
            severity=Severity.CRITICAL if signs else Severity.WARNING,
            confidence=Confidence.CONFIRMED if stated and (node in changed or not signs) else Confidence.LIKELY,
            breaks=[*node_stages(node), capabilities.running_pods(node)] if signs else [],
        )
        killed = (
            c
            for c in troubled(snapshot)
            if c.pod.node_name in (node, "")
            and (c.pod.namespace == "kube-system" or c.pod.last_event("SandboxChanged") or not c.last_words)
        )
        yield from explain(root, map(failing, killed))


@rule(
    "runtime-cri-unavailable",
    owner=Owner.PLATFORM,
    needs=[LOGS],
    signatures=[NO_CRI, PLUGIN_FAILED, *RECOVERY],
    tier=Tier.PRECISE,
)
def runtime_cri_unavailable(snapshot: Snapshot) -> Iterator[Finding]:
    """containerd runs but does not serve the CRI: its plugin is disabled, failed to load, or is too old.

    A missing socket is a stopped runtime instead.
    """
    failed = by_node(sightings(snapshot, PLUGIN_FAILED))
    for seen in keeping_node_down(snapshot, NO_CRI):
        node = seen.node
        disabled = on_host(snapshot, node, "runtime-config", r"""^\s*disabled_plugins *=.*["'.]cri["']""")
        why = "its CRI plugin is disabled or failed to load, or its version does not match the kubelet's CRI API"
        step = (
            "take `cri` out of `disabled_plugins` in `/etc/containerd/config.toml`, or upgrade a containerd "
            "older than 1.6"
        )
        if disabled:
            why, step = "its CRI plugin is disabled by `disabled_plugins`", step.partition(", or")[0]
        elif node in failed:
            why, step = (
                "its CRI plugin failed to load",
                "correct what containerd's error names in `/etc/containerd/config.toml`",
            )
        finding = Finding(
            subject=node_ref(node),
            title="containerd does not serve the CRI",
            cause=f"Neither kubeadm nor the kubelet can use containerd on {called(node)}, because {why}.",
            evidence=[seen, disabled, *failed.get(node, [])[:1]],
            next_steps=[f"On {called(node)}, {step}, then {RESTART}"],
            verify="`sudo crictl info` answers.",
            confidence=Confidence.CONFIRMED if disabled or node in failed else Confidence.LIKELY,
        )
        yield from node_down(seen, finding)


@rule("sandbox-image-unavailable", owner=Owner.PLATFORM, signatures=[NO_PAUSE_IMAGE], tier=Tier.PRECISE)
def sandbox_image_unavailable(snapshot: Snapshot) -> Iterator[Finding]:
    """The runtime cannot pull its sandbox (pause) image, so no new pod starts on the node, not even a static one.

    kubeadm's warning that the sandbox image is inconsistent is harmless while the pull succeeds.
    """
    for blockage in blockages(snapshot, NO_PAUSE_IMAGE):
        seen, node = blockage.seen, blockage.seen.node
        if not blockage.pods and is_up(snapshot, node) and not seen.is_recent:
            continue
        root = Finding(
            subject=node_ref(node),
            title="its runtime cannot pull the sandbox image",
            cause=f"The runtime on {called(node)} cannot pull its sandbox (pause) image {quote(seen.match[1])}, so no "
            "new pod starts there. That image is the runtime's own setting, and does not follow kubeadm's mirror.",
            evidence=[seen, on_host(snapshot, node, "runtime-config", r"^\s*sandbox(_image)? *=")],
            next_steps=[
                f"On {called(node)}, set `sandbox_image` (`sandbox` in containerd 2) in `/etc/containerd/config.toml` "
                f"to a copy in a registry that the node reaches, then {RESTART}"
            ],
            verify="`sudo crictl pods` lists new sandboxes.",
            severity=Severity.CRITICAL,
            breaks=node_stages(node),
        )
        yield from explain(root, blockage.symptoms)


@rule("runtime-hangs", owner=Owner.PLATFORM, signatures=[PLEG_STALLED], tier=Tier.PRECISE)
def runtime_hangs(snapshot: Snapshot) -> Iterator[Finding]:
    """The runtime takes minutes to list containers (`PLEG is not healthy`), so the node is not ready or flaps.

    `pleg has yet to be successful` is normal in a kubelet's first seconds.
    """
    for node, alike in by_node(recent(snapshot, PLEG_STALLED)).items():
        known = snapshot.get(Node, node)
        if known and (known.condition("Ready")["status"].text == "Unknown" or (known.is_ready and alike[0].count < 3)):
            continue
        stuck = [pod for pod in snapshot.pods_on(node) if pod.is_deleting]
        root = Finding(
            subject=node_ref(node),
            title="its container runtime hangs",
            cause=f"The container runtime on {called(node)} hangs or answers too slowly, often because of one stuck "
            "container, so the kubelet's PLEG is not healthy and the node goes NotReady.",
            evidence=[
                alike[0],
                alike[-1] if alike[1:] else None,
                *(pod["metadata.deletionTimestamp"] for pod in stuck[:1]),
            ],
            next_steps=[
                f"On {called(node)}, find the container that does not answer: `for c in $(sudo crictl ps -aq); do "
                "sudo timeout 5 crictl inspect $c >/dev/null || echo $c; done`",
                "End its shim, or restart the runtime; if that does not help, drain and reboot the node.",
            ],
            verify="`kubectl get nodes` shows the node Ready for ten minutes on end.",
            confidence=Confidence.LIKELY,
            breaks=[capabilities.kubelet(node), capabilities.running_pods(node)],
        )
        yield from explain(root, ())

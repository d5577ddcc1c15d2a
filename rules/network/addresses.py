"""Nodes that have no address left for a pod."""

import ipaddress
from collections.abc import Iterator

from analyzer import Confidence, Finding, Owner, Pod, Signature, Snapshot, Tier, counted, rule
from rules.common.nodes import called, node_ref
from rules.host.sightings import by_node, on_host, recent
from rules.host.symptoms import blockages, explain

RANGE_USED_UP = Signature("no IP addresses available in range set", pattern=r"range set(?:: ([\d.]+)-([\d.]*\d))?")
NOT_ASSIGNED = Signature("failed to assign an IP address to container")
SUBNET_FULL = Signature("InsufficientCidrBlocks", "InsufficientFreeAddressesInSubnet")


def _size(first: str | None, last: str | None) -> int:
    try:
        return int(ipaddress.IPv4Address(last)) - int(ipaddress.IPv4Address(first)) + 1
    except ValueError:
        return 0


@rule("node-pod-range-exhausted", owner=Owner.PLATFORM, signatures=[RANGE_USED_UP], tier=Tier.PRECISE)
def node_pod_range_exhausted(snapshot: Snapshot) -> Iterator[Finding]:
    """Every address in a node's pod range is reserved: reservations have leaked, or the range is too small.

    A clash over one requested address is something else.
    """
    for blockage in blockages(snapshot, RANGE_USED_UP):
        seen, node = blockage.seen, blockage.seen.node
        size = _size(*seen.match.groups())
        running = sum(pod.phase == "Running" and not pod["spec.hostNetwork"] for pod in snapshot.pods_on(node))
        why = "host-local IPAM reservations have leaked, or the range is too small"
        steps = [
            f"On {called(node)}, compare the files under `/var/lib/cni/networks` with `sudo crictl pods -q "
            "--no-trunc`, and delete those whose sandbox no longer exists.",
            "If all of them are in use, give nodes a larger range or a lower `maxPods`.",
        ]
        if size and running >= size * 0.9:
            why, steps = (
                f"its {size} addresses are too few for its pods",
                ["Give nodes a larger range or a lower `maxPods`."],
            )
        elif size and running and snapshot.listed(Pod):
            why = (
                f"it runs only {counted(running, 'pod')} for {size} addresses, so host-local IPAM "
                "reservations have leaked"
            )
        root = Finding(
            subject=node_ref(node),
            title="its pod address range is used up",
            cause=f"The pod IP address range of {called(node)} is exhausted, so new pods there get no network: {why}.",
            evidence=[seen, on_host(snapshot, node, "pod-addresses", r" [1-9]\d*$")],
            next_steps=steps,
            confidence=Confidence.LIKELY if blockage.is_young else Confidence.CONFIRMED,
        )
        yield from explain(root, blockage.symptoms)


@rule("vpc-subnet-exhausted", owner=Owner.PLATFORM, signatures=[NOT_ASSIGNED, SUBNET_FULL], tier=Tier.PRECISE)
def vpc_subnet_exhausted(snapshot: Snapshot) -> Iterator[Finding]:
    """The AWS VPC CNI has no address for a pod, because the node's subnet is full or too fragmented for a prefix.

    A short burst while an interface attaches is normal. Without EC2's refusal this is only a lead, since the instance's
    own limit and a failing `aws-node` look the same.
    """
    refusals = by_node(recent(snapshot, SUBNET_FULL))
    for blockage in blockages(snapshot, NOT_ASSIGNED):
        node = blockage.seen.node
        refusal = next(iter(refusals.get(node) or next(iter(refusals.values()), [])), None)
        agents = [pod for pod in snapshot.pods_on(node) if pod.name.startswith("aws-node")]
        if (blockage.is_young and not refusal) or any(pod.is_live and not pod.is_ready for pod in agents):
            continue
        why = "its subnet may have run out of free IP addresses, or the instance has reached its own limit"
        steps = ["Add a subnet or a secondary CIDR range for pods, or lower `WARM_IP_TARGET` and `WARM_ENI_TARGET`."]
        if not refusal:
            steps.insert(0, f"On {called(node)}, read EC2's answer in `/var/log/aws-routed-eni/ipamd.log`.")
        elif "CidrBlocks" in refusal.text:
            why = "its subnet is too fragmented or too full to have a free /28 block for prefix delegation"
            steps = [
                (
                    "Move the nodes to a new subnet or reserve a range for prefixes; or turn "
                    "`ENABLE_PREFIX_DELEGATION` off."
                )
            ]
        else:
            why = "its subnet has run out of free IP addresses"
        root = Finding(
            subject=node_ref(node),
            title="the VPC CNI has no address for its pods",
            cause=f"The VPC CNI on {called(node)} cannot assign IP addresses to pods: {why}.",
            evidence=[refusal, blockage.seen],
            next_steps=steps,
            confidence=Confidence.CONFIRMED
            if node in refusals
            else Confidence.LIKELY
            if refusal
            else Confidence.POSSIBLE,
        )
        yield from explain(root, blockage.symptoms)

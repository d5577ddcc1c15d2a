"""Why a machine does not become a working node, where its kubelet is not at fault."""

import re
from collections.abc import Iterator
from dataclasses import replace
from datetime import timedelta

from analyzer import (
    LOGS,
    Confidence,
    Finding,
    Node,
    Owner,
    Pod,
    Signature,
    Snapshot,
    Tier,
    duration,
    kubectl,
    listed,
    parse_time,
    quote,
    rule,
)
from rules.common import capabilities
from rules.common.nodes import called, node_ref
from rules.common.placement import unscheduled
from rules.common.pods import YOUNG
from rules.common.pulls import Answer, pulls
from rules.host.sightings import RECOVERY, Sighting, keeping_node_down, on_host
from rules.host.symptoms import explain, failing, node_down, not_started, says, stops

NOT_YET_VALID = Signature(
    "is not yet valid: current time",
    "the certificate is not valid yet",
    pattern=r"current time (\S+) is before ([\dTZ:+-]+)|is not valid yet",
)
TOKEN_REFUSED = Signature("could not find a JWS signature", "is invalid for this cluster or it has expired")
UNINITIALIZED = "node.cloudprovider.kubernetes.io/uninitialized"
CLOUD_CONTROLLER = re.compile(r"cloud-controller|cloud-provider|cloud-node-manager|vsphere-cpi|(^|-)ccm(-|$)")


def _lag(seen: Sighting) -> timedelta | None:
    now, start = map(parse_time, seen.match.groups())
    return start - now if now and start else None


def _behind(snapshot: Snapshot, seen: Sighting) -> Finding:
    lag = _lag(seen)
    return Finding(
        subject=node_ref(seen.node),
        title="its clock is behind",
        cause=f"The clock of {called(seen.node)} is {f'at least {duration(lag)} ' if lag else ''}behind that of a "
        "certificate's issuer (clock skew), so it rejects the certificate as not yet valid. Nothing has expired.",
        evidence=[seen, on_host(snapshot, seen.node, "clock", r"synchronized: no")],
        next_steps=[
            f"Compare `date -u` on {called(seen.node)} and on the machine that issued the certificate.",
            "On the one that is wrong, turn on time synchronization (NTP): `sudo timedatectl set-ntp true`. "
            "Then repeat what failed.",
        ],
        verify="`timedatectl` shows the clock synchronized.",
        confidence=Confidence.LIKELY,
    )


@rule("clock-behind", owner=Owner.PLATFORM, signatures=[NOT_YET_VALID, *RECOVERY], tier=Tier.PRECISE)
def clock_behind(snapshot: Snapshot) -> Iterator[Finding]:
    """A machine's clock is behind a certificate issuer's, so joins, pulls and TLS connections fail there.

    `is after` is a real expiry instead. A lag of under a minute passes by itself, unless it ended kubeadm's run.
    """

    def lasts(seen: Sighting) -> bool:
        return (_lag(seen) or timedelta.max) > timedelta(minutes=1) or "execution phase" in seen.text

    for seen in filter(lasts, keeping_node_down(snapshot, NOT_YET_VALID)):
        yield from node_down(seen, _behind(snapshot, seen))
    for stop in stops(snapshot, NOT_YET_VALID):
        if stop.containers and lasts(stop.seen):
            yield from explain(_behind(snapshot, stop.seen), stop.symptoms)
    refused = (p for p in pulls(snapshot, Answer.UNTRUSTED) if NOT_YET_VALID.match(p.text))
    for (node, registry), pull in {(p.container.pod.node_name, p.registry): p for p in refused}.items():
        if (match := NOT_YET_VALID.match(pull.text)) and lasts(seen := Sighting(pull.said, pull.text, match, node)):
            yield from explain(replace(_behind(snapshot, seen), breaks=[capabilities.registry(registry, node)]), ())


@rule(
    "join-token-invalid", owner=Owner.PLATFORM, needs=[LOGS], signatures=[TOKEN_REFUSED, *RECOVERY], tier=Tier.PRECISE
)
def join_token_invalid(snapshot: Snapshot) -> Iterator[Finding]:
    """A machine cannot join, because its bootstrap token has expired or is not one of this cluster's.

    Retries that end in a join are normal. A controller manager that is down signs no token, and is then the root.
    """
    for seen in keeping_node_down(snapshot, TOKEN_REFUSED):
        signers = [pod for pod in snapshot.pods_in("kube-system") if pod.name.startswith("kube-controller-manager")]
        finding = Finding(
            subject=node_ref(seen.node),
            title="its join token has expired or is unknown",
            cause=f"kubeadm cannot join {called(seen.node)}, because the cluster has no signature for its bootstrap "
            "token: the token has expired, or is not one of this cluster's.",
            evidence=[seen],
            next_steps=[
                "On a control-plane node, make a new token: `sudo kubeadm token create --print-join-command`",
                "Run the command that it prints on the machine. Under Cluster API, delete the Machine instead, and "
                "find out why it booted later than its token lasted.",
            ],
            confidence=Confidence.LIKELY,
            waits_on=[] if any(pod.is_ready for pod in signers) else [pod.ref for pod in signers],
        )
        yield from node_down(seen, finding)


@rule("node-not-initialized-by-cloud", owner=Owner.PLATFORM, tier=Tier.PRECISE)
def node_not_initialized_by_cloud(snapshot: Snapshot) -> Iterator[Finding]:
    """Nodes keep the `uninitialized` taint, because the cloud controller manager is absent or fails.

    A node in its first five minutes is only waiting. A controller that fails for a reason of its own is the root; one
    that needs the cluster DNS which the taint keeps Pending is a deadlock, and reported here.
    """

    def is_overdue(resource: Node | Pod) -> bool:
        age = snapshot.age(resource.created)
        return age is None or age > YOUNG

    taints = {node: node["spec.taints"].where("key", UNINITIALIZED) for node in snapshot.all(Node)}
    nodes = [node for node, taint in taints.items() if taint and is_overdue(node)]
    held = [found for found in unscheduled(snapshot) if UNINITIALIZED in found.reasons and is_overdue(found.pod)]
    shows_taints = any(node.is_complete or node["spec.taints"] or not is_overdue(node) for node in taints)
    if not nodes and (shows_taints or not held):
        return
    controllers = [pod for pod in snapshot.all(Pod) if pod.is_live and CLOUD_CONTROLLER.search(pod.name)]
    without_dns = [
        c for pod in controllers for c in pod.containers if says(c, r"lookup \S+ on \S+:53.*(timeout|refused)")
    ]
    why, step = (
        "is absent or does not reach them",
        "Install the cloud controller manager, or read its log if it runs elsewhere.",
    )
    if without_dns:
        why = "needs cluster DNS, which that same taint keeps Pending"
        step = (
            f"Break the deadlock: give {without_dns[0].workload} `dnsPolicy: Default`, so that it uses the "
            "node's resolver."
        )
    elif controllers:
        why, step = "has not initialized them", f"See what stops it: {kubectl('logs', controllers[0].ref)}"
    which = f"Nodes ({listed(node.name for node in nodes)})" if nodes else "Nodes"
    words = next((c.last_words for pod in controllers for c in pod.containers if c.last_words), None)
    root = Finding(
        subject=nodes[0].ref if nodes else node_ref(""),
        title="the cloud controller has not initialized it",
        cause=f"{which} keep the taint {quote(UNINITIALIZED)} and take no ordinary pods, because the cloud "
        f"controller manager {why}.",
        evidence=[
            *(taints[n] for n in nodes[:1]),
            *(f.said for f in held[:1]),
            words.line if words and words.is_error else None,
        ],
        next_steps=[
            step,
            (
                "If the cluster is to have no cloud provider, remove `--cloud-provider=external` from its "
                "kubelets and join them again."
            ),
        ],
        verify="the nodes have a `providerID`, and the taint is gone.",
        confidence=Confidence.CONFIRMED if nodes else Confidence.LIKELY,
        breaks=[capabilities.accepting_pods(node.name) for node in nodes],
        waits_on=[] if without_dns else [pod.ref for pod in controllers if pod.node_name],
        affected=[node.ref for node in nodes[1:]],
    )
    deadlocked = (failing(c) for c in without_dns if c.is_crashing or not c.is_ready)
    yield from explain(root, [*(not_started(found.pod) for found in held), *deadlocked])

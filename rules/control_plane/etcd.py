"""etcd: its quota, its disk and its members."""

import re
from collections.abc import Iterator
from datetime import timedelta

from analyzer import (
    LOGS,
    Capability,
    Confidence,
    Finding,
    Line,
    Node,
    Owner,
    Severity,
    Signature,
    Snapshot,
    Tier,
    counted,
    listed,
    quote,
    rule,
)
from rules.common import capabilities
from rules.common.nodes import called, node_ref
from rules.control_plane.clients import ETCD, clients_failing
from rules.host.sightings import RECOVERY, Sighting, keeping_node_down, recent, sightings
from rules.host.symptoms import explain, node_down

NO_SPACE = Signature(
    "mvcc: database space exceeded", "etcdserver: no space", "alarm:NOSPACE", '"alarm":"NOSPACE"', unless="disarm"
)
DISARMED = Signature("alarm disarmed")
SLOW_SYNC = Signature("slow fdatasync", "wal: sync duration of")
STALLED = Signature(
    "leaderelection lost", "leader election lost", "etcdserver: request timed out", "etcdserver: leader changed"
)
NO_LEADER = Signature("etcdserver: no leader", "is starting a new election at term")
ELECTED = Signature("elected leader", "became leader at term", pattern="at term")
UNHEALTHY = Signature("etcd cluster is not healthy", "error execution phase check-etcd")
UNANSWERED = Signature("Failed to get etcd status for", "failed to dial endpoint", pattern=r"https://([\w.-]+):2379")
FAST_DISK = Capability("a fast disk for etcd")
HOUR = timedelta(hours=1)


def _is_the_clusters(seen: Sighting) -> bool:
    """Applications run etcd and raft for themselves too."""
    return not seen.pod or seen.pod.namespace in ("", "kube-system", "openshift-etcd", "openshift-kube-apiserver")


def _most_numerous(snapshot: Snapshot) -> tuple[str, int, Line] | None:
    """The kind of object that outnumbers all others together."""
    pattern = r'resource="([\w.-]+)"\} (\d[\d]{0,12}(?:\.\d+)?(?:e\+0\d)?)$'
    lines = (line for host in snapshot.hosts for line in host.find_all("object-counts"))
    rows = [(row[1], int(float(row[2])), line) for line in lines if (row := re.search(pattern, line.text))]
    top = max(rows, key=lambda row: row[1], default=None)
    return top if top and top[1] >= 10_000 and top[1] * 2 > sum(row[1] for row in rows) else None


@rule("etcd-quota-exceeded", owner=Owner.PLATFORM, signatures=[NO_SPACE, DISARMED], tier=Tier.PRECISE)
def etcd_quota_exceeded(snapshot: Snapshot) -> Iterator[Finding]:
    """etcd's database has reached its quota, so every write to the cluster fails while reads still work.

    `no space left on device` is the disk instead. An alarm that was disarmed since is history.
    """
    everywhere = list(filter(_is_the_clusters, sightings(snapshot, NO_SPACE)))
    found = [seen for seen in everywhere if seen.is_recent and not seen.is_followed_by(DISARMED)]
    logged = [seen for seen in found if seen.log]
    if not found or (not logged and any(seen.is_followed_by(DISARMED) for seen in everywhere)):
        return
    found.sort(key=lambda seen: "space exceeded" not in seen.text)
    top, alarms = _most_numerous(snapshot), [seen for seen in everywhere if "NOSPACE" in seen.text]
    root = Finding(
        subject=ETCD,
        title="its database has reached its quota",
        cause="The etcd database is full: it has reached its space quota (the NOSPACE alarm), so every write to the "
        "cluster fails." + (f" Most of its objects are {quote(top[0])} ({top[1]:,})." if top else ""),
        evidence=[found[0], *(alarm for alarm in alarms[:1] if alarm is not found[0]), top[2] if top else None],
        next_steps=[
            "Take a backup (`etcdctl snapshot save`), then compact to the current revision and run `etcdctl defrag` on "
            "one member at a time. If that frees too little, raise `--quota-backend-bytes`.",
            "Allow writes again: `etcdctl alarm disarm`",
            f"Stop what creates {quote(top[0])}, and delete those that have piled up."
            if top
            else "Find what fills it: `kubectl get --raw /metrics | grep -E '^apiserver_(storage|resource)_objects'`",
        ],
        verify="`etcdctl alarm list` prints nothing.",
        severity=Severity.CRITICAL,
        confidence=Confidence.CONFIRMED if logged or alarms else Confidence.LIKELY,
        breaks=[capabilities.SCHEDULER],
    )
    yield from explain(root, clients_failing(snapshot))


@rule("etcd-disk-slow", owner=Owner.PLATFORM, needs=[LOGS], signatures=[SLOW_SYNC, STALLED], tier=Tier.PRECISE)
def etcd_disk_slow(snapshot: Snapshot) -> Iterator[Finding]:
    """etcd's disk takes over a second to sync, so requests time out and controllers lose their leases.

    It is a note unless that happened within the last hour. `apply request took too long` by itself is common and
    harmless, and so is a single slow sync.
    """
    slow = [s for s in sightings(snapshot, SLOW_SYNC) if _is_the_clusters(s) and s.is_within(HOUR) and s.count > 1]
    if not slow:
        return
    seen, stalls = slow[0], [seen for seen in sightings(snapshot, STALLED) if seen.is_within(HOUR)]
    root = Finding(
        subject=ETCD,
        title="its disk is too slow",
        cause=f"The disk under etcd on {called(seen.node)} is too slow: its log shows {counted(seen.count, 'sync')} "
        "(fsync) with a latency of over a second"
        + (", so API requests time out and controllers lose their leader election." if stalls else "."),
        evidence=[seen, *stalls[:2]],
        next_steps=[
            f"On {called(seen.node)}, see what else uses that disk: `iostat -x 2`",
            "Give etcd's data directory an SSD of its own, with a sync latency under 10 ms.",
        ],
        verify="etcd logs no more `slow fdatasync`.",
        severity=Severity.ERROR if stalls else Severity.WARNING,
        confidence=Confidence.CONFIRMED if seen.is_recent else Confidence.LIKELY,
        breaks=[FAST_DISK] if stalls else [],
    )
    yield from explain(root, clients_failing(snapshot))


@rule("etcd-without-leader", owner=Owner.PLATFORM, needs=[LOGS], signatures=[NO_LEADER, ELECTED], tier=Tier.PRECISE)
def etcd_without_leader(snapshot: Snapshot) -> Iterator[Finding]:
    """etcd has lost its quorum, because most of its members are down or cut off from each other.

    An election that ends with a leader is routine. A member or control-plane node that is shown to fail is the root.
    """
    found = [
        seen for seen in recent(snapshot, NO_LEADER) if _is_the_clusters(seen) and seen.count >= 3 and seen.is_last
    ]
    has_leader = any(seen.is_followed_by(ELECTED) for seen in found)
    if not found or has_leader:
        return
    failing = (container.pod for container in snapshot.failing_containers() if container.pod is not found[0].pod)
    members = [pod.ref for pod in failing if pod.name.startswith("etcd-") and pod.namespace == "kube-system"]
    down = [node.ref for node in snapshot.all(Node) if node.is_control_plane and not node.is_ready]
    root = Finding(
        subject=ETCD,
        title="it has no leader",
        cause="etcd has lost its quorum and elects no leader: most of its members are down or cannot reach each "
        "other, so the API server cannot serve requests.",
        evidence=found[:2],
        next_steps=[
            (
                "On each control-plane node, see whether etcd runs (`sudo crictl ps -a --name etcd`) and reaches "
                "the others on port 2380."
            ),
            "Bring back a majority of the members. Only if they are lost for good, restore from a snapshot.",
        ],
        verify="`etcdctl endpoint status --cluster` shows a leader.",
        severity=Severity.CRITICAL,
        confidence=Confidence.LIKELY,
        breaks=[capabilities.SCHEDULER],
        waits_on=[FAST_DISK, *members, *down],
    )
    yield from explain(root, clients_failing(snapshot, spared="etcd"))


@rule(
    "etcd-member-stale",
    owner=Owner.PLATFORM,
    needs=[LOGS],
    signatures=[UNHEALTHY, UNANSWERED, *RECOVERY],
    tier=Tier.PRECISE,
)
def etcd_member_stale(snapshot: Snapshot) -> Iterator[Finding]:
    """A control-plane node cannot join, because etcd still lists a member that is gone.

    A member whose address is that of an existing node may be only restarting, and must not be removed.
    """
    nodes = snapshot.all(Node)
    addresses = {address for node in nodes for address in node.addresses}
    for seen in keeping_node_down(snapshot, UNHEALTHY):
        silent = [other for other in sightings(snapshot, UNANSWERED) if other.log is seen.log][:1]
        peers = (line for host in snapshot.hosts for line in host.find_all("etcdctl", r"://[\d.]+:2380"))
        members = {match[1]: line for line in peers if (match := re.search(r"://([\d.]+):2380", line.text))}
        suspects = [other.match[1] for other in silent] or list(members)
        gone = [address for address in suspects if address not in addresses] if addresses or silent else []
        if suspects and addresses and not gone:
            continue
        finding = Finding(
            subject=node_ref(seen.node),
            title="a stale etcd member keeps it from joining",
            cause=f"kubeadm cannot join {called(seen.node)} to the control plane, because an etcd member"
            f"{f' ({listed(gone)})' if gone else ''} does not answer"
            + (
                ": its host was removed, but it is still in etcd's member list."
                if gone and addresses
                else "; mostly it is the stale member of a removed host."
            ),
            evidence=[seen, *silent, *(members.get(address) for address in gone)],
            next_steps=[
                "On a working control-plane node, compare `etcdctl member list` with the machines that exist.",
                "Remove only the member whose machine is gone for good (`etcdctl member remove ID`), then join again.",
            ],
            confidence=Confidence.LIKELY if gone else Confidence.POSSIBLE,
        )
        yield from node_down(seen, finding)

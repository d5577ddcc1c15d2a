"""The background to the incidents: health by namespace and node, versions, and what happened when."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterator, Sequence
from datetime import datetime, timedelta

from analyzer.diagnosis.model import Health, Incident, Moment, Overview
from analyzer.snapshot.nodes import Node
from analyzer.snapshot.pods import Pod
from analyzer.snapshot.refs import Ref
from analyzer.snapshot.releases import Release
from analyzer.snapshot.resource import Event
from analyzer.snapshot.snapshot import Snapshot
from analyzer.snapshot.workloads import ReplicaSet

MOST_MOMENTS = 120
RECENT = timedelta(days=1)  # older changes are shown only for objects that are part of an incident
Clean = Callable[[str], str]


def overview(
    snapshots: Sequence[Snapshot], incidents: Sequence[Incident], namespaces: Sequence[str], clean: Clean
) -> Overview:
    pods = [
        pod for s in snapshots for pod in s.all(Pod) if pod.is_live and (not namespaces or pod.namespace in namespaces)
    ]
    failing = {ref for incident in incidents for f in incident.findings for ref in (f.subject, *f.affected)}
    by_namespace: dict[str, list[Pod]] = defaultdict(list)
    by_node: dict[str, list[Pod]] = defaultdict(list)
    for pod in pods:
        by_namespace[pod.namespace].append(pod)
        by_node[pod.node_name].append(pod)
    troubled = {ref.name if ref.kind == "Namespace" else ref.namespace for ref in failing}
    nodes = [node for snapshot in snapshots for node in snapshot.all(Node)]
    names = sorted({*by_namespace, *troubled} - {""})
    return Overview(
        namespaces=_worst_first([_health(clean(name), "", by_namespace[name], name in troubled) for name in names]),
        nodes=_worst_first([_health(clean(n.name), _state(n), by_node[n.name], n.ref in failing) for n in nodes]),
        versions=[(clean(name), clean(version)) for snapshot in snapshots for name, version in _versions(snapshot)],
        timeline=_timeline(snapshots, incidents, failing, namespaces, clean),
    )


def _health(name: str, state: str, pods: Sequence[Pod], in_incident: bool) -> Health:
    restarts = sum(c.restarts for pod in pods if pod.has_restarted for c in pod.containers)
    return Health(name, state, len(pods), sum(pod.is_ready for pod in pods), restarts, in_incident)


def _worst_first(rows: list[Health]) -> list[Health]:
    return sorted(rows, key=lambda row: (not row.in_incident, row.ready == row.pods, row.name))


def _state(node: Node) -> str:
    ready = "Ready" if node.is_ready else "NotReady" if node.condition("Ready") else "Unknown"
    return ready + ", cordoned" * node["spec.unschedulable"].is_true


def _versions(snapshot: Snapshot) -> Iterator[tuple[str, str]]:
    servers = {output.data["serverVersion.gitVersion"].text for output in snapshot.outputs("kubectl")}
    yield from (("API server", version) for version in sorted(servers - {""}))
    for name, key in (("kubelet", "kubeletVersion"), ("Runtime", "containerRuntimeVersion"), ("OS", "osImage")):
        counts = Counter(node["status.nodeInfo"][key].text for node in snapshot.all(Node))
        yield from (
            (name, f"{version} ({count})" if len(counts) > 1 else version)
            for version, count in sorted(counts.items())
            if version
        )
    yield from (
        (str(release), f"{release.current['chart'].text}, {release.status}") for release in snapshot.all(Release)
    )


def _timeline(
    snapshots: Sequence[Snapshot],
    incidents: Sequence[Incident],
    failing: set[Ref],
    namespaces: Sequence[str],
    clean: Clean,
) -> list[Moment]:
    latest: dict[tuple[str, Ref, str], tuple[datetime, str]] = {}  # replicas and repeats count once
    for snapshot in snapshots:
        for time, kind, subject, key, text in _happenings(snapshot):
            is_shown = not namespaces or subject.namespace in ("", *namespaces)
            if time and (subject in failing or (is_shown and snapshot.now - time < RECENT)):
                latest[kind, subject, key] = max(latest.get((kind, subject, key), (time, text)), (time, text))
    ranked = sorted(latest.items(), key=lambda item: (item[0][1] in failing, item[1], item[0]), reverse=True)
    moments = [
        Moment(time, kind, clean(str(subject)), clean(text), subject in failing)
        for (kind, subject, _), (time, text) in ranked[:MOST_MOMENTS]
    ]
    for number, incident in enumerate(incidents[:5], 1):
        if incident.since:
            text = f"Incident {number} is first seen" if incidents[1:] else "The incident is first seen"
            moments.append(Moment(incident.since, "incident", str(incident.root.subject), text, True))
    return sorted(
        moments, key=lambda moment: (moment.time, moment.kind == "warning", moment.kind == "incident", moment.subject)
    )


def _happenings(snapshot: Snapshot) -> Iterator[tuple[datetime | None, str, Ref, str, str]]:
    """Each as its time, kind, subject, what tells it from others of that subject, and its text."""
    for replicas in snapshot.all(ReplicaSet):
        revision = replicas.annotations.get("deployment.kubernetes.io/revision", "")
        images = ", ".join(container["image"].text for container in replicas["spec.template.spec.containers"].each())
        text = f"Revision {revision}" if revision else "Created"
        yield (
            replicas.created,
            "rollout",
            replicas.controller or replicas.ref,
            replicas.name,
            f"{text}: {images}".rstrip(": "),
        )
    for release in snapshot.all(Release):
        for row in release.history or [release]:
            text = f"Revision {row['revision'].text} ({row['chart'].text}): {row['status'].text}"
            yield row["updated"].time, "helm", release.ref, row["revision"].text, text
    for pod in (pod for pod in snapshot.all(Pod) if pod.has_restarted):
        for container in (container for container in pod.containers if container.restarts):
            ended = container.last_exit
            text = f"{container}: {ended['reason'].text or 'exited'}, restart {container.restarts}"
            yield ended["finishedAt"].time, "restart", pod.workload, container.name, text
    for node in snapshot.all(Node):
        for condition in node["status.conditions"].each():
            kind, status = condition["type"].text, condition["status"].text
            if kind == "Ready" or status == "True":
                yield condition["lastTransitionTime"].time, "node", node.ref, kind, f"{kind} became {status}"
    for event in (event for event in snapshot.all(Event) if event.is_warning):
        about = event.subject
        owned = snapshot.get(Pod, about.name, about.namespace) if about.kind == "Pod" else None
        parent = snapshot.find(about) if about.kind == "ReplicaSet" else None
        subject = owned.workload if owned else (parent and parent.controller) or about
        yield event.last_seen, "warning", subject, event.reason, f"{event.reason}: {event.message}"

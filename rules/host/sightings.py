"""Finds a message wherever it may be, and says whether it still holds."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from datetime import timedelta

from analyzer import (
    QUIET,
    Container,
    Event,
    Evidence,
    Field,
    Host,
    Line,
    Log,
    Node,
    Pod,
    Release,
    Signature,
    Snapshot,
)
from rules.cluster_api.first_boot import KUBEADM_DONE
from rules.common.nodes import UNNAMED, is_up

LAST_LINES = 30
KUBELET_UP = Signature("Started kubelet", "Successfully registered node", pattern=r'\] "?(Started kubelet"?$|Success)')
RECOVERY = (KUBELET_UP, KUBEADM_DONE)


@dataclass(frozen=True, eq=False)
class Sighting:
    """One message in a log, an event, a condition or a saved run."""

    said: Line | Field
    text: str
    match: re.Match[str]
    node: str = ""
    pod: Pod | None = None
    log: Log | None = None
    count: int = 1
    age: timedelta | None = None

    def cite(self) -> Evidence | None:
        return self.said.cite()

    @property
    def is_from_host(self) -> bool:
        return bool(self.log and self.log.origin.unit)

    @property
    def is_last(self) -> bool:
        """Whether little was logged after it."""
        if not self.log or not isinstance(self.said, Line):
            return False
        return self.log.is_near_the_end(self.said, LAST_LINES)

    def is_within(self, span: timedelta) -> bool:
        """With no time to go by, the end of a log counts, and so do a condition and a saved run."""
        return self.age <= span if self.age is not None else self.is_last or not self.log

    @property
    def is_recent(self) -> bool:
        return self.is_within(QUIET)

    def is_followed_by(self, *signatures: Signature) -> bool:
        if not self.log or not isinstance(self.said, Line):
            return False
        later = (self.log.hits(signature).last for signature in signatures)
        return any(line and line.number > self.said.number for line in later)

    @property
    def container(self) -> Container | None:
        containers = self.pod.containers if self.pod and self.log else ()
        return next((c for c in containers if self.log in (c.log(), c.log(previous=True))), None)


def _logs_by_signature(snapshot: Snapshot) -> dict[Signature, list[tuple[Log, str]]]:
    hosts = {log: host.name for host in snapshot.hosts for log in host.logs}
    index = defaultdict(list)
    for log in snapshot.logs():
        for signature in log.found:
            index[signature].append((log, hosts.get(log, log.origin.host)))
    return dict(index)


def _statements(snapshot: Snapshot) -> list[tuple[str, Line | Field, str]]:
    """What is said outside logs: the text in lower case, where it stands, and on which node."""
    events = (e for e in snapshot.all(Event) if e.is_warning or e.reason == "SandboxChanged")
    found: list[tuple[str, Line | Field, str]] = [(e.message, e, "") for e in events]
    for node in snapshot.all(Node):
        message = node.condition("Ready")["message"]
        found += [] if node.is_ready else [(message.text, message, node.name)]
    for release in (release for release in snapshot.all(Release) if release.status == "failed"):
        found.append((release.current["description"].text, release.current["description"], ""))
    for tool in ("kubectl", "helm"):
        found += [(line.text, line, "") for output in snapshot.outputs(tool) for line in output.text.lines]
    found += [(line.text, line, "") for host in snapshot.hosts for line in host.find_all("etcdctl")]
    return [(text.lower(), said, node) for text, said, node in found]


def _in_logs(snapshot: Snapshot, signature: Signature) -> Iterator[Sighting]:
    for log, host in snapshot.once(_logs_by_signature).get(signature, ()):
        hits, pod = log.hits(signature), snapshot.get(Pod, log.origin.pod, log.origin.namespace)
        for line in reversed(hits.lines):
            if match := signature.match(line.text):
                node = pod.node_name if pod else host
                yield Sighting(line, line.text, match, node, pod, log, hits.count, snapshot.age(log.time(line)))


def _elsewhere(snapshot: Snapshot, signature: Signature) -> Iterator[Sighting]:
    for phrase in signature.phrases:
        for _, said, node in (row for row in snapshot.once(_statements) if phrase in row[0]):
            text = said.message if isinstance(said, Event) else said.text
            if not (match := signature.match(text)):
                continue
            if not isinstance(said, Event):
                yield Sighting(said, text, match, node)
                continue
            about = said.subject
            pod = snapshot.get(Pod, about.name, about.namespace) if about.kind == "Pod" else None
            node = pod.node_name if pod else about.name if about.kind == "Node" else said["source.host"].text
            yield Sighting(said, text, match, node, pod, None, said.count, snapshot.age(said.last_seen))


def sightings(snapshot: Snapshot, signature: Signature) -> list[Sighting]:
    """Those in logs first, and of each log the latest first."""
    return [*_in_logs(snapshot, signature), *_elsewhere(snapshot, signature)]


def recent(snapshot: Snapshot, signature: Signature) -> list[Sighting]:
    return [seen for seen in sightings(snapshot, signature) if seen.is_recent]


def by_node(found: Iterable[Sighting]) -> dict[str, list[Sighting]]:
    index = defaultdict(list)
    for seen in found:
        index[seen.node].append(seen)
    return dict(sorted(index.items()))


def keeping_node_down(snapshot: Snapshot, signature: Signature) -> list[Sighting]:
    """For each machine that is no Ready node, the message if it still stands. The rule declares RECOVERY too."""
    found = (seen for seen in sightings(snapshot, signature) if seen.is_from_host and not is_up(snapshot, seen.node))
    standing = (seen for seen in found if (seen.is_recent or seen.is_last) and not seen.is_followed_by(*RECOVERY))
    return [alike[0] for alike in by_node(standing).values()]


def _hosts_by_name(snapshot: Snapshot) -> dict[str, Host]:
    return {host.name: host for host in snapshot.hosts}


def hosts_of(snapshot: Snapshot, node: str) -> list[Host]:
    """Files that name no machine are taken to be of the one that the ticket is about."""
    if node in ("", UNNAMED) and len(snapshot.hosts) == 1:
        return list(snapshot.hosts)
    return list(filter(None, map(snapshot.once(_hosts_by_name).get, dict.fromkeys((node, UNNAMED)))))


def on_host(snapshot: Snapshot, node: str, topic: str, pattern: str) -> Line | None:
    return next(filter(None, (host.find(topic, pattern) for host in hosts_of(snapshot, node))), None)


def sysctl(snapshot: Snapshot, node: str, name: str) -> tuple[int, Line | None]:
    setting = next(filter(None, (host.sysctl(name) for host in hosts_of(snapshot, node))), None)
    return (setting.number, setting.line) if setting else (0, None)

"""Puts crashes, waits and failed Helm runs, which wait on nothing by themselves, under a known cause."""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from analyzer import (
    Capability,
    Confidence,
    Container,
    Finding,
    Pod,
    Ref,
    Severity,
    Signature,
    Snapshot,
    quote,
)
from rules.common import capabilities
from rules.common.failures import running_unready
from rules.common.nodes import UNNAMED
from rules.common.pods import YOUNG, about_crash, about_pod, is_being_set_up
from rules.helm.runs import helm_errors
from rules.host.sightings import Sighting, by_node, sightings

NO_API = r"cluster unreachable|:6443\W.*(connection refused|timeout|EOF)"


def explain(root: Finding, symptoms: Iterable[Finding]) -> Iterator[Finding]:
    """The root, then each symptom tied to it. The rule is PRECISE, so that these replace the general findings."""
    link = Capability(root.title, str(root.subject))
    yield replace(root, breaks=[*root.breaks, link], shared_cause=root.shared_cause or root.title)
    for symptom in symptoms if root.severity.is_fault else ():
        yield replace(symptom, waits_on=[link], confidence=Confidence.LIKELY)


def failing(container: Container) -> Finding:
    words, pod = container.last_words, container.pod
    state = "keeps exiting" if container.is_crashing else "is not ready"
    error = words if words and words.is_error else None
    finding = Finding(
        subject=pod.workload,
        title=f"{container} {state}",
        cause=f"The {container} of {pod.workload} {state}" + (f": {quote(error.summary)}." if error else "."),
        evidence=[
            words.line if words and (error or pod.is_only_named) else None,
            container.last_exit.cite("reason", "exitCode") or container.waiting["reason"] or pod["status.phase"],
        ],
    )
    return about_crash(container, finding) if container.is_crashing else about_pod(pod, finding)


def not_started(pod: Pod) -> Finding:
    warning = next((event for event in reversed(pod.events) if event.is_warning), None)
    finding = Finding(
        subject=pod.workload,
        title="its pod does not start",
        cause=f"{pod.workload} has a pod that " + ("gets no sandbox." if pod.node_name else "is not scheduled."),
        evidence=[warning or pod.condition("PodScheduled")["message"] or pod["status.phase"]],
    )
    return about_pod(pod, finding)


def helm_failures(snapshot: Snapshot, pattern: str) -> Iterator[Finding]:
    """Saved runs and failed releases whose error has this pattern."""
    for error, _ in helm_errors(snapshot, pattern):
        finding = Finding(
            subject=error.ref,
            title="Helm failed",
            cause=f"Helm stopped with {quote(error.text.splitlines()[0])}.",
            evidence=[],
            aftercare=[f"Install or upgrade {error.ref} again, with the same chart and values."],
        )
        yield error.finding(finding)


def node_down(seen: Sighting, finding: Finding) -> Iterator[Finding]:
    """A cause that keeps a machine from being a working node."""
    node = finding.subject.name
    root = replace(
        finding,
        severity=Severity.CRITICAL,
        verify=finding.verify or "`kubectl get nodes` shows the node Ready.",
        breaks=[*finding.breaks, *node_stages(node)],
        symptom="kubeadm-failed" if "[ERROR " in seen.text else finding.symptom,
    )
    return explain(root, ())


def node_stages(node: str) -> list[Capability]:
    node = node or UNNAMED
    return [capabilities.kubelet(node), capabilities.bootstrap(node), capabilities.kubeadm(node)]


def _troubled(snapshot: Snapshot) -> list[Container]:
    running = snapshot.once(running_unready)
    return [c for c in (*snapshot.failing_containers(), *running) if c.last_exit["reason"].text != "OOMKilled"]


def troubled(snapshot: Snapshot) -> Sequence[Container]:
    """Containers that exit or stay unready, but not for lack of memory."""
    return snapshot.once(_troubled)


def says(container: Container, pattern: str) -> bool:
    words = container.last_words
    return bool(words and any(re.search(pattern, line.text) for line in (words.line, *words.lines[-5:])))


class Stop(NamedTuple):
    """A message that ends a program on one node, and the containers that it accounts for."""

    seen: Sighting
    containers: Sequence[Container]

    @property
    def node(self) -> str:
        return self.seen.node or next((c.pod.node_name for c in self.containers), "")

    @property
    def who(self) -> str:
        return str(self.containers[0].workload) if self.containers else "the program"

    @property
    def symptoms(self) -> Iterator[Finding]:
        return map(failing, self.containers)


def stops(snapshot: Snapshot, signature: Signature, program: str = "(?!)") -> Iterator[Stop]:
    """Where the log of a failing container ends with the message. Replicas with no log are taken to fail alike.

    A log that names no pod of the bundle is matched to failing pods by `program`, a pattern for their names.
    """
    found = [seen for seen in sightings(snapshot, signature) if seen.is_last and not seen.is_from_host]
    if not found:
        return
    in_trouble = set(troubled(snapshot))
    silent: dict[Ref, list[Container]] = {}
    for container in (c for c in troubled(snapshot) if c.is_crashing and not c.last_words):
        silent.setdefault(container.workload, []).append(container)
    for alike in by_node(found).values():
        own = {c: seen for seen in reversed(alike) if (c := seen.container) and c in in_trouble}
        containers = [*own, *(c for one in own for c in silent.pop(one.workload, ()))]
        unowned = next((seen for seen in alike if not seen.pod or seen.pod.is_only_named), None)
        if own:
            yield Stop(next(iter(own.values())), containers)
        elif unowned:
            containers = [c for ref in list(silent) if re.search(program, ref.name) for c in silent.pop(ref)]
            runs = any(pod.is_ready and re.search(program, pod.name) for pod in snapshot.all(Pod))
            if containers or (unowned.is_recent and not runs):
                yield Stop(unowned, containers)


class Blockage(NamedTuple):
    """A message with which a node fails to create sandboxes, and the pods that wait for one."""

    seen: Sighting
    pods: Sequence[Pod]

    @property
    def is_young(self) -> bool:
        waits = [pod.snapshot.age(pod.unready_since) for pod in self.pods]
        return all(wait is not None and wait < YOUNG for wait in waits) if waits else self.seen.count < 5

    @property
    def symptoms(self) -> Iterator[Finding]:
        return map(not_started, self.pods)


def _waits_for_sandbox(pod: Pod, signature: Signature) -> bool:
    """Its last word on the matter is this one, or it has none."""
    if not pod.is_live or not is_being_set_up(pod):
        return False
    last = pod.last_event("FailedCreatePodSandBox", "FailedMount", "FailedAttachVolume", "Pulling", "Pulled")
    return bool(signature.match(last.message)) if last else not pod["spec.hostNetwork"]


def blockages(snapshot: Snapshot, signature: Signature) -> Iterator[Blockage]:
    """A journal counts by itself only where the bundle does not show the node's pods."""
    for node, alike in by_node(sightings(snapshot, signature)).items():
        named = [seen.pod for seen in alike if seen.pod and not seen.log]
        shown = snapshot.pods_on(node) if node else ()
        pods = [pod for pod in dict.fromkeys([*named, *shown]) if _waits_for_sandbox(pod, signature)]
        waiting = set(pods)
        evidence = [seen for seen in alike if seen.pod in waiting]
        evidence += [seen for seen in alike if not seen.pod and (seen.is_recent or seen.is_last)]
        if evidence and (pods or (evidence[0].is_from_host and not any(pod["status"] for pod in shown))):
            yield Blockage(evidence[0], pods)

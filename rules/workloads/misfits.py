"""Containers that do not fit where they run: built for another processor, or for an API that is not served."""

import re
from collections import defaultdict
from collections.abc import Iterator

from analyzer import (
    Confidence,
    Field,
    Finding,
    Owner,
    Pod,
    Snapshot,
    Tier,
    command,
    rule,
)
from rules.common.api_versions import NO_SUCH_KIND, unserved
from rules.common.failures import failing_with
from rules.common.pods import about_crash

WRONG_FORMAT = r"exec (?:user process caused:? \"?|(\S+): )exec format error"


@rule("image-built-for-other-cpu", owner=Owner.APPLICATION, needs=[Pod], tier=Tier.PRECISE)
def built_for_other_cpu(snapshot: Snapshot) -> Iterator[Finding]:
    """A container exits with `exec format error`, because its image was built for another CPU architecture.

    A script without a `#!` line gives the same message, so it is only confirmed when the workload runs on nodes of
    another architecture.
    """
    working = snapshot.once(_working_architectures) if snapshot.failing_containers() else {}
    for container in snapshot.failing_containers():
        words, pod = container.last_words, container.pod
        match = re.search(WRONG_FORMAT, words.line.message) if words else None
        if not words or not match or container.last_exit["reason"].text == "StartError":
            continue
        architecture = _architecture(pod)
        others = sorted(working.get(container.image, set()) - {architecture.text}) if architecture else []
        is_script = (match[1] or "").endswith((".sh", ".py")) and not others
        inspect = command("docker buildx imagetools inspect {}", container.image or "IMAGE")
        finding = Finding(
            subject=pod.workload,
            title=f"the image of {container} does not run on its node's processor",
            cause=f"The {container} of {pod.workload} exits with `exec format error`: its image was built for another "
            f"CPU architecture than that of its node{f' ({architecture.text})' if architecture else ''}"
            + (f"; it runs on {others[0]}." if others else ", or its script lacks a `#!` line." if is_script else "."),
            evidence=[words.line, architecture, container.spec["image"]],
            next_steps=[
                f"See which platforms the image has: {inspect}",
                (
                    f"Publish a build for the node's platform, or give {pod.workload} a `kubernetes.io/arch` "
                    "node selector."
                ),
                *["If the platform is right, start the entry script with a `#!` line."] * (not others),
            ],
            confidence=Confidence.CONFIRMED if others else Confidence.LIKELY,
        )
        yield about_crash(container, finding)


def _architecture(pod: Pod) -> Field:
    node = pod.node
    if not node:
        return pod["spec.nodeSelector"].key("kubernetes.io/arch")
    return node["status.nodeInfo.architecture"] or node["metadata.labels"].key("kubernetes.io/arch")


def _working_architectures(snapshot: Snapshot) -> dict[str, set[str]]:
    found = defaultdict(set)
    for pod in snapshot.all(Pod):
        if pod.is_ready and (architecture := _architecture(pod).text):
            for container in pod.containers:
                found[container.image].add(architecture)
    return dict(found)


@rule("container-needs-unserved-api", owner=Owner.PLATFORM, needs=[Pod], signatures=[NO_SUCH_KIND])
def needs_unserved_api(snapshot: Snapshot) -> Iterator[Finding]:
    """An operator fails because the cluster does not serve a kind in the version that it asks for.

    The same line in a ready pod is a probe for an optional integration.
    """
    for failure in failing_with(snapshot, NO_SUCH_KIND):
        workload, api = failure.container.workload, unserved(snapshot, *failure.match.groups())
        finding = Finding(
            subject=workload,
            title=f"the cluster does not serve {api.name}",
            cause=f"The {failure.container} of {workload} {failure.effect} because it needs {api.name}, and {api.why}.",
            evidence=[failure.line, *api.evidence],
            next_steps=[
                f"Apply the CRDs of the version that {workload} runs, or run the version that fits the cluster."
            ],
            confidence=Confidence.CONFIRMED if api.evidence else Confidence.LIKELY,
            breaks=[api.capability],
            shared_cause=api.capability.target,
        )
        yield failure.finding(finding)

"""Containers that cannot get going: the wrong build, a rejected password, or something not yet created."""

import re
from collections import defaultdict
from collections.abc import Iterator
from datetime import timedelta
from itertools import product

from analyzer import (
    Confidence,
    Field,
    Finding,
    Job,
    Owner,
    PersistentVolumeClaim,
    Pod,
    Ref,
    Resource,
    Secret,
    Signature,
    Snapshot,
    StatefulSet,
    Tier,
    command,
    kubectl,
    quote,
    rule,
)
from rules.common.failures import failing_with
from rules.common.pods import about_crash, about_pod, waiting_containers
from rules.common.volumes import claims_of, mount_failures
from rules.workloads.kinds import NO_SUCH_KIND, unserved

WRONG_FORMAT = r"exec (?:user process caused:? \"?|(\S+): )exec format error"
BAD_PASSWORD = Signature(
    "password authentication failed for user",
    "Access denied for user",
    pattern=r"failed for user \W*([\w.-]+)|denied for user '([^']+)'\S* \(using password: YES",
)
DATABASE = re.compile(r"postgres|mysql|mariadb|timescale|postgis")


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


def _older_data(snapshot: Snapshot) -> dict[str, tuple[PersistentVolumeClaim, Resource]]:
    """By namespace, a database's claim that is older than its password's Secret or, without that, its StatefulSet."""
    found = {}
    for pod in snapshot.all(Pod):
        claims = [snapshot.get(PersistentVolumeClaim, name, pod.namespace) for name in claims_of(pod)]
        if not claims or not any(DATABASE.search(container.image) for container in pod.containers):
            continue
        variables = (v for c in pod.containers for v in c.spec["env"].each() if "PASSWORD" in v["name"].text)
        names = [variable["valueFrom.secretKeyRef.name"].text for variable in variables] or [pod.workload.name]
        secrets: list[Resource | None] = [snapshot.get(Secret, name, pod.namespace) for name in names]
        installed = secrets if any(secrets) else [snapshot.get(StatefulSet, pod.workload.name, pod.namespace)]
        for newer, claim in product(filter(None, installed), filter(None, claims)):
            if claim.created and newer.created and newer.created - claim.created > timedelta(minutes=5):
                found[pod.namespace] = claim, newer
    return found


@rule("database-keeps-old-password", owner=Owner.APPLICATION, needs=[Pod], signatures=[BAD_PASSWORD], tier=Tier.PRECISE)
def keeps_old_password(snapshot: Snapshot) -> Iterator[Finding]:
    """A database rejects its clients' password, because a reinstall generated a new one for data that was kept.

    It takes a claim that is older than the installation. One stray client in a ready database's log does not count.
    """
    for failure in failing_with(snapshot, BAD_PASSWORD):
        pod, user = failure.container.pod, failure.match[1] or failure.match[2]
        if not (older := snapshot.once(_older_data).get(pod.namespace)):
            continue
        claim, newer = older
        finding = Finding(
            subject=pod.workload,
            title=f"the database has an older password for user {user}",
            cause=f"The {failure.container} of {pod.workload} {failure.effect} because password authentication fails "
            f"for database user {quote(user)}. {newer} is newer than the data in {claim}, so a reinstall probably "
            "generated a new password in the Secret while the volume kept the old one.",
            evidence=[failure.line, claim["metadata.creationTimestamp"], newer["metadata.creationTimestamp"]],
            next_steps=[
                "Put the earlier password back into the Secret, or set the user's password in the database to the "
                "Secret's. Deleting the claim also resets it, but loses the data.",
                f"Restart the pods of {pod.workload}, and keep the password in a Secret that outlives a reinstall.",
            ],
            confidence=Confidence.LIKELY,
            shared_cause=str(claim),
        )
        yield failure.finding(finding)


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


def _unfinished_jobs(snapshot: Snapshot) -> dict[str, dict[Ref, str]]:
    """By namespace, each Job with the words of its command."""
    specs = {
        pod.workload: pod["spec"] for pod in snapshot.all(Pod) if pod.workload.kind == "Job" and not pod.is_leftover
    }
    done = {pod.workload for pod in snapshot.all(Pod) if pod.phase == "Succeeded"}
    for job in snapshot.all(Job):
        specs[job.ref] = job["spec.template.spec"] or specs.get(job.ref, job["spec.template.spec"])
        done |= {job.ref} if job.is_complete_run else set()
    found: dict[str, dict[Ref, str]] = defaultdict(dict)
    for ref in specs.keys() - done:
        containers = specs[ref]["containers"].each()
        found[ref.namespace][ref] = " ".join(word for c in containers for word in c["command"].texts + c["args"].texts)
    return dict(found)


@rule("secret-awaits-job", owner=Owner.APPLICATION, needs=[Pod], tier=Tier.PRECISE)
def secret_awaits_job(snapshot: Snapshot) -> Iterator[Finding]:
    """A pod lacks a Secret that a Job is to create, and the Job has not completed. The Job's fault is the root."""
    said: list[tuple[Pod, Field, str]] = [(pod, event, event.message) for pod, event in snapshot.once(mount_failures)]
    for container in waiting_containers(snapshot, "CreateContainerConfigError"):
        said.append((container.pod, container.waiting["message"], container.waiting["message"].text))
    for pod, field, text in said:
        match = re.search(r'\bsecrets? "([^"]+)" not found', text)
        if not match or snapshot.get(Secret, match[1], pod.namespace):
            continue
        name, jobs = match[1], snapshot.once(_unfinished_jobs).get(pod.namespace, {})
        creates = rf"(?:secret[-_]?name[= ]|create secret \w+ ){re.escape(name)}(?![\w.-])"
        makers = (job for job, words in jobs.items() if re.search(creates, words) or job.name == f"{name}-create")
        if (job := min(makers, default=None)) and job != pod.workload:
            finding = Finding(
                subject=pod.workload,
                title=f"Secret {name} has not been created by its Job",
                cause=f"{pod.workload} cannot start because Secret {name} does not exist: {job}, which creates it, "
                "has not completed.",
                evidence=[field],
                next_steps=[f"See why the Job does not complete: {kubectl('describe', job)}"],
                confidence=Confidence.LIKELY,
                waits_on=[job],
                shared_cause=str(job),
            )
            yield about_pod(pod, finding)

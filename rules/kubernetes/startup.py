"""Containers that their own pod's set-up keeps from starting."""

import re
from collections.abc import Iterator

from analyzer import (
    Confidence,
    Container,
    Field,
    Finding,
    Owner,
    Pod,
    Signature,
    Snapshot,
    Tier,
    format_quantity,
    listed,
    quote,
    rule,
)
from rules.common.failures import failing_with
from rules.common.pods import INIT_KILLED, about_crash, about_pod, is_being_set_up, waiting_containers

PORT_TAKEN = Signature("already in use", pattern=r"(?i)(?:address|port \d+ (?:is|was)) already in use")
FILE_DENIED = Signature("permission denied", unless=r"(?i)\b(bind|listen|socket|connect|exec|publickey|rpc error)\b")
TOO_LITTLE = 12 * 2**20  # what runc itself needs to start a process
DATA_VOLUMES = ("persistentVolumeClaim", "hostPath", "nfs", "ephemeral")


def _port_in(text: str) -> str:
    found = re.findall(r"(?i)(?:\bport |[\d\]:a-z ]:|', )(\d{2,5})\b(?![:.]\d)", re.sub(r"\d\d:\d\d:\d\d\S*", "", text))
    return found[-1] if found else ""


def _claim_to(port: str, container: Container) -> Field | None:
    """Where a container's spec says that it listens on the port."""
    setting = rf"(?i)(?<=[a-z_-])(?<!container)(?<!target)port\W{{1,4}}{port}\b|(?:listen|bind)\S*[:= ]{port}\b"
    declared = (own for own in container.spec["ports"].each() if own["containerPort"].text == port)
    arguments = (argument for argument in container.spec["args"].each() if re.search(setting, argument.text))
    variables = (v for v in container.spec["env"].each() if re.search(setting, v["value"].text))
    return next(declared, None) or next(arguments, None) or next(variables, None)


@rule("port-taken-in-pod", owner=Owner.APPLICATION, needs=[Pod], signatures=[PORT_TAKEN])
def port_taken_in_pod(snapshot: Snapshot) -> Iterator[Finding]:
    """A container cannot listen on its port, because another container of the same pod has it.

    The containers of a pod share one network. On the host's network the holder may be any process of the node, so
    there the other container's spec has to name the port.
    """
    for failure in failing_with(snapshot, PORT_TAKEN):
        container, pod, port = failure.container, failure.container.pod, _port_in(failure.line.message)
        others = [other for other in pod.containers if other is not container and other.is_running]
        claims = [(other, claim) for other in others if port and (claim := _claim_to(port, other))]
        if not claims and (not others or pod["spec.hostNetwork"].is_true):
            continue
        holder = str(claims[0][0]) if claims else f"another container ({listed(other.name for other in others)})"
        what = f"port {port}" if port else "its port"
        finding = Finding(
            subject=pod.workload,
            title=f"another container has the port of {container}",
            cause=f"The {container} of {pod.workload} {failure.effect} because {what} is already in use: "
            f"{holder} of the same pod listens on it.",
            evidence=[failure.line, claims[0][1] if claims else None],
            next_steps=[
                f"Move one of the two to another port in {pod.workload}. The ports of an injected sidecar are set "
                "in the pod's annotations."
            ],
            confidence=Confidence.CONFIRMED if claims else Confidence.LIKELY,
        )
        yield failure.finding(finding)


def _too_low(pod: Pod, said: Field, limits: list[Field], is_sure: bool) -> Finding:
    total = format_quantity(sum(filter(None, (limit.quantity for limit in limits))), "memory")  # type: ignore[arg-type]
    return Finding(
        subject=pod.workload,
        title="its memory limit is too low to start",
        cause=f"{pod.workload} is OOM-killed before its process starts: its memory limit"
        f"{f' of {total}' if any(limits) else ''} is less than the runtime needs to set up a container.",
        evidence=[said, *limits],
        next_steps=[
            f"Raise the memory limit in the chart or values of {pod.workload}. Check its unit: `m` is not `Mi`."
        ],
        confidence=Confidence.CONFIRMED if is_sure else Confidence.LIKELY,
    )


@rule("memory-limit-too-low-to-start", owner=Owner.APPLICATION, needs=[Pod], tier=Tier.PRECISE)
def memory_limit_too_low_to_start(snapshot: Snapshot) -> Iterator[Finding]:
    """A pod's memory limit is so low that the runtime is OOM-killed while it sets the pod up.

    No container shows OOMKilled, since none ran; there is only the sandbox's event or the start error.
    """
    for pod in filter(is_being_set_up, snapshot.unready_pods()):
        event = pod.last_event("FailedCreatePodSandBox", "Pulling", "Pulled")
        if not event or not event.is_warning:
            continue
        limits = [c.spec["resources.limits.memory"] for c in pod.containers if not c.is_init]
        is_tiny = all(limits) and 0 < sum(limit.quantity or 0 for limit in limits) < TOO_LITTLE
        is_said = bool(re.search(INIT_KILLED, event.message))
        if is_said or (is_tiny and re.search("OCI runtime|shim", event.message)):
            yield about_pod(pod, _too_low(pod, event, limits, is_said))
    waiting = waiting_containers(snapshot, "RunContainerError", "CreateContainerError")
    for container in dict.fromkeys([*waiting, *snapshot.failing_containers()]):
        for said in (container.last_exit["message"], container.waiting["message"]):
            if re.search(INIT_KILLED, said.text):
                limit = container.spec["resources.limits.memory"]
                yield about_crash(container, _too_low(container.pod, said, [limit], True))
                break


@rule("volume-access-denied", owner=Owner.APPLICATION, needs=[Pod], signatures=[FILE_DENIED])
def volume_access_denied(snapshot: Snapshot) -> Iterator[Finding]:
    """A container exits because its user may not read or write the files on its data volume.

    A path outside its volumes is the image's matter. A file named without its directory is taken to be on the volume.
    """
    for failure in failing_with(snapshot, FILE_DENIED):
        container, pod = failure.container, failure.container.pod
        paths = re.findall(r"(?<![\w.:/])/[\w.-][\w./-]*", failure.line.message)
        for mount in container.spec["volumeMounts"].each() if container.is_crashing else ():
            volume, place = pod["spec.volumes"].where("name", mount["name"].text), mount["mountPath"].text.rstrip("/")
            is_named = any(f"{path}/".startswith(f"{place}/") for path in paths)
            if not any(volume[kind] for kind in DATA_VOLUMES) or (paths and not is_named):
                continue
            fix = (
                f"On node {pod.node_name}, give that user {quote(volume['hostPath.path'].text)}; `fsGroup` does not "
                "apply to a hostPath."
                if volume["hostPath"]
                else "Set `fsGroup` to its group, or change the files' owner where the storage ignores `fsGroup`."
            )
            finding = Finding(
                subject=pod.workload,
                title=f"{container} is denied access to its volume",
                cause=f"The {container} of {pod.workload} exits because its user has no permission for the volume at "
                f"{quote(place)}: {quote(failure.line.message)}.",
                evidence=[failure.line, mount],
                next_steps=[f"See which user {pod.workload} runs as, in its `securityContext` or its image.", fix],
                confidence=Confidence.CONFIRMED if is_named else Confidence.LIKELY,
            )
            yield failure.finding(finding)
            break

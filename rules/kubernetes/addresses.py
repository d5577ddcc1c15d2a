"""Addresses that clients use, against the Services that exist."""

from collections.abc import Iterator

from analyzer import (
    Confidence,
    Finding,
    Owner,
    Pod,
    Ref,
    ResourceQuota,
    Service,
    Severity,
    Snapshot,
    Tier,
    Workload,
    command,
    kubectl,
    listed,
    quote,
    rule,
)
from rules.common import capabilities
from rules.common.backends import services_in, workloads_in
from rules.common.clients import Address, Complaint, addresses, complaints, complaints_about, is_new
from rules.common.connections import CONNECTION_ERROR, path_to
from rules.common.names import nearest
from rules.common.pods import about_crash, about_pod


def _namesake(snapshot: Snapshot, service: Ref) -> Workload | None:
    return next((w for w in workloads_in(snapshot, service.namespace) if w.name == service.name and w.wanted), None)


def _own_complaint(address: Address) -> Complaint | None:
    container = address.container
    about_it = complaints_about(container.pod.snapshot, address.service)
    own = (c for c in about_it if c.container.workload == container.workload)
    return next((c for c in own if c.attempt.port in ("", address.port) or not address.port), None)


@rule(
    "env-address-mismatch",
    owner=Owner.APPLICATION,
    needs=[Pod, Service],
    signatures=[CONNECTION_ERROR],
    tier=Tier.PRECISE,
)
def env_address_mismatch(snapshot: Snapshot) -> Iterator[Finding]:
    """An environment variable names a Service that does not exist, or a port that the Service does not have.

    A variable may be unused. Unless the container logs failures on the address, only a wrong port or a near miss of a
    name counts, and on a pod that has run for over an hour it is a note.
    """
    for ref, users in snapshot.once(addresses).items():
        service = snapshot.get(Service, ref.name, ref.namespace)
        if not service and (not snapshot.lacks(Service, ref.name, ref.namespace) or _namesake(snapshot, ref)):
            continue
        ports = [port["port"].text for port in service["spec.ports"].each()] if service else []
        meant = "" if service else nearest(ref.name, (s.name for s in services_in(snapshot, ref.namespace)), 0.88)
        for address in users:
            complaint = _own_complaint(address)
            if service and service.addresses and ports and address.port and address.port not in ports:
                why = f"{service} has only port {listed(ports)}"
            elif not service and (complaint or meant):
                why = f"there is no {ref}" + (f"; the nearest name is {quote(meant)}" if meant else "")
            else:
                continue
            yield _wrong_address(address, why, complaint, service)


def _wrong_address(address: Address, why: str, complaint: Complaint | None, service: Service | None) -> Finding:
    container, name = address.container, address.variable["name"].text
    pod, deploy = container.pod, "" if service else f", or deploy what provides {address.service}"
    is_fault = bool(complaint) or (is_new(pod) and pod.is_ready)
    finding = Finding(
        subject=pod.workload,
        title=f"{name} names a {'port' if service else 'Service'} that does not exist",
        cause=f"{pod.workload} has the address {quote(str(address))} in {name}, but {why}.",
        evidence=[address.variable, complaint.line if complaint else None, service and service["spec.ports"]],
        next_steps=[f"Correct {name} in the chart or values of {pod.workload}{deploy}."],
        verify=f"{kubectl('logs', pod.workload)} shows no more failed connections.",
        severity=Severity.ERROR if is_fault else Severity.WARNING,
        confidence=Confidence.CONFIRMED if complaint else Confidence.LIKELY,
        waits_on=[] if service else [address.service],
        shared_cause=str(address),
    )
    if complaint and not pod.is_ready:
        return about_crash(container, finding) if container.is_crashing else about_pod(pod, finding)
    return finding


def _missing_services(snapshot: Snapshot) -> dict[Ref, Workload]:
    """Services that clients name and that do not exist, though a workload of that name runs."""
    named = sorted({*snapshot.once(addresses), *snapshot.once(complaints)})
    absent = (ref for ref in named if snapshot.lacks(Service, ref.name, ref.namespace))
    return {ref: workload for ref in absent if (workload := _namesake(snapshot, ref))}


@rule("service-missing", owner=Owner.APPLICATION, needs=[Pod, Service], signatures=[CONNECTION_ERROR])
def service_missing(snapshot: Snapshot) -> Iterator[Finding]:
    """Clients call a workload by its name, and it has no Service of that name.

    With no failing client, this is a note once the workload has run for an hour.
    """
    for ref, workload in snapshot.once(_missing_services).items():
        clients, users = complaints_about(snapshot, ref), snapshot.once(addresses).get(ref, [])
        who = listed([*(c.container.workload for c in clients), *(user.container.workload for user in users)])
        yield Finding(
            subject=ref,
            title="it does not exist",
            cause=f"{ref} does not exist, though {workload} runs and is called by that name from {who}.",
            evidence=[*(c.line for c in clients[:1]), *(user.variable for user in users[:1])],
            next_steps=[
                f"Add {ref} to the chart of {workload}, or give its clients the name of the Service that it has."
            ],
            verify=f"{kubectl('describe', ref)} lists endpoints.",
            severity=Severity.ERROR if clients or is_new(workload) else Severity.WARNING,
            confidence=Confidence.CONFIRMED if clients else Confidence.LIKELY,
            waits_on=[capabilities.creating("Service", ref.namespace)],
        )


@rule("service-quota-full", owner=Owner.PLATFORM, needs=[ResourceQuota, Service], signatures=[CONNECTION_ERROR])
def service_quota_full(snapshot: Snapshot) -> Iterator[Finding]:
    """A namespace has as many Services as its quota allows, and one that it needs is missing.

    The refusal goes to whoever applied the Service, and leaves no event. A full quota is otherwise no fault.
    """
    for quota in snapshot.all(ResourceQuota):
        hard, used = quota["status.hard"], quota["status.used"]
        keys = (key for key in ("services", "count/services") if hard.key(key).exists)
        key = next((key for key in keys if used.key(key).number >= hard.key(key).number), "")
        if not key:
            continue
        missing = [ref for ref in snapshot.once(_missing_services) if ref.namespace == quota.namespace]
        bare = [] if missing else _new_without_service(snapshot, quota.namespace)
        if not missing and not bare:
            continue
        what = listed(missing) if missing else f"a Service for {listed(bare)}"
        yield Finding(
            subject=quota.ref,
            title="the quota for services is used up",
            cause=f"{quota} allows {hard.key(key).text} Services and all are in use, so {what} cannot be created.",
            evidence=[used.key(key), hard.key(key)],
            next_steps=[
                f"Raise {key} in {quota}, or delete a Service that is not needed.",
                f"Apply {what} again; nothing retries it.",
            ],
            verify=f"{command('kubectl -n {} get services', quota.namespace)} lists it.",
            severity=Severity.WARNING if missing else Severity.ERROR,
            confidence=Confidence.LIKELY if missing else Confidence.POSSIBLE,
            breaks=[capabilities.creating("Service", quota.namespace)],
        )


def _new_without_service(snapshot: Snapshot, namespace: str) -> list[Workload]:
    if not snapshot.listed(Service, namespace):
        return []
    selectors = [service.selector.items() for service in services_in(snapshot, namespace) if service.selector]
    return [
        workload
        for workload in workloads_in(snapshot, namespace)
        if is_new(workload)
        and any(container["ports"] for container in workload["spec.template.spec.containers"].each())
        and not any(selector <= workload.pod_labels.items() for selector in selectors)
    ]


@rule("client-requests-failing", owner=Owner.UNDETERMINED, needs=[Pod, Service], signatures=[CONNECTION_ERROR])
def client_requests_failing(snapshot: Snapshot) -> Iterator[Finding]:
    """A ready container keeps logging that it cannot connect to a Service.

    This shows whom a broken Service, DNS or routing hurts, and is never an incident by itself. Errors that were
    followed by other work, or that ended minutes ago, are history.
    """
    for ref, clients in snapshot.once(complaints).items():
        service = snapshot.get(Service, ref.name, ref.namespace)
        for client in clients:
            container, log, attempt = client.container, client.container.log(), client.attempt
            if not container.pod.is_ready or container.is_crashing or not log or client.line.number < log.ending_line:
                continue
            if not log.is_near_the_end(client.line, 20):
                continue
            yield Finding(
                subject=container.workload,
                title=f"its requests to {ref} fail",
                cause=f"{container.workload} is ready, but keeps failing to reach {ref}: {attempt.failure.value}.",
                evidence=[client.line],
                next_steps=[
                    f"Check {attempt.address} against the Service's ports and endpoints: {kubectl('describe', ref)}"
                ],
                severity=Severity.WARNING,
                confidence=Confidence.LIKELY,
                waits_on=[*path_to(container.pod, attempt, service), container.workload]
                if service
                else [ref, container.workload],
            )

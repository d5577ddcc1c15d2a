"""Containers that fail on something else: another Service, or the API's permissions."""

import re
from collections.abc import Iterator
from datetime import timedelta

from analyzer import (
    Confidence,
    Container,
    Finding,
    Owner,
    Pod,
    Ref,
    Service,
    Severity,
    Signature,
    Snapshot,
    Tier,
    command,
    kubectl,
    quote,
    rule,
)
from rules.common.connections import (
    CONNECTION_ERROR,
    Attempt,
    Failure,
    failed_attempt,
    path_to,
    service_at,
    service_name,
)
from rules.common.failures import failing_with
from rules.common.names import did_you_mean

DNS_ANSWERED = r"lookup \S+ on \S+: no such host"  # other resolvers say the same when DNS is down
RETRY = "The pods that failed meanwhile retry by themselves within five minutes: `kubectl get pods -A`"
RBAC_DENIAL = Signature(
    "system:serviceaccount:",
    pattern=r'User \\*"system:serviceaccount:([\w.-]+):([\w.-]+)\\*" cannot (\w+) resource \\*"([\w/.-]+)\\*" '
    r'in API group \\*"([\w.-]*)\\*"(?: in the namespace \\*"([\w-]+))?',
)


@rule("dependency-unreachable", owner=Owner.UNDETERMINED, needs=[Pod], signatures=[CONNECTION_ERROR])
def dependency_unreachable(snapshot: Snapshot) -> Iterator[Finding]:
    """A container exits or stays unready because it cannot connect to an address.

    The address is followed to its Service or pod, to Service routing on the client's node and to cluster DNS; a fault
    in any of those makes this its symptom. A retry that the log shows was followed by other work does not count, nor
    does an error beside a different fatal line when the Service has ready endpoints.
    """
    for failure in failing_with(snapshot, CONNECTION_ERROR):
        container, pod, attempt = failure.container, failure.container.pod, failed_attempt(failure.line.message)
        if not attempt or attempt.is_local:
            continue
        service = service_at(snapshot, attempt.host, pod.namespace)
        is_served = bool(service and service.ready_endpoints)
        if is_served and attempt.failure is Failure.REFUSED and container.is_crashing and not failure.is_decisive:
            continue
        target = f"{service} ({attempt.address})" if service else attempt.address
        waits, why = path_to(pod, attempt, service), f"{attempt.failure.value}."
        steps, is_sure = _checks(pod, attempt, service), failure.is_decisive and not service
        if re.search(DNS_ANSWERED, failure.line.message):
            waits = [wanted for wanted in waits if isinstance(wanted, Ref)]
        if absent := _absent_service(pod, attempt):
            waits.append(absent)
            others = (other.name for other in snapshot.all(Service) if other.namespace == absent.namespace)
            why = f"its name does not resolve, and there is no {absent}.{did_you_mean(absent.name, others)}"
            steps = [
                f"Check whether {quote(attempt.host)} is the right name in the configuration of {pod.workload}; "
                f"if it is, deploy what provides {absent}."
            ]
        finding = Finding(
            subject=pod.workload,
            title=f"{container} cannot reach {service or attempt.host}",
            cause=f"The {container} of {pod.workload} {failure.effect} because it cannot reach {target}: {why}",
            evidence=[failure.line, service and service["spec.clusterIP"]],
            next_steps=steps,
            aftercare=[RETRY],
            severity=Severity.WARNING if _has_got_past(container) else Severity.ERROR,
            confidence=Confidence.LIKELY if is_sure else Confidence.POSSIBLE,
            waits_on=waits,
            shared_cause=str(service or absent or attempt.address),
        )
        yield failure.finding(finding, is_definite=False)


def _has_got_past(container: Container) -> bool:
    """Whether it is ready, and has run for much longer than the run that failed."""
    ended, up = container.last_exit, container.pod.snapshot.age(container.status["state.running.startedAt"].time)
    began, finished = ended["startedAt"].time, ended["finishedAt"].time
    return bool(
        container.is_ready and up and began and finished and up > max(3 * (finished - began), timedelta(minutes=3))
    )


def _absent_service(pod: Pod, attempt: Attempt) -> Ref | None:
    """The Service that a failed lookup can only have meant, if it is known not to exist."""
    is_in_cluster = "." not in attempt.host or "svc" in attempt.host.split(".")
    named = service_name(attempt.host, pod.namespace) if attempt.failure is Failure.LOOKUP and is_in_cluster else None
    return Ref("Service", named[1], named[0]) if named and pod.snapshot.lacks(Service, *named) else None


def _checks(pod: Pod, attempt: Attempt, service: Service | None) -> list[str]:
    if not service:
        return [
            f"Check that {attempt.address} is the right address in the configuration of {pod.workload}; "
            "if it is not, this is the application team's.",
            f"If it is, check that it is up, and that DNS and firewalls let node {pod.node_name} reach it.",
        ]
    if attempt.failure is Failure.REFUSED:
        return [
            (
                f"Check that {service} has endpoints, and that its pods listen on its target port: "
                f"{kubectl('describe', service.ref)}"
            )
        ]
    proxy = "kubectl -n kube-system get pods -o wide --field-selector spec.nodeName={}"
    return [
        f"Check kube-proxy, the network plugin and DNS on the client's node: {command(proxy, pod.node_name or 'NODE')}",
        (
            "If they are healthy, look for a policy that blocks the traffic: "
            f"{command('kubectl -n {} get networkpolicies', pod.namespace)}"
        ),
    ]


@rule("rbac-denied", owner=Owner.APPLICATION, needs=[Pod], signatures=[RBAC_DENIAL], tier=Tier.PRECISE)
def rbac_denied(snapshot: Snapshot) -> Iterator[Finding]:
    """A container exits or stays unready because its ServiceAccount lacks a permission.

    A denial in the log of a ready pod is an optional call. A denial of `system:anonymous` only shows that the API
    answers. The Role belongs with the workload's chart; where charts may not grant it, the platform team has to.
    """
    for failure in failing_with(snapshot, RBAC_DENIAL):
        namespace, account, verb, resource, group, scope = failure.match.groups()
        workload, target = failure.container.workload, f"{resource}.{group}".rstrip(".")
        user = f"system:serviceaccount:{namespace}:{account}"
        where, role = (f"in namespace {scope}", "Role") if scope else ("across the cluster", "ClusterRole")
        check = command("kubectl auth can-i {} {} --as {} " + ("-n {}" if scope else "-A"), verb, target, user, scope)
        finding = Finding(
            subject=workload,
            title=f"ServiceAccount {account} may not {verb} {target}",
            cause=f"The {failure.container} of {workload} {failure.effect} because RBAC does not give its "
            f"ServiceAccount {namespace}/{account} permission to {verb} {target} {where}.",
            evidence=[failure.line, failure.container.pod["spec.serviceAccountName"]],
            next_steps=[
                f"Add a {role} with {verb} on {target}, and a {role}Binding to ServiceAccount {namespace}/{account}, "
                f"to the chart of {workload}."
            ],
            verify=f"{check} answers yes, and the pod becomes ready.",
            confidence=Confidence.CONFIRMED if failure.container.is_crashing else Confidence.LIKELY,
        )
        yield failure.finding(finding)

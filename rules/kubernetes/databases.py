"""Databases that their clients cannot reach, or that turn them away."""

import re
from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

from analyzer import (
    Confidence,
    Container,
    Finding,
    Line,
    Owner,
    Pod,
    Ref,
    Service,
    Signature,
    Snapshot,
    listed,
    quote,
    rule,
)
from rules.common.backends import services_in
from rules.common.clients import addresses, logging_containers, still_logged
from rules.common.connections import CONNECTION_ERROR, failed_attempt
from rules.common.failures import LoggedFailure, failing_after

MYSQL, POSTGRES, REDIS = "3306", "5432", "6379"
NO_LINK = Signature("communications link failure")
READ_ONLY = {
    MYSQL: Signature("read-only option so it cannot"),
    POSTGRES: Signature("in a read-only transaction"),
    REDIS: Signature("write against a read only"),
}
FULL = {
    MYSQL: Signature("too many connections", pattern="Too many connections"),
    POSTGRES: Signature("too many clients already", "remaining connection slots are reserved"),
    REDIS: Signature("max number of clients reached"),
}


def _services(snapshot: Snapshot, namespace: str, port: str) -> list[Service]:
    nearby = services_in(snapshot, namespace)
    return [s for s in nearby if any(own["port"].text == port for own in s["spec.ports"].each())]


@rule("database-unreachable", owner=Owner.UNDETERMINED, needs=[Pod], signatures=[NO_LINK, CONNECTION_ERROR])
def database_unreachable(snapshot: Snapshot) -> Iterator[Finding]:
    """A container exits because it cannot connect to MySQL, and the driver does not say at which address.

    If the namespace's MySQL Services all have endpoints, the client's host or port is the suspect; otherwise this is
    their symptom. A log that does name the address is left to other rules.
    """
    for failure in failing_after(snapshot, NO_LINK):
        container, workload = failure.container, failure.container.workload
        logs = filter(None, (container.log(), container.log(previous=True)))
        reason = next(filter(None, (log.hits(CONNECTION_ERROR).last for log in logs)), None)
        if reason and failed_attempt(reason.message):
            continue
        services = _services(snapshot, container.pod.namespace, MYSQL)
        is_up = bool(services) and all(service.ready_endpoints for service in services)
        finding = Finding(
            subject=workload,
            title="it dials its database at a wrong host or port" if is_up else "it cannot connect to its database",
            cause=f"The {container} of {workload} {failure.effect} because it cannot connect to MySQL "
            f"({quote((reason or failure.line).message)})"
            + (f", while every MySQL Service in its namespace has endpoints on port {MYSQL}." if is_up else "."),
            evidence=[failure.line, reason],
            next_steps=[
                f"Compare the database host and port in the environment and Secrets of {workload} with "
                f"{listed(services) or 'those of the database'}.",
                "If they are right, check that the database is up and that no policy blocks the connection.",
            ],
            owner=Owner.APPLICATION if is_up else None,
            confidence=Confidence.LIKELY if is_up else Confidence.POSSIBLE,
            waits_on=[service.ref for service in services if not service.ready_endpoints],
        )
        yield failure.finding(finding)


class Refused(NamedTuple):
    """A client that its database turns away."""

    container: Container
    line: Line
    failure: LoggedFailure | None  # if it is down for that


def _refused(snapshot: Snapshot, signature: Signature) -> dict[str, list[Refused]]:
    """By namespace: clients that fail on it, and those that still log it over and over."""
    found = {f.container: Refused(f.container, f.line, f) for f in failing_after(snapshot, signature)}
    for container, log in snapshot.once(logging_containers):
        if container not in found and (lines := still_logged(snapshot, log, signature)):
            # A client that is starting again has not got as far as the error yet.
            words, match = container.last_words, signature.match(lines[-1].text)
            is_down = container.is_crashing and not (words and words.is_fatal)
            failure = LoggedFailure(container, lines[-1], match) if is_down and match else None
            found[container] = Refused(container, lines[-1], failure)
    grouped: dict[str, list[Refused]] = {}
    for refused in found.values():
        grouped.setdefault(refused.container.pod.namespace, []).append(refused)
    return grouped


def _database(
    snapshot: Snapshot, clients: list[Refused], port: str, signature: Signature
) -> tuple[Ref | None, Line | None, bool]:
    """The workload that they mean, its own line about it, and whether more than its recent start points to it."""
    namespace, names = clients[0].container.pod.namespace, {client.container.workload for client in clients}
    services = _services(snapshot, namespace, port)
    pods = [pod for service in services for pod in service.pods]
    owners = {name: pod.workload for pod in pods for name in (pod.name, pod.workload.name)}
    for log in snapshot.logs():
        is_its_own = log.origin.namespace == namespace and log.origin.pod in owners
        if is_its_own and (lines := still_logged(snapshot, log, signature)):
            return owners[log.origin.pod], lines[-1], True
    for service in services:
        if service.pods and any(a.container.workload in names for a in snapshot.once(addresses).get(service.ref, [])):
            return service.pods[0].workload, None, True
    newest = max(pods, key=lambda pod: (pod.created is not None, pod.created), default=None)
    return newest.workload if newest else None, None, False


def _findings(snapshot: Snapshot, signatures: dict[str, Signature], state: str, steps: list[str]) -> Iterator[Finding]:
    for port, signature in signatures.items():
        for namespace, everyone in _refused(snapshot, signature).items():
            servers = {pod.workload for service in _services(snapshot, namespace, port) for pod in service.pods}
            if not (clients := [client for client in everyone if client.container.workload not in servers]):
                continue
            database, own_line, is_sure = _database(snapshot, clients, port, signature)
            who = listed(client.container.workload for client in clients)
            if database:
                which = (
                    "" if is_sure else " The clients do not name their database; this is the newest one beside them."
                )
                yield Finding(
                    subject=database,
                    title=f"the database {state}",
                    cause=f"The database of {database} {state}, and turns away {who}.{which}",
                    evidence=[own_line, *(client.line for client in clients[:2])],
                    next_steps=steps,
                    verify="the clients' logs show no more such errors.",
                    confidence=Confidence.CONFIRMED
                    if own_line
                    else Confidence.LIKELY
                    if is_sure or len(servers) == 1
                    else Confidence.POSSIBLE,
                )
            for client in clients:
                workload = client.container.workload
                finding = Finding(
                    subject=workload,
                    title=f"its database {state}",
                    cause=f"{workload} fails because its database {state}: {quote(server_answer(client.line))}.",
                    evidence=[client.line],
                    next_steps=steps,
                    confidence=Confidence.LIKELY,
                    waits_on=[database] if database else [],
                    shared_cause=f"{namespace} {port}",
                )
                yield client.failure.finding(finding) if client.failure else replace(finding, symptom="database")


def server_answer(line: Line) -> str:
    return re.split(r"\s:\s", line.message)[-1]


@rule("database-connections-exhausted", owner=Owner.APPLICATION, needs=[Pod], signatures=list(FULL.values()))
def database_connections_exhausted(snapshot: Snapshot) -> Iterator[Finding]:
    """MySQL, PostgreSQL or Redis has reached its limit of connections, and turns clients away.

    It counts when a client fails on it, or has logged it repeatedly in the last ten minutes.
    """
    steps = [
        "On the database, compare the limit in force (`max_connections`, or `maxclients` in Redis) with the "
        "connections that each client holds.",
        "Raise the limit, or make the clients' pools smaller: each replica has a pool of its own.",
    ]
    yield from _findings(snapshot, FULL, "has no connections left", steps)


@rule("database-read-only", owner=Owner.APPLICATION, needs=[Pod], signatures=list(READ_ONLY.values()))
def database_read_only(snapshot: Snapshot) -> Iterator[Finding]:
    """MySQL, PostgreSQL or Redis refuses writes, because the instance that clients reach is read-only.

    It counts when a client fails on it, or has logged it repeatedly in the last ten minutes. A failover causes a few.
    """
    steps = [
        "Check that the clients' address leads to the primary, and not to a replica.",
        "If it does, find why the primary is read-only, such as an unfinished failover or a full disk, and make it "
        "writable. Never do that to a replica.",
    ]
    yield from _findings(snapshot, READ_ONLY, "is read-only", steps)

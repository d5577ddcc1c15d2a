"""Who uses which Service: by the addresses in their configuration, and by the failures in their logs."""

import re
from collections import defaultdict
from collections.abc import Iterator
from datetime import timedelta
from typing import NamedTuple

from analyzer import QUIET, ConfigMap, Container, Field, Line, Log, Pod, Ref, Resource, Signature, Snapshot
from rules.common.connections import CONNECTION_ERROR, Attempt, failed_attempt, service_at, service_name

LATELY = timedelta(hours=1)
REPEATS = 3
_ADDRESS = re.compile(
    r"(?:(?P<scheme>[a-z][\w+:]*):///?(?:[^@/\s]*@)?)?(?P<host>[a-z][a-z0-9.-]*)(?::(?P<port>\d{2,5}))?"
)
_NAMES_AN_ADDRESS = re.compile(r"(?i)addr|host|url|uri|endpoint|server|service|backend|upstream|broker|target|dsn")


class Complaint(NamedTuple):
    """A connection that a container keeps failing to make."""

    container: Container
    line: Line
    attempt: Attempt
    service: Ref  # it may not exist


class Address(NamedTuple):
    """An environment variable that names a host in the cluster."""

    container: Container
    variable: Field
    host: str
    port: str
    service: Ref  # it may not exist

    def __str__(self) -> str:
        return f"{self.host}:{self.port}" if self.port else self.host


def is_new(resource: Resource) -> bool:
    """Whether it is so young that a flaw in it cannot have been harmless for long."""
    age = resource.snapshot.age(resource.created)
    return age is not None and age <= LATELY


def still_logged(snapshot: Snapshot, log: Log, signature: Signature) -> list[Line]:
    """The hits of an error that repeats, and was last logged shortly before the capture."""
    hits = log.hits(signature)
    if hits.count < REPEATS:
        return []

    def is_current(line: Line) -> bool:
        if time := log.time(line):
            return (snapshot.age(time) or timedelta()) <= QUIET
        return line.number >= log.ending_line and (snapshot.age(log.last_time()) or timedelta()) <= QUIET

    return list(filter(is_current, hits.lines))


def logging_containers(snapshot: Snapshot) -> list[tuple[Container, Log]]:
    pods = (pod for pod in snapshot.all(Pod) if pod.logs and pod.is_live)
    return [(container, log) for pod in pods for container in pod.containers if (log := container.log())]


def _meant_service(snapshot: Snapshot, host: str, namespace: str) -> Ref | None:
    if service := service_at(snapshot, host, namespace):
        return service.ref
    named = service_name(host, namespace) if "." not in host or "svc" in host.split(".") else None
    return Ref("Service", named[1], named[0]) if named and host != "localhost" and ":" not in host else None


def complaints(snapshot: Snapshot) -> dict[Ref, list[Complaint]]:
    """By Service. Use it through `snapshot.once`, in a rule that declares `CONNECTION_ERROR`."""
    found = defaultdict(list)
    for container, log in snapshot.once(logging_containers):
        lines = still_logged(snapshot, log, CONNECTION_ERROR)
        if container.is_crashing and container.last_words and (last := container.last_words.find(CONNECTION_ERROR)):
            lines.append(last[0])
        for line in reversed(lines):
            attempt = failed_attempt(line.message)
            if attempt and (service := _meant_service(snapshot, attempt.host, container.pod.namespace)):
                found[service].append(Complaint(container, line, attempt, service))
    return dict(found)


def complaints_about(snapshot: Snapshot, service: Ref) -> list[Complaint]:
    return snapshot.once(complaints).get(service, [])


def addresses(snapshot: Snapshot) -> dict[Ref, list[Address]]:
    """By Service, from one pod of each revision. Use it through `snapshot.once`."""
    found = defaultdict(list)
    for pod in {pod.controller or pod.ref: pod for pod in snapshot.all(Pod) if pod.is_live}.values():
        for container in pod.containers:
            for address in _addresses_of(container):
                found[address.service].append(address)
    return dict(found)


def _addresses_of(container: Container) -> Iterator[Address]:
    pod, variables = container.pod, container.spec["env"]
    for variable in variables.each():
        name, value = variable["name"].text, variable["value"].text
        match = _ADDRESS.match(value)
        if not match or value[match.end() :][:1] not in ("", "/", "?") or not _NAMES_AN_ADDRESS.search(name):
            continue
        port = match["port"] or ""
        if name.endswith("_HOST") and not port:
            port = variables.where("name", name.removesuffix("HOST") + "PORT")["value"].text
        is_address = port.isdecimal() or (match["scheme"] or "").startswith("http") or name.endswith("_HOST")
        if is_address and (service := _meant_service(pod.snapshot, match["host"], pod.namespace)):
            yield Address(container, variable, match["host"], port if port.isdecimal() else "", service)


def configured_hosts(snapshot: Snapshot) -> dict[tuple[str, str], Field]:
    """The ConfigMap entries that hold a URL, by namespace and the first label of its host."""
    found = {}
    for config in snapshot.all(ConfigMap):
        for key, text in config["data"].mapping.items():
            for host in re.findall(r"://(?:\$\{\w+:-?)?([a-z][a-z0-9-]*)", text):
                found[config.namespace, host] = config["data"].key(key)
    return found

"""Reads a failed connection out of a log line, and finds the Service or pod behind its address."""

import re
from enum import Enum
from typing import NamedTuple

from analyzer import Capability, Pod, Ref, Service, Signature, Snapshot
from rules.common import capabilities


class Failure(Enum):
    LOOKUP = "its name does not resolve"
    REFUSED = "the connection is refused"
    UNREACHABLE = "there is no route to it"
    TIMEOUT = "the connection times out"
    NO_BACKEND = "no instance of it answers"


_WORDINGS = {
    Failure.LOOKUP: (
        "no such host",
        "server misbehaving",
        "name or service not known",
        "failure in name resolution",
        "could not resolve host",
        "could not translate host name",
        "unknownhostexception",
        "enotfound",
        "eai_again",
        "bad address '",
        "host not found in upstream",
        "resolving timed out",
        "produced zero addresses",
        "dns resolution failed for",
    ),
    Failure.REFUSED: ("connection refused", "econnrefused", " refused. check", "couldn't connect to server"),
    Failure.UNREACHABLE: ("no route to host", "network is unreachable", "ehostunreach"),
    Failure.TIMEOUT: ("i/o timeout", "connection timed out", "connect timed out", "etimedout", "operation timed out"),
    Failure.NO_BACKEND: ("no servers available for service", "unabletoconnect on"),
}
_HOST = r"(?P<host>\[[0-9a-f:]+\]|\d{1,3}(?:\.\d{1,3}){3}|[a-zA-Z][\w.-]*[a-zA-Z0-9])"
_PORT = r"(?P<port>\d{2,5})\b"
# The most exact first: what was dialled, then a URL, then anything that looks like an address.
_ADDRESSES = [
    re.compile(pattern)
    for pattern in (
        rf"lookup {_HOST}\.?(?= on \S+:\d|: (?:no such host|i/o timeout|Temporary|Try again|server misb|device or))",
        rf"dial (?:tcp|udp)[46]? {_HOST}:{_PORT}",
        rf"(?:ECONNREFUSED|ETIMEDOUT|EHOSTUNREACH|ENOTFOUND|EAI_AGAIN|UnknownHostException:|resolve host:) "
        rf"{_HOST}(?::{_PORT})?",
        rf"(?:host name|upstream|bad address|server at|server on) \\?['\"]{_HOST}"
        rf"(?::{_PORT}|\\?['\"](?: \(\S+\))?, port (?P<later>\d+))?",
        rf"(?:available for service:|UnableToConnect on|resolution failed for) {_HOST}(?::{_PORT})?",
        rf"host='{_HOST}', port={_PORT}",
        rf"[a-z]://(?:[^@/\s]*@)?{_HOST}(?::{_PORT})?",
        rf"(?:to|:) {_HOST}(?:/[\d.]*)?(?::| port ){_PORT}",
        rf"(?<![\w.])(?P<host>\d{{1,3}}(?:\.\d{{1,3}}){{3}})(?::{_PORT})?",
    )
]
# The group keeps the latest line for each of several hosts; a line without one matches too.
CONNECTION_ERROR = Signature(
    *(wording for wordings in _WORDINGS.values() for wording in wordings),
    pattern=[r"dial tcp ([\w.-]+)", r"lookup ([\w.-]+)", r"for service: ([\w.-]+)", ""],
)


class Attempt(NamedTuple):
    failure: Failure
    host: str
    port: str

    @property
    def address(self) -> str:
        return f"{self.host}:{self.port}" if self.port else self.host

    @property
    def is_local(self) -> bool:
        return self.host in ("localhost", "0.0.0.0", "[::1]", "[::]") or self.host.startswith("127.")


def failed_attempt(text: str) -> Attempt | None:
    lowered = text.lower()
    failure = next((kind for kind, wordings in _WORDINGS.items() if any(w in lowered for w in wordings)), None)
    match = next(filter(None, (pattern.search(text) for pattern in _ADDRESSES)), None)
    if not failure or not match:
        return None
    parts = match.groupdict()
    port = parts.get("port") or parts.get("later") or ""
    return Attempt(Failure.LOOKUP if match[0].startswith("lookup ") else failure, parts["host"], port)


def service_name(host: str, namespace: str) -> tuple[str, str] | None:
    """The name and namespace of the Service that a host name would mean to a pod in `namespace`."""
    labels = host.lower().rstrip(".").split(".")
    if "svc" in labels[2:4]:
        end = labels.index("svc", 2)
        return labels[end - 2], labels[end - 1]
    return (labels[0], namespace) if len(labels) == 1 else (labels[0], labels[1]) if len(labels) == 2 else None


def service_at(snapshot: Snapshot, host: str, namespace: str) -> Service | None:
    named = service_name(host, namespace)
    return snapshot.once(_services_by_address).get(host.strip("[]")) or (named and snapshot.get(Service, *named))


def pod_at(snapshot: Snapshot, host: str) -> Pod | None:
    return snapshot.once(_pods_by_address).get(host.strip("[]"))


def path_to(pod: Pod, attempt: Attempt, service: Service | None) -> list[Ref | Capability]:
    """What must work for this connection to succeed."""
    if attempt.failure is Failure.LOOKUP:
        uses_node_resolver = pod["spec.dnsPolicy"].text == "Default" or (
            pod["spec.hostNetwork"].is_true and pod["spec.dnsPolicy"].text != "ClusterFirstWithHostNet"
        )
        dns = [] if uses_node_resolver else [capabilities.CLUSTER_DNS, capabilities.service_routing(pod.node_name)]
        # A headless Service has no name while it has no ready pod.
        return [*dns, *([service.ref] if service and not service.addresses else [])]
    if not service:
        peer = pod_at(pod.snapshot, attempt.host)
        return [peer.ref, capabilities.pod_network(pod.node_name)] if peer and peer.ref != pod.ref else []
    # kube-proxy itself refuses connections to a Service with no endpoints, so a refusal shows that routing works.
    if attempt.failure in (Failure.REFUSED, Failure.NO_BACKEND):
        return [service.ref]
    return [service.ref, capabilities.service_routing(pod.node_name), capabilities.pod_network(pod.node_name)]


def _services_by_address(snapshot: Snapshot) -> dict[str, Service]:
    return {address: service for service in snapshot.all(Service) for address in service.addresses}


def _pods_by_address(snapshot: Snapshot) -> dict[str, Pod]:
    return {pod["status.podIP"].text: pod for pod in snapshot.all(Pod) if pod.is_live and not pod["spec.hostNetwork"]}

"""Aggregated APIs, and versions that do not go together."""

import re
from collections.abc import Iterator
from dataclasses import replace

from analyzer import (
    Confidence,
    Field,
    Finding,
    Line,
    Namespace,
    Node,
    Owner,
    Ref,
    Severity,
    Signature,
    Snapshot,
    Tier,
    kubectl,
    listed,
    rule,
)
from rules.common import capabilities
from rules.controllers.api_services import APIService
from rules.host.sightings import recent
from rules.host.symptoms import explain, failing, helm_failures, says, troubled

UNDISCOVERED = Signature("unable to retrieve the complete list of server APIs")
FAILED_GROUP = r"([a-z0-9.-]+)/(v\w+): (?:the server is currently unable|stale GroupVersion discovery)"


def _complaints(snapshot: Snapshot) -> dict[str, list[tuple[Field | Line, str]]]:
    """By APIService name: what says that it cannot be discovered, and the namespace that this holds up."""
    conditions = ((n.condition("NamespaceDeletionDiscoveryFailure"), n.name) for n in snapshot.all(Namespace))
    said: list[tuple[Field | Line, str, str]] = [
        (c["message"], c["message"].text, name) for c, name in conditions if c["status"].is_true
    ]
    harmed = (seen for seen in recent(snapshot, UNDISCOVERED) if not seen.log or (seen.pod and not seen.pod.is_ready))
    said += [(seen.said, seen.text, "") for seen in harmed]
    found: dict[str, list[tuple[Field | Line, str]]] = {}
    for where, text, namespace in said:
        for group, version in re.findall(FAILED_GROUP, text):
            found.setdefault(f"{version}.{group}", []).append((where, namespace))
    return found


@rule("api-discovery-failing", owner=Owner.PLATFORM, signatures=[UNDISCOVERED], tier=Tier.PRECISE)
def api_discovery_failing(snapshot: Snapshot) -> Iterator[Finding]:
    """API discovery fails on an aggregated API with no working backend, which stops clients and namespace deletion.

    Where the bundle holds the APIService, its own state decides: the failing clients are its symptoms, or history.
    """
    for name, said in sorted(_complaints(snapshot).items()):
        ref, group = Ref(APIService.kind, "", name, APIService.group), name.partition(".")[2]
        pattern = rf"server APIs: .*(?<![\w.]){re.escape(group)}/"
        clients = [*(failing(c) for c in troubled(snapshot) if says(c, pattern)), *helm_failures(snapshot, pattern)]
        api = snapshot.get(APIService, name)
        if api and api.condition("Available")["status"].is_false:
            yield from (replace(client, waits_on=[ref]) for client in clients)
        if api or snapshot.lacks(APIService, name):
            continue
        held = [namespace for _, namespace in said if namespace]
        is_metrics = group == "metrics.k8s.io"
        root = Finding(
            subject=ref,
            title="the aggregated API is unavailable",
            cause=f"The aggregated API of {ref} is unavailable: it has no working backend, as when an uninstall leaves "
            "it behind. API discovery fails meanwhile"
            + (f", which keeps namespace {listed(held)} Terminating." if held else "."),
            evidence=[where for where, _ in said[:2]],
            next_steps=[
                f"See whether its Service still exists and has ready pods: {kubectl('describe', ref)}",
                f"Bring that backend back or, if it was removed on purpose: {kubectl('delete', ref)}",
            ],
            verify="`kubectl api-resources` ends without an error.",
            severity=Severity.ERROR if held or clients else Severity.WARNING,
            confidence=Confidence.LIKELY,
            breaks=[capabilities.deletion_in(namespace) for namespace in held],
            waits_on=[pod.ref for pod in snapshot.unready_pods() if is_metrics and "metrics-server" in pod.name],
        )
        yield from explain(root, clients)


def _minor(version: str) -> int:
    match = re.search(r"\bv1\.(\d{1,3})\.", version)
    return int(match[1]) if match else 0


def _server_versions(snapshot: Snapshot) -> dict[int, Field | Line]:
    """By minor version, what shows an API server of it."""
    pods = (pod for pod in snapshot.pods_in("kube-system") if pod.name.startswith("kube-apiserver") and pod.is_live)
    said: list[Field | Line | None] = [container.spec["image"] for pod in pods for container in pod.containers[-1:]]
    for output in snapshot.outputs("kubectl"):
        said += [output.data["serverVersion.gitVersion"], output.text.find("^Server Version: ")]
    return {minor: where for where in said if where and (minor := _minor(where.text))}


@rule("version-skew-unsupported", owner=Owner.PLATFORM, needs=[Node])
def version_skew_unsupported(snapshot: Snapshot) -> Iterator[Finding]:
    """A kubelet is newer than an API server, or further behind it than Kubernetes supports.

    This is a risk, not a cause. A kubelet may be three minor versions behind, or two if it is older than 1.25.
    """
    servers = _server_versions(snapshot)
    by_minor: dict[int, list[Node]] = {}
    for node in snapshot.all(Node) if servers else ():
        by_minor.setdefault(_minor(node["status.nodeInfo.kubeletVersion"].text), []).append(node)
    for minor, nodes in sorted(by_minor.items()):
        is_ahead = minor > min(servers)
        server = min(servers) if is_ahead else max(servers)
        if not minor or not (is_ahead or server - minor > (3 if minor >= 25 else 2)):
            continue
        yield Finding(
            subject=nodes[0].ref,
            title="its kubelet's version is outside the supported skew",
            cause=f"The kubelet on {listed(node.name for node in nodes)} is at 1.{minor}, "
            f"{'newer than' if is_ahead else 'too far behind'} the API server at 1.{server}; that version "
            "skew is not supported.",
            evidence=[nodes[0]["status.nodeInfo.kubeletVersion"], servers[server]],
            next_steps=[
                "Upgrade the control plane first, one minor version at a time, or put the kubelet back to its version."
                if is_ahead
                else "Drain and upgrade or replace these nodes before the control plane is upgraded again."
            ],
            severity=Severity.WARNING,
        )

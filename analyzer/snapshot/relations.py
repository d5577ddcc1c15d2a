"""What an object consists of: the structure along which a wait is followed down to a fault."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import cached_property
from typing import TYPE_CHECKING

from analyzer.snapshot.pods import Pod
from analyzer.snapshot.refs import Ref
from analyzer.snapshot.resource import Resource
from analyzer.snapshot.services import Service

if TYPE_CHECKING:
    from analyzer.snapshot.snapshot import Snapshot

# The label prefixes with which Flux marks what it applied, each followed by /name and /namespace.
FLUX_OWNERS = {
    "kustomize.toolkit.fluxcd.io": ("Kustomization", "kustomize.toolkit.fluxcd.io"),
    "helm.toolkit.fluxcd.io": ("HelmRelease", "helm.toolkit.fluxcd.io"),
    "resourceset.fluxcd.controlplane.io": ("ResourceSet", "fluxcd.controlplane.io"),
}


class Relations:
    def __init__(self, snapshot: Snapshot) -> None:
        self._snapshot = snapshot

    def parts(self, ref: Ref) -> Sequence[Ref]:
        """What it owns or manages; for a Service, its pods."""
        if ref.kind == "Service" and not ref.group:
            service = self._snapshot.get(Service, ref.name, ref.namespace)
            return [pod.ref for pod in service.pods] if service else []
        return self._parts.get(ref, ())

    def managers(self, resource: Resource) -> Iterator[Ref]:
        """The Helm release and Flux objects that applied it."""
        if name := resource.annotations.get("meta.helm.sh/release-name"):
            namespace = resource.annotations.get("meta.helm.sh/release-namespace", resource.namespace)
            if not resource.controller:  # a Deployment copies its annotations to its ReplicaSets
                yield Ref("Release", namespace, name, "helm.sh")
        for prefix, (kind, group) in FLUX_OWNERS.items():
            if name := resource.labels.get(f"{prefix}/name"):
                yield Ref(kind, resource.labels.get(f"{prefix}/namespace", resource.namespace), name, group)

    @cached_property
    def _parts(self) -> dict[Ref, list[Ref]]:
        parts: dict[Ref, list[Ref]] = defaultdict(list)
        for resource in self._snapshot.everything():
            if resource.ref.kind == "Service" and resource["spec.type"].text != "LoadBalancer":
                continue  # nothing that installs it waits for its endpoints
            for whole in filter(None, (resource.controller, *self.managers(resource))):
                parts[whole].append(resource.ref)
        for pod in self._snapshot.all(Pod):
            if pod.workload not in (pod.ref, pod.controller):  # the ReplicaSet between them may be missing
                parts[pod.workload].append(pod.ref)
        return dict(parts)

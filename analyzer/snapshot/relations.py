"""What an object consists of: the structure along which a wait is followed down to a fault."""

from __future__ import annotations

import re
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
ARGO_LABELS = ("argocd.argoproj.io/instance", "app.kubernetes.io/instance")


class _Application(Resource):
    kind, group = "Application", "argoproj.io"

    @property
    def is_local(self) -> bool:
        """Whether it deploys to the cluster that it is in. If not, objects here with its names are not its own."""
        destination = self["spec.destination"]
        return destination["name"].text in ("", "in-cluster") and destination["server"].text.startswith(
            "https://kubernetes.default.svc" if destination["server"] else ""
        )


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
        """The Helm release, Flux objects and Argo CD Application that applied it."""
        if name := resource.annotations.get("meta.helm.sh/release-name"):
            namespace = resource.annotations.get("meta.helm.sh/release-namespace", resource.namespace)
            if not resource.controller:  # a Deployment copies its annotations to its ReplicaSets
                yield Ref("Release", namespace, name, "helm.sh")
        for prefix, (kind, group) in FLUX_OWNERS.items():
            if name := resource.labels.get(f"{prefix}/name"):
                yield Ref(kind, resource.labels.get(f"{prefix}/namespace", resource.namespace), name, group)
        yield from self._applications(resource)

    def _applications(self, resource: Resource) -> Sequence[Ref]:
        if resource.controller:
            return ()
        ref = resource.ref
        name, _, target = resource.annotations.get("argocd.argoproj.io/tracking-id", "").partition(":")
        # An annotation can be copied to other objects, so it counts only where it names its bearer.
        namespace = re.escape(ref.namespace) or "[^/]*"
        if name and re.fullmatch(rf"[^/]*/{re.escape(ref.kind)}:{namespace}/{re.escape(ref.name)}", target):
            named = self._applications_by_name.get(name, [])
            if len(named) == 1:
                return [named[0].ref]
            # `namespace_name` identifies an Application that the bundle knows only from a tool's output.
            home, _, own_name = name.partition("_")
            unseen = Ref(_Application.kind, home, own_name, _Application.group)
            if own_name and not self._snapshot.holds(unseen):
                return [unseen]
        return self._applications_by_resource.get(ref) or self._by_label(resource)

    def _by_label(self, resource: Resource) -> Sequence[Ref]:
        """Helm charts set one of these labels too, so it counts only in the Application's own destination."""
        name = next(filter(None, map(resource.labels.get, ARGO_LABELS)), "")
        named = [
            application.ref
            for application in self._applications_by_name.get(name, [])
            if not resource.namespace or application["spec.destination.namespace"].text in ("", resource.namespace)
        ]
        return named if len(named) == 1 else ()

    @cached_property
    def _applications_by_name(self) -> dict[str, list[_Application]]:
        """Outside Argo CD's own namespace an Application is tracked as `namespace_name`."""
        found: dict[str, list[_Application]] = defaultdict(list)
        for application in self._snapshot.all(_Application):
            for name in (application.name, f"{application.namespace}_{application.name}") * application.is_local:
                found[name].append(application)
        return dict(found)

    @cached_property
    def _applications_by_resource(self) -> dict[Ref, list[Ref]]:
        found: dict[Ref, list[Ref]] = defaultdict(list)
        for application in (application for application in self._snapshot.all(_Application) if application.is_local):
            for item in application["status.resources"].each():
                found[Ref(*(item[key].text for key in ("kind", "namespace", "name", "group")))].append(application.ref)
        return dict(found)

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

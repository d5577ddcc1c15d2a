"""Why the cluster does not serve a kind that someone asks for."""

from collections.abc import Sequence
from dataclasses import dataclass

from analyzer import Capability, Field, Resource, Signature, Snapshot, listed

NO_SUCH_KIND = Signature(
    "no matches for kind", pattern=r'no matches for kind \\*"(\w+)\\*" in version \\*"([\w./-]+)\\*"'
)


class CustomResourceDefinition(Resource):
    kind, group = "CustomResourceDefinition", "apiextensions.k8s.io"


@dataclass(frozen=True)
class Unserved:
    name: str
    why: str
    evidence: Sequence[Field]
    capability: Capability
    is_served_now: bool = False


def unserved(snapshot: Snapshot, kind: str, api_version: str) -> Unserved:
    group, _, version = api_version.rpartition("/")
    name, capability = f"{kind} in {api_version}", Capability("an API version", api_version)
    for definition in snapshot.all(CustomResourceDefinition):
        if (definition["spec.group"].text, definition["spec.names.kind"].text) == (group, kind):
            served = [entry["name"] for entry in definition["spec.versions"].each() if entry["served"].is_true]
            names = [entry.text for entry in served]
            why = f"the installed CRD serves only {listed(names) or 'other versions'}: the versions are out of step"
            if version in names:
                return Unserved(name, "its CRD did not serve that version then", [], capability, is_served_now=True)
            return Unserved(name, why, served, capability)
    why = "the cluster does not serve that API version: the CRD is missing or out of step with it"
    if "." not in group or (group.endswith(".k8s.io") and group.count(".") == 2):
        why = "the cluster does not serve that API version, which Kubernetes has removed or does not have yet"
    return Unserved(name, why, [], capability)

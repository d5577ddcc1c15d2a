"""Nodes."""

from fractions import Fraction

from analyzer.snapshot.fields import Field
from analyzer.snapshot.resource import Resource


class Node(Resource):
    kind = "Node"

    @property
    def is_ready(self) -> bool:
        return self.condition("Ready")["status"].is_true

    @property
    def is_control_plane(self) -> bool:
        roles = [
            self.labels.get("kubernetes.io/role"),
            *(key.removeprefix("node-role.kubernetes.io/") for key in self.labels),
        ]
        return "control-plane" in roles or "master" in roles

    @property
    def addresses(self) -> list[str]:
        return [address["address"].text for address in self["status.addresses"].each()]

    @property
    def blocking_taints(self) -> list[Field]:
        return [taint for taint in self["spec.taints"].each() if taint["effect"].text != "PreferNoSchedule"]

    def allocatable(self, resource: str) -> Fraction | None:
        """None if the bundle does not show it."""
        allocatable = self["status.allocatable"]
        return (allocatable.key(resource).quantity or Fraction()) if allocatable else None

"""The controllers that own pods."""

from collections.abc import Sequence
from functools import cached_property

from analyzer.snapshot.pods import Pod
from analyzer.snapshot.resource import Resource


class Workload(Resource):
    @property
    def wanted(self) -> int:
        replicas = self["spec.replicas"]
        return replicas.number if replicas.exists else 1

    @property
    def ready(self) -> int:
        """A description does not show it; then its pods tell, or else it is not held against it."""
        shown = self["status.readyReplicas"]
        if shown.exists or self.is_complete:
            return shown.number
        return sum(pod.is_ready for pod in self.pods) if self.pods else self["status.replicas"].number

    @property
    def has_status(self) -> bool:
        return bool(self["status"])

    @property
    def pods(self) -> Sequence[Pod]:
        return self.snapshot.pods_of(self.ref)

    @cached_property
    def pod_labels(self) -> dict[str, str]:
        return self["spec.template.metadata.labels"].mapping or self["spec.selector.matchLabels"].mapping


class Deployment(Workload):
    kind, group = "Deployment", "apps"


class ReplicaSet(Workload):
    kind, group = "ReplicaSet", "apps"


class StatefulSet(Workload):
    kind, group = "StatefulSet", "apps"


class DaemonSet(Workload):
    kind, group = "DaemonSet", "apps"

    @property
    def wanted(self) -> int:
        return self["status.desiredNumberScheduled"].number

    @property
    def ready(self) -> int:
        return self["status.numberReady"].number


class Job(Workload):
    kind, group = "Job", "batch"

    @property
    def has_succeeded(self) -> bool:
        return self.condition("Complete")["status"].is_true or self["status.completionTime"].exists

    @property
    def has_failed(self) -> bool:
        return self.condition("Failed")["status"].is_true


class CronJob(Workload):
    kind, group = "CronJob", "batch"

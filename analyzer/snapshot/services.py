"""Services, and what stands behind them."""

from collections.abc import Sequence
from functools import cached_property

from analyzer.snapshot.fields import Field
from analyzer.snapshot.pods import Pod
from analyzer.snapshot.resource import Resource


class Endpoints(Resource):
    kind = "Endpoints"


class EndpointSlice(Resource):
    kind, group = "EndpointSlice", "discovery.k8s.io"


class Service(Resource):
    kind = "Service"

    @cached_property
    def selector(self) -> dict[str, str]:
        return {} if self["spec.type"].text == "ExternalName" else self["spec.selector"].mapping

    @property
    def addresses(self) -> list[str]:
        listed = self["spec.clusterIPs"].texts or [self["spec.clusterIP"].text]
        return [address for address in listed if address not in ("", "None")]

    @cached_property
    def pods(self) -> Sequence[Pod]:
        """The live pods that its selector matches."""
        return [pod for pod in self.snapshot.pods_labelled(self.namespace, self.selector) if pod.is_live]

    @cached_property
    def ready_endpoints(self) -> Sequence[Field] | None:
        """From its EndpointSlices, else its Endpoints, else its pods. None if the bundle does not tell."""
        label = {"kubernetes.io/service-name": self.name}
        if slices := self.snapshot.labelled(EndpointSlice, self.namespace, label):
            endpoints = [endpoint for part in slices for endpoint in part["endpoints"].each()]
            return [endpoint["addresses"] for endpoint in endpoints if not endpoint["conditions.ready"].is_false]
        if legacy := self.snapshot.get(Endpoints, self.name, self.namespace):
            return [address["ip"] for subset in legacy["subsets"].each() for address in subset["addresses"].each()]
        if self.pods or (self.selector and self.snapshot.has_labels_of_all_pods(self.namespace)):
            includes_unready = self["spec.publishNotReadyAddresses"].is_true
            return [pod["status.podIP"] for pod in self.pods if pod.is_ready or includes_unready]
        return None

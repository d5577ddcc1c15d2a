"""Who owns a fault in a workload that serves the whole cluster."""

from dataclasses import replace

from analyzer import Capability, Finding, Owner, Snapshot, Story, advice
from rules.common import capabilities

PLATFORM_NAMESPACES = ("kube-system", "flux-system", "argocd", "cert-manager", "crossplane-system", "ingress-nginx")
SHARED_SERVICES = (capabilities.webhook("").name, capabilities.CLUSTER_DNS.name, capabilities.pod_network("").name)


@advice
def platform_owns_its_components(snapshot: Snapshot, story: Story) -> Finding | None:
    """What would be the application team's is the platform team's when the workload is part of the platform."""
    broken = (item.name for effect in story.effects for item in effect.breaks if isinstance(item, Capability))
    is_platform = story.finding.subject.namespace in PLATFORM_NAMESPACES or any(n in SHARED_SERVICES for n in broken)
    if is_platform and story.finding.owner is Owner.APPLICATION:
        return replace(story.finding, owner=Owner.PLATFORM)
    return None

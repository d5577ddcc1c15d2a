"""What findings break and wait on, besides objects. An empty node means every node."""

from analyzer import Capability

CLUSTER_DNS = Capability("cluster DNS")
SCHEDULER = Capability("the scheduler")


def inotify(node: str) -> Capability:
    return Capability("inotify", node=node)


def service_routing(node: str) -> Capability:
    return Capability("Service routing", node=node)


def pod_network(node: str) -> Capability:
    return Capability("the pod network", node=node)


def running_pods(node: str) -> Capability:
    """The node runs its pods, and reports on them."""
    return Capability("running pods", node=node)


def accepting_pods(node: str) -> Capability:
    return Capability("accepting new pods", node=node)


def kubelet(node: str) -> Capability:
    return Capability("the kubelet", node=node)


def registry(host: str, node: str = "") -> Capability:
    return Capability("an image registry", host, node)


def webhook(name: str) -> Capability:
    return Capability("an admission webhook", name)


def deletion_in(namespace: str) -> Capability:
    """Everything in the namespace can be deleted."""
    return Capability("deletion", namespace)


def bootstrap(node: str) -> Capability:
    """The machine's first boot makes it a node."""
    return Capability("bootstrap", node=node)


def container_runtime(node: str) -> Capability:
    return Capability("the container runtime", node=node)


def creating(kind: str, namespace: str) -> Capability:
    """The namespace admits one more object of this kind."""
    return Capability(f"creating a {kind}", namespace)


def host_name(host: str) -> Capability:
    """The machine is given a name that it can resolve."""
    return Capability("a host name", node=host)


def kubeadm(host: str) -> Capability:
    return Capability("kubeadm", node=host)


def cloud_init(host: str) -> Capability:
    return Capability("cloud-init", node=host)

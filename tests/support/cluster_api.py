"""Cluster API objects in v1beta1 or v1beta2, Huawei Cloud Stack's provider, and a VM's files."""

from dataclasses import dataclass, field

from tests.support.bundles import host, log
from tests.support.objects import ago, condition, resource, workload

SYSTEM = "cpaas-system"
INFRASTRUCTURE = "infrastructure.cluster.x-k8s.io/v1beta1"
VERSIONS = ["v1beta1", "v1beta2"]
MANAGER = "cluster-api-provider-hcs-manager"
DOTTED = "cp-1.dc.example"
VIP = "10.20.0.100"


@dataclass
class Workload:
    """A workload cluster as its management cluster sees it. `machine` adds to it, and `parts` is all of it."""

    name: str = "billing"
    version: str = "v1beta1"
    provider: str = "HCS"
    initialised: bool = False
    minutes: int = 50
    labels: dict = field(default_factory=dict)
    vip: str = VIP

    def __post_init__(self):
        self.since, up = ago(minutes=self.minutes), self.initialised
        plane_api, named = f"controlplane.cluster.x-k8s.io/{self.version}", f"{self.name}-cp"
        self.balancer = self._object(f"{self.provider}Cluster", self.name, INFRASTRUCTURE, status={"ready": True})
        if self.version == "v1beta1":
            waiting = condition("Available", up, None if up else "WaitingForKubeadmInit", since=self.since)
            own = {"conditions": [waiting]} | ({"initialized": True, "ready": True} if up else {})
            status = {"infrastructureReady": True} | ({"controlPlaneReady": True} if up else {})
        else:
            reason = "Initialized" if up else "NotInitialized"
            flags = {"controlPlaneInitialized": True} if up else {}
            own = {"conditions": [condition("Initialized", up, reason, since=self.since)], "initialization": flags}
            status = {"initialization": {"infrastructureProvisioned": True} | flags}
        self.plane = self._object("KubeadmControlPlane", named, plane_api, spec={"replicas": 1}, status=own)
        summary = "Ready" if self.version == "v1beta1" else "Available"
        conditions = [condition(name, up, since=self.since) for name in (summary, "ControlPlaneInitialized")]
        spec = {
            "controlPlaneEndpoint": {"host": self.vip, "port": 6443},
            "controlPlaneRef": self._ref(self.plane),
            "infrastructureRef": self._ref(self.balancer),
        }
        status |= {"phase": "Provisioned", "conditions": conditions}
        self.cluster = self._object("Cluster", self.name, labels=self.labels, spec=spec, status=status)
        self.pool = self._object(
            "HCSMachineConfigPool",
            f"{self.name}-pool",
            INFRASTRUCTURE,
            spec={"configs": []},
            status={"usedConfigs": []},
        )
        self.machines, self.vms = [], []

    def _object(self, kind, name, api=None, labels=None, since=None, **body):
        labels = {"cluster.x-k8s.io/cluster-name": self.name} | (labels or {})
        meta = {"creationTimestamp": since or self.since}
        return resource(kind, name, SYSTEM, api or f"cluster.x-k8s.io/{self.version}", labels=labels, meta=meta, **body)

    def _ref(self, target):
        api = target["apiVersion"]
        where = (
            {"apiVersion": api, "namespace": SYSTEM} if self.version == "v1beta1" else {"apiGroup": api.split("/")[0]}
        )
        return where | {"kind": target["kind"], "name": target["metadata"]["name"]}

    def machine(self, hostname="cp-1", phase="Provisioned", *, address=None, worker=False, healthy=True, minutes=None):
        """`Pending` has no bootstrap data, `Provisioning` no VM and `Provisioned` no node."""
        number, since = len(self.machines) + 1, self.since if minutes is None else ago(minutes=minutes)
        name, address = f"{self.name}-{'md' if worker else 'cp'}-x{number}", address or f"10.20.0.{10 + number}"
        has_data, has_vm, has_node = phase != "Pending", phase in ("Provisioned", "Running"), phase == "Running"
        addresses = [{"type": "InternalIP", "address": address}] * has_vm
        health = condition("NodeHealthy", has_node and healthy, None if has_node else "WaitingForNodeRef", since=since)
        if not healthy:
            health |= {"reason": "NodeConditionsFailed", "message": "Node condition Ready is False"}
        status = {"phase": phase, "addresses": addresses, "conditions": [health]}
        status |= {"nodeRef": {"name": hostname}} if has_node else {}
        if self.version == "v1beta1":
            status |= {"bootstrapReady": has_data, "infrastructureReady": has_vm}
        else:
            status["initialization"] = {"bootstrapDataSecretCreated": has_data, "infrastructureProvisioned": has_vm}
        vm = self._object(
            f"{self.provider}Machine",
            name,
            INFRASTRUCTURE,
            since=since,
            spec={"configPoolRef": {"name": f"{self.name}-pool"}} if self.provider == "HCS" else {},
            status={"ready": has_vm, "addresses": addresses} | ({"instanceState": "ACTIVE"} if has_vm else {}),
        )
        role = (
            {"cluster.x-k8s.io/deployment-name": f"{self.name}-md"}
            if worker
            else {"cluster.x-k8s.io/control-plane": ""}
        )
        spec = {"clusterName": self.name, "infrastructureRef": self._ref(vm)}
        owner = None if worker else self.plane
        self.machines.append(
            self._object("Machine", name, labels=role, since=since, owner=owner, spec=spec, status=status)
        )
        self.vms.append(vm)
        self.pool["spec"]["configs"].append({"hostname": hostname, "networks": [{"ipAddress": address}]})
        self.pool["status"]["usedConfigs"] += [{"hostname": hostname, "machineRef": name}] * has_vm
        return self

    def workers(self, available=False):
        state = condition(
            "Available", available, None if available else "WaitingForAvailableMachines", since=self.since
        )
        spec = {"clusterName": self.name, "replicas": 1}
        return self._object("MachineDeployment", f"{self.name}-md", spec=spec, status={"conditions": [state]})

    @property
    def parts(self):
        return [
            self.cluster,
            self.plane,
            self.balancer,
            self.machines,
            self.vms,
            [self.pool] * (self.provider == "HCS"),
        ]


def provider(tag="v1.0.0", error=None, name=MANAGER, cluster="billing"):
    """The provider's Deployment, ReplicaSet and pod, and its log if it has an error to repeat."""
    container = {"name": "manager", "image": f"registry.example/capi/cluster-api-provider-hcs:{tag}"}
    objects = workload(name, SYSTEM, container=container)
    for owner in objects[:2]:
        owner["spec"]["template"]["spec"] = {"containers": [container]}
    about = f'"HCSCluster":{{"name":"{cluster}","namespace":"{SYSTEM}"}}'
    lines = (f'{ago(minutes=minutes)}\tERROR\tReconciler error\t{{{about},"error":"{error}"}}' for minutes in (3, 2, 1))
    return [*objects, *([log(objects[-1], "\n".join(lines), "manager")] if error else [])]


def refused(address=VIP):
    return f"dial tcp {address}:6443: connect: connection refused"


def app_release(installed, as_list=False):
    chart, entry = "stable/chart-cluster-api-provider-hcs", {"installedRevision": installed}
    spec = {"source": {"charts": [{"name": chart, "targetRevision": "v1.0.1"}]}}
    status = {"charts": [entry] if as_list else {chart: entry}}
    return resource("AppRelease", "hcs", SYSTEM, "operator.alauda.io/v1alpha1", spec=spec, status=status)


def platform_cluster(name):
    return resource("Cluster", name, None, "platform.tkestack.io/v1", status={"phase": "Running"})


def credentials(cluster, count):
    labels = {"cluster.x-k8s.io/cluster-name": cluster}
    names = (f"cc-{cluster}-{number}" for number in range(count))
    return [resource("ClusterCredential", name, None, "platform.tkestack.io/v1", labels=labels) for name in names]


def vm_files(name=DOTTED, address=None, resolves=False):
    short = name.partition(".")[0]
    files = {"ip_addr": f"lo UNKNOWN 127.0.0.1/8\neth0 UP {address}/24"} if address else {}
    if resolves:
        hosts = f"127.0.0.1 localhost\n127.0.1.1 {name} {short}"
        return host(short, hostname=short, hostname_f=name, etc_hosts=hosts, **files)
    return host(
        short,
        hostname=name,
        hostname_f="hostname: Name or service not known",
        etc_hosts="127.0.0.1 localhost",
        user_data=f"#cloud-config\nhostname: {name}\nprefer_fqdn_over_hostname: true",
        cloud_init_status="status: error\nerrors:\n\t- ('scripts_user', RuntimeError('Runparts: 1 failures (runcmd)'))",
        cloud_init_output_log=f'[preflight] Running pre-flight checks\n\t[WARNING Hostname]: hostname "{name}" could not '
        "be reached\nerror execution phase wait-control-plane: couldn't initialize a Kubernetes cluster",
        **files,
    )

"""A management cluster whose HCS provider is v1.0.0: one cluster with dotted names never starts, beside a healthy one."""

from tests.support.cluster_api import (
    DOTTED,
    Workload,
    app_release,
    credentials,
    platform_cluster,
    provider,
    refused,
    vm_files,
)
from tests.support.objects import node, workload


def parts():
    stuck = Workload().machine(DOTTED).machine("worker-1.dc.example", "Pending", worker=True)
    healthy = Workload(
        "intranet", initialised=True, minutes=1200, labels={"capi.cpaas.io/imported": ""}, vip="10.30.0.100"
    )
    healthy.machine("intranet-cp-1", "Running", address="10.30.0.11")
    healthy.machine("intranet-worker-1", "Running", address="10.30.0.21", worker=True)
    return [
        node(),
        workload("capi-controller-manager", "cpaas-system", container={"image": "registry.example/capi/core:v1.10.6"}),
        provider("v1.0.0", refused()),
        app_release("v1.0.0"),
        [stuck.parts, stuck.workers(), vm_files(address="10.20.0.11")],
        [healthy.parts, healthy.workers(available=True), credentials("intranet", 1)],
        [platform_cluster("global"), platform_cluster("intranet")],
    ]

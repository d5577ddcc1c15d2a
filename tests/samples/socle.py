"""Socle after a green apply: a value given to external-dns makes it exit, and `socle-root` is not Ready."""

from tests.support.bundles import helm_release, log
from tests.support.flux import GREEN_APPLY, SYSTEM, chart_workload, flux, helm_failed, module, socle
from tests.support.objects import ago, crashing, node, workload

CONTROLLERS = ("flux-operator", "source-controller", "kustomize-controller", "helm-controller")


def _release(name, namespace, version, **options):
    history = [{"name": name, "namespace": namespace, "chartName": name, "chartVersion": version}]
    return flux("HelmRelease", name, namespace, status={"history": history}, releaseName=name, **options)


def parts():
    timeout = "timeout waiting for: [Deployment/external-dns/external-dns status: 'InProgress']"
    state = helm_failed("external-dns", "external-dns", timeout, "upgrade")
    broken = _release("external-dns", "external-dns", "1.22.0", state=state)
    hello = _release("podinfo", "hello", "6.15.0")
    metrics = _release("metrics-server", "metrics-server", "3.14.0")
    container = {"name": "external-dns", "image": "registry.k8s.io/external-dns/external-dns:v0.22.0"}
    dns = chart_workload("external-dns", "external-dns", state=crashing(), container=container)
    fatal = "flag parsing error: enum value must be one of sync,upsert-only,create-only, got 'upsert'"
    sets = [module("external-dns", broken), module("hello", hello), module("metrics-server", metrics), module("keda")]
    revisions = (
        ("superseded", "Install complete", ago(days=1)),
        ("failed", f'Upgrade "external-dns" failed: {timeout}', ago(hours=1)),
    )
    return [
        GREEN_APPLY,
        [node("node-1"), node("node-2")],
        [workload(name, SYSTEM, node="node-2") for name in CONTROLLERS],
        socle(*sets, values={"external_dns": {"policy": "upsert"}}),
        [broken, hello, metrics],
        [dns, chart_workload("podinfo", "hello"), chart_workload("metrics-server", "metrics-server")],
        log(dns[-1], f'time="{ago(minutes=1)}" level=fatal msg="{fatal}"', "external-dns", previous=True),
        helm_release("external-dns", *revisions, namespace="external-dns"),
    ]

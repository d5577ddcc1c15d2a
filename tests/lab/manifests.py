"""Objects to apply to the lab."""

from tests.lab.images import REGISTRY


def resource(kind, name, namespace=None, api="v1", *, labels=None, **body):
    metadata = {"name": name, "namespace": namespace, "labels": labels}
    return {"apiVersion": api, "kind": kind, "metadata": _present(metadata), **body}


def image(name):
    """A name from `images.APPS`, or any full reference."""
    return name if "/" in name else f"{REGISTRY}/apps/{name}"


def workload(name, namespace=None, app="web:1.8.2", *, kind="Deployment", replicas=1, memory="64Mi", pod=None, **more):
    """`more` sets fields of the container; None removes one."""
    container = {
        "name": name,
        "image": image(app),
        "ports": [{"name": "http", "containerPort": 8080}],
        "resources": {"requests": {"cpu": "25m", "memory": memory}, "limits": {"memory": memory}},
        "readinessProbe": {
            "httpGet": {"path": "/healthz", "port": 8080},
            "initialDelaySeconds": 1,
            "periodSeconds": 2,
            "timeoutSeconds": 5,
        },
    }
    labels = {"app": name}
    template = {"metadata": {"labels": labels}, "spec": {"containers": [_present(container | more)], **(pod or {})}}
    spec = {"selector": {"matchLabels": labels}, "template": template}
    spec |= {} if kind == "DaemonSet" else {"replicas": replicas}
    return resource(kind, name, namespace, "apps/v1", labels=labels, spec=spec)


def service(name, namespace=None, port=80):
    spec = {"selector": {"app": name}, "ports": [{"port": port, "targetPort": 8080}]}
    return resource("Service", name, namespace, spec=spec)


def definition(kind, plural, group, *, version="v1", scope="Namespaced"):
    """A CustomResourceDefinition that takes any fields, so that `status` can be applied too."""
    schema = {"openAPIV3Schema": {"type": "object", "x-kubernetes-preserve-unknown-fields": True}}
    spec = {
        "group": group,
        "scope": scope,
        "names": {"kind": kind, "plural": plural},
        "versions": [{"name": version, "served": True, "storage": True, "schema": schema}],
    }
    return resource("CustomResourceDefinition", f"{plural}.{group}", api="apiextensions.k8s.io/v1", spec=spec)


def _present(fields):
    return {key: value for key, value in fields.items() if value is not None}

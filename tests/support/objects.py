"""Constructed Kubernetes objects, shaped as the API server returns them. Everything is healthy unless told otherwise."""

from datetime import UTC, datetime, timedelta

NOW = datetime(2026, 3, 1, 12, 0, tzinfo=UTC)
NAMESPACE = "shop"
HASH = "7d9c5b6f48"


def ago(**span):
    return (NOW - timedelta(**span)).strftime("%Y-%m-%dT%H:%M:%SZ")


def resource(
    kind, name, namespace=NAMESPACE, api="v1", *, labels=None, annotations=None, owner=None, meta=None, **body
):
    metadata = {"name": name, "uid": f"uid-{kind}-{namespace}-{name}", "creationTimestamp": ago(days=1)}
    optional = {"namespace": namespace, "labels": labels, "annotations": annotations}
    metadata |= {key: value for key, value in optional.items() if value}
    if owner:
        parent = {"apiVersion": owner["apiVersion"], "kind": owner["kind"], "name": owner["metadata"]["name"]}
        metadata["ownerReferences"] = [parent | {"uid": owner["metadata"]["uid"], "controller": True}]
    return {"apiVersion": api, "kind": kind, "metadata": metadata | (meta or {}), **body}


def condition(kind, status, reason=None, message=None, since=None):
    found = {"type": kind, "status": str(status), "lastTransitionTime": since or ago(hours=1)}
    return found | {key: value for key, value in {"reason": reason, "message": message}.items() if value}


def node(name="node-1", *, ready=True, message=None, cpu="4", labels=None, conditions=(), meta=None, **spec):
    size = {"cpu": cpu, "memory": "16Gi", "pods": "110"}
    status = {
        "allocatable": size,
        "capacity": size,
        "conditions": [condition("Ready", ready, message=message), *conditions],
    }
    return resource(
        "Node",
        name,
        None,
        labels={"kubernetes.io/hostname": name} | (labels or {}),
        meta=meta,
        spec=spec,
        status=status,
    )


# Container states, for `pod(state=...)`.


def running(ready=True, restarts=0, last=None, since=None):
    state = {"running": {"startedAt": since or ago(hours=1)}}
    return {"ready": ready, "started": True, "restartCount": restarts, "state": state, "lastState": last or {}}


def exited(code=1, reason="Error", at=None, started=None, **more):
    times = {"startedAt": started or ago(minutes=2), "finishedAt": at or ago(minutes=1)}
    return {"terminated": {"exitCode": code, "reason": reason, **times, **more}}


def waiting(reason, message=None, restarts=0, last=None):
    state = {"waiting": {"reason": reason} | ({"message": message} if message else {})}
    return {"ready": False, "started": False, "restartCount": restarts, "state": state, "lastState": last or {}}


def crashing(code=1, reason="Error", **more):
    return waiting("CrashLoopBackOff", "back-off 5m0s restarting failed container", 7, exited(code, reason, **more))


def pod(
    name,
    namespace=NAMESPACE,
    *,
    state=None,
    node="node-1",
    owner=None,
    labels=None,
    container=None,
    spec=None,
    status=None,
    unscheduled=None,
    since=None,
    meta=None,
):
    """`unscheduled` is the scheduler's message. `since` is when it was created and last changed readiness."""
    container = {"name": "app", "image": "registry.example/shop/app:1.0.0"} | (container or {})
    spec = {"containers": [container], "restartPolicy": "Always", "serviceAccountName": "default"} | (spec or {})
    if unscheduled:
        found = {
            "phase": "Pending",
            "conditions": [condition("PodScheduled", False, "Unschedulable", unscheduled, since)],
        }
    else:
        state, spec["nodeName"] = state or running(), node
        found = {
            "phase": "Pending" if "waiting" in state["state"] and not state["restartCount"] else "Running",
            "conditions": [condition("PodScheduled", True), condition("Ready", state["ready"], since=since)],
            "containerStatuses": [{"name": container["name"], "image": container["image"], **state}],
        }
    meta = ({"creationTimestamp": since} if since else {}) | (meta or {})
    return resource(
        "Pod", name, namespace, labels=labels, owner=owner, meta=meta, spec=spec, status=found | (status or {})
    )


def workload(
    name, namespace=NAMESPACE, *, kind="Deployment", pods=({},), wanted=None, labels=None, annotations=None, **shared
):
    """The controller, its ReplicaSet if it has one, then its pods: one for each dict of `pod` arguments in `pods`."""
    labels, wanted = labels or {"app": name}, len(pods) if wanted is None else wanted
    spec = {"replicas": wanted, "selector": {"matchLabels": labels}, "template": {"metadata": {"labels": labels}}}
    owners = [resource(kind, name, namespace, "apps/v1", labels=labels, annotations=annotations, spec=spec)]
    if kind == "Deployment":
        owners.append(
            resource("ReplicaSet", f"{name}-{HASH}", namespace, "apps/v1", owner=owners[0], labels=labels, spec=spec)
        )
    stem = owners[-1]["metadata"]["name"]
    made = [
        pod(f"{stem}-{index}", namespace, owner=owners[-1], labels=labels, **(shared | own))
        for index, own in enumerate(pods)
    ]
    ready = sum(
        {"type": "Ready", "status": "True"}.items() <= c.items() for p in made for c in p["status"]["conditions"]
    )
    counts = {"replicas": len(made), "readyReplicas": ready}
    if kind == "DaemonSet":
        counts = {"desiredNumberScheduled": wanted, "currentNumberScheduled": len(made), "numberReady": ready}
    for owner in owners:
        owner["status"] = dict(counts)
    return [*owners, *made]


def service(name, namespace=NAMESPACE, *, selector=None, address="10.96.0.20", port=80, target=8080, **spec):
    spec = {"clusterIP": address, "ports": [{"port": port, "targetPort": target, "protocol": "TCP"}], **spec}
    return resource(
        "Service", name, namespace, spec=spec | {"selector": {"app": name} if selector is None else selector}
    )


def event(about, reason, message, *, at=None, count=1, kind="Warning", container=None):
    meta, at = about["metadata"], at or ago(seconds=30)
    subject = {"apiVersion": about["apiVersion"], "kind": about["kind"], "name": meta["name"], "uid": meta["uid"]}
    subject |= {"namespace": meta["namespace"]} if "namespace" in meta else {}
    subject |= {"fieldPath": f"spec.containers{{{container}}}"} if container else {}
    name = f"{meta['name']}.{reason}.{at}.{len(message)}".lower()
    body = {"involvedObject": subject, "reason": reason, "message": message, "type": kind, "count": count}
    return resource("Event", name, meta.get("namespace", "default"), **body, firstTimestamp=at, lastTimestamp=at)


def in_release(name, namespace=NAMESPACE):
    """The annotations that tie a workload to a Helm release."""
    return {"meta.helm.sh/release-name": name, "meta.helm.sh/release-namespace": namespace}


def job(name, *, failed=None, owner=None, meta=None, at=None):
    """Complete, or given up for `failed`: a reason and a message."""
    outcome = condition("Failed", True, *failed, since=at) if failed else condition("Complete", True, since=at)
    status = {"conditions": [outcome], "failed" if failed else "succeeded": 1}
    return resource("Job", name, api="batch/v1", owner=owner, meta=meta, spec={"backoffLimit": 0}, status=status)


def claim(name, phase="Pending", *, meta=None, **spec):
    return resource("PersistentVolumeClaim", name, meta=meta, spec=spec, status={"phase": phase})


def mounting(claim_name):
    """A `pod` spec that uses a claim."""
    return {"volumes": [{"name": "data", "persistentVolumeClaim": {"claimName": claim_name}}]}


def refused(name, message, **options):
    """A workload with no pods, and the event in which the API server refuses them."""
    owners = workload(name, pods=(), wanted=1, **options)
    return [*owners, event(owners[-1], "FailedCreate", f"Error creating: {message}")]


def kube_proxy(**states):
    """`kube_proxy(a=crashing(), b=running())` has a pod on nodes a and b."""
    pods = [{"node": name, "state": state} for name, state in states.items()]
    return workload("kube-proxy", "kube-system", kind="DaemonSet", labels={"k8s-app": "kube-proxy"}, pods=pods)

"""States to put a lab in. Each function returns once its state can be observed, and never relies on a fixed delay."""

import json

from tests.lab.manifests import definition, image, resource, service, workload

DOTTED_NAME = "master-1.example.org"


def healthy(lab):
    """Working applications, with a fake secret in each place where real ones turn up. Faults are added to these."""
    namespaces(lab, "shop", "portal")
    define(lab, definition("Database", "databases", "data.corp.test"))
    lab.apply(
        workload("storefront", "shop", replicas=2, env=[{"name": "DB_PASSWORD", "value": "pw-CANARY-env-4d81b2"}]),
        service("storefront", "shop"),
        workload("catalog", "shop", "catalog:3.1.0", kind="StatefulSet", args=["--api-token", "CANARY-args-61c0"]),
        service("catalog", "shop"),
        resource("ConfigMap", "catalog", "shop", data={"url": "postgres://app:CANARY-configmap-7e@db.shop:5432/app"}),
        resource("Secret", "payments", "shop", stringData={"anything": "CANARY-secret-b3"}),
        resource("Database", "orders", "shop", "data.corp.test/v1", spec={"adminPassword": "CANARY-custom-2f"}),
    )
    settings = resource("ConfigMap", "portal", data={"app.ini": "theme = light\napi_key = {{ .Values.apiKey }}\n"})
    path = chart(lab, "portal", workload("portal"), service("portal"), settings)
    lab.run(f"helm3 install portal {path} -n portal --set apiKey=key-CANARY-helm-90ce37")
    await_ready(lab, "shop", "deployment/storefront", "statefulset/catalog")
    await_ready(lab, "portal", "deployment/portal")


def inotify_chain(lab):
    """A log agent holds all inotify instances, so kube-proxy, then ClusterIPs, init containers and a Helm install fail."""
    lab.run("ctr -n k8s.io images import /opt/lab/tools/images/kubectl.tar")
    (proxy,) = lab.items("daemonsets -n kube-system")
    # As after a reboot: no kube-proxy, no rules, and the other user of inotify gets there first.
    lab.run("kubectl -n kube-system delete daemonset kube-proxy --cascade=foreground")
    lab.run("for table in nat filter; do iptables -t $table -F; iptables -t $table -X; done; conntrack -F")
    namespaces(lab, "observability", "composer-system")
    agent = {"kind": "DaemonSet", "readinessProbe": None, "securityContext": {"runAsUser": lab.uid}}
    lab.apply(workload("log-agent", "observability", "log-agent:2.2.0", **agent))
    await_log(lab, "observability", "daemonset/log-agent", "watching log files")
    labels = proxy["metadata"]["labels"]
    lab.apply(resource("DaemonSet", "kube-proxy", "kube-system", "apps/v1", labels=labels, spec=proxy["spec"]))

    init = {"name": "composer-init", "image": image("operator-init:2.3.4")}
    pod = {"initContainers": [init], "serviceAccountName": "composer"}
    operators = [workload(name, pod=pod) for name in ("composer", "composer-rbac-manager")]
    path = chart(lab, "composer", resource("ServiceAccount", "composer"), *operators, version="2.3.4")
    lab.run(f"! helm3 install composer {path} -n composer-system --wait --timeout 30s")
    await_restarts(lab, "composer-system", 2)
    await_crash_loop(lab, "kube-system", restarts=4)


def webhook_outage(lab):
    """The backend of a fail-closed webhook crashes, so no pod can be created in two other namespaces."""
    namespaces(lab, "platform", "team-a", "team-b")
    webhook = {
        "name": "pods.policy.corp.test",
        "admissionReviewVersions": ["v1"],
        "sideEffects": "None",
        "failurePolicy": "Fail",
        "timeoutSeconds": 5,
        "clientConfig": {"service": {"namespace": "platform", "name": "policy", "path": "/validate"}},
        "namespaceSelector": {
            "matchExpressions": [
                {"key": "kubernetes.io/metadata.name", "operator": "NotIn", "values": ["kube-system", "platform"]}
            ]
        },
        "rules": [{"apiGroups": [""], "apiVersions": ["v1"], "operations": ["CREATE"], "resources": ["pods"]}],
    }
    api = "admissionregistration.k8s.io/v1"
    lab.apply(
        workload("policy", "platform", "policy:0.9.3"),
        service("policy", "platform", port=443),
        resource("ValidatingWebhookConfiguration", "platform-policy", api=api, webhooks=[webhook]),
    )
    trial = "kubectl run trial -n team-a --image trial --dry-run=server"
    lab.until(lambda: "failed calling webhook" in lab.run(trial, check=False).stderr, "the webhook to take effect")
    lab.apply(workload("orders", "team-a"), workload("profiles", "team-b"))
    await_event(lab, "team-a", "failed calling webhook")
    await_event(lab, "team-b", "failed calling webhook")
    await_crash_loop(lab, "platform")


def two_faults(lab):
    """Unrelated: a container outgrows its memory limit, and an image tag was never pushed."""
    lab.run("bash /opt/lab/scripts/registry.sh")
    namespaces(lab, "team-a", "team-b")
    lab.apply(
        workload("indexer", "team-a", "indexer:2.0.4", memory="32Mi"),
        workload("ledger", "team-b", "images.corp.test/apps/web:2.0.0"),
    )
    await_event(lab, "team-b", "2.0.0: not found")
    await_crash_loop(lab, "team-a")


def pending_release(lab, name, namespace, helm):
    """helm is killed while it waits for a pod that never gets ready."""
    path = chart(lab, name, workload(name, pod={"schedulingGates": [{"name": "corp.test/approval"}]}))
    lab.run(
        f". /opt/lab/scripts/common.sh; start helm {helm} install {name} {path} -n {namespace} --wait; "
        f"await kubectl get deployment {name} -n {namespace}; kill -KILL $(cat /run/helm.pid)"
    )


def stop_api_server(lab):
    lab.run("kill -KILL $(cat /run/kube-apiserver.pid)")
    lab.until(lambda: not lab.run("ss -Hltn sport = 6443").stdout, "the API server to stop")


def dotted_hostname(lab):
    """cloud-init sets a dotted host name that nothing resolves. For a `Lab(cluster=False)`."""
    user_data = f"""#cloud-config
hostname: {DOTTED_NAME}
prefer_fqdn_over_hostname: true
write_files:
- path: /run/kubeadm/bootstrap-token
  content: token-CANARY-userdata-5be210
runcmd:
- kubeadm init phase preflight --config /etc/kubeadm.yaml --ignore-preflight-errors=ImagePull,SystemVerification
"""
    lab.run("bash /opt/lab/scripts/cloud-init.sh", stdin=user_data)


def namespaces(lab, *names):
    lab.apply(*(resource("Namespace", name) for name in names))
    for name in names:  # until then, pods are refused
        lab.run(f"kubectl wait -n {name} --for=create serviceaccount/default --timeout 120s")


def define(lab, *definitions):
    lab.apply(*definitions)
    names = {item["metadata"]["name"] for item in definitions}
    lab.until(lambda: names <= set(lab.run("kubectl api-resources -o name").stdout.split()), "discovery")


def chart(lab, name, *objects, version="1.0.0"):
    """Writes a Helm chart, and returns its path inside the lab."""
    lab.write(f"charts/{name}/Chart.yaml", f"apiVersion: v2\nname: {name}\nversion: {version}\nappVersion: {version}\n")
    lab.write(f"charts/{name}/templates/all.yaml", "\n---\n".join(json.dumps(item, indent=1) for item in objects))
    return f"./charts/{name}"


def await_ready(lab, namespace, *workloads):
    for name in workloads:
        lab.run(f"kubectl -n {namespace} rollout status {name} --timeout 180s")


def await_event(lab, namespace, text):
    lab.until(lambda: any(text in event.get("message", "") for event in lab.items(f"events -n {namespace}")), text)


def await_log(lab, namespace, source, text):
    lab.until(lambda: text in lab.run(f"kubectl logs -n {namespace} {source}", check=False).stdout, text)


def await_restarts(lab, namespace, count):
    """Until every pod of the namespace has restarted a container that often."""

    def restarts(pod):
        statuses = pod["status"].get("initContainerStatuses", []) + pod["status"].get("containerStatuses", [])
        return sum(status["restartCount"] for status in statuses)

    lab.until(lambda: min(map(restarts, lab.items(f"pods -n {namespace}")), default=0) >= count, "restarts")


def await_crash_loop(lab, namespace, restarts=2):
    """Until a back-off begins, in which nothing changes: 20 s after the second restart, and twice that after each next."""
    await_restarts(lab, namespace, restarts)
    lab.until(lambda: '"running"' not in json.dumps(lab.items(f"pods -n {namespace}")), "the container to exit")

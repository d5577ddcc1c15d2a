"""A pull secret was rotated, and the oldest environment kept its copy. Around it are states that only look like faults."""

from tests.support import krci
from tests.support.bundles import log
from tests.support.objects import ago, event, kube_proxy, node, running, workload

REFUSED = (
    "unexpected status from HEAD request to https://registry.example/v2/books/ledger/manifests/2.0.0: 401 Unauthorized"
)


def parts():
    dev, test = krci.stage("dev", order=0, trigger="Auto"), krci.stage("test")
    demo, prod = krci.stage("demo", order=2), krci.stage("prod", order=3, cluster="prod-north")
    placeholder = [krci.error(krci.WRAPPER + "unable to resolve 'build/NaN' to a commit SHA")]
    in_test = [krci.project("Degraded"), krci.project(name="reports", version="0.8.1")]
    others = [
        krci.project(env="dev"),
        krci.project(env="dev", name="reports", version="0.8.1"),
        krci.project("Healthy", "Unknown", env="demo", version="NaN", errors=placeholder, op=None),
        krci.project(env="prod", version="1.9.0", cluster="prod-north"),
    ]
    refusal = krci.pull_fails(REFUSED)
    old = {"container": {"image": f"{krci.IMAGE}:1.9.0"}}
    ledger = krci.deployed(pods=[{"state": refusal, "since": ago(minutes=30)}, old], wanted=1)
    in_dev = krci.deployed("dev")
    return [
        node(),
        kube_proxy(**{"node-1": running()}),
        workload("argocd-repo-server", "argocd"),
        workload("cd-pipeline-operator", krci.PLATFORM),
        [dev, test, demo, prod, *in_test, *others],
        [ledger, in_dev, *(krci.deployed(env, name="reports", version="0.8.1") for env in ("dev", "test"))],
        event(ledger[2], "Failed", refusal["state"]["waiting"]["message"], count=9, container="app"),
        log(in_dev[-1], f"{ago(hours=1)} INFO ledger 2.0.0 listening on :8080"),
        [krci.regcred(krci.PLATFORM, 6), krci.regcred("books-dev", 5), krci.regcred("books-test", 140)],
        [krci.pipeline_run(), krci.image_stream("2.0.0", "1.9.0")],
        [krci.env_get(test, *in_test), krci.run_list(), krci.versions("2.0.0", "1.9.0")],
    ]

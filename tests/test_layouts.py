"""One constructed fault, laid out as each producer would."""

import json

import pytest
import yaml

from tests.support.bundles import files_of, log, tar_of
from tests.support.objects import ago, crashing, node, workload
from tests.support.reports import Report, subject

APP = workload("ledger", state=crashing())
POD, NAME = APP[-1], "ledger-7d9c5b6f48-x7k2p"
POD["metadata"]["name"] = NAME
LOG = f"{ago(seconds=70)} INFO starting\n{ago(seconds=61)} FATAL no schema\n"
CRI = "".join(f"{ago(seconds=61)} stderr F {line}\n" for line in ("starting", "FATAL no schema"))
PODS = {"apiVersion": "v1", "kind": "PodList", "items": [POD]}
BARE = {key: value for key, value in POD.items() if key not in ("kind", "apiVersion")}
STREAM = json.dumps({"kind": "NodeList", "items": [node()]}, indent=4) + "\n" + json.dumps(PODS, indent=4) + "\n"
STREAM += f"==== START logs for container app of pod shop/{NAME} ====\n{LOG}==== END logs for container app of pod shop/{NAME} ====\n"
STREAM += json.dumps({"kind": "EventList", "items": None}, indent=4)
TABLE = f"NAMESPACE   NAME{' ' * 27}READY   STATUS             RESTARTS      AGE\nshop        pod/{NAME}    0/1     CrashLoopBackOff   7 (60s ago)   1d\n"
SOS = "sosreport-a/sos_commands/kubernetes/pods/kubectl_"

LAYOUTS = {
    "cluster-info dump as a stream": {"dump.txt": STREAM},
    "troubleshoot.sh": {
        "b/cluster-resources/pods/shop.json": PODS,
        f"b/cluster-resources/pods/logs/shop/{NAME}/app-previous.log": LOG,
    },
    "must-gather": {
        "m/namespaces/shop/core/pods.yaml": "---\n" + yaml.dump(PODS),
        f"m/namespaces/shop/pods/{NAME}/app/app/logs/previous.log": LOG,
    },
    "sosreport": {f"{SOS}get_-o_json_--namespace_shop_pods": PODS, f"{SOS}--namespace_shop_logs_{NAME}_-c_app": LOG},
    "Cilium sysdump": {
        "c/k8s-pods-20260301-120000.yaml": yaml.dump({"items": [BARE], "metadata": {}}),
        f"c/logs-{NAME}-app-20260301-120000-prev.log": LOG,
    },
    "Sonobuoy": {"resources/ns/shop/core_v1_pods.json": json.dumps(PODS), f"podlogs/shop/{NAME}/logs/app.txt": LOG},
    "Insights": {f"config/pod/shop/{NAME}.json": BARE, f"config/pod/shop/logs/{NAME}/app_previous.log": LOG},
    "microk8s inspect": {"inspection-report/k8s/get-all": TABLE, "inspection-report/k8s/cluster-info-dump": STREAM},
    "kind export logs": {
        f"kind-worker/pods/shop_{NAME}_0a1b-2c/app/6.log": CRI,
        f"kind-worker/pods/shop_{NAME}_0a1b-2c/app/7.log": CRI,
        f"kind-worker/containers/{NAME}_shop_app-{'0a' * 32}.log": CRI,
    },
    "a person's files": {"output 1.txt": TABLE, f"Logs/{NAME} (1).txt": LOG},
    "a person's terminal": {
        "session.txt": f"ops@jump:~$ kubectl get pods -A\n{TABLE}ops@jump:~$ kubectl -n shop logs \\\n  {NAME} -p\n{LOG}ops@jump:~$ \n"
    },
    "an unknown layout": {"x/y/1.dat": yaml.dump(POD), f"z/{NAME}/out": LOG},
    "a lone log": {f"{NAME}.log": LOG},
}


@pytest.mark.parametrize("layout", LAYOUTS)
def test_the_same_cause_is_found_in_every_layout(run, layout):
    report = run(LAYOUTS[layout], date=False)
    assert (report.root["rule"], subject(report.root).replace("//", "/shop/")) == (
        "container-crash-loop",
        "Deployment/shop/ledger",
    )
    assert "FATAL no schema" in report.root["cause"]
    assert report["inputs"][0]["unrecognized"] == []


@pytest.mark.parametrize("layout", ["kind export logs", "a lone log"])
def test_logs_alone_confirm_nothing(run, layout):
    assert run(LAYOUTS[layout], date=False)["incidents"][0]["confidence"] == "likely"


def test_a_lone_log_that_goes_on_after_its_errors_is_no_fault_and_no_all_clear(run):
    report = run({"app.log": "INFO serving\n" * 20 + "ERROR client went away\n"}, date=False)
    assert (report["status"], report["findings"]) == ("inconclusive", [])


def test_in_kind_s_logs_a_specific_rule_finds_the_node(run):
    line = (
        f'{ago()} stderr F E0301 12:00:00.1 1 run.go:72] "command failed" err="failed complete: too many open files"\n'
    )
    root = run({"kind-worker/pods/kube-system_kube-proxy-x7k2p_0a1b/kube-proxy/3.log": line}, date=False).root
    assert (root["rule"], subject(root)) == ("inotify-exhausted", "Node//kind-worker")


def test_cloud_init_collect_logs(run):
    journal = "Mar 01 11:59:00 edge-7 cloud-init[9]: Cloud-init v. 24.1 running 'modules:final'\n"
    output = "[preflight] Running pre-flight checks\nerror execution phase preflight: [preflight] Some fatal errors occurred:\n\t[ERROR NumCPU]: the number of available CPUs 1 is less than the required 2\n"
    folder = "cloud-init-logs-2026-03-01"
    report = run(
        {
            f"{folder}/journal.txt": journal,
            f"{folder}/cloud-init-output.log": output,
            f"{folder}/run/cloud-init/result.json": {"v1": {"errors": []}},
        },
        date=False,
    )
    assert (report.root["rule"], subject(report.root)) == ("machine-too-small", "Node//edge-7")


def test_another_tool_s_masks_and_its_errors(run):
    pod = yaml.dump(POD | {"extra": {"address": "MASK", "MASK": ["MASK"]}}).replace("MASK", "***HIDDEN***")
    errors = {"shop": 'events is forbidden: User "u" cannot list resource "events" in API group ""'}
    report = run(
        {
            "b/cluster-resources/pods/shop.yaml": pod.replace("address: ***HIDDEN***", "address: ***HIDDEN***:80"),
            "b/cluster-resources/events-errors.json": errors,
        },
        check_evidence=False,
    )
    assert report.root["rule"] == "container-crash-loop" and not any(gap["damage"] for gap in report["gaps"])
    assert "did not get all events" in report.gap_text


def test_a_rotated_log_does_not_stand_in_for_the_current_one(run):
    files = log(POD, LOG)
    (path,) = files
    assert "no schema" in run(APP, files, {f"{path}.1": "FATAL long ago\n"}).root["cause"]


def test_accents_survive_in_either_encoding(tmp_path):
    for encoding in ("utf-8", "cp1252", "utf-16"):
        files = files_of(
            APP, {path: text.encode(encoding) for path, text in log(POD, "FATAL clé « été » refusée").items()}
        )
        (tmp_path / "b.tgz").write_bytes(tar_of(files))
        assert "clé « été » refusée" in Report.of(tmp_path / "b.tgz").root["cause"]

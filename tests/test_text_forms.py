"""Descriptions, tables and transcripts. The capture is real output of the faults in tests/lab/many_faults.py."""

import re
from datetime import timedelta

import pytest

from analyzer import Deployment, Limits, Node, Pod, Release, Service
from analyzer.readers import read_inputs
from analyzer.snapshot.assemble import assemble
from tests.lab.many_faults import EXPECTED
from tests.support.bundles import CAPTURES, unpack
from tests.support.objects import NOW, pod
from tests.support.reports import Report

TEXT = unpack(CAPTURES / "many-faults-as-text.tgz")


@pytest.fixture
def load(bundle):
    return lambda *parts, date=True: assemble(read_inputs([bundle(*parts, date=date)], [], Limits()))[0]


def causes(report):
    return {root["subject"]["namespace"]: root["rule"] for root in report.roots}


def transcript():
    commands = {
        name: re.sub(r"text/(get|describe)-(\w+).txt", r"kubectl \1 \2 -A", name)
        for name in TEXT
        if name.endswith(".txt")
    }
    session = b"".join(f"ops@jump:~$ {command}\n".encode() + TEXT[name] for name, command in sorted(commands.items()))
    return {"session.txt": session} | {name: data for name, data in TEXT.items() if name not in commands}


FORMS = {
    "as saved": lambda: TEXT,
    "without telling names": lambda: {
        f"{index}.txt" if name.endswith(".txt") else name: data
        for index, (name, data) in enumerate(sorted(TEXT.items()))
    },
    "as one transcript": transcript,
    "from PowerShell": lambda: {
        name: data.decode().replace("\n", "\r\n").encode("utf-16") for name, data in TEXT.items()
    },
    "with trailing spaces trimmed": lambda: {name: re.sub(rb" +\n", b"\n", data) for name, data in TEXT.items()},
}


@pytest.mark.parametrize("form", FORMS)
def test_fifteen_real_faults_are_found_from_text(bundle, form):
    report = Report.of(bundle(FORMS[form](), date=False))
    assert causes(report) == EXPECTED
    assert report["inputs"][0]["unrecognized"] == []


def test_a_lone_description_is_a_valid_input(run):
    found = causes(run({"pods.txt": TEXT["text/describe-pods.txt"]}, date=False))
    assert {name: found[name] for name in ("memory", "tag", "secret", "liveness")} == {
        name: EXPECTED[name] for name in ("memory", "tag", "secret", "liveness")
    }


def test_a_description_gives_the_fields_that_json_would(load):
    snapshot = load(TEXT, date=False)
    (container,) = snapshot.pods_in("readiness")[0].containers
    assert container.spec["readinessProbe.httpGet"].value == {"scheme": "HTTP", "port": 8080, "path": "/ready"}
    assert container.spec["resources"].value == {
        "limits": {"memory": "64Mi"},
        "requests": {"cpu": "25m", "memory": "64Mi"},
    }
    assert (container.is_running, container.is_ready, container.workload.name) == (True, False, "profiles")
    assert snapshot.get(Service, "inventory", "typo")["spec.ports"].value == [
        {"port": 80, "protocol": "TCP", "targetPort": 8080}
    ]
    assert snapshot.get(Deployment, "orders", "quota").wanted == 2
    assert snapshot.all(Node)[0].allocatable("pods") == 110
    assert not container.pod.is_complete and not container.pod["spec.restartPolicy"].exists


ROWS = [
    "web-7d9c5b6f48-x7k2p   0/1     CrashLoopBackOff   12 (2m ago)   3h5m",
    "db-0                   1/1     Running            0             9d",
]
HEADER = "NAME                   READY   STATUS             RESTARTS      AGE"


@pytest.mark.parametrize(
    "text",
    [
        "\n".join([HEADER, *ROWS]),
        "\n".join(ROWS),
        "\n".join(re.sub(" +", " ", line) for line in [HEADER, *ROWS]),
        "\n".join(re.sub(" {2,}", "\t", line) for line in [HEADER, *ROWS]),
        "\n".join(["Here is the output:", "", HEADER, *ROWS, "", "Can you have a look at it?"]),
        "\n".join([HEADER, ROWS[0], re.sub(" {2,}", "   ", ROWS[1])]),
    ],
    ids=["plain", "no header", "spaces collapsed", "tabs", "amid prose", "realigned"],
)
def test_a_pod_table_in_any_state_of_repair(load, text):
    db, web = load({"namespaces/shop/x.txt": text + "\n"}).all(Pod)
    assert (web.namespace, web.workload.name, web.containers[0].restarts, web.containers[0].is_crashing) == (
        "shop",
        "web",
        12,
        True,
    )
    assert (web.created, db.is_ready, db.workload.kind) == (NOW - timedelta(hours=3, minutes=5), True, "StatefulSet")


def test_views_merge_and_the_richer_wins(load):
    labels = "NAME   READY   STATUS    RESTARTS   AGE   LABELS\na      0/1     Pending   0          1m    app=a\nb      1/1     Running   0          1m    app=b\n"
    wide = "NAME   READY   STATUS    RESTARTS   AGE   IP         NODE\nb      1/1     Running   0          1m    10.0.0.9   node-2\n"
    a, b = load(pod("a"), {"1.txt": labels, "2.txt": wide}).all(Pod)
    assert (a.is_complete, a.is_ready) == (True, True)
    assert (b.namespace, b.labels, b.node_name) == ("shop", {"app": "b"}, "node-2")
    assert (b["spec.nodeName"].cite().source.path, b["spec.nodeName"].cite().line) == ("2.txt", 2)


def test_a_table_without_labels_does_not_show_that_a_selector_matches_nothing(run):
    services = "NAME   TYPE        CLUSTER-IP   EXTERNAL-IP   PORT(S)   AGE   SELECTOR\ndb     ClusterIP   10.96.0.9    <none>        80/TCP    9d    app=db\n"
    pods = f"{HEADER}\n{ROWS[1]}\n{ROWS[1].replace('db-0', 'db-1')}\n"
    assert run({"namespaces/shop/svc.txt": services, "namespaces/shop/pods.txt": pods})["findings"] == []


def test_get_all_names_each_row_s_kind(load):
    text = "NAME       READY   STATUS    RESTARTS   AGE\npod/db-0   1/1     Running   0          9d\n\nNAME                  READY   UP-TO-DATE   AVAILABLE   AGE\ndeployment.apps/web   0/2     2            0           9d\n"
    snapshot = load({"s.txt": f"$ kubectl -n shop get all\n{text}"})
    assert snapshot.get(Pod, "db-0", "shop") and snapshot.get(Deployment, "web", "shop").wanted == 2


def test_helm_s_tables(load):
    listed = "NAME\tNAMESPACE\tREVISION\tUPDATED                                \tSTATUS\tCHART    \tAPP VERSION\nweb \tshop     \t2       \t2026-03-01 11:00:00.1 +0000 UTC\tfailed\tweb-1.0.0\t1.0\n"
    history = 'REVISION\tUPDATED                 \tSTATUS    \tCHART    \tAPP VERSION\tDESCRIPTION\n2       \tSun Mar  1 11:00:00 2026\tfailed    \tweb-1.0.0\t1.0        \tUpgrade "web" failed: timed out\n'
    (release,) = load({"a.txt": listed, "b.txt": history}).all(Release)
    assert (release.namespace, release.status, release.updated) == ("shop", "failed", NOW - timedelta(hours=1))
    assert release.current["description"].text.endswith("timed out")


def test_systemctl_status_gives_unit_states_and_its_journal(load):
    text = "\u00d7 kubelet.service - kubelet\n     Loaded: loaded (/lib/systemd/system/kubelet.service)\n     Active: failed (Result: exit-code)\n\nMar 01 11:59:00 edge-7 kubelet[9]: E0301 no\n"
    (host,) = load({"status.txt": text}).hosts
    assert (host.name, host.units["kubelet"].value, host.logs[0].origin.unit) == ("edge-7", "failed", "kubelet")


def test_a_described_custom_resource_keeps_its_conditions(load):
    text = (
        "Name:         web\nNamespace:    shop\nLabels:       <none>\nAPI Version:  helm.toolkit.fluxcd.io/v2\nKind:         HelmRelease\nStatus:\n  Conditions:\n"
        "    Message:  in progress\n    Status:   True\n    Type:     Reconciling\n    Last Transition Time:  2026-03-01T11:00:00Z\n    Status:   False\n    Type:     Ready\nEvents:  <none>\n"
    )
    (found,) = load({"hr.txt": text}).everything()
    assert found.ref == ("HelmRelease", "shop", "web", "helm.toolkit.fluxcd.io")
    assert found.condition("Ready").mapping == {
        "lastTransitionTime": "2026-03-01T11:00:00Z",
        "status": "False",
        "type": "Ready",
    }

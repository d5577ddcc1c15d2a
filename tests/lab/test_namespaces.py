"""Faults that stay within their namespaces, and so share a cluster."""

import json

import pytest

from tests.lab import scenarios
from tests.lab.checks import files_in, missed, report_on
from tests.support.reports import subject

pytestmark = pytest.mark.lab
OUT_OF_MEMORY = ("container-oom-killed", "Deployment/team-a/indexer")
MISSING_TAG = ("image-not-found", "Deployment/team-b/ledger")


@pytest.fixture(scope="module", autouse=True)
def faults(lab):
    scenarios.namespaces(lab, "releases")
    scenarios.pending_release(lab, "by-helm3", "releases", "helm3")
    scenarios.pending_release(lab, "by-helm4", "releases", "helm")
    scenarios.two_faults(lab)


def roots(report):
    return sorted((root["rule"], subject(root)) for root in report.roots)


def test_unrelated_faults_are_separate_incidents(lab):
    collected = lab.collect("-n", "team-a", "-n", "team-b")

    assert roots(report_on(collected)) == [OUT_OF_MEMORY, MISSING_TAG]
    assert not [path for path in files_in(collected) if "/shop/" in path]


def test_a_user_limited_to_one_namespace_gets_its_fault_and_is_told_what_is_missing(lab):
    lab.run("kubectl create rolebinding developer -n team-a --clusterrole edit --user developer")
    collected = lab.collect("--kubeconfig", lab.user("developer", "team-a"))
    report, files = report_on(collected), files_in(collected)

    assert roots(report) == [OUT_OF_MEMORY]
    assert "pods cluster-wide" in report.gap_text and "forbidden" in report.gap_text
    assert missed(collected)["cluster/nodes.json"] == "forbidden" and "forbidden" in collected.printed
    assert {"cluster/namespaces/team-a/pods.json", "helm/helm-list.team-a.json"} <= set(files)
    assert "cluster/pods.json" not in files, "kubectl's empty list would say that there are no pods"


def test_a_limited_user_whose_namespace_cannot_be_found_gets_no_all_clear(lab):
    collected = lab.collect("--kubeconfig", lab.user("stranger"))

    assert "Name others with -n" in collected.printed
    assert report_on(collected)["status"] == "inconclusive"


def test_a_misspelt_namespace_is_pointed_out(lab):
    collected = lab.collect("-n", "taem-a")

    assert "There is no namespace taem-a" in collected.printed
    assert report_on(collected)["status"] == "inconclusive"


@pytest.mark.parametrize("helm", [3, 4])
def test_pending_releases_are_listed(lab, helm):
    collected = lab.collect(helm=helm)
    files = files_in(collected)

    assert f'Version:"v{helm}.'.encode() in files["helm/helm-version.txt"]
    assert {release["name"]: release["status"] for release in json.loads(files["helm/helm-list.json"])} == {
        "portal": "deployed",
        "by-helm3": "pending-install",
        "by-helm4": "pending-install",
    }
    assert json.loads(files["helm/helm-history.releases.by-helm4.json"])[0]["status"] == "pending-install"
    pending = report_on(collected).by_rule("helm-release-pending")
    assert sorted(finding["subject"]["name"] for finding in pending) == ["by-helm3", "by-helm4"]

"""From an injected fault, through the real collector, to the cause. These faults reach too far to share a cluster."""

import pytest

from tests.lab import scenarios
from tests.lab.checks import files_in, missed, report_on
from tests.lab.lab import NODE, Lab
from tests.support.reports import subject

pytestmark = pytest.mark.lab


def subjects(report):
    return {subject(report.finding(id)) for id in report["incidents"][0]["findings"]}


def test_the_inotify_chain_is_one_incident_from_the_node_to_the_helm_release():
    with Lab() as lab:
        scenarios.healthy(lab)
        scenarios.inotify_chain(lab)
        report = report_on(lab.collect("--cluster", "--node"))
        without_node = report_on(lab.collect())

    assert (report.root["rule"], subject(report.root)) == ("inotify-exhausted", f"Node//{NODE}")
    assert report.root["confidence"] == "confirmed"
    assert f"uid {lab.uid}" in report.root["cause"] and "log-agent" in report.root["cause"]
    assert "helm-release-failed" in report.chain
    assert {"DaemonSet/kube-system/kube-proxy", "Deployment/composer-system/composer"} <= subjects(report)
    assert (without_node.root["rule"], without_node.root["confidence"]) == ("inotify-exhausted", "likely")


def test_a_webhook_outage_is_traced_to_the_backend_that_crashes():
    with Lab() as lab:
        scenarios.healthy(lab)
        scenarios.webhook_outage(lab)
        report = report_on(lab.collect())

    assert subject(report.root) == "Deployment/platform/policy"
    assert any("rules.rego" in evidence["text"] for evidence in report.root["evidence"])
    assert report.by_rule("webhook-unavailable")
    assert {"Deployment/team-a/orders", "Deployment/team-b/profiles"} <= subjects(report)


def test_a_stopped_api_server_is_never_reported_as_healthy():
    with Lab() as lab:
        scenarios.stop_api_server(lab)

        nothing = lab.collect(check=False)
        assert nothing.exit_code == 1
        assert "did not answer" in nothing.printed and "--node" in nothing.printed
        assert "refused" in missed(nothing)["cluster/version.json"]

        with_node = lab.collect("--cluster", "--node")
        assert files_in(with_node)[f"nodes/{NODE}/journal-kubelet.log"]

        for report in map(report_on, (nothing, with_node)):
            assert report["status"] == "inconclusive" and "refused" in report.gap_text


@pytest.fixture(scope="module")
def dotted_machine():
    with Lab(cluster=False) as lab:
        scenarios.dotted_hostname(lab)
        yield lab


@pytest.mark.parametrize(
    ("flags", "piped"),
    [(["--node"], True), (["--via", "env"], False), (["--via", """sh -c 'eval "$*"' like-ssh"""], False)],
    ids=["piped", "via", "via-a-second-shell"],
)
def test_a_dotted_host_name_is_found_from_the_node_alone(dotted_machine, flags, piped):
    collected = dotted_machine.collect(*flags, "--since", "1h", piped=piped)
    report, files = report_on(collected), files_in(collected)

    assert (report.root["rule"], subject(report.root)) == ("hostname-unresolvable", f"Node//{scenarios.DOTTED_NAME}")
    assert "CANARY" in dotted_machine.run("cat /var/lib/cloud/instance/user-data.txt").stdout
    assert files[f"nodes/{scenarios.DOTTED_NAME}/user-data.txt"].decode().splitlines() == [
        "#cloud-config",
        f"hostname: {scenarios.DOTTED_NAME}",
        "prefer_fqdn_over_hostname: true",
    ]
    assert b"Cloud-init" in files[f"nodes/{scenarios.DOTTED_NAME}/journal-cloud-init.log"]
    assert set(missed(collected).values()) == {"not on this node"}

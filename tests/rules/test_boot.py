import pytest

from tests.support.bundles import host
from tests.support.objects import (
    node,
)

NAME = "cp-1.example.com"
LOOPBACK = "127.0.0.1 localhost"
UNRESOLVED = "hostname: Name or service not known"


@pytest.mark.hit("hostname-unresolvable")
@pytest.mark.parametrize(("setting", "confidence"), [("prefer_fqdn_over_hostname: true", "confirmed"), ("", "likely")])
def test_a_dotted_name_that_does_not_resolve(run, setting, confidence):
    root = run(
        host(hostname=NAME, hostname_f=UNRESOLVED, etc_hosts=LOOPBACK, user_data=f"#cloud-config\n{setting}")
    ).root
    assert (root["owner"], root["confidence"]) == ("platform", confidence)
    assert "`hostname: cp-1`" in root["next_steps"][0]


@pytest.mark.near_miss("hostname-unresolvable")
@pytest.mark.parametrize(
    ("fqdn", "hosts", "nodes"),
    [(NAME, LOOPBACK, []), (UNRESOLVED, f"127.0.1.1 {NAME} cp-1", []), (UNRESOLVED, LOOPBACK, [node(NAME)])],
)
def test_a_dotted_name_that_does_no_harm(run, fqdn, hosts, nodes):
    run(host(hostname=NAME, hostname_f=fqdn, etc_hosts=hosts), nodes)


@pytest.mark.hit("cloud-init-failed")
def test_a_failed_first_boot(run):
    status = "status: error\nerrors:\n\t- ('scripts_user', RuntimeError('Runparts: 1 failures (runcmd)'))"
    assert "Runparts" in run(host(cloud_init_status=status)).root["cause"]


@pytest.mark.near_miss("cloud-init-failed")
def test_degraded_done_is_no_failure(run):
    run(host(cloud_init_status="status: done\nextended_status: degraded done\nerrors: []"))

import pytest

from tests.support.bundles import log
from tests.support.objects import ago, crashing, exited, running, workload
from tests.support.reports import subject


@pytest.mark.hit("container-crash-loop")
def test_a_fatal_line_that_no_rule_knows_is_quoted(run):
    app = workload("ledger", state=crashing())
    root = run(app, log(app[-1], "INFO starting\nFATAL the moon is in the wrong phase\nINFO closing")).root
    assert (subject(root), root["owner"], root["confidence"]) == ("Deployment/shop/ledger", "application", "confirmed")
    assert root["evidence"][0]["text"] == "FATAL the moon is in the wrong phase"


@pytest.mark.near_miss("container-crash-loop")
@pytest.mark.hit("container-restarted")
def test_crashes_are_history_after_ten_quiet_minutes(run):
    last = exited(at=ago(minutes=11), started=ago(minutes=12))
    assert run(workload("ledger", state=running(restarts=5, last=last)))["status"] == "clean"

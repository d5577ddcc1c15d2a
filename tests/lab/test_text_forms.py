"""Real `kubectl describe` and table output gives the causes that JSON gives."""

import pytest

from tests.lab import many_faults
from tests.lab.lab import Lab
from tests.support.bundles import unpack
from tests.support.reports import Report, assert_evidence_is_in_place, subject

pytestmark = pytest.mark.lab


def roots(report):
    return sorted((root["subject"]["namespace"], root["rule"], subject(root), root["owner"]) for root in report.roots)


def test_text_and_json_give_the_same_roots():
    with Lab() as lab:
        many_faults.inject(lab)
        text = many_faults.save_as_text(lab)
        from_text, from_json = Report.of(text), Report.of(lab.collect().path)
        assert_evidence_is_in_place(from_text, unpack(text))
        lab.run("kubectl cluster-info dump -A >dump.txt")
        from_stream = Report.of(lab.path("dump.txt"))
    assert [root[:2] for root in roots(from_json)] == sorted(many_faults.EXPECTED.items())
    assert roots(from_text) == roots(from_json)
    assert [root[0] for root in roots(from_stream)] == sorted(many_faults.EXPECTED)

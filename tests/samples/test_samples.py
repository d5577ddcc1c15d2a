import pytest

from tests.samples import constructed
from tests.support.bundles import SAMPLES, unpack
from tests.support.reports import Report


@pytest.mark.parametrize("name", sorted(constructed()))
def test_a_constructed_sample_is_fresh_and_holds_one_incident(name):
    assert unpack(SAMPLES / name) == constructed()[name], "run: python -m tests.samples"
    assert len(Report.of(SAMPLES / name)["incidents"]) == 1


def test_every_sample_is_described():
    described = (SAMPLES / "README.md").read_text()
    assert [path.name for path in SAMPLES.glob("*.tgz") if path.name not in described] == []

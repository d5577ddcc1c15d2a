import pytest

from tests.lab import scenarios
from tests.lab.lab import Lab, obstacle


def pytest_runtest_setup(item):
    if item.get_closest_marker("lab") and obstacle():
        pytest.skip(obstacle())


@pytest.fixture(scope="module")
def lab():
    """A cluster with healthy applications, which the tests of one module share."""
    with Lab() as lab:
        scenarios.healthy(lab)
        yield lab

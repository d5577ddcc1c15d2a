"""The lab cannot reach or change the machine that it runs on, and leaves nothing behind."""

import os
from pathlib import Path

import pytest

from tests.lab.lab import Lab

pytestmark = pytest.mark.lab


def test_two_labs_share_nothing_with_each_other_or_this_machine():
    kinds = ["net", "mnt", "uts", "ipc", "pid", "cgroup"]
    with Lab(cluster=False) as first, Lab(cluster=False) as second:
        namespaces = [os.readlink(f"/proc/self/ns/{kind}") for kind in kinds]
        for lab in (first, second):
            namespaces += lab.run(f"cd /proc/self/ns && readlink {' '.join(kinds)}").stdout.split()
        assert len(set(namespaces)) == 3 * len(kinds)
        assert first.uid != second.uid
        assert first.run("ip route show default").stdout == ""
        for path in ("/usr", "/proc/sys", "/opt/lab/tools"):
            assert first.run(f"findmnt -no OPTIONS {path}").stdout.startswith("ro,")
        assert first.run("python -V").stdout.startswith("Python 3.6.")


def test_a_failing_test_leaves_no_files_or_cgroups():
    with pytest.raises(ZeroDivisionError), Lab(cluster=False) as lab:
        state = lab.path("/").parent
        leftovers = [state, *map(Path, (state / "cgroups").read_text().split())]
        lab.run("setsid sleep 600 >/dev/null 2>&1 &")
        raise ZeroDivisionError
    assert [path for path in leftovers if path.exists()] == []

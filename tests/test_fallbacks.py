"""Without the native libraries, the reports are the same bytes."""

import subprocess
import sys

import pytest
import yaml
from hypothesis import given, settings
from hypothesis import strategies as st

from analyzer import Limits
from analyzer.readers import yaml_text
from tests.benchmarks import large_bundle
from tests.samples import constructed
from tests.support.bundles import CAPTURES, tar_of, unpack
from tests.test_packing import DAMAGE

NATIVE = ("hyperscan", "isal", "ryaml")
RUN = """
import sys
blocked = sys.argv[1].split()
sys.modules.update(dict.fromkeys(blocked))
from analyzer import diagnose, render
diagnosis = diagnose(sys.argv[2])
print(*(render(diagnosis, format) for format in ("md", "html", "json")))
print(*(name for name in {NATIVE} if sys.modules.get(name)), file=sys.stderr)
""".replace("{NATIVE}", repr(NATIVE))


def as_yaml(files):
    return tar_of(
        {
            name: yaml.dump(yaml.safe_load(data)).encode() if name.endswith("s.json") else data
            for name, data in files.items()
        }
    )


BUNDLES = {
    "hyperscan": lambda path: large_bundle.write(path, pods=100, log_megabytes=30, lines_in_pool=5000),
    "ryaml": lambda path: path.write_bytes(
        as_yaml(
            constructed()["socle.tgz"]
            | {n: d for n, d in unpack(CAPTURES / "inotify-dump.tgz").items() if "kube-system" in n}
        )
    ),
    "isal": lambda path: path.write_bytes(DAMAGE["cut tgz"]()),
}


@pytest.mark.parametrize("library", BUNDLES)
def test_the_reports_are_identical(tmp_path, library):
    pytest.importorskip(library)
    BUNDLES[library](tmp_path / "b.tgz")
    native, plain = (
        subprocess.run([sys.executable, "-c", RUN, blocked, tmp_path / "b.tgz"], capture_output=True, check=True)
        for blocked in ("", " ".join(NATIVE))
    )
    assert library.encode() in native.stderr and plain.stderr.strip() == b""
    assert native.stdout == plain.stdout and b'"status": "faults"' in plain.stdout


SCALARS = st.sampled_from(
    [
        "x",
        "1",
        "-1",
        "1.5",
        "1.10",
        "1.",
        ".5",
        "1e3",
        "0755",
        "0x1f",
        "0o7",
        "+1",
        "-0",
        "1_0",
        "12:30",
        "10.0.0.1",
        ".inf",
        "9" * 20,
        "yes",
        "True",
        "TRUE",
        "~",
        "Null",
        "NULL",
        "=",
        "2026-03-01",
        "'1'",
        '"a\\tb"',
        "!!str 1",
        "&a b",
        "{}",
        "[]",
        "",
    ]
)


@settings(max_examples=600)
@given(
    st.lists(
        st.tuples(
            st.sampled_from(["a", "b", "c", "1", "true", "<<"]),
            st.sampled_from(["%s", "[%s]", "[a, %s]", "{k: %s}", "\n  - %s", "|\n  %s"]),
            SCALARS,
        ),
        min_size=1,
        max_size=3,
    )
)
def test_both_yaml_parsers_read_the_same(entries):
    text = "".join(f"{key}: {shape % scalar}\n" for key, shape, scalar in entries) + "# " + "padding " * 200 + "\n"

    def outcome(load):
        try:
            return repr(load(text, Limits()))
        except yaml.YAMLError:
            return "refused"

    assert outcome(yaml_text._load_quickly) == outcome(yaml_text._load)


def test_managed_fields_are_skipped_but_not_inside_a_string():
    managed = [{"apiVersion": "v1", "fieldsV1": {"f:data": {}}}]
    inner = yaml.dump({"metadata": {"managedFields": managed}})
    text = (
        yaml.dump({"metadata": {"managedFields": managed, "name": "a"}})
        + "data:\n  copy: |\n"
        + "".join(f"    {line}\n" for line in inner.splitlines())
    )
    (parsed,) = yaml_text.parse_yaml(text, Limits())
    assert parsed.value == {"metadata": {"name": "a"}, "data": {"copy": inner}}

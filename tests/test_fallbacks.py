"""Without the native libraries, the reports are the same bytes."""

import subprocess
import sys

import pytest
import yaml
from hypothesis import given, settings
from hypothesis import strategies as st

from analyzer import AnalyzerError, Limits
from analyzer.readers import yaml_text, yaml_values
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


WORDS = (
    "x yes Yes NO on OFF y true True TRUE FALSE ~ null Null NULL = << .inf -.INF .NaN 2026-03-01 2026-03-01T10:00:00Z"
)
NUMBERS = "1 -1 1.5 1.10 1. .5 1e3 1.0e+3 1.5e-07 0755 089 0x1f 0o7 0b1 +1 -0 1_0 12:30 1:30.5 10.0.0.1 01.5 0.00001"
SCALARS = [*WORDS.split(), *NUMBERS.split(), "9" * 20, "'1'", '"a\\tb"', "!!str 1", "! 1", "&a-b c", "*a-b", "{}", ""]
SHAPES = ["%s", "  %s # c", "[%s]", "[a, %s]", "[a,%s]", "{k: %s}", "\n  - %s", "|\n  %s", "\n  %s", "# c\n  %s"]


def assert_read_the_same(text):
    def outcome(load):
        try:
            return repr(load(text, Limits()))
        except yaml.YAMLError:
            return "refused"

    assert outcome(yaml_values.load) == outcome(yaml_values.load_exactly), text


@pytest.mark.parametrize("shape", SHAPES)
def test_both_yaml_parsers_read_each_scalar_the_same(shape):
    for scalar in SCALARS:
        assert_read_the_same(f"a: {shape % scalar}\n")
        assert_read_the_same(f"{scalar}: {shape % 'x'}\n")


@settings(max_examples=600)
@given(st.text("0123456789" * 2 + "000..__::+-exb", min_size=1, max_size=7) | st.floats().map(repr))
def test_both_yaml_parsers_read_numbers_the_same(number):
    assert_read_the_same(f"a: {number}\n")


OBJECT = "apiVersion: v1\nitems:\n- kind: Pod\n  note: a\nkind: List\n"
INTRUSIONS = [
    "",
    "---\n",
    "...\n",
    OBJECT,
    "Warning: old\n",
    "error: late\n",
    "[exit 1]\n",
    "```\n",
    "# c\n",
    "x: ***\n",
]
INTRUSIONS += [f"x: a{control}b\n" for control in "\0\x1b\x7f\x85\x9f\ufffe\u2028\t"]


@pytest.mark.parametrize("intrusion", INTRUSIONS)
def test_pasted_yaml_is_repaired_alike_with_and_without_the_fast_parser(monkeypatch, intrusion):
    texts = [intrusion + OBJECT, OBJECT + intrusion, f"---\n{OBJECT}{intrusion}"]
    fast = [list(yaml_text.parse_yaml(text, Limits())) for text in texts]
    monkeypatch.setattr(yaml_values, "_fast_parser", lambda: None)
    assert fast == [list(yaml_text.parse_yaml(text, Limits())) for text in texts]


def test_aliases_count_against_their_limit_wherever_the_anchor_stands():
    levels = [f"l{n}:\n  &l-{n}\n  [{','.join([f'*l-{n - 1}'] * 9)}]\n" for n in range(1, 12)]
    with pytest.raises(AnalyzerError, match="--max-alias-expansion"):
        yaml_values.load("l0:\n  &l-0 [x]\n" + "".join(levels), Limits())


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

import re
from pathlib import Path

import pytest

from analyzer.ruleset.packs import load_packs

RULES = load_packs().rules
TESTS = "".join(path.read_text() for path in Path(__file__).parent.rglob("test_*.py"))


@pytest.mark.parametrize("mark", ["hit", "near_miss"])
def test_each_rule_has_a_test_with_this_mark(mark):
    marked = set(re.findall(rf'\b{mark}\("([\w-]+)"\)', TESTS))
    assert marked == {rule.id for rule in RULES}


def test_each_rule_documents_itself_with_a_sentence():
    assert [rule.id for rule in RULES if not rule.summary.endswith(".")] == []

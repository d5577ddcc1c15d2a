"""The index of a batch: its bundles, grouped by root cause."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from typing import Any

from analyzer.report.pages import environment

WITHOUT_INCIDENT = {"clean": "No fault found", "inconclusive": "Inconclusive", "error": "Not analyzed"}


def render_index(results: Sequence[Mapping[str, Any]], format: str) -> str:
    by_rule: dict[str, list[tuple[Mapping[str, Any], str]]] = defaultdict(list)
    for result in results:
        first_of_each_rule = {incident["rule"]: incident for incident in reversed(result["incidents"])}
        for rule, incident in first_of_each_rule.items():
            by_rule[rule].append((result, incident["cause"]))
    groups = sorted(by_rule.items(), key=lambda group: (-len(group[1]), group[0]))
    for status, heading in WITHOUT_INCIDENT.items():
        if members := [(result, result["error"] or "") for result in results if result["status"] == status]:
            groups.append((heading, members))
    return environment(format).get_template(f"index.{format}.j2").render(groups=groups, total=len(results))

"""The difference between two bundles, as Markdown or JSON."""

from typing import Any

from analyzer.diagnosis.model import Incident
from analyzer.explore.comparison import Comparison
from analyzer.report.json_report import dumps, ref_as_json
from analyzer.report.pages import environment

GROUPS = ("resolved", "unverified", "persisting", "new")


def comparison_as_markdown(comparison: Comparison) -> str:
    return environment("md").get_template("comparison.md.j2").render(comparison=comparison).rstrip() + "\n"


def comparison_as_json(comparison: Comparison) -> str:
    def incident(found: Incident) -> dict[str, Any]:
        root = found.root
        summary = {"rule": root.rule, "subject": ref_as_json(root.subject), "title": root.title, "cause": root.cause}
        return summary | {"owner": root.owner, "confidence": found.confidence}

    document: dict[str, Any] = {"schema_version": 1}
    document |= {group: [incident(found) for found in getattr(comparison, group)] for group in GROUPS}
    document["changes"] = [
        {"subject": ref_as_json(change.subject), "what": change.what, "before": change.before, "after": change.after}
        for change in comparison.changes
    ]
    document |= {"cautions": comparison.cautions, "status": comparison.after.status}
    return dumps(document)

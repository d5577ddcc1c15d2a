"""The Markdown and HTML reports."""

from collections import Counter
from functools import partial
from pathlib import Path
from typing import Any

from jinja2 import Environment, FileSystemLoader, StrictUndefined

from analyzer.diagnosis.model import Diagnosis
from analyzer.report import markup, verdict
from analyzer.ruleset.wording import counted, listed


def render_markdown(diagnosis: Diagnosis) -> str:
    filters = {
        "text": markup.markdown_text,
        "code": markup.markdown_code,
        "prose": markup.markdown_prose,
        "cell": markup.markdown_cell,
        "block": markup.markdown_block,
    }
    return _render("report.md.j2", diagnosis, filters, autoescape=False).rstrip() + "\n"


def render_html(diagnosis: Diagnosis) -> str:
    return _render("report.html.j2", diagnosis, {"prose": markup.html_prose}, autoescape=True)


def _render(template: str, diagnosis: Diagnosis, filters: dict[str, Any], autoescape: bool) -> str:
    environment = Environment(
        loader=FileSystemLoader(Path(__file__).with_name("templates")),
        autoescape=autoescape,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        keep_trailing_newline=True,
    )
    with_input = len(diagnosis.inputs) > 1
    environment.filters |= filters | {
        "counted": counted,
        "listed": listed,
        "owner": verdict.OWNERS.__getitem__,
        "place": partial(verdict.place, with_input=with_input),
        "time": verdict.time_text,
        "verdict": partial(verdict.incident_verdict, with_input=with_input),
    }
    return environment.get_template(template).render(
        diagnosis=diagnosis,
        verdict=verdict.verdict(diagnosis),
        scope=verdict.scope_text(diagnosis.scope),
        outcomes=sorted(Counter(check.outcome for check in diagnosis.checks).items()),
    )

"""`analyze INPUT...`"""

from pathlib import Path

import click

from analyzer.cli.options import limit_options, rules_option, split_commas, write
from analyzer.limits import Limits
from analyzer.pipeline import diagnose
from analyzer.report import FORMATS, render
from analyzer.ruleset.finding import Severity

EXTENSIONS = {".md": "md", ".markdown": "md", ".txt": "md", ".html": "html", ".htm": "html", ".json": "json"}


@click.command("")
@click.argument("inputs", metavar="INPUT...", nargs=-1, required=True)
@click.option(
    "-o",
    "--output",
    "outputs",
    metavar="FILE",
    multiple=True,
    type=click.Path(path_type=Path),
    help="Write the report here, in the format of its extension. Repeatable.",
)
@click.option("--format", "format_", type=click.Choice(FORMATS), help="The report's format (default: md).")
@click.option(
    "--fail-on",
    type=click.Choice([severity.value for severity in Severity]),
    help="Exit with 1 if a finding is this severe or worse.",
)
@click.option(
    "-n",
    "--namespace",
    "namespaces",
    metavar="NAMESPACE",
    multiple=True,
    help="Only incidents that touch this namespace, with their causes wherever they are. Repeatable.",
)
@click.option("--focus", metavar="KIND/NAME", help="Put first the incident that this object is part of.")
@click.option("--select", metavar="ID", multiple=True, help="Run only these rules. Repeatable.")
@click.option("--ignore", metavar="ID", multiple=True, help="Leave out these rules' findings. Repeatable.")
@click.option(
    "--data", metavar="NAME=FILE", multiple=True, help="Replace a data file, such as compatibility=ours.yaml."
)
@click.option("--list-unrecognized", is_flag=True, help="List the files that nothing understood, instead of a report.")
@rules_option
@limit_options
def report(
    inputs: tuple[str, ...],
    outputs: tuple[Path, ...],
    format_: str | None,
    fail_on: str | None,
    namespaces: tuple[str, ...],
    focus: str | None,
    select: tuple[str, ...],
    ignore: tuple[str, ...],
    data: tuple[str, ...],
    list_unrecognized: bool,
    rule_paths: tuple[Path, ...],
    **limits: int,
) -> int:
    """Diagnose archives, directories or files; - is standard input."""
    targets = [(path, format_ or _format_of(path)) for path in outputs or [Path("-")]]
    for path in outputs:
        if path.is_file() and any(Path(name).exists() and path.samefile(name) for name in inputs):
            raise click.UsageError(f"{path} is an input, and the report would overwrite it")
    diagnosis = diagnose(
        *inputs,
        namespaces=split_commas(namespaces),
        focus=focus,
        select=split_commas(select),
        ignore=split_commas(ignore),
        rule_paths=rule_paths,
        data=dict(map(_name_and_file, data)),
        limits=Limits(**limits),
    )
    if list_unrecognized:
        write("".join(f"{path}\n" for summary in diagnosis.inputs for path in summary.unrecognized), None)
        return 0
    for path, chosen in targets:
        write(render(diagnosis, chosen), path)
    return int(bool(fail_on and any(f.severity.rank <= Severity(fail_on).rank for f in diagnosis.findings)))


def _format_of(path: Path) -> str:
    if path.suffix and path.suffix.lower() not in EXTENSIONS:
        raise click.UsageError(f"{path} does not end in .md, .html or .json; choose the format with --format")
    return EXTENSIONS.get(path.suffix.lower(), "md")


def _name_and_file(text: str) -> tuple[str, str]:
    name, _, file = text.partition("=")
    if not name or not file:
        raise click.UsageError(f"--data takes NAME=FILE, not {text}")
    return name, file

"""`analyze schema` and `analyze completion`."""

from pathlib import Path

import click

from analyzer import report
from analyzer.cli.options import write


@click.command()
def schema() -> None:
    """Print the JSON Schema of the JSON report."""
    write(Path(report.__file__).with_name("schema.json").read_text(encoding="utf-8"), None)


@click.command()
@click.argument("shell", type=click.Choice(["bash", "zsh", "fish"]))
@click.pass_context
def completion(context: click.Context, shell: str) -> None:
    """Print the script for shell completion."""
    from click.shell_completion import get_completion_class

    completer = get_completion_class(shell)
    assert completer
    write(completer(context.find_root().command, {}, "analyze", "_ANALYZE_COMPLETE").source(), None)

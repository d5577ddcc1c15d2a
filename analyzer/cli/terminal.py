"""What is different when a person is watching."""

import os
import sys
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager

from analyzer.progress import Progress

PATIENCE = 1.0  # seconds before progress is worth showing


def is_styled() -> bool:
    return sys.stdout.isatty() and not os.environ.get("NO_COLOR") and os.environ.get("TERM") != "dumb"


def print_styled(markdown: str) -> None:
    from rich.console import Console
    from rich.markdown import Markdown
    from rich.theme import Theme

    # Colours that read on a light background as well as on a dark one.
    theme = Theme({"markdown.code": "cyan", "markdown.h1": "bold red", "markdown.h2": "bold underline"})
    console = Console(theme=theme, highlight=False)
    console.print(Markdown(markdown, code_theme="ansi_light", hyperlinks=False), width=min(console.width, 140))


@contextmanager
def shown_progress() -> Iterator[Progress]:
    """One line on standard error that keeps itself up to date, if that is a terminal."""
    progress, finished, began = Progress(), threading.Event(), time.monotonic()

    def show() -> None:
        if finished.wait(PATIENCE):
            return
        while True:
            line = f"{progress.step}: {progress.files:,} files, {time.monotonic() - began:.0f} s"
            print(f"\r{line:<60}", end="", file=sys.stderr, flush=True)
            if finished.wait(0.25):
                print(f"\r{'':<60}\r", end="", file=sys.stderr, flush=True)
                return

    thread = threading.Thread(target=show, daemon=True)
    if sys.stderr.isatty():
        thread.start()
    try:
        yield progress
    finally:
        finished.set()
        if thread.is_alive():
            thread.join()

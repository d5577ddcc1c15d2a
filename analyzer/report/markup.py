"""Makes text safe for Markdown and HTML. Only backticks keep a meaning: what they enclose is shown as code."""

import re

from markupsafe import Markup, escape

_CODE = re.compile(r"`([^`]+)`")
# An underscore inside a word is no emphasis, and is left alone so that names stay readable as source.
_ACTIVE = re.compile(r"[\\`*\[\]<>|~$]|&(?=#?\w+;)|(?<![a-zA-Z0-9])_|_(?![a-zA-Z0-9])|^[#+=-]|(?<=^\d)[.)]")
# GitHub and GitLab would turn these into links and notifications.
_LINKED = re.compile(r"((?:\w+://|\bwww\.|(?<![\w/])@\w)[^\s`]*[\w/]|[\w.+-]+@[\w-]+\.[\w.-]*\w)")


def markdown_text(text: object) -> str:
    parts = _LINKED.split(" ".join(str(text).splitlines()))
    return "".join(markdown_code(p) if i % 2 else _ACTIVE.sub(r"\\\g<0>", p) for i, p in enumerate(parts))


def markdown_code(text: object) -> str:
    text = " ".join(str(text).splitlines())
    ticks = "`" * (_longest_run(text) + 1)
    padding = " " if "`" in text else ""
    return f"{ticks}{padding}{text}{padding}{ticks}" if text.strip() else ""


def markdown_prose(text: str) -> str:
    parts = _CODE.split(text)
    # Two code spans that touch would read as one with a longer fence.
    rendered = [markdown_code(part) if index % 2 else markdown_text(part) for index, part in enumerate(parts)]
    return "".join(
        " " + part if index and part[:1] == "`" and "".join(rendered[:index])[-1:] == "`" else part
        for index, part in enumerate(rendered)
    )


def markdown_cell(text: str) -> str:
    """A table is split at its pipes before anything else is read, so they are escaped inside code too."""
    parts = re.split(r"(\\*\|)", markdown_prose(text))
    return "".join("\\" + part if index % 2 and len(part) % 2 else part for index, part in enumerate(parts))


def markdown_block(text: str) -> str:
    fence = "`" * max(3, _longest_run(text) + 1)
    return f"{fence}text\n{text}\n{fence}"


def html_prose(text: str) -> Markup:
    parts = _CODE.split(text)
    return Markup().join(Markup("<code>%s</code>") % p if i % 2 else escape(p) for i, p in enumerate(parts))


def _longest_run(text: str) -> int:
    return max(map(len, re.findall(r"`+", text)), default=0)

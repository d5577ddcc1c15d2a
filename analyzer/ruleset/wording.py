"""Puts text from a bundle into a sentence or a command, where it stays text."""

import re
import shlex
from collections.abc import Iterable
from datetime import timedelta

from analyzer.snapshot.refs import BUILT_IN_GROUPS, Ref
from collectors.collect import Redactor


def quote(text: str, length: int = 200) -> str:
    """A message as code. It is redacted before it is shortened, since half a secret is no longer recognized."""
    text = " ".join(Redactor().text(text).replace("`", "'").split())
    if len(text) > length:
        text = f"{text[: length // 2].rpartition(' ')[0]} … {text[-length // 2 :].partition(' ')[2]}"
    return f"`{text or '(empty)'}`"


def command(template: str, *values: object) -> str:
    """A command as code, with each `{}` filled by one value that a shell takes as one word and never as an option."""
    return "`" + template.format(*map(_word, values)) + "`"


def _word(value: object) -> str:
    text = re.sub(r"[`\x00-\x1f\x7f-\x9f]", "?", str(value))
    return shlex.quote(f"?{text}" if text.startswith("-") else text)


def kubectl(verb: str, ref: Ref, options: str = "", *values: object) -> str:
    """A kubectl command on one object, such as `kubectl("rollout status", ref)`."""
    kind = ref.kind.lower() + ("" if BUILT_IN_GROUPS.get(ref.kind) == ref.group or not ref.group else f".{ref.group}")
    scope = ("-n {} ", [ref.namespace]) if ref.namespace else ("", [])
    return command(f"kubectl {scope[0]}{verb} {{}} {options}".strip(), *scope[1], f"{kind}/{ref.name}", *values)


def duration(span: timedelta | None) -> str:
    if span is None:
        return "an unknown time"
    seconds = int(span.total_seconds())
    units = {"day": 86400, "hour": 3600, "minute": 60}
    unit, size = next(((unit, size) for unit, size in units.items() if seconds >= 2 * size), ("second", 1))
    return counted(seconds // size, unit)


def counted(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'' if count == 1 else 's'}"


def listed(items: Iterable[object], most: int = 4) -> str:
    """`a, b and c`, or the first few and how many more."""
    names = list(dict.fromkeys(map(str, items)))
    if len(names) > most:
        names = [*names[: most - 1], f"{len(names) - most + 1} more"]
    return " and ".join(filter(None, (", ".join(names[:-1]), *names[-1:])))

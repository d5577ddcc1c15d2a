"""Finds the line that says why a program stopped, without knowing the program."""

import json
import re
from collections.abc import Sequence
from dataclasses import dataclass

from analyzer.snapshot.logs import Log, Signature
from analyzer.snapshot.text import Line, Patterns


def _level(*names: str) -> list[str]:
    """A log level as a field anywhere in a line, or in capitals or brackets near its start."""
    any_case = f"(?i:{'|'.join(names)})"
    fields = [rf'{key}"?[=:] ?"?{any_case}\b' for key in ("level", "severity", "lvl")]
    return [*fields, rf"^.{{0,60}}?(?:(?<![\w=/-])(?:{'|'.join(names).upper()})\b|\[{any_case}\])"]


# Numeric levels are those of pino and bunyan.
_FATAL = Patterns(
    *_level("fatal", "panic", "critical", "crit", "emerg"),
    r"F(?<![^ ]F)(?:\d{4} \d\d:|atal(?: error)?: )",
    r"fatal(?<![^ ]fatal)(?: error)?: ",
    r"panic(?:(?<![^ ]panic): |ked at)",
    r'Exception in thread "main"',
    r"Unhandled exception",
    r'"level":60\b',
)
_ROUTINE = Patterns(
    r"I(?<![^ ]I)\d{4} \d\d:", *_level("info", "debug", "trace", "notice"), r'HTTP/[\d.]+" \d{3} ', r'"level":[123]0\b'
)
_WARNING = Patterns(*_level("warn", "warning"), r"^W\d{4} \d\d:|^\S+ \w+Warning: ", r'"level":40\b')
_ERROR = Patterns(
    *_level("error", "err", "severe"),
    r'"level":50\b',
    r"^E\d{4} \d\d:",
    r"E(?<=\wE)(?:rror|xception)\b",
    r"(?i)\b(?:error|fail(?:ed|ure)|can(?:no|')t|could(?: no|n')t|unable to|denied|refused|invalid|no such|missing"
    r"|not (?:found|set|defined|permitted)|unrecognized|timed out|killed|segmentation fault|is required"
    r"|unknown (?:command|flag|option)\w*)\b",
)
FATAL = Signature(
    "fatal", "panic", "critical", "[emerg]", "exception in thread", "unhandled exception", pattern=_FATAL.sources
)
_FRAME = re.compile(
    r"\s+\S|\s*$|goroutine \d+|created by |[\w./*()@\[\]-]+\(.*\)$|[})\]]+,?$|Node\.js v|exit status \d+$|\[signal "
    r"|Usage:|Flags:|Run '.*' for usage|npm (?:ERR!|error) (?!Missing script|enoent|Error)|npm notice"
    r"|error Command failed with exit code"
)
_TRACEBACK = "Traceback (most recent call last)"
_JSON_WORDS = ("msg", "message", "event", "error", "err", "exception")
NEAR_THE_END = 12  # lines, stack frames not counted


@dataclass(frozen=True)
class LastWords:
    line: Line  # the one to quote
    lines: Sequence[Line]  # with the errors that lead up to it and follow it
    is_error: bool  # False when the log just ends
    is_fatal: bool = False  # the program itself marks it as the end, or said nothing after it
    is_marked: bool = False  # the first of those two

    @property
    def summary(self) -> str:
        """The line's message; of a JSON line, its words without the fields around them."""
        try:
            entry = json.loads(self.line.message)
        except (ValueError, RecursionError):
            return self.line.message
        values = (entry.get(key) for key in _JSON_WORDS) if isinstance(entry, dict) else ()
        texts = (value.get("message") if isinstance(value, dict) else value for value in values)
        return ": ".join(dict.fromkeys(text for text in texts if text and isinstance(text, str))) or self.line.message

    def find(self, signature: Signature) -> tuple[Line, re.Match[str]] | None:
        """The line among these that matches, the decisive one first."""
        for line in (self.line, *reversed(self.lines)):
            if match := signature.match(line.text):
                return line, match
        return None


def last_words(log: Log) -> LastWords | None:
    said = [line for line in log.tail if not _FRAME.match(line.message)]
    said = said or [line for line in log.tail if line.message.strip()]
    if not said:
        return None
    ending = said[-NEAR_THE_END:]
    errors = [line for line in ending if _is_error(line)]
    error = next((line for line in reversed(errors) if not _WARNING.search(line.message)), None)
    marked = _marked_end(said)
    # A long stack dump pushes its first line out of the tail. An error after routine work is the later word, unless
    # that work went on.
    work = [line.number for line in said if _ROUTINE.search(line.message)]
    earlier = None if marked or (error and work and work[-1] < error.number) else log.hits(FATAL).last
    if earlier and not _ROUTINE.search(earlier.message):
        return LastWords(earlier, [earlier], is_error=True)
    if marked and error and marked not in ending and _carried_on(said, marked, error):
        marked = None
    decisive = marked or error or (errors[-1] if errors else None)
    if decisive is None:
        return LastWords(said[-1], [], is_error=False)
    start = end = said.index(decisive)
    while start > max(0, end - 5) and not _ROUTINE.search(said[start - 1].message):
        start -= 1
    while end + 1 < len(said) and not _ROUTINE.search(said[end + 1].message):
        end += 1
    is_marked = marked in ending
    is_fatal = is_marked or error is said[-1]
    return LastWords(decisive, said[start : end + 1], is_error=True, is_fatal=is_fatal, is_marked=is_marked)


def _marked_end(said: Sequence[Line]) -> Line | None:
    """The last fatal line, or the stack trace that belongs to it."""
    exception = _deepest_exception(said[-NEAR_THE_END:])
    fatal = next((line for line in reversed(said) if _is_fatal(line)), None)
    return fatal if exception and fatal and _carried_on(said, exception, fatal) else exception or fatal


def _carried_on(said: Sequence[Line], first: Line, then: Line) -> bool:
    return any(_ROUTINE.search(line.message) for line in said if first.number < line.number < then.number)


def _is_fatal(line: Line) -> bool:
    return bool(_FATAL.search(line.message)) and not _ROUTINE.search(line.message)


def _is_error(line: Line) -> bool:
    return not _ROUTINE.search(line.message) and bool(_ERROR.search(line.message))


def _deepest_exception(ending: Sequence[Line]) -> Line | None:
    """A stack trace names its cause last: after `Caused by:` in Java, below the frames in Python."""
    for index in range(len(ending) - 1, -1, -1):
        if ending[index].message.startswith("Caused by: "):
            return ending[index]
        if ending[index].message.startswith(_TRACEBACK) and index + 1 < len(ending):
            return ending[index + 1]
        if _ROUTINE.search(ending[index].message) and index < len(ending) - 4:
            break  # it carried on after any earlier trace
    return None

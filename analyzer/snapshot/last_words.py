"""Finds the line that says why a program stopped, without knowing the program."""

import json
import re
from collections.abc import Sequence
from dataclasses import dataclass

from analyzer.snapshot.logs import Log, Signature
from analyzer.snapshot.text import Line

_LEVEL = r"""(?:level|severity|lvl)"?[=:] ?"?(?:{names})\b|^.{{0,60}}?(?:(?<![\w=/-])(?:{upper})\b|\[(?:{names})\])"""


def _level(*names: str) -> str:
    return _LEVEL.format(names="(?i:" + "|".join(names) + ")", upper="|".join(names).upper())


_FATAL = (
    _level("fatal", "panic", "critical", "crit", "emerg")
    + r"|(?:^| )(?:F\d{4} \d\d:|panic: |[Ff]atal(?: error)?: )|panicked at|Exception in thread \"main\""
    + r'|Unhandled exception|"level":60\b'
)
# Numeric levels are those of pino and bunyan.
_ROUTINE = re.compile(
    _level("info", "debug", "trace", "notice") + r'|(?:^| )I\d{4} \d\d:|HTTP/[\d.]+" \d{3} |"level":[123]0\b'
)
_WARNING = re.compile(_level("warn", "warning") + r'|^W\d{4} \d\d:|^\S+ \w+Warning: |"level":40\b')
FATAL = Signature("fatal", "panic", "critical", "[emerg]", "exception in thread", "unhandled exception", pattern=_FATAL)
_ERROR = re.compile(
    _level("error", "err", "severe")
    + r'|"level":50\b'
    + r"|^E\d{4} \d\d:|\w(?:Error|Exception)\b|(?i:\berror\b|\bfail(?:ed|ure)\b|\bcan(?:no|')t\b|\bcould(?: no|n')t\b"
    r"|\bunable to\b|\bdenied\b|\brefused\b|\binvalid\b|\bnot (?:found|set|defined|permitted)\b|\bno such\b|\bmissing\b"
    r"|\bunknown (?:command|flag|option)|\bunrecognized\b|\btimed out\b|\bkilled\b|\bsegmentation fault\b"
    r"|\bis required\b)"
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
    work = [line.number for line in said if _is_routine(line)]
    earlier = None if marked or (error and work and work[-1] < error.number) else log.hits(FATAL).last
    if earlier and not _is_routine(earlier):
        return LastWords(earlier, [earlier], is_error=True)
    if marked and error and marked not in ending and _carried_on(said, marked, error):
        marked = None
    decisive = marked or error or (errors[-1] if errors else None)
    if decisive is None:
        return LastWords(said[-1], [], is_error=False)
    start = end = said.index(decisive)
    while start > max(0, end - 5) and not _is_routine(said[start - 1]):
        start -= 1
    while end + 1 < len(said) and not _is_routine(said[end + 1]):
        end += 1
    is_marked = marked in ending
    is_fatal = is_marked or error is said[-1]
    return LastWords(decisive, said[start : end + 1], is_error=True, is_fatal=is_fatal, is_marked=is_marked)


def _marked_end(said: Sequence[Line]) -> Line | None:
    """The last fatal line, or the stack trace that belongs to it."""
    exception = _deepest_exception(said[-NEAR_THE_END:])
    fatal = next((line for line in reversed(said) if re.search(_FATAL, line.message) and not _is_routine(line)), None)
    return fatal if exception and fatal and _carried_on(said, exception, fatal) else exception or fatal


def _carried_on(said: Sequence[Line], first: Line, then: Line) -> bool:
    return any(_is_routine(line) for line in said if first.number < line.number < then.number)


def _is_routine(line: Line) -> bool:
    return bool(_ROUTINE.search(line.message))


def _is_error(line: Line) -> bool:
    return not _is_routine(line) and bool(_ERROR.search(line.message))


def _deepest_exception(ending: Sequence[Line]) -> Line | None:
    """A stack trace names its cause last: after `Caused by:` in Java, below the frames in Python."""
    for index in range(len(ending) - 1, -1, -1):
        if ending[index].message.startswith("Caused by: "):
            return ending[index]
        if ending[index].message.startswith(_TRACEBACK) and index + 1 < len(ending):
            return ending[index + 1]
        if _is_routine(ending[index]) and index < len(ending) - 4:
            break  # it carried on after any earlier trace
    return None

"""Finds the line that says why a program stopped, without knowing the program."""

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
    + r"|Unhandled exception"
)
_ROUTINE = re.compile(_level("info", "debug", "trace", "notice") + r"|(?:^| )I\d{4} \d\d:|HTTP/[\d.]+\" \d{3} ")
FATAL = Signature("fatal", "panic", "critical", "[emerg]", "exception in thread", "unhandled exception", pattern=_FATAL)
_ERROR = re.compile(
    _level("error", "err", "severe")
    + r"|^E\d{4} \d\d:|\w(?:Error|Exception)\b|(?i:\berror\b|\bfail(?:ed|ure)\b|\bcan(?:no|')t\b|\bcould(?: no|n')t\b"
    r"|\bunable to\b|\bdenied\b|\brefused\b|\binvalid\b|\bnot (?:found|set|defined|permitted)\b|\bno such\b|\bmissing\b"
    r"|\bunknown (?:command|flag|option)|\bunrecognized\b|\btimed out\b|\bkilled\b|\bsegmentation fault\b"
    r"|\bis required\b)"
)
_FRAME = re.compile(
    r"\s+\S|\s*$|goroutine \d+|created by |[\w./*()@\[\]-]+\(.*\)$|[})\]]+,?$|Node\.js v|exit status \d+$|\[signal "
    r"|Usage:|Flags:|Run '.*' for usage"
)
_TRACEBACK = "Traceback (most recent call last)"
NEAR_THE_END = 12  # lines, stack frames not counted


@dataclass(frozen=True)
class LastWords:
    line: Line  # the one to quote
    lines: Sequence[Line]  # with the errors that lead up to it and follow it
    is_error: bool  # False when the log just ends
    is_fatal: bool = False  # the program itself marks it as the end, or said nothing after it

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
    fatal = [line for line in said if re.search(_FATAL, line.message) and not _ROUTINE.search(line.message)]
    errors = [line for line in ending if _is_error(line)]
    decisive = _deepest_exception(ending) or (fatal[-1] if fatal else None)
    if decisive is None and (earlier := log.hits(FATAL).last) and not _ROUTINE.search(earlier.message):
        return LastWords(earlier, [earlier], is_error=True)
    is_marked = decisive in ending
    decisive = decisive or (errors[-1] if errors else None)
    if decisive is None:
        return LastWords(said[-1], [], is_error=False)
    start = end = said.index(decisive)
    while start > max(0, end - 5) and not _ROUTINE.search(said[start - 1].message):
        start -= 1
    while end + 1 < len(said) and not _ROUTINE.search(said[end + 1].message):
        end += 1
    return LastWords(decisive, said[start : end + 1], is_error=True, is_fatal=is_marked or decisive is said[-1])


def _is_error(line: Line) -> bool:
    return bool(_ERROR.search(line.message)) and not _ROUTINE.search(line.message)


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

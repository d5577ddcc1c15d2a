"""Reads what is not a document as a log, and works out whose it is."""

import posixpath
import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace

import orjson

from analyzer.archive import Stream
from analyzer.limits import LONGEST_LINE
from analyzer.readers import commands
from analyzer.readers.decoding import decode
from analyzer.readers.document import Document
from analyzer.readers.hosts import host_files
from analyzer.readers.intake import Intake
from analyzer.readers.log_paths import host_unit
from analyzer.snapshot.capture import Capture
from analyzer.snapshot.logs import Log, LogOrigin
from analyzer.snapshot.records import dig
from analyzer.snapshot.refs import Ref
from analyzer.snapshot.times import EPOCH, line_time, parse_time

JOURNAL_LINE = re.compile(
    r"(?m)^(?:\d{4}-\S+[+-]\d\d:?\d\d|\w{3} [ \d]\d [\d:.]{8,}) (?P<host>[\w.-]+) (?:[\w./@()-]+\[\d+\]|kernel): "
)
_LOG_NAME = re.compile(r"(?i)(?<![a-z])(logs?|journal|syslog|dmesg)(?![a-z])")
_PREVIOUS = re.compile(r"(?i)(?<![a-z])prev(ious)?(?![a-z])")


def looks_like_log(head: Document) -> bool:
    """Whether its first lines start with times."""
    lines = head.text[:4096].strip().split("\n")[:6]
    return (
        "__REALTIME_TIMESTAMP" in lines[0]
        or sum(bool(line_time(line, EPOCH.replace(2024))) for line in lines) >= (len(lines) + 1) // 2
    )


def read_loose_log(head: Document, stream: Stream, intake: Intake) -> bool:
    """Returns False, and reads nothing, if nothing suggests that this is a log."""
    source = head.source
    if origin := commands.log_origin(head.command):
        intake.capture.logs.append(intake.scanner.scan(stream, source, origin, head.first_line))
        return True
    if "__REALTIME_TIMESTAMP" in head.text.partition("\n")[0]:
        stream, source = Stream.of(_journal_as_text(stream)), replace(source, is_rendered=True)
    unit = host_unit(head.command or head.file_name)
    is_journal = source.is_rendered or JOURNAL_LINE.search(head.text[:4096])
    if not (unit or is_journal or _LOG_NAME.search(head.command or head.file_name) or looks_like_log(head)):
        return False
    log = intake.scanner.scan(stream, source, LogOrigin(), head.first_line)
    if is_journal or unit:
        hosts = JOURNAL_LINE.findall(decode(log.ending[-4096:]))
        log.origin = LogOrigin(host=hosts[-1] if hosts else "", unit=unit or "journal")
        host_files(head, intake).logs.append(log)
    else:
        intake.capture.logs.append(log)
    return True


def _journal_as_text(stream: Stream) -> Iterator[bytes]:
    """`journalctl -o json` as `-o short-iso` would print it, one line for one line."""
    held = b""
    for chunk in stream.chunks():
        *lines, held = (held + chunk).split(b"\n")
        held = held[:LONGEST_LINE]
        yield b"".join(map(_journal_line, lines))
    if held:
        yield _journal_line(held)


def _journal_line(raw: bytes) -> bytes:
    try:
        entry = orjson.loads(raw)
        message = entry.get("MESSAGE") or ""
        if isinstance(message, list):
            message = decode(bytes(message)) if isinstance(message[0], int) else " ".join(map(str, message))
        time = parse_time(int(entry["__REALTIME_TIMESTAMP"]) // 10**6) or EPOCH
    except (ValueError, TypeError, LookupError, AttributeError):
        return raw + b"\n"
    program = f"{entry.get('SYSLOG_IDENTIFIER') or entry.get('_COMM', 'unknown')}[{entry.get('_PID', 0)}]"
    text = f"{time:%Y-%m-%dT%H:%M:%S}+0000 {entry.get('_HOSTNAME', 'localhost')} {program}: {message}"
    return text.replace("\n", " ").encode() + b"\n"


def match_logs_to_pods(captures: Sequence[Capture]) -> None:
    """Gives a loose log the pod that its path names."""
    pods: dict[str, dict[Ref, set[str]]] = defaultdict(dict)
    loose = [log for capture in captures for log in capture.logs if not log.origin.namespace]
    for ref, view in (found for capture in captures for found in capture.objects if loose and found[0].kind == "Pod"):
        lists = (dig(view.data, ("spec", key)) for key in ("initContainers", "containers"))
        names = {str(dig(item, ("name",))) for items in lists if isinstance(items, list) for item in items}
        pods[ref.name].setdefault(ref, set()).update(names)
    for log in loose:
        _match(log, pods)


def _match(log: Log, pods: dict[str, dict[Ref, set[str]]]) -> None:
    path = log.source.path.lower()
    if log.origin.pod:
        name = log.origin.pod if log.origin.pod in pods else ""
    else:
        name = max((run for run in _runs("/".join(path.split("/")[-3:])) if run in pods), key=len, default="")
    if not name:
        return
    rest = set(_runs(path.replace(name, "/", 1)))
    candidates = [ref for ref in pods[name] if len(pods[name]) == 1 or ref.namespace in rest]
    if len(candidates) != 1:
        return
    if log.origin.pod:
        log.origin = replace(log.origin, namespace=candidates[0].namespace)
    else:
        named = pods[name][candidates[0]].intersection(_runs(posixpath.basename(path).replace(name, "/", 1)))
        container = max(sorted(named), key=len, default="")
        log.origin = LogOrigin(candidates[0].namespace, name, container, bool(_PREVIOUS.search(path[-80:])))


def _runs(path: str) -> Iterator[str]:
    """Every run of whole words in a path that could be a name."""
    for part in re.findall(r"[a-z0-9.-]+", path):
        words = list(re.finditer(r"[a-z0-9]+", part))[:40]
        yield from (part[first.start() : last.end()] for index, first in enumerate(words) for last in words[index:])

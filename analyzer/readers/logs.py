"""Reads what is not a document as a log, and works out whose it is."""

import re
from collections.abc import Iterator
from dataclasses import replace

import orjson

from analyzer.archive import Stream
from analyzer.limits import LONGEST_LINE
from analyzer.readers import commands
from analyzer.readers.document import Document
from analyzer.readers.hosts import host_files
from analyzer.readers.intake import Intake
from analyzer.readers.log_paths import JOURNAL_LINE, host_unit
from analyzer.snapshot.logs import LogOrigin
from analyzer.snapshot.pods import GENERATED
from analyzer.snapshot.text import decode
from analyzer.snapshot.times import EPOCH, line_time, parse_time

_LOG_NAME = re.compile(r"(?i)(?<![a-z])(logs?|journal|syslog|dmesg)(?![a-z])")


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
    name, unit = head.command or head.file_name, _unit(head)
    is_journal = source.is_rendered or JOURNAL_LINE.search(head.text[:4096])
    if not (unit or is_journal or _LOG_NAME.search(name) or "/logs/" in f"/{source.path}" or looks_like_log(head)):
        return False
    log = intake.scanner.scan(stream, source, LogOrigin(), head.first_line)
    if is_journal or unit:
        hosts = JOURNAL_LINE.findall(decode(log.ending[-4096:]))
        log.origin = LogOrigin(host=hosts[-1] if hosts else "", unit=unit or "journal")
        host_files(head, intake).logs.append(log)
    else:
        intake.capture.logs.append(log)
    return True


def _unit(head: Document) -> str:
    """The host service that it is named after, unless it is that service's configuration or a pod's log."""
    name = head.command or head.file_name
    is_of_a_pod = re.search(f"-{GENERATED}{{5}}(?![a-z0-9])", name)  # such as `docker-proxy-x7k2p`
    if is_of_a_pod or "/etc/" in f"/{head.source.path}" or not (unit := host_unit(name)):
        return ""
    return unit if head.command or _LOG_NAME.search(name) or name.startswith(unit) or looks_like_log(head) else ""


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

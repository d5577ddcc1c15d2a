"""Redacts one member: by structure where it has one, as streamed text where it does not."""

import json
import re
from collections.abc import Iterator
from typing import Any

from analyzer.archive import Stream
from analyzer.limits import LONGEST_LINE, Limits
from analyzer.readers import commands, structured, tools
from analyzer.readers.dispatch import DUMP_MARKER, HEAD, whole
from analyzer.readers.document import Document
from analyzer.readers.json_text import parse_json
from analyzer.readers.parsed import Parsed
from analyzer.readers.sections import Finder, Splitter
from analyzer.readers.yaml_text import parse_yaml
from analyzer.snapshot.evidence import Source
from analyzer.snapshot.text import decode, plain
from collectors.collect import MASK, Redactor, is_user_data, redact_file

BLOCK = 1024 * 1024


class Cleaner:
    def __init__(self, redactor: Redactor, limits: Limits) -> None:
        self._redactor = redactor
        self._limits = limits

    def member(self, path: str, stream: Stream) -> Iterator[str]:
        head = stream.peek(HEAD)
        is_transcript = head.lstrip()[:1] != b"{" and not DUMP_MARKER.search(head) and commands.PROMPT.search(head)
        find: Finder = commands.PROMPT.search if is_transcript else DUMP_MARKER.search
        for section in Splitter(stream, find):
            marker = plain(decode(section.marker[0])) if section.marker else ""
            yield self._redactor.text(marker)
            place = Document(Source("", path), command=marker.strip() if is_transcript else "")
            is_log = marker.startswith("==== START")
            yield from self._streamed(section.stream) if is_log else self._section(place, section.stream)

    def _section(self, place: Document, stream: Stream) -> Iterator[str]:
        start = stream.peek(HEAD)
        head = Document(place.source, plain(decode(start)), command=place.command)
        name = place.command or place.source.path
        if not head.text.strip():
            yield from self._streamed(stream)
        elif tools.is_helm_values(head):
            self._redactor.counts["Helm values"] += 1
            yield f'"{MASK}"\n'
        elif is_user_data(name, head.text):
            yield redact_file(self._redactor, "user-data", whole(stream, name, self._limits))
        elif structured.is_json(head):
            yield self._json(plain(decode(whole(stream, name, self._limits))))
        elif structured.is_yaml(head):
            yield self._yaml(plain(decode(whole(stream, name, self._limits))))
        else:
            yield from self._streamed(stream)

    def _json(self, text: str) -> str:
        results = list(parse_json(text, self._limits))
        values = [result.value for result in results if isinstance(result, Parsed)]
        if not values:
            return self._redactor.text(text)
        documents = [json.dumps(self._redactor.data(value), indent=1, ensure_ascii=False) + "\n" for value in values]
        # What did not parse cannot be redacted by structure, so it goes; the list must still read as cut off.
        return "".join(documents) if len(values) == len(results) else "".join(map(_as_cut_off, documents))

    def _yaml(self, text: str) -> str:
        import yaml

        results = list(parse_yaml(text, self._limits))
        values: list[Any] = [self._redactor.data(result.value) for result in results if isinstance(result, Parsed)]
        if not values or not all(isinstance(value, dict | list) for value in values):
            return self._redactor.text(text)
        dumper = getattr(yaml, "CSafeDumper", yaml.SafeDumper)
        dumped: str = yaml.dump_all(values, Dumper=dumper, sort_keys=False, allow_unicode=True, width=10**6)
        return (
            dumped if len(values) == len(results) else dumped + '---\n"the rest could not be parsed, and was left out\n'
        )

    def _streamed(self, stream: Stream) -> Iterator[str]:
        """In blocks of whole lines, so that a log of any size fits in memory."""
        held = b""
        while data := stream.read(BLOCK):
            block = held + data
            end = block.rfind(b"\n") + 1 if stream.peek(1) else len(block)
            if stream.peek(1):
                end = _before_open_key(block, end)
            if not end and len(block) > LONGEST_LINE:
                end = block.rfind(b" ") + 1 or len(block)
            held = block[end:]
            yield self._redactor.text(plain(decode(block[:end])))


def _before_open_key(block: bytes, end: int) -> int:
    """Moves a cut to before a private key or a YAML block that would straddle it."""
    window = max(0, end - 20_000)
    openings = list(re.finditer(rb"(?m)^.*(?:-----BEGIN |: *[|>][+-]?\r?$|name: \S+\r?\n\Z)", block[window:end]))
    return window + openings[0].start() if openings and window else end


def _as_cut_off(document: str) -> str:
    return document.rstrip("\n").removesuffix("}").rstrip().removesuffix("]")

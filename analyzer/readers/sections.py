"""Splits a stream at marker lines, without holding any part in memory."""

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass

from analyzer.archive import Stream

LONGEST_MARKER = 4096
Finder = Callable[[bytes, int], re.Match[bytes] | None]


@dataclass
class Section:
    marker: re.Match[bytes] | None  # the line before it; None for what precedes the first marker
    first_line: int
    stream: Stream
    # A reader that counts the line feeds anyway sets this before it reads, and adds them to it, so it is done once.
    counted: int | None = None


class Splitter:
    def __init__(self, stream: Stream, find: Finder, first_line: int = 1) -> None:
        self._blocks = _whole_lines(stream)
        self._find = find
        self._block, self._offset = b"", 0
        self._line = first_line
        self._marker: re.Match[bytes] | None = None

    def __iter__(self) -> Iterator[Section]:
        while True:
            section = self._section = Section(self._marker, self._line, Stream.of(self._until_marker()))
            self._marker = None
            yield section
            section.stream.drain()
            self._line += section.counted or 0
            if self._marker is None:
                return

    def _until_marker(self) -> Iterator[bytes]:
        while True:
            if self._offset >= len(self._block):
                self._block, self._offset = next(self._blocks, b""), 0
                if not self._block:
                    return
            start, marker = self._offset, self._find(self._block, self._offset)
            self._offset = marker.end() if marker else len(self._block)
            uncounted = start if self._section.counted is None else marker.start() if marker else self._offset
            self._line += self._block.count(b"\n", uncounted, self._offset)
            self._marker = marker
            yield self._block[start : marker.start() if marker else None]
            if marker:
                return


def _whole_lines(stream: Stream) -> Iterator[bytes]:
    """Blocks that do not end inside a marker."""
    held = b""
    for chunk in stream.chunks():
        block = held + chunk
        end = max(block.rfind(b"\n") + 1, len(block) - LONGEST_MARKER)
        held = block[end:]
        if end:
            yield block[:end]
    if held:
        yield held

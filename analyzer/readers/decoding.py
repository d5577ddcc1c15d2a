"""Brings any text encoding to UTF-8, as a stream."""

import codecs
from collections.abc import Iterator

from analyzer.archive import Stream

_MARKS = [
    (codecs.BOM_UTF32_LE, "utf-32-le"),
    (codecs.BOM_UTF32_BE, "utf-32-be"),
    (codecs.BOM_UTF16_LE, "utf-16-le"),
    (codecs.BOM_UTF16_BE, "utf-16-be"),
]
_CONTROLS = bytes([*range(1, 7), *range(14, 27), *range(28, 32)])


def as_utf8(stream: Stream) -> Stream:
    head = stream.peek(512)
    if head.isascii() and b"\n" in head and b"\0" not in head:
        return stream
    mark, encoding = next(((mark, name) for mark, name in _MARKS if head.startswith(mark)), (b"", ""))
    if not encoding and len(head) > 7:
        even, odd = head[::2].count(0), head[1::2].count(0)
        if min(even, odd) == 0 and max(even, odd) > len(head) * 0.4:
            encoding = "utf-16-le" if odd else "utf-16-be"
    if encoding:
        stream.skip(len(mark))
        stream = Stream.of(text.encode() for text in codecs.iterdecode(stream.chunks(), encoding, "replace"))
    if stream.peek(3) == codecs.BOM_UTF8:
        stream.skip(3)
    head = stream.peek(4096)
    return Stream.of(_with_line_feeds(stream)) if b"\n" not in head and head.count(b"\r") > 1 else stream


def _with_line_feeds(stream: Stream) -> Iterator[bytes]:
    return (chunk.replace(b"\r\n", b"\n").replace(b"\r", b"\n") for chunk in stream.chunks())


def is_binary(head: bytes) -> bool:
    """A run of zeros, as a crash leaves in a log, does not make a file binary."""
    sample = head[:2048]
    controls = len(sample) - len(sample.translate(None, _CONTROLS))
    return controls > max(2, len(sample) // 50) or (b"\0" in sample[:32] and b"\n" not in head.lstrip(b"\0")[:400])

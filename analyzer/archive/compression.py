"""Recognises compressed data by its first bytes, and unpacks it as far as it is intact."""

import sys
import zlib
from collections.abc import Iterator
from importlib import import_module
from typing import Any

from analyzer.archive.stream import CHUNK, Stream

GZIP_WINDOW = 31
_GZIP, _XZ, _ZSTD = b"\x1f\x8b\x08", b"\xfd7zXZ\x00", b"\x28\xb5\x2f\xfd"


class _Inflater:
    """zlib's decompressor with the interface that the other formats share."""

    def __init__(self) -> None:
        try:
            from isal import isal_zlib

            self._inner: Any = isal_zlib.decompressobj(GZIP_WINDOW)
        except ImportError:
            self._inner = zlib.decompressobj(GZIP_WINDOW)
        self.needs_input, self.eof, self.unused_data = True, False, b""

    def decompress(self, data: bytes, max_length: int) -> bytes:
        unpacked: bytes = self._inner.decompress(self._inner.unconsumed_tail + data, max_length)
        self.needs_input = not self._inner.unconsumed_tail and len(unpacked) < max_length
        self.eof, self.unused_data = self._inner.eof, self._inner.unused_data
        return unpacked


def is_compressed(head: bytes) -> bool:
    return head.startswith((_GZIP, _XZ, _ZSTD)) or (head.startswith(b"BZh") and head[4:10] == b"1AY&SY")


def _decompressor(head: bytes) -> Any:
    if head.startswith(_GZIP):
        return _Inflater()
    if head.startswith(_XZ):
        return import_module("lzma").LZMADecompressor()
    if head.startswith(_ZSTD):
        return import_module("compression.zstd" if sys.version_info >= (3, 14) else "backports.zstd").ZstdDecompressor()
    return import_module("bz2").BZ2Decompressor()


def decompress(packed: Stream) -> Iterator[bytes]:
    """Unpacks every concatenated member in turn. Raises at the damage, after yielding what came before it."""
    pending = b""
    while True:
        pending += packed.read(16) if len(pending) < 16 else b""
        if not is_compressed(pending):
            return  # the end, or padding after it
        decompressor = _decompressor(pending)
        while not decompressor.eof:
            if decompressor.needs_input and not pending:
                # A failing call loses its output. So the pieces start small, and the checksum gets a call of its own.
                ahead = len(packed.peek(min(max(packed.position // 16, 2048), CHUNK // 2) + 8))
                pending = packed.read(ahead - 8 if ahead > 8 else ahead)
                if not pending:
                    raise EOFError
            data, pending = pending, b""
            try:
                yield decompressor.decompress(data, 4 * CHUNK)
            except Exception as error:  # the wording differs by library; the report must not
                raise ValueError("its compressed data is corrupt or fails the checksum") from error
        pending = decompressor.unused_data

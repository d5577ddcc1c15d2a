"""Opens containers within containers, by content and never by extension, under the limits."""

import posixpath
import re
from collections.abc import Iterator
from pathlib import Path
from typing import IO, NamedTuple

from analyzer.archive.compression import decompress, is_compressed
from analyzer.archive.directories import read_directory
from analyzer.archive.entry import Damage, Entry, Link, Listed
from analyzer.archive.read_ahead import read_ahead
from analyzer.archive.stream import Stream
from analyzer.archive.tars import BLOCK, is_tar, read_tar
from analyzer.errors import LimitExceeded
from analyzer.limits import Limits

LITTER = re.compile(r"/(__MACOSX/|\._[^/]*$|\.DS_Store$|Thumbs\.db$)")
ZIP_MAGIC = (b"PK\x03\x04", b"PK\x05\x06")
MOST_COMPRESSIONS = 3  # of one file; more count as nested archives


def is_container(head: bytes) -> bool:
    return is_compressed(head) or is_tar(head) or head.startswith(ZIP_MAGIC)


class Member(NamedTuple):
    """A file in the input. Its stream is valid until the next member is asked for."""

    path: str
    stream: Stream


class Walk:
    """One pass over one input. `damage` and `links` are complete once the members have all been taken."""

    def __init__(self, limits: Limits) -> None:
        self.damage: dict[str, Damage] = {}
        self.links: dict[str, str] = {}
        self.archives: list[str] = []  # those within the input
        self._limits = limits
        self._members = 0
        self._unpacked = 0
        self._declared = 0
        self._name = ""

    def directory(self, path: Path) -> Iterator[Member]:
        yield from self._container(read_directory(path), "", 0)

    def file(self, file: IO[bytes], name: str) -> Iterator[Member]:
        self._name = name
        yield from self._open(Stream(file.read), "", 0, file if file.seekable() else None)

    def _open(
        self, stream: Stream, path: str, depth: int, file: IO[bytes] | None = None, compressions: int = 0
    ) -> Iterator[Member]:
        head = stream.peek(BLOCK)
        if is_compressed(head):
            chunks = decompress(stream)
            # Only for the outermost file: a nested one shares its source with the reader of the archive around it.
            inner = Stream.of(self._counted(read_ahead(chunks) if file else chunks))
            deeper = self._deeper(depth) if compressions >= MOST_COMPRESSIONS else depth
            yield from self._open(inner, path, deeper, compressions=compressions + 1)
        elif is_tar(head):
            yield from self._container(read_tar(stream), path, self._deeper(depth))
        elif head.startswith(ZIP_MAGIC):
            yield from self._zip(stream, path, self._deeper(depth), file)
        else:
            yield Member(path or self._name, stream)
        if stream.error:
            self._damaged(path, stream.error)

    def _zip(self, stream: Stream, path: str, depth: int, file: IO[bytes] | None) -> Iterator[Member]:
        import tempfile

        from analyzer.archive.zips import read_zip

        # A zip is read from its end, so one that arrives as a stream is spooled to a nameless file.
        with tempfile.SpooledTemporaryFile(32 * 1024 * 1024) as spool:
            if file is None:
                for chunk in stream.chunks():
                    spool.write(chunk)
            yield from self._container(read_zip(file or spool), path, depth, inflates=True)

    def _container(self, listing: Iterator[Listed], path: str, depth: int, inflates: bool = False) -> Iterator[Member]:
        self.archives += [path] if path else []
        for item in listing:
            self._members += 1
            if self._members > self._limits.max_members:
                raise LimitExceeded(f"more than {self._limits.max_members:,} members", "--max-members")
            if isinstance(item, Damage):
                self._damaged(_join(path, item.path), item.why)
            elif LITTER.search("/" + item.name.replace("\\", "/")):
                continue
            elif isinstance(item, Link):
                self.links[_join(path, item.name)] = _join(path, item.target)
            else:
                yield from self._entry(item, _join(path, item.name) or "unnamed", depth, inflates)

    def _entry(self, entry: Entry, path: str, depth: int, inflates: bool) -> Iterator[Member]:
        self._declared += entry.size
        self._check_size(self._declared)
        stream = Stream.of(self._counted(entry.stream.chunks())) if inflates else entry.stream
        yield from self._open(stream, path, depth)
        if entry.stream.error:
            self._damaged(path, entry.stream.error)

    def _counted(self, chunks: Iterator[bytes]) -> Iterator[bytes]:
        for chunk in chunks:
            self._unpacked += len(chunk)
            self._check_size(self._unpacked)
            yield chunk

    def _check_size(self, size: int) -> None:
        limit = self._limits.max_unpacked_bytes
        if size > limit:
            raise LimitExceeded(f"it unpacks to more than {limit:,} bytes", "--max-unpacked-bytes")

    def _deeper(self, depth: int) -> int:
        if depth >= self._limits.max_archive_depth:
            raise LimitExceeded(f"archives are nested more than {depth} deep", "--max-archive-depth")
        return depth + 1

    def _damaged(self, path: str, why: str) -> None:
        self.damage.setdefault(path, Damage(path, why))


def _join(container: str, name: str) -> str:
    """Member names are only labels, never used to open a file."""
    cleaned = posixpath.normpath(name.replace("\\", "/")).lstrip("/")
    return "/".join(part for part in (container, cleaned) if part not in ("", "."))

"""Bounds on what an input may expand to."""

from dataclasses import dataclass

LONGEST_LINE = 1_000_000  # a longer line is cut, never refused


@dataclass(frozen=True, kw_only=True)
class Limits:
    """Each field has a command-line flag of the same name."""

    max_unpacked_bytes: int = 50 * 10**9
    max_members: int = 1_000_000
    max_archive_depth: int = 4
    max_document_bytes: int = 10**9
    max_document_depth: int = 200
    max_alias_expansion: int = 100

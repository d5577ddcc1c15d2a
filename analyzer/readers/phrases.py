"""Finds many plain phrases in a block of bytes at once, ignoring case."""

import re
from collections.abc import Sequence
from typing import Any

# Below this many bytes in all, searching for each phrase in turn is done before hyperscan has compiled them.
WORTH_COMPILING = 400_000


class PhraseFinder:
    def __init__(self, phrases: Sequence[str]) -> None:
        self._phrases = [phrase.encode() for phrase in phrases]
        self._searched = 0
        self._database: Any = None

    def find(self, block: bytes) -> list[tuple[int, int]]:
        """Each occurrence as the offset of its last byte and the phrase's index, in no order."""
        before, self._searched = self._searched, self._searched + len(block)
        if before <= WORTH_COMPILING < self._searched and self._phrases:
            self._database = self._compile()
        found: list[tuple[int, int]] = []
        if self._database is not None:
            self._database.scan(block, lambda index, _start, end, _flags, _context: found.append((end - 1, index)))
            return found
        lowered = block.lower()
        for index, phrase in enumerate(self._phrases):
            position = lowered.find(phrase)
            while position >= 0:
                found.append((position + len(phrase) - 1, index))
                position = lowered.find(phrase, position + len(phrase))
        return found

    def _compile(self) -> Any:
        try:
            import hyperscan
        except ImportError:
            return None
        database = hyperscan.Database()
        try:
            database.compile(
                expressions=[re.escape(phrase) for phrase in self._phrases],
                ids=list(range(len(self._phrases))),
                flags=hyperscan.HS_FLAG_CASELESS,
            )
        except hyperscan.error:
            return None  # a processor that it does not support
        return database

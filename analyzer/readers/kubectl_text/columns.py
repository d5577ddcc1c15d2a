"""Cuts the rows of a table into cells."""

import re

_SPACED_HEADINGS = (
    "LAST SEEN|FIRST SEEN|NOMINATED NODE|READINESS GATES|NODE SELECTOR|ACCESS MODES|RECLAIM POLICY|APP VERSION"
    "|LAST SCHEDULE|CREATED AT|SYNC STATUS|HEALTH STATUS|MIN AVAILABLE|MAX UNAVAILABLE|ALLOWED DISRUPTIONS"
)
_HEADING = re.compile(rf"{_SPACED_HEADINGS}|\S+")
# Where the alignment is lost: the cells that hold spaces.
_CELL = re.compile(r"\S+ \([^)]*\)|\S+ \+ \d+ more\.\.\.|\S+")


class Columns:
    def __init__(self, header: str) -> None:
        found = list(_HEADING.finditer(header))
        self.names = [heading[0].upper() for heading in found]
        self._starts = [heading.start() for heading in found] if "  " in header and "\t" not in header else []

    def cells(self, row: str) -> dict[str, str] | None:
        """By position, which allows for empty cells; by separators where a paste or a long list shifted the columns."""
        for cells in (self._by_position(row), row.split("\t"), re.split(r" {2,}", row.strip()), self._by_words(row)):
            if len(cells) == len(self.names):
                return dict(zip(self.names, map(str.strip, cells), strict=True))
        return None

    def _by_position(self, row: str) -> list[str]:
        starts = self._starts
        if not starts or len(row) <= starts[min(1, len(starts) - 1)]:
            return []
        cells = [row[start:end] for start, end in zip(starts, [*starts[1:], None], strict=True)]
        is_aligned = all(start >= len(row) or row[start - 2 : start] == "  " for start in starts[1:])
        is_aligned = is_aligned and not any("  " in cell.strip() for cell in cells[:-1])
        return cells if is_aligned and all(cell[:1] != " " or not cell.strip() for cell in cells[1:]) else []

    def _by_words(self, row: str) -> list[str]:
        words = list(_CELL.finditer(row))
        last = len(self.names) - 1
        if len(words) > last and self.names[last] in ("MESSAGE", "STATUS", "DESCRIPTION", "REQUEST", "LIMIT"):
            return [*(word[0] for word in words[:last]), row[words[last].start() :]]
        return [word[0] for word in words]

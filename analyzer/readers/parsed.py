"""What the JSON and YAML parsers yield. Lines count from the start of their text."""

from typing import Any, NamedTuple


class Parsed(NamedTuple):
    value: Any
    line: int
    is_whole: bool = True


class Unparsable(NamedTuple):
    why: str
    line: int

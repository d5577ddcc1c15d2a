"""What the JSON and YAML parsers yield. Lines count from the start of their text."""

from dataclasses import dataclass
from typing import Any


@dataclass(frozen=True)
class Parsed:
    value: Any
    line: int
    is_whole: bool = True


@dataclass(frozen=True)
class Unparsable:
    why: str
    line: int

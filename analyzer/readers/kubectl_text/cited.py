"""Builds an object out of values that each remember the line they came from."""

from dataclasses import dataclass
from typing import Any

from analyzer.snapshot.evidence import Source
from analyzer.snapshot.records import Fidelity, FieldPath, View

Place = tuple[int, str]  # a line's number and text


@dataclass(frozen=True, slots=True)
class At:
    value: Any
    place: Place


def view_of(data: dict[str, Any], place: Place, source: Source, fidelity: Fidelity) -> View:
    """Values that are None are left out, and so are the mappings that this leaves empty."""
    lines: dict[FieldPath, Place] = {(): place}
    return View(_strip(data, (), lines), source, fidelity, lines=lines)


def _strip(value: Any, path: FieldPath, lines: dict[FieldPath, Place]) -> Any:
    if isinstance(value, At):
        if value.value is not None:
            lines[path] = value.place
        stripped = _strip(value.value, path, lines)
        return {} if stripped is None and isinstance(value.value, dict) else stripped
    if isinstance(value, dict):
        items = ((key, _strip(item, (*path, key), lines)) for key, item in value.items())
        return {key: item for key, item in items if item is not None} or None
    if isinstance(value, list):
        return [_strip(item, (*path, index), lines) for index, item in enumerate(value)]
    return value

"""The indented `Key: value` outline of `kubectl describe`."""

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from typing import Any

from analyzer.readers.kubectl_text import values
from analyzer.readers.kubectl_text.cited import At, Place
from analyzer.readers.kubectl_text.columns import Columns

_KEYED = re.compile(r"( *)([\w#][\w ./()-]{0,200}?):(?: +(.*))?$")
DEEPEST = 40


@dataclass
class Entry:
    """One line, and the lines indented below it. One that is missing is empty, so lookups can be chained."""

    key: str = ""
    value: str = ""
    place: Place = (0, "")
    children: list["Entry"] = field(default_factory=list)

    def __bool__(self) -> bool:
        return self.place[0] > 0

    def __getitem__(self, key: str) -> "Entry":
        return next((child for child in self.children if child.key == key), None) or Entry()

    __iter__ = None

    def at(self, convert: Callable[[str], Any] = values.text) -> At | None:
        return At(convert(self.value), self.place) if self else None

    def holding(self, value: Any) -> At | None:
        return At(value, self.place) if self else None

    def below(self) -> Iterator[Place]:
        for child in self.children:
            yield child.place
            yield from child.below()

    def items(self) -> list[tuple[str, Place]]:
        """Its value, and each line that continues it."""
        found = [(self.value, self.place), *((place[1].strip(), place) for place in self.below())]
        return [(text, place) for text, place in found if values.text(text)]

    def mapping(self) -> At | None:
        return self.holding({child.key: child.at() for child in self.children if child.key})

    def table(self) -> Iterator[tuple[dict[str, str], Place]]:
        """The rows below a header and its line of dashes."""
        places = list(self.below())
        columns = Columns(places[0][1]) if places else None
        for place in places[2:]:
            words = dict(zip(columns.names, place[1].split(), strict=False)) if columns else {}
            yield (columns and columns.cells(place[1])) or words, place


def outline(lines: list[Place]) -> Entry:
    root = Entry(place=lines[0])
    stack: list[tuple[int, Entry]] = [(-1, root)]
    free_text: Entry | None = None  # a message or a ConfigMap's data, in which any line can look like a key
    for index, place in enumerate(lines):
        text = place[1].expandtabs(8).rstrip()
        match = _KEYED.match(text)
        if free_text and not _ends_free_text(free_text, text):
            free_text.children.append(Entry(place=place))
            continue
        free_text = None
        if not text:
            continue
        indent = len(text) - len(text.lstrip(" "))
        entry = Entry(match[2], match[3] or "", place) if match else Entry(place=place)
        while stack[-1][0] >= indent or len(stack) > DEEPEST:
            stack.pop()
        parent = stack[-1][1]
        parent.children.append(entry)
        stack.append((indent, entry))
        if text in ("Data", "Events:") or (entry.key == "Message" and _exit_code_follows(parent, lines, index)):
            entry.key, free_text = entry.key or text, entry
    return root


def _exit_code_follows(parent: Entry, lines: list[Place], index: int) -> bool:
    return parent.value == "Terminated" and any("  Exit Code: " in text for _, text in lines[index : index + 200])


def _ends_free_text(entry: Entry, text: str) -> bool:
    if entry.key == "Message":
        return bool(re.match(r" +Exit Code: +-?\d+$", text))
    return entry.key == "Data" and bool(re.match(r"Events:(?: +<none>)?$", text))

"""What a tar, zip or directory lists."""

from typing import NamedTuple

from analyzer.archive.stream import Stream


class Entry(NamedTuple):
    name: str
    stream: Stream
    size: int = 0  # as declared, where it is


class Link(NamedTuple):
    name: str
    target: str  # from the container's root


class Damage(NamedTuple):
    path: str  # empty for the container as a whole
    why: str


Listed = Entry | Link | Damage

"""What a tar, zip or directory lists."""

from dataclasses import dataclass

from analyzer.archive.stream import Stream


@dataclass(frozen=True)
class Entry:
    name: str
    stream: Stream
    size: int = 0  # as declared, where it is


@dataclass(frozen=True)
class Link:
    name: str
    target: str  # from the container's root


@dataclass(frozen=True)
class Damage:
    path: str  # empty for the container as a whole
    why: str


Listed = Entry | Link | Damage

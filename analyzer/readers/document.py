"""What a reader is given."""

import posixpath
from dataclasses import dataclass

from analyzer.snapshot.evidence import Source
from analyzer.snapshot.text import Text


@dataclass(frozen=True)
class Document:
    """A file, or the part of a terminal transcript that one command printed."""

    source: Source
    text: str = ""
    first_line: int = 1
    command: str = ""
    host: str = ""  # from the shell prompt

    @property
    def folder(self) -> str:
        return posixpath.dirname(self.source.path)

    @property
    def file_name(self) -> str:
        return posixpath.basename(self.source.path)

    def with_text(self, text: str) -> "Document":
        return Document(self.source, text, self.first_line, self.command, self.host)

    def as_text(self, about: str = "", has_context: bool = False) -> Text:
        return Text(self.source, self.text, self.first_line, self.command, about, has_context)

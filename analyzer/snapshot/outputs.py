"""The output of tools such as helm, tofu, aws and krci."""

from dataclasses import dataclass

from analyzer.snapshot.fields import Field
from analyzer.snapshot.text import Text


@dataclass(frozen=True, eq=False)
class Output:
    tool: str
    text: Text
    data: Field  # empty unless the output is JSON

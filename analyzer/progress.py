"""How far a long run has got, for whoever wants to show it."""

from dataclasses import dataclass


@dataclass
class Progress:
    step: str = "Reading"
    files: int = 0

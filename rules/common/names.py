"""Spotting a typo."""

from collections.abc import Iterable
from difflib import get_close_matches

from analyzer import quote


def nearest(name: str, known: Iterable[str], cutoff: float = 0.75) -> str:
    return next(iter(get_close_matches(name, sorted(set(known) - {name}), 1, cutoff)), "")


def did_you_mean(name: str, known: Iterable[str]) -> str:
    """A sentence to append, or nothing."""
    return f" The nearest name that exists is {quote(match)}." if (match := nearest(name, known)) else ""

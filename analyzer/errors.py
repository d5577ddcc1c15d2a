"""Errors that are the user's to fix. The command line prints each as one line and exits with 2."""

from collections.abc import Iterable


class AnalyzerError(Exception):
    """An input, option or rule pack cannot be used. The message says why."""


class LimitExceeded(AnalyzerError):
    def __init__(self, what: str, flag: str) -> None:
        super().__init__(f"{what}; raise the limit with {flag} if you trust this input")


def did_you_mean(name: str, known: Iterable[str]) -> str:
    """A clause to end a message with, or nothing."""
    import difflib

    candidates = sorted(known)
    containing = sorted((c for c in candidates if name and name in c), key=len)
    nearest = difflib.get_close_matches(name, candidates, 1, 0.6) or containing
    nearest = nearest or difflib.get_close_matches(name, [c for c in candidates if c[:1] == name[:1]], 1, 0.3)
    return f"; did you mean {nearest[0]}?" if nearest else ""

"""Errors that are the user's to fix. The command line prints each as one line and exits with 2."""


class AnalyzerError(Exception):
    """An input, option or rule pack cannot be used. The message says why."""


class LimitExceeded(AnalyzerError):
    def __init__(self, what: str, flag: str) -> None:
        super().__init__(f"{what}; raise the limit with {flag} if you trust this input")

"""Kubernetes quantities, such as `250m` and `64Mi`."""

import re
from fractions import Fraction

_SUFFIXES = {"n": Fraction(1, 10**9), "u": Fraction(1, 10**6), "m": Fraction(1, 1000), "": Fraction(1)}
_SUFFIXES |= {suffix: Fraction(1000**power) for power, suffix in enumerate("kMGTPE", 1)}
_SUFFIXES |= {f"{suffix}i": Fraction(1024**power) for power, suffix in enumerate("KMGTPE", 1)}
_QUANTITY = re.compile(r"([+-]?(?:\d{1,30}\.?\d{0,30}|\.\d{1,30})(?:[eE][+-]?\d{1,2})?)([a-zA-Z]*)")


def parse_quantity(text: str) -> Fraction | None:
    match = _QUANTITY.fullmatch(text.strip())
    return Fraction(match[1]) * _SUFFIXES[match[2]] if match and match[2] in _SUFFIXES else None


def format_quantity(amount: Fraction, resource: str) -> str:
    if resource == "cpu":
        return str(amount) if amount.denominator == 1 else f"{round(amount * 1000)}m"
    for suffix in ("Ti", "Gi", "Mi"):
        if amount >= _SUFFIXES[suffix]:
            return f"{float(amount / _SUFFIXES[suffix]):.1f}".removesuffix(".0") + suffix
    return str(round(amount))

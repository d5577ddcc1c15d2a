"""Events from a table or from the end of a description."""

import re
from typing import Any

from analyzer.snapshot.times import parse_duration


def event(
    subject: dict[str, str], kind: str, reason: str, age: str, message: str, count: int | None = None
) -> dict[str, Any]:
    """`age` is `5m`, or `5m (x12 over 1h)` for one that repeats."""
    repeats = re.search(r"\(x(\d{1,9}) over (\S+)\)", age)
    last = parse_duration(age.partition(" ")[0])
    return {
        "involvedObject": subject,
        "type": kind,
        "reason": reason,
        "message": message,
        "count": int(repeats[1]) if repeats else count,
        "lastTimestamp": last,
        "firstTimestamp": parse_duration(repeats[2]) if repeats else last,
    }

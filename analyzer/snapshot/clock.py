"""Settles when an input was captured. File times and expiry dates never count."""

from collections import defaultdict
from collections.abc import Iterator
from datetime import datetime, timedelta
from typing import Any

from analyzer.snapshot.capture import Capture
from analyzer.snapshot.records import Fidelity, dig
from analyzer.snapshot.times import parse_time

# Ages in tables are still comparable when nothing gives the date.
STAND_IN_TIME = datetime.fromisoformat("2000-01-01T00:00:00Z")
_OWN_TIMES = [
    ("spec", "renewTime"),
    ("lastTimestamp",),
    ("eventTime",),
    ("series", "lastObservedTime"),
    ("updated",),
    ("lease", "renewTime"),
]
_STATE_TIMES = [("state", "running", "startedAt"), ("state", "terminated", "finishedAt")]
_STATE_TIMES += [("lastState", "terminated", "finishedAt")]


def settle_time(capture: Capture) -> None:
    if capture.captured_at is None:
        capture.captured_at, capture.time_basis = _newest_activity(capture)
    now = capture.captured_at or STAND_IN_TIME
    for log in [*capture.logs, *(log for host in capture.hosts for log in host.logs)]:
        log.captured_at = capture.captured_at
    for _, view in capture.objects:
        if view.fidelity < Fidelity.FULL:
            view.data = _with_ages_resolved(view.data, now)


def _newest_activity(capture: Capture) -> tuple[datetime | None, str]:
    # One format is enough to compare as text, which spares parsing a time for every object.
    stamps = {stamp for _, view in capture.objects for stamp in _stamps(view.data) if isinstance(stamp, str)}
    uniform = {stamp for stamp in stamps if stamp.endswith("Z") and stamp[:1] == "2"}
    newest = max(filter(None, map(parse_time, [*sorted(uniform)[-8:], *(stamps - uniform)])), default=None)
    if (by_ages := max(_times_from_ages(capture), default=None)) and (not newest or by_ages > newest):
        return by_ages, "the ages in its tables and events"
    if newest and any(ref.kind == "Lease" for ref, _ in capture.objects):
        return newest, "the newest lease, heartbeat or event"
    logged = []
    for log in [*capture.logs, *(log for host in capture.hosts for log in host.logs)]:
        log.captured_at = newest
        # A time without a zone may be local, and so hours ahead of the objects' times.
        if (time := log.last_time()) and (not newest or log.has_zone() or time - newest < timedelta(minutes=30)):
            logged.append(time)
    if logged and (not newest or max(logged) > newest):
        return max(logged), "the newest log line"
    return newest, "the newest heartbeat, event or change" if newest else "unknown"


def _times_from_ages(capture: Capture) -> Iterator[datetime]:
    """Where one view gives a moment as a time and another as an age, their sum is when the age was printed."""
    moments: dict[tuple[object, ...], list[Any]] = defaultdict(list)
    if not any(view.fidelity < Fidelity.FULL for _, view in capture.objects):
        return
    for ref, view in capture.objects:
        data = view.data
        if ref.kind == "Event" and data.get("reason") == "Scheduled":
            moments["start", ref.namespace, str(dig(data, ("involvedObject", "name")))].append(
                data.get("lastTimestamp")
            )
        elif ref.kind != "Event":
            moments["creation", ref].append(dig(data, ("metadata", "creationTimestamp")))
            moments["start", ref.namespace, ref.name].append(
                dig(data, ("status", "startTime")) if ref.kind == "Pod" else None
            )
            if dig(data, ("status", "containerStatuses", 1)) is None:
                moments["exit", ref].append(dig(data, ("status", "containerStatuses", 0, *_STATE_TIMES[-1])))
    for found in moments.values():
        ages, times = [m for m in found if isinstance(m, timedelta)], list(filter(None, map(parse_time, found)))
        if ages and times:
            yield min(times) + min(ages)


def _stamps(data: Any) -> Iterator[Any]:
    yield dig(data, ("metadata", "creationTimestamp"))
    for path in _OWN_TIMES:
        if path[0] in data:
            yield dig(data, path)
    status = data.get("status")
    if isinstance(status, dict):
        for condition in _items(status, "conditions"):
            yield from map(condition.get, ("lastHeartbeatTime", "lastTransitionTime", "lastUpdateTime"))
        for container in _items(status, "containerStatuses") + _items(status, "initContainerStatuses"):
            yield from (dig(container, path) for path in _STATE_TIMES)


def _items(status: dict[str, Any], key: str) -> list[dict[str, Any]]:
    items = status.get(key)
    return [item for item in items if isinstance(item, dict)] if isinstance(items, list) else []


def _with_ages_resolved(data: Any, now: datetime) -> Any:
    if isinstance(data, dict):
        return {key: _with_ages_resolved(value, now) for key, value in data.items()}
    if isinstance(data, list):
        return [_with_ages_resolved(value, now) for value in data]
    return now - data if isinstance(data, timedelta) else data

"""What the kubelet says about a container's probes."""

from datetime import timedelta

from analyzer import Container, Event, Field

# The kubelet posts a repeating event only every few minutes.
EVENT_LAG = timedelta(minutes=15)


def probe_failure(container: Container, probe: str) -> Event | None:
    """The latest failure of its `liveness`, `readiness` or `startup` probe."""
    if container.spec["image"] and not container.spec[f"{probe}Probe"]:
        return None
    failures = (event for event in reversed(container.events) if event.reason == "Unhealthy")
    return next((event for event in failures if event.message.lower().startswith(f"{probe} probe")), None)


def killed_by_probe(container: Container) -> tuple[str, Event] | None:
    """The probe that ended its last run, and the event that says so."""
    exit_code, reason = container.last_exit["exitCode"].number, container.last_exit["reason"].text
    if reason == "OOMKilled":
        return None
    began, ended = container.last_exit["startedAt"].time, container.last_exit["finishedAt"].time
    for probe in ("liveness", "startup"):
        killings = (e for e in reversed(container.events) if f"{container.name} failed {probe} probe" in e.message)
        event = next(killings, None) or (probe_failure(container, probe) if exit_code in (137, 143) else None)
        if event is None:
            continue
        seen = event.last_seen
        in_last_run = not (seen and began) or seen >= began
        # A run shorter than the probe's patience was not ended by it.
        had_time = not (began and ended) or ended - began >= _patience(container.spec[f"{probe}Probe"])
        repeats = event.count > 2 and (exit_code in (0, 2, 137, 143) or event.is_within(EVENT_LAG))
        # A Go program exits with 2 on a panic as well as on the kubelet's signal.
        words = container.last_words
        ended_itself = exit_code not in (0, 137, 143) and bool(words and words.is_marked)
        if had_time and (in_last_run or (repeats and not ended_itself)):
            return probe, event
    return None


def _patience(probe: Field) -> timedelta:
    waits = max(probe["failureThreshold"].number - 1, 0) * probe["periodSeconds"].number
    return timedelta(seconds=min(probe["initialDelaySeconds"].number + waits, 86400) - 1)


def describe_probe(probe: Field) -> str:
    if probe["httpGet"]:
        return f"GET {probe['httpGet.path'].text or '/'} on port {probe['httpGet.port'].text}"
    for key, name in (("tcpSocket", "TCP"), ("grpc", "gRPC")):
        if probe[key]:
            return f"{name} on port {probe[key]['port'].text}"
    return "a command" if probe["exec"] else "details not in the bundle"

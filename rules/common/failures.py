"""Ties a log line to a container's failure. A line that state does not agree with is no fault."""

import re
from collections.abc import Iterator
from datetime import timedelta
from typing import NamedTuple

from analyzer import QUIET, Container, Finding, Line, Signature, Snapshot
from rules.common.pods import about_crash, about_pod, as_wait, is_crashing
from rules.common.probes import killed_by_probe

MOMENTS = timedelta(seconds=15)


class LoggedFailure(NamedTuple):
    container: Container
    line: Line
    match: re.Match[str]

    @property
    def effect(self) -> str:
        return "exits" if self.container.is_crashing else "does not become ready"

    @property
    def is_decisive(self) -> bool:
        words = self.container.last_words
        return bool(words and words.line.number == self.line.number)

    def finding(self, finding: Finding, is_definite: bool = True) -> Finding:
        if self.container.is_crashing:
            return about_crash(self.container, finding)
        return (about_pod if is_definite else as_wait)(self.container.pod, finding)


def failing_with(snapshot: Snapshot, signature: Signature) -> Iterator[LoggedFailure]:
    """Containers whose last words match, and unready ones that still log a match."""
    for container in snapshot.failing_containers():
        words = container.last_words
        was_killed = container.last_exit["reason"].text == "OOMKilled"
        if words and not was_killed and (found := words.find(signature)):
            is_still_saying = found[0].number >= (words.lines or [words.line])[-1].number - 3
            if is_still_saying or not killed_by_probe(container):
                yield LoggedFailure(container, *found)
    for container in snapshot.once(running_unready):
        log = container.log()
        if log and (line := log.hits(signature).last) and (match := signature.match(line.text)):
            age = snapshot.age(log.time(line))
            if log.is_near_the_end(line) or (age is not None and age <= QUIET / 5):
                yield LoggedFailure(container, line, match)


def failing_after(snapshot: Snapshot, signature: Signature) -> Iterator[LoggedFailure]:
    """Also containers that logged a match just before they ended on an exception that hides its cause."""
    direct = {failure.container: failure for failure in failing_with(snapshot, signature)}
    yield from direct.values()
    for container in snapshot.failing_containers():
        words = container.last_words
        if container in direct or not words or container.last_exit["reason"].text == "OOMKilled":
            continue
        for log in filter(None, (container.log(), container.log(previous=True))):
            line = log.hits(signature).last
            if not line or line.source != words.line.source or not (match := signature.match(line.text)):
                continue
            logged, ended = log.time(line), log.time(words.line)
            if logged and ended and abs(ended - logged) <= MOMENTS:
                yield LoggedFailure(container, line, match)
                break


def running_unready(snapshot: Snapshot) -> list[Container]:
    pods = (pod for pod in snapshot.unready_pods() if not is_crashing(pod))
    return [c for pod in pods for c in pod.containers if c.is_running and not c.is_ready]

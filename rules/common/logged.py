"""Errors that a controller keeps logging, although its pod may look healthy."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from datetime import timedelta

from analyzer import QUIET, Container, Finding, Line, Log, Pod, Ref, Signature, Snapshot
from rules.common.pods import about_crash, about_pod


@dataclass(frozen=True)
class LoggedError:
    log: Log
    line: Line
    container: Container | None  # None: the bundle does not say whose log it is

    @property
    def subject(self) -> Ref:
        return self.container.workload if self.container else Ref("Log", "", self.log.source.path)

    def finding(self, finding: Finding) -> Finding:
        """Takes the place of the crash loop or failing probe that the error causes."""
        container = self.container
        if container and container.is_crashing:
            return about_crash(container, finding)
        if container and container.pod.is_live and not container.pod.is_ready:
            return about_pod(container.pod, finding)
        return replace(finding, affected=[container.pod.ref] if container else [])


def logged_errors(
    snapshot: Snapshot, signature: Signature, within: timedelta = QUIET, times: int = 2
) -> Iterator[LoggedError]:
    """A match that ended a crashing container, or that was logged `times` times and lately."""
    for log in snapshot.logs():
        hits = log.hits(signature)
        if not (line := hits.last) or log.origin.unit:
            continue
        pod = snapshot.get(Pod, log.origin.pod, log.origin.namespace)
        container = next((c for c in pod.containers if c.log(log.origin.previous) is log), None) if pod else None
        if container and container.is_crashing:
            is_current = bool(container.last_words and container.last_words.find(signature)) or (
                hits.count >= times and log.is_near_the_end(line)
            )
        elif log.origin.previous or (pod and pod["status"] and not pod.is_live):
            continue
        else:
            age = snapshot.age(log.time(line))
            is_recent = log.is_near_the_end(line) if age is None else age <= within
            is_unready = bool(pod and pod.is_live and not pod.is_ready)
            is_current = is_recent and (hits.count >= times or is_unready)
        if is_current:
            yield LoggedError(log, line, container)

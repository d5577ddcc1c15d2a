"""Failed image pulls, each with the registry's own answer and what kind of answer it is."""

import re
from collections.abc import Iterator
from enum import Enum
from typing import NamedTuple

from analyzer import Container, Event, Field, Finding, Snapshot
from rules.common.pods import about_pod, waiting_containers

PULL_STATES = (
    "ErrImagePull",
    "ImagePullBackOff",
    "InvalidImageName",
    "ErrImageNeverPull",
    "RegistryUnavailable",
    "ImageInspectError",
)
# The node failed after the registry had answered, whatever else the message says.
LOCAL_FAILURE = r"failed to extract layer|no space left on device|failed to (?:prepare|commit) (?:extraction )?snapshot"


class Answer(Enum):
    """In the order in which they are tried. Status codes count only beside their words: digests hold digits too."""

    INVALID_NAME = r"invalid reference format|couldn't parse image (name|reference)|InvalidImageName"
    NEVER_PULLED = r"pull policy of Never|ErrImageNeverPull"
    WRONG_PLATFORM = r"no match for platform|no matching manifest for|no image found in (manifest list|image index) for"
    RATE_LIMITED = r"toomanyrequests|429 Too Many Requests|pull rate limit"
    UNTRUSTED = r"x509: |server gave HTTP response to HTTPS client|tls: failed to verify"
    UNAUTHORIZED = (
        r"401 Unauthorized|403 Forbidden|\bunauthorized\b|pull access denied|no basic auth credentials"
        r"|authentication required|access to the resource is denied|insufficient_scope|(?<!permission )denied: "
    )
    NOT_FOUND = r"manifest unknown|: not found|manifest for \S+ not found|name unknown|404 Not Found|code = NotFound"
    UNREACHABLE = (
        r"i/o timeout|TLS handshake timeout|no such host|server misbehaving|connection refused|no route to host"
        r"|network is unreachable|proxyconnect|connection reset by peer|failure in name resolution|: Try again"
        r"|request canceled while waiting for connection|50[234] (Bad Gateway|Service Unavailable|Gateway Time)"
        r"|failed to do request: .*(: EOF|deadline exceeded)"
    )
    UNKNOWN = r""


class Pull(NamedTuple):
    container: Container
    answer: Answer
    said: Field | Event  # where the answer is
    text: str

    @property
    def registry(self) -> str:
        return registry_of(self.container.image)

    @property
    def last_part(self) -> str:
        """The answer without the layers of wrapping before it."""
        return re.split(
            r'(?:failed to (?:resolve (?:reference|image)|do request|pull and unpack image)(?: "[^"]*")?|desc =):? ',
            self.text,
        )[-1]

    @property
    def network_error(self) -> str:
        """What follows the request's URL."""
        return self.last_part.rpartition('": ')[2]

    def finding(self, finding: Finding) -> Finding:
        return about_pod(self.container.pod, finding, f"{self.container.name} has no image")


def registry_of(image: str) -> str:
    first, slash, _ = image.partition("/")
    return first if slash and ("." in first or ":" in first or first == "localhost") else "docker.io"


def pulls(snapshot: Snapshot, *answers: Answer) -> Iterator[Pull]:
    return (pull for pull in snapshot.once(_pulls) if pull.answer in answers)


def _pulls(snapshot: Snapshot) -> list[Pull]:
    return [_pull(container) for container in waiting_containers(snapshot, *PULL_STATES)]


def _pull(container: Container) -> Pull:
    """In back-off the status may say only that; the reason is then in an event."""
    message, reason = container.waiting["message"], container.waiting["reason"]
    events = [e for e in reversed(container.events) if e.is_warning and f'"{container.image}' in e.message]
    candidates: list[tuple[Field, str]] = [
        (message, message.text),
        *((e, e.message) for e in events),
        (reason, reason.text),
    ]
    for said, text in candidates:
        if re.search(LOCAL_FAILURE, text):
            return Pull(container, Answer.UNKNOWN, said, text)
        without_name = text.replace(container.image, "IMAGE") if container.image else text
        answer = next(answer for answer in Answer if re.search(answer.value, without_name, re.I))
        if answer is not Answer.UNKNOWN:
            return Pull(container, answer, said, text)
    said, text = next((candidate for candidate in candidates[1:-1] + candidates if candidate[1]), candidates[-1])
    return Pull(container, Answer.UNKNOWN, said, text)

"""Clients whose database rejects their user or password."""

import re
from collections.abc import Iterator
from datetime import timedelta
from itertools import product

from analyzer import (
    Confidence,
    Finding,
    Owner,
    PersistentVolumeClaim,
    Pod,
    Resource,
    Secret,
    Signature,
    Snapshot,
    StatefulSet,
    Tier,
    kubectl,
    quote,
    rule,
)
from rules.common.failures import failing_after, failing_with
from rules.common.volumes import claims_of
from rules.kubernetes.databases import server_answer

LOGIN_REFUSED = Signature("access denied for user", "password authentication failed for", "wrongpass invalid")


BAD_PASSWORD = Signature(
    "password authentication failed for user",
    "Access denied for user",
    pattern=r"failed for user \W*([\w.-]+)|denied for user '([^']+)'\S* \(using password: YES",
)


DATABASE = re.compile(r"postgres|mysql|mariadb|timescale|postgis")


@rule("database-login-refused", owner=Owner.APPLICATION, needs=[Pod], signatures=[LOGIN_REFUSED])
def database_login_refused(snapshot: Snapshot) -> Iterator[Finding]:
    """A container exits or stays unready because its database rejects its user or password.

    The database is then up and reachable. The same line in the log of a ready pod, such as the database's, is not this.
    """
    for failure in failing_after(snapshot, LOGIN_REFUSED):
        container, workload = failure.container, failure.container.workload
        finding = Finding(
            subject=workload,
            title="its database rejects its credentials",
            cause=f"The {container} of {workload} {failure.effect} because its database rejects the login: "
            f"{quote(server_answer(failure.line))}.",
            evidence=[failure.line],
            next_steps=[
                f"Compare the user and password that {workload} is given with the database's, and correct the Secret "
                "or the account. A database keeps the password from its first start, whatever its Secret says later.",
                f"Restart the pods, so that they read the Secret again: {kubectl('rollout restart', workload)}",
            ],
            confidence=Confidence.CONFIRMED if container.is_crashing else Confidence.LIKELY,
        )
        yield failure.finding(finding)


def _older_data(snapshot: Snapshot) -> dict[str, tuple[PersistentVolumeClaim, Resource]]:
    """By namespace, a database's claim that is older than its password's Secret or, without that, its StatefulSet."""
    found = {}
    for pod in snapshot.all(Pod):
        claims = [snapshot.get(PersistentVolumeClaim, name, pod.namespace) for name in claims_of(pod)]
        if not claims or not any(DATABASE.search(container.image) for container in pod.containers):
            continue
        variables = (v for c in pod.containers for v in c.spec["env"].each() if "PASSWORD" in v["name"].text)
        names = [variable["valueFrom.secretKeyRef.name"].text for variable in variables] or [pod.workload.name]
        secrets: list[Resource | None] = [snapshot.get(Secret, name, pod.namespace) for name in names]
        installed = secrets if any(secrets) else [snapshot.get(StatefulSet, pod.workload.name, pod.namespace)]
        for newer, claim in product(filter(None, installed), filter(None, claims)):
            if claim.created and newer.created and newer.created - claim.created > timedelta(minutes=5):
                found[pod.namespace] = claim, newer
    return found


@rule("database-keeps-old-password", owner=Owner.APPLICATION, needs=[Pod], signatures=[BAD_PASSWORD], tier=Tier.PRECISE)
def keeps_old_password(snapshot: Snapshot) -> Iterator[Finding]:
    """A database rejects its clients' password, because a reinstall generated a new one for data that was kept.

    It takes a claim that is older than the installation. One stray client in a ready database's log does not count.
    """
    for failure in failing_with(snapshot, BAD_PASSWORD):
        pod, user = failure.container.pod, failure.match[1] or failure.match[2]
        if not (older := snapshot.once(_older_data).get(pod.namespace)):
            continue
        claim, newer = older
        finding = Finding(
            subject=pod.workload,
            title=f"the database has an older password for user {user}",
            cause=f"The {failure.container} of {pod.workload} {failure.effect} because password authentication fails "
            f"for database user {quote(user)}. {newer} is newer than the data in {claim}, so a reinstall probably "
            "generated a new password in the Secret while the volume kept the old one.",
            evidence=[failure.line, claim["metadata.creationTimestamp"], newer["metadata.creationTimestamp"]],
            next_steps=[
                "Put the earlier password back into the Secret, or set the user's password in the database to the "
                "Secret's. Deleting the claim also resets it, but loses the data.",
                f"Restart the pods of {pod.workload}, and keep the password in a Secret that outlives a reinstall.",
            ],
            confidence=Confidence.LIKELY,
            shared_cause=str(claim),
        )
        yield failure.finding(finding)

"""Releases that failed or never finished."""

import re
from collections.abc import Iterator
from datetime import timedelta

from analyzer import (
    Confidence,
    Finding,
    Gap,
    Line,
    Owner,
    Ref,
    Release,
    Severity,
    Snapshot,
    Tier,
    Workload,
    command,
    duration,
    listed,
    parse_duration,
    quote,
    rule,
    tool_output,
)
from rules.common import capabilities
from rules.common.pods import is_crashing

DEFAULT_TIMEOUT = timedelta(minutes=5)
TIMED_OUT = r"context deadline exceeded|timed out waiting for the condition|not ready\. status|resource not ready"
FAILED = "failed"


def _workloads(release: Release) -> list[Workload]:
    parts = set(release.snapshot.relations.parts(release.ref))
    return [workload for workload in release.snapshot.workloads() if workload.ref in parts]


def _is_healthy(workload: Workload) -> bool:
    pods = [pod for pod in workload.pods if pod.is_live]
    return workload.ready >= workload.wanted and all(pod.is_ready and not is_crashing(pod) for pod in pods)


def _printed(release: Release, pattern: str) -> Line | None:
    """The last line with this pattern that helm printed for the release."""
    name = re.compile(rf"(?<!\S){re.escape(release.name)}(?!\S)")
    is_only_suspect = [r for r in release.snapshot.all(Release) if r.status != "deployed"] == [release]
    texts = (output.text for output in release.snapshot.outputs("helm"))
    ours = [text for text in texts if (name.search(text.command) if text.command else is_only_suspect)]
    return ours[-1].find(pattern) if ours else None


def _failure_text(release: Release) -> str:
    printed = _printed(release, r"^Error: ")
    return release.current["description"].text or (printed.text if printed else "")


def _upgrade(release: Release) -> str:
    version = re.search(r"-(v?\d+\.\d+.*)$", release.current["chart"].text)
    template = "helm upgrade {} CHART -n {}" + (" --version {}" if version else "") + " --reuse-values --wait"
    return command(template, release.name, release.namespace or "NAMESPACE", version and version[1])


def _status_check(release: Release) -> str:
    return f"{command('helm status {} -n {}', release.name, release.namespace or 'NAMESPACE')} shows deployed."


def _history(release: Release) -> str:
    return command("helm history {} -n {} -o json", release.name, release.namespace or "NAMESPACE")


@rule("helm-release-failed", owner=Owner.UNDETERMINED, needs=[Release], tier=Tier.GENERAL)
def release_failed(snapshot: Snapshot) -> Iterator[Finding]:
    """A release's latest revision failed.

    A timeout only means that Helm gave up waiting: the fault is in the release's workloads, not in Helm or the chart's
    repository, and neither a longer timeout nor a reinstall is the fix. A failed revision below a deployed one is
    history.
    """
    for release in (release for release in snapshot.all(Release) if release.status == FAILED):
        text, revision = _failure_text(release), release.current["revision"].text
        is_wait = not text or bool(re.search(TIMED_OUT + "|hooks? failed|failed (pre|post)-", text))
        pods = command("kubectl -n {} get pods,jobs,events", release.namespace or "NAMESPACE")
        why = (
            "Helm gave up waiting for its workloads"
            if re.search(TIMED_OUT, text)
            else quote(text)
            if text
            else "the bundle does not say why"
        )
        again = (
            f"Upgrade {release} in place, with the same chart and values; its record does not heal by itself: "
            f"{_upgrade(release)}"
        )
        hooks = [capabilities.webhook(name) for name in re.findall(r'failed calling webhook "([^"]+)"', text)]
        yield Finding(
            subject=release.ref,
            title="the release timed out" if re.search(TIMED_OUT, text) else "the release failed",
            cause=f"Revision {revision} of {release} failed: {why}.",
            evidence=[release.current["description"] or release.current["status"], _printed(release, r"^Error: ")],
            next_steps=[
                f"See what did not become ready: {pods}"
                if is_wait
                else "Correct what that message names in the chart or its values.",
                again,
            ],
            aftercare=[again],
            verify=_status_check(release),
            owner=None if is_wait else Owner.APPLICATION,
            confidence=Confidence.POSSIBLE if is_wait else Confidence.LIKELY,
            gaps=[] if text else [Gap(f"Why {release} failed", "its history is not in the bundle", _history(release))],
            waits_on=[release.ref] if is_wait else hooks,
            symptom=FAILED,
        )


@rule("helm-release-recovered", owner=Owner.APPLICATION, needs=[Release])
def release_recovered(snapshot: Snapshot) -> Iterator[Finding]:
    """A release is still recorded as failed after a timeout, although all its workloads are ready now.

    Nothing is down and nothing needs uninstalling. This is not concluded when the workloads were not collected, or when
    a hook failed.
    """
    for release in (release for release in snapshot.all(Release) if release.status == FAILED):
        workloads, text = _workloads(release), _failure_text(release)
        if not re.search(TIMED_OUT, text) or re.search("hooks? failed|failed (pre|post)-", text):
            continue
        if workloads and all(map(_is_healthy, workloads)):
            yield Finding(
                subject=release.ref,
                title="the release is recorded as failed, but has recovered",
                cause=f"{release} timed out, but its workloads ({listed(w.name for w in workloads)}) are ready now; "
                "the failed status is left over.",
                evidence=[
                    release.current["description"] or release.current["status"],
                    workloads[0]["status.readyReplicas"],
                ],
                next_steps=[f"Upgrade it in place, with the same chart and values: {_upgrade(release)}"],
                verify=_status_check(release),
                severity=Severity.WARNING,
                symptom=FAILED,
            )


@rule("helm-release-pending", owner=Owner.APPLICATION, needs=[Release])
def release_pending(snapshot: Snapshot) -> Iterator[Finding]:
    """A release is left in a pending state, which blocks every later operation on it.

    Within Helm's timeout (five minutes, or the `--timeout` in a saved command) the operation may still be running, and
    this is a note.
    """
    for release in (release for release in snapshot.all(Release) if release.status.startswith("pending-")):
        age, blocked = snapshot.age(release.updated), _printed(release, r"another operation")
        commands = " ".join(o.text.command for o in snapshot.outputs("helm") if f" {release.name} " in o.text.command)
        timeout = max(
            [DEFAULT_TIMEOUT, *filter(None, map(parse_duration, re.findall(r"--timeout[ =](\S+)", commands)))]
        )
        is_stuck = age is None or age > timeout
        good = [row["revision"].text for row in release.history if row["status"].text in ("deployed", "superseded")]
        undo = (
            "Return to the last good revision: "
            f"{command('helm rollback {} {} -n {}', release.name, good[-1] if good else 0, release.namespace)}"
        )
        if release.status == "pending-install":
            undo = (
                "Remove the unfinished install, which deletes what it created: "
                f"{command('helm uninstall {} -n {}', release.name, release.namespace)}"
            )
        state = f"{release} has been {release.status} for {duration(age)}"
        yield Finding(
            subject=release.ref,
            title=f"the release is stuck {release.status}" if is_stuck else "an operation is in progress",
            cause=f"{state}, longer than Helm waits: the operation was interrupted, and blocks every later one."
            if is_stuck
            else f"{state}; the operation may still be running.",
            evidence=[release.current.cite("status", "revision", "updated"), blocked],
            next_steps=[
                "Make sure that no helm process or pipeline is still working on it.",
                undo,
                "Run the operation again.",
            ]
            if is_stuck
            else [f"Wait until {duration(timeout)} have passed, then look again: {_history(release)}"],
            verify=_status_check(release),
            owner=None if is_stuck else Owner.NONE,
            severity=Severity.ERROR if is_stuck else Severity.INFO,
            confidence=Confidence.CONFIRMED if age and age > 6 * timeout else Confidence.LIKELY,
        )


@rule("helm-command-failed", owner=Owner.UNDETERMINED, needs=[tool_output("helm")], tier=Tier.FALLBACK)
def command_failed(snapshot: Snapshot) -> Iterator[Finding]:
    """A saved helm run ends in an error, and the bundle has no record of that release to say more.

    An error is history when a later run for the release succeeded, or when the release is listed.
    """
    latest = {}
    for output in snapshot.outputs("helm"):
        named = re.search(r"(?:install|upgrade)(?: +(?:--install|-i))? +([a-z0-9][\w.-]*)", output.text.command)
        if named or output.text.find(r"^Error: "):
            latest[named[1] if named else ""] = output.text
    known = {release.name for release in snapshot.all(Release)}
    for name, text in latest.items():
        error = text.find(r"^Error: ")
        if not error or name in known or (known and not name):
            continue
        namespace = re.search(r"(?:-n|--namespace)[ =](\S+)", text.command)
        ref = Ref("Release", namespace[1] if namespace else "default" if name else "", name or "(unnamed)", "helm.sh")
        is_wait = bool(text.find(TIMED_OUT))
        yield Finding(
            subject=ref,
            title="the helm command failed",
            cause=f"Helm gave up waiting for the workloads of {ref}."
            if is_wait
            else f"Helm stopped with {quote(error.text)}.",
            evidence=[error],
            next_steps=[
                (
                    "See what did not become ready: "
                    f"{command('kubectl -n {} get pods,events', ref.namespace or 'NAMESPACE')}"
                )
                if is_wait
                else "Correct what that message names, and run the command again."
            ],
            confidence=Confidence.POSSIBLE if is_wait else Confidence.LIKELY,
            waits_on=[ref] if is_wait else [],
        )

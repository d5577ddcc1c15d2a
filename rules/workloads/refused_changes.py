"""Changes that the API server refused, where only a helm or kubectl error shows it."""

import re
from collections.abc import Iterator
from dataclasses import replace

from analyzer import (
    Confidence,
    Field,
    Finding,
    Line,
    Owner,
    Ref,
    Service,
    Severity,
    Signature,
    Snapshot,
    Tier,
    kubectl,
    quote,
    rule,
)
from rules.common import capabilities
from rules.common.api_versions import NO_SUCH_KIND, unserved
from rules.common.webhooks import FAILED_WEBHOOK, backends_in, find_webhook
from rules.helm.runs import helm_errors

UNCALLABLE = FAILED_WEBHOOK + "(.*)"
DENIED = r'admission webhook "([^"]+)" denied the request:?\s*((?s:.*))'
# kubectl's errors in a pipeline's log.
KUBECTL_ERROR = Signature("Error from server (InternalError)", "error when creating", "resource mapping not found")
RETRY = "The command that failed succeeds when it is run again."


def _kubectl_errors(snapshot: Snapshot, pattern: str) -> Iterator[tuple[list[Line], re.Match[str]]]:
    """Each error with the lines that continue it."""
    errors: list[list[Line]] = []
    for output in snapshot.outputs("kubectl"):
        starts = len(errors)
        for line in output.text.lines:
            if re.match(r"Error from server|error: |resource mapping not found|unable to recognize", line.text):
                errors.append([line])
            elif len(errors) > starts and line.text.strip():
                errors[-1].append(line)
    for log in (log for log in snapshot.logs() if not log.origin.pod and not log.origin.unit):
        last = log.hits(KUBECTL_ERROR).last
        if last and log.is_near_the_end(last):
            errors.append([last, *(later for later in log.tail if later.number > last.number and later.text.strip())])
    return ((lines[:4], m) for lines in errors if (m := re.search(pattern, "\n".join(line.text for line in lines))))


def _uncallable(snapshot: Snapshot, name: str, text: str, said: list[Field | Line]) -> Finding:
    subject, policy = find_webhook(snapshot, name)
    backend = next(iter(backends_in(text)), None)
    service = snapshot.get(Service, backend.name, backend.namespace) if backend else None
    is_up = bool(service and any(pod.is_ready for pod in service.pods))
    answer, is_over, is_sure = text.rpartition('": ')[2], False, True
    why = "its backend does not answer"
    step = "Bring the webhook's backend back" + (f": {kubectl('describe', backend)}" if backend else ".")
    if re.search(r'service "\S+" not found', answer):
        why, is_over = f"its {backend or 'Service'} does not exist, so the configuration is left over (orphaned)", is_up
        step = f"Reinstall what provided the webhook, or delete the leftover {subject}."
    elif "x509" in answer:
        why = "the CA in its `caBundle` is missing or stale, so its certificate is not trusted"
        why = why if "unknown authority" in answer else "its serving certificate is not valid"
        step = f"Renew the webhook's serving certificate, and put its CA into the `caBundle` of {subject}."
    elif re.search(r"deadline exceeded|[tT]imeout", answer):
        why = "calls time out" + " although its pods are ready" * is_up
        why, is_sure = f"{why}, as when a firewall blocks the control plane from their port", False
        ports = [port["targetPort"].text for port in service["spec.ports"].each()] if service else []
        step = (
            "Allow traffic from the control plane to the webhook's pods on "
            f"{f'port {ports[0]}' if len(ports) == 1 and ports[0] else 'their target port'}, "
        )
        step += "in firewalls, security groups and network policies."
    else:
        why, is_over = "it has no ready backend" if "no endpoints" in answer else why, is_up
    return Finding(
        subject=subject,
        title=f"webhook {name} cannot be called",
        cause=(
            f"The API server refused a change because it cannot call admission webhook {name}: {why} ({quote(answer)})."
        )
        + " Its backend is ready by now." * is_over,
        evidence=[*said, policy],
        next_steps=["Run the command again."] if is_over else [step],
        verify=RETRY,
        severity=Severity.WARNING if is_over else Severity.ERROR,
        confidence=Confidence.CONFIRMED if is_sure and snapshot.holds(subject) else Confidence.LIKELY,
        breaks=[] if is_over else [capabilities.webhook(name)],
        waits_on=[backend] if backend and "x509" not in answer else [],
        symptom="webhook-unavailable",  # where pods are refused too, that finding has the fresher evidence
        shared_cause=str(backend or ""),
    )


@rule("webhook-blocks-change", owner=Owner.PLATFORM, signatures=[KUBECTL_ERROR], tier=Tier.GENERAL)
def webhook_blocks_change(snapshot: Snapshot) -> Iterator[Finding]:
    """A helm or kubectl run failed because an admission webhook has no backend, times out or is not trusted.

    If the pods behind it fail, they are the root. If it had no backend then and has one now, this is a note.
    """
    for error, match in helm_errors(snapshot, UNCALLABLE):
        finding = _uncallable(snapshot, match[1], match[2], error.said)
        yield replace(finding, severity=Severity.WARNING) if error.may_be_over else finding
    for lines, match in _kubectl_errors(snapshot, UNCALLABLE):
        yield _uncallable(snapshot, match[1], match[2], [*lines[:1]])


def _denied(subject: Ref, match: re.Match[str]) -> Finding:
    who = "An enforced Kyverno policy" if "kyverno" in match[1] else f"Admission webhook {match[1]}"
    reason = re.sub(
        r"^(?:resource|policy) (\S+) (?:was blocked due to the following policies|for resource violation:)",
        r"\1:",
        match[2],
    )
    return Finding(
        subject=subject,
        title="an admission policy denies the change",
        cause=f"{who} denied the request: {quote(reason, 300)}.",
        evidence=[],
        next_steps=[
            "Change the manifest to meet what that message asks for, or ask the policy's owner for an exception."
        ],
        verify=RETRY,
    )


@rule("change-denied-by-policy", owner=Owner.APPLICATION, signatures=[KUBECTL_ERROR])
def change_denied_by_policy(snapshot: Snapshot) -> Iterator[Finding]:
    """An admission webhook, such as Kyverno's, answered a helm or kubectl run and denied it.

    Violations that a policy only audits block nothing.
    """
    for error, match in helm_errors(snapshot, DENIED):
        yield error.finding(_denied(error.ref, match))
    for lines, match in _kubectl_errors(snapshot, DENIED):
        yield replace(_denied(Ref("AdmissionWebhook", "", match[1]), match), evidence=lines)


@rule("manifest-api-not-served", owner=Owner.APPLICATION, signatures=[KUBECTL_ERROR])
def manifest_api_not_served(snapshot: Snapshot) -> Iterator[Finding]:
    """A saved `kubectl apply` failed on a kind that the cluster does not serve in that version, and still does not."""
    for lines, _ in _kubectl_errors(snapshot, "no matches for kind"):
        kind = NO_SUCH_KIND.match(lines[0].text)
        if kind and not (api := unserved(snapshot, *kind.groups())).is_served_now:
            yield Finding(
                subject=Ref("APIVersion", "", kind[2]),
                title=f"the cluster does not serve {api.name}",
                cause=f"A manifest uses {api.name}, and {api.why}.",
                evidence=[lines[0], *api.evidence],
                next_steps=["Install or upgrade the CRD first, or change the manifest to a version that is served."],
                verify=RETRY,
                confidence=Confidence.CONFIRMED if api.evidence else Confidence.LIKELY,
                waits_on=[api.capability],
                shared_cause=kind[2],
            )

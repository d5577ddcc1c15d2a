"""Pods that the API server refuses to create."""

import re
from collections.abc import Iterator

from analyzer import (
    Capability,
    Confidence,
    Finding,
    Namespace,
    Owner,
    Ref,
    ResourceQuota,
    Service,
    Severity,
    Snapshot,
    Tier,
    kubectl,
    listed,
    parse_quantity,
    quote,
    rule,
)
from rules.common import capabilities
from rules.common.refusals import refusals
from rules.common.webhooks import FAILED_WEBHOOK, backends_in, find_webhook, webhooks_in

EXCEEDED_QUOTA = (
    r"exceeded quota: (?P<quota>[\w.-]+), requested: (?P<requested>\S+), used: (?P<used>\S+), limited: (?P<limited>\S+)"
)
# Words with which a policy names something that the manifest must set or drop.
NAMES_A_SETTING = re.compile(
    r"(?i)label|annotation|securityContext|runAs|privileg|capabilit|hostPath|hostNetwork|resources\b|limits?\b|requests\b"
    r"|probe|\bimages?\b|\btag\b|/spec/|spec\."
)


@rule("pod-creation-refused", owner=Owner.UNDETERMINED, tier=Tier.GENERAL)
def pod_creation_refused(snapshot: Snapshot) -> Iterator[Finding]:
    """A workload lacks pods because the API server refuses to create them.

    No pod exists to show this; it is only on the ReplicaSet or other controller. A refusal is history once the
    controller has its pods. Where a quota or a webhook is behind it, this is their symptom.
    """
    for refusal, _ in refusals(snapshot):
        workload = refusal.workload
        waits: list[Ref | Capability] = []
        if quota := re.search(EXCEEDED_QUOTA, refusal.text):
            waits.append(Ref("ResourceQuota", workload.namespace, quota["quota"]))
        waits += webhooks_in(refusal.text)[:1]
        finding = Finding(
            subject=workload,
            title="its pods are refused",
            cause=f"{workload} lacks pods because the API server refuses to create them: {quote(refusal.reason)}.",
            evidence=[refusal.said],
            next_steps=[
                (
                    f"Check whether that message names something in the pod template of {workload} or a rule of "
                    "the cluster, and correct it there."
                )
            ],
            aftercare=["Controllers retry refused pods by themselves, after a back-off of up to 17 minutes."],
            confidence=Confidence.LIKELY,
            waits_on=waits,
        )
        yield refusal.finding(finding)


@rule("quota-exceeded", owner=Owner.PLATFORM)
def quota_exceeded(snapshot: Snapshot) -> Iterator[Finding]:
    """A namespace's ResourceQuota has no room for a pod that a workload needs.

    A full quota that refuses nothing is no fault. If one pod alone asks for more than the whole quota, the request is
    unrealistic and the application team owns it.
    """
    for refusal, match in refusals(snapshot, EXCEEDED_QUOTA):
        ref = Ref("ResourceQuota", refusal.workload.namespace, match["quota"])
        quota = snapshot.get(ResourceQuota, ref.name, ref.namespace)
        requested, limited = (
            dict(pair.partition("=")[::2] for pair in match[key].split(",")) for key in ("requested", "limited")
        )
        amounts = [(parse_quantity(requested.get(name, "")), parse_quantity(limit)) for name, limit in limited.items()]
        is_oversized = any(asked and limit and asked > limit for asked, limit in amounts)
        raise_it = f"Raise {listed(limited)} in {ref}, or free some of it: {kubectl('describe', ref)}"
        lower_it = f"If {refusal.workload} asks for more than it needs, lower its requests or replicas."
        yield Finding(
            subject=ref,
            title=f"the quota for {listed(limited)} is used up",
            cause=f"{ref} has no room for a pod of {refusal.workload}: it needs {quote(match['requested'])}, "
            f"with {quote(match['used'])} used of the quota's {quote(match['limited'])}.",
            evidence=[refusal.said, quota and quota["status.used"], quota and quota["status.hard"]],
            next_steps=[lower_it, raise_it] if is_oversized else [raise_it, lower_it],
            owner=Owner.APPLICATION if is_oversized else None,
            shared_cause=str(ref),
        )


@rule("pod-resources-rejected", owner=Owner.APPLICATION)
def pod_resources_rejected(snapshot: Snapshot) -> Iterator[Finding]:
    """A pod omits the requests or limits that a quota demands, or sets ones outside the namespace's LimitRange."""
    for refusal, match in refusals(
        snapshot, r"failed quota: |(?:maximum|minimum) \S+ usage per|limit to request ratio"
    ):
        policy = "quota" if "quota" in match[0] else "LimitRange"
        finding = Finding(
            subject=refusal.workload,
            title=f"its resources do not meet the namespace's {policy}",
            cause=(
                f"The {policy} of namespace {refusal.workload.namespace} refuses the pods of "
                f"{refusal.workload}: {quote(refusal.reason)}."
            ),
            evidence=[refusal.said],
            next_steps=[f"Set the requests and limits that the message names in the chart of {refusal.workload}."],
        )
        yield refusal.finding(finding)


@rule("pod-security-violated", owner=Owner.APPLICATION)
def pod_security_violated(snapshot: Snapshot) -> Iterator[Finding]:
    """The namespace enforces a Pod Security level that a workload's pods do not meet.

    `would violate PodSecurity` is only a warning. A node agent that needs the host cannot meet the level; then the
    platform team has to relax it for that namespace.
    """
    for refusal, match in refusals(snapshot, r'(?<!would )violates PodSecurity "(\w+)[^"]*": (.*)'):
        workload, level = refusal.workload, match[1]
        namespace = snapshot.get(Namespace, workload.namespace)
        violations = re.sub(r" \(.*?\)(?=,|$)", "", match[2]).split(", ")
        needs_host = workload.kind == "DaemonSet" and bool(re.search(r"privileged|host", match[2]))
        meet = f"Set the security context that the message lists in the chart of {workload}."
        relax = "If it really needs these privileges, the platform team relaxes the level: " + kubectl(
            "label",
            Ref("Namespace", "", workload.namespace),
            "pod-security.kubernetes.io/enforce={} --overwrite",
            "privileged" if needs_host or level == "baseline" else "baseline",
        )
        finding = Finding(
            subject=workload,
            title=f"its pods violate the {level} Pod Security level",
            cause=f"Namespace {workload.namespace} enforces the {level} Pod Security level, "
            f"and refuses the pods of {workload} for {listed(violations, 5)}.",
            evidence=[
                refusal.said,
                namespace and namespace["metadata.labels"].key("pod-security.kubernetes.io/enforce"),
            ],
            next_steps=[relax] if needs_host else [meet, relax],
            owner=Owner.PLATFORM if needs_host else None,
        )
        yield refusal.finding(finding)


@rule("admission-policy-denied", owner=Owner.PLATFORM)
def admission_policy_denied(snapshot: Snapshot) -> Iterator[Finding]:
    """An admission webhook or policy answers, and denies a workload's pods.

    The application team owns it when the message names a setting of the manifest; otherwise the policy's owner does.
    """
    pattern = (
        r"""(admission webhook "[^"]+"|ValidatingAdmissionPolicy '[^']+').*? denied (?:the )?request:?\s*((?s:.*))"""
    )
    for refusal, match in refusals(snapshot, pattern):
        names_setting = bool(NAMES_A_SETTING.search(match[2]))
        meet = f"Change the chart of {refusal.workload} to meet that policy."
        ask = f"Ask the owner of {match[1]} what it requires, or for an exception."
        finding = Finding(
            subject=refusal.workload,
            title="a cluster policy denies its pods",
            cause=f"The {match[1]} denies the pods of {refusal.workload}: {quote(match[2])}.",
            evidence=[refusal.said],
            next_steps=[meet, ask] if names_setting else [ask, meet],
            owner=Owner.APPLICATION if names_setting else None,
        )
        yield refusal.finding(finding)


@rule("webhook-unavailable", owner=Owner.PLATFORM)
def webhook_unavailable(snapshot: Snapshot) -> Iterator[Finding]:
    """The API server cannot call an admission webhook that fails closed, so it refuses what the webhook covers.

    If the pods behind its Service are failing, they are the root. A webhook that is down and refuses nothing is not
    reported here.
    """
    for refusal, match in refusals(snapshot, FAILED_WEBHOOK):
        name = match["webhook"]
        subject, policy = find_webhook(snapshot, name)
        backend = next(iter(backends_in(refusal.text)), None)
        answer = refusal.text.rpartition('": ')[2]
        is_orphan = backend and (
            snapshot.lacks(Service, backend.name, backend.namespace) or re.search(r'service "\S+" not found', answer)
        )
        step = (
            f"Bring the webhook's backend back: {kubectl('describe', backend)}"
            if backend
            else "Bring the webhook's backend back."
        )
        if is_orphan:
            step = f"Its {backend} does not exist. Reinstall what provided it, or delete the leftover {subject}."
        elif "x509" in answer:
            step = f"Renew the webhook's serving certificate, and put its CA into the `caBundle` of {subject}."
        elif re.search("deadline exceeded|timeout|Timeout", answer):
            step = (
                "Check that the webhook's pods answer in time, and that firewalls let the control plane "
                "reach their port."
            )
        yield Finding(
            subject=subject,
            title=f"webhook {name} cannot be called",
            cause=(
                f"The API server cannot call admission webhook {name} ({quote(answer)}), and so refuses "
                "everything that it covers."
            ),
            evidence=[refusal.said, policy],
            next_steps=[step],
            severity=Severity.CRITICAL,
            confidence=Confidence.CONFIRMED if is_orphan or "x509" in answer else Confidence.LIKELY,
            breaks=[capabilities.webhook(name)],
            waits_on=[backend] if backend and "x509" not in answer else [],
        )

"""Claims whose provisioner is absent, down or without cloud credentials."""

import re
from collections.abc import Iterator
from dataclasses import replace

from analyzer import (
    Confidence,
    Finding,
    Gap,
    Owner,
    PersistentVolumeClaim,
    Ref,
    Resource,
    ServiceAccount,
    Signature,
    Snapshot,
    Tier,
    command,
    duration,
    kubectl,
    listed,
    quote,
    rule,
)
from rules.common.logged import logged_errors
from rules.common.pods import YOUNG
from rules.common.volumes import about_claim, pending_claims
from rules.crossplane.kinds import managed_resources
from rules.storage.drivers import components, provisioner_of

ROLE = "eks.amazonaws.com/role-arn"
NOT_ASSUMED = Signature("Not authorized to perform sts:AssumeRoleWithWebIdentity", "No OpenIDConnect provider found")


class CSIDriver(Resource):
    kind, group = "CSIDriver", "storage.k8s.io"


def _unanswered(snapshot: Snapshot) -> Iterator[tuple[PersistentVolumeClaim, str]]:
    """Claims that were handed to an external provisioner minutes ago, which has said nothing."""
    for claim in pending_claims(snapshot):
        age, driver = snapshot.age(claim.created), provisioner_of(claim)
        was_answered = claim.last_event("Provisioning", "ProvisioningFailed", "ProvisioningSucceeded")
        if driver and claim.last_event("ExternalProvisioning") and not was_answered and (age is None or age > YOUNG):
            yield claim, driver


@rule("storage-driver-not-installed", owner=Owner.PLATFORM, needs=[PersistentVolumeClaim])
def driver_not_installed(snapshot: Snapshot) -> Iterator[Finding]:
    """A claim waits for a provisioner of which the cluster has no workload.

    The same event precedes every successful provisioning, and any answer from the provisioner shows that it is there.
    Nothing is concluded unless the system pods or the CSIDriver objects were collected.
    """
    for claim, driver in _unanswered(snapshot):
        is_unlisted = "csi" in driver and snapshot.lacks(CSIDriver, driver)
        has_looked = is_unlisted or bool(snapshot.pods_in("kube-system"))
        if not has_looked or components(snapshot, driver) or snapshot.get(CSIDriver, driver):
            continue
        drivers = Gap("The installed CSI drivers", "they are not in the bundle", "`kubectl get csidrivers -o json`")
        finding = Finding(
            subject=claim.ref,
            title=f"storage driver {driver} is not installed",
            cause=f"{claim} gets no volume because its provisioner, the driver {quote(driver)}, is not installed: it "
            "has never answered, and the bundle has no pod of it.",
            evidence=[claim.last_event("ExternalProvisioning"), claim["spec.storageClassName"]],
            next_steps=[
                f"Install the driver {quote(driver)}, or recreate the claim with the class of an installed one."
            ],
            confidence=Confidence.CONFIRMED if is_unlisted and snapshot.pods_in("kube-system") else Confidence.LIKELY,
            gaps=[] if snapshot.collected(CSIDriver) else [drivers],
            shared_cause=driver,
        )
        yield about_claim(claim, finding)


@rule("storage-provisioner-silent", owner=Owner.PLATFORM, needs=[PersistentVolumeClaim])
def provisioner_silent(snapshot: Snapshot) -> Iterator[Finding]:
    """A claim's provisioner is installed, and has not answered for minutes. If its pods fail, they are the root."""
    for claim, driver in _unanswered(snapshot):
        found = components(snapshot, driver)
        workloads = [c.workload for c in found if not c.is_node_plugin] or [c.workload for c in found]
        if not workloads:
            continue
        finding = Finding(
            subject=claim.ref,
            title=f"provisioner {driver} does not answer",
            cause=f"{claim} gets no volume because its provisioner {quote(driver)}, which seems to be "
            f"{listed(workloads)}, has not answered for {duration(snapshot.age(claim.created))}.",
            evidence=[claim.last_event("ExternalProvisioning")],
            next_steps=[
                f"Check that it runs, and serves that name: {kubectl('logs', workloads[0], '--all-containers')}"
            ],
            confidence=Confidence.LIKELY,
            waits_on=workloads,
            shared_cause=driver,
        )
        yield about_claim(claim, finding)


def _role_refused(subject: Ref, effect: str, text: str, account: ServiceAccount | None) -> Finding:
    arn = account.annotations.get(ROLE, "") if account else ""
    role = f"IAM role {quote(arn)}" if arn else "its IAM role"
    who = (
        f"system:serviceaccount:{account.namespace}:{account.name}"
        if account
        else "system:serviceaccount:NAMESPACE:NAME"
    )
    why = (
        f"the trust policy of {role} does not accept the service account's web identity token (IRSA), or the "
        "role does not exist"
    )
    steps = [
        "Get the cluster's issuer: `aws eks describe-cluster --name CLUSTER --query cluster.identity.oidc.issuer`",
        f"Make the role's trust policy name that issuer's OIDC provider, the subject {quote(who)} and the audience "
        "`sts.amazonaws.com`. To read it: "
        f"{command('aws iam get-role --role-name {}', arn.rpartition('/')[2] or 'ROLE')}",
    ]
    if "OpenIDConnect" in text:
        why = f"the AWS account has no IAM OIDC provider for the cluster, so {role} cannot be assumed"
        steps.insert(1, "Create an IAM OIDC provider for that issuer.")
    return Finding(
        subject=subject,
        title="AWS refuses to let the service account assume its role",
        cause=f"{subject} {effect}: {why}.",
        evidence=[account and account["metadata.annotations"].key(ROLE)],
        next_steps=steps,
    )


def _account_of(snapshot: Snapshot, driver: str) -> ServiceAccount | None:
    for component in (c for c in components(snapshot, driver) if not c.is_node_plugin):
        name, namespace = component.spec["serviceAccountName"].text, component.workload.namespace
        # A table does not show a pod's account; the drivers' charts name it after the controller.
        if account := snapshot.get(ServiceAccount, name or f"{component.workload.name}-sa", namespace):
            return account
    return None


@rule("aws-role-not-assumable", owner=Owner.PLATFORM, signatures=[NOT_ASSUMED], tier=Tier.PRECISE)
def role_not_assumable(snapshot: Snapshot) -> Iterator[Finding]:
    """An IAM role's trust policy does not accept the service account of a storage driver or another workload.

    `is not authorized to perform: ACTION` is another fault: the role was assumed, and lacks a permission.
    """
    for claim in pending_claims(snapshot):
        event, driver = claim.last_event("ProvisioningFailed"), provisioner_of(claim)
        if event and NOT_ASSUMED.match(event.message):
            effect = f"gets no volume because its driver {driver}".strip() + " has no AWS credentials"
            finding = _role_refused(claim.ref, effect, event.message, _account_of(snapshot, driver))
            controllers = [c.workload for c in components(snapshot, driver) if not c.is_node_plugin]
            finding = replace(finding, evidence=[event, *finding.evidence], waits_on=controllers, shared_cause=driver)
            yield about_claim(claim, finding)
    for said in logged_errors(snapshot, NOT_ASSUMED):
        pod = said.container.pod if said.container else None
        if re.match(r"(?:upbound-|crossplane-contrib-)?provider-", said.subject.name) and snapshot.once(
            managed_resources
        ):
            continue  # its managed resources report it
        account = snapshot.get(ServiceAccount, pod["spec.serviceAccountName"].text, pod.namespace) if pod else None
        finding = _role_refused(said.subject, "gets no AWS credentials", said.line.text, account)
        verify = "Its log no longer shows the refusal."
        yield said.finding(replace(finding, evidence=[said.line, *finding.evidence], verify=verify))

"""Constructed Flux objects, and a Socle installation made of them. Everything is Ready unless given a `state`."""

import json

from tests.support.objects import ago, condition, in_release, resource, workload

SYSTEM = "flux-system"
APIS = {
    "Kustomization": "kustomize.toolkit.fluxcd.io/v1",
    "HelmRelease": "helm.toolkit.fluxcd.io/v2",
    "ResourceSet": "fluxcd.controlplane.io/v1",
    "ResourceSetInputProvider": "fluxcd.controlplane.io/v1",
}
DIGEST = "sha256:" + "5c1e09b7" * 8
UPSTREAM = "oci://ghcr.io/do-now-io/socle/flux-modules"
WORKFLOW = "https://github.com/do-now-io/socle/.github/workflows/publish-artifact.yaml@refs/heads/"
TRUSTS_MAIN = r"^https://github\.com/do-now-io/socle/\.github/workflows/publish-artifact\.yaml@refs/heads/main$"
TRUSTS_ACTIONS = r"^https://token\.actions\.githubusercontent\.com$"
KEYLESS = "failed to verify the signature using provider 'cosign keyless': "


def failing(reason, message, since=None):
    return [condition("Ready", False, reason, message, since)]


def progressing(since=None):
    since = since or ago(seconds=40)
    return [
        condition(kind, status, "Progressing", "Reconciliation in progress", since)
        for kind, status in (("Reconciling", True), ("Ready", "Unknown"))
    ]


def flux(kind, name, namespace=SYSTEM, *, state=None, applied=(), status=None, meta=None, api=None, **spec):
    """`applied` are the objects in its inventory."""
    state = state or [condition("Ready", True, "ReconciliationSucceeded", "Reconciliation finished")]
    status = {"conditions": [{"observedGeneration": 1} | entry for entry in state]} | (status or {})
    if applied:
        status["inventory"] = {"entries": [_entry(child) for child in applied]}
    api = api or APIS.get(kind, "source.toolkit.fluxcd.io/v1")
    return resource(kind, name, namespace, api, meta={"generation": 1} | (meta or {}), spec=spec, status=status)


def _entry(child):
    group, _, version = child["apiVersion"].rpartition("/")
    return {
        "id": "_".join((child["metadata"].get("namespace", ""), child["metadata"]["name"], group, child["kind"])),
        "v": version,
    }


def path(child):
    return "/".join(filter(None, (child["kind"], child["metadata"].get("namespace"), child["metadata"]["name"])))


def ready_of(child):
    return next((entry for entry in child["status"].get("conditions", ()) if entry["type"] == "Ready"), {})


def waiting_for(*children, since=None):
    """A Kustomization's failed health check."""
    names = ", ".join(f"{path(child)} status: 'InProgress'" for child in children)
    return failing("HealthCheckFailed", f"health check failed after 5m0.01s: timeout waiting for: [{names}]", since)


def quoting(*children, since=None):
    """A ResourceSet's, which repeats each child's message."""
    names = ", ".join(f"{path(child)} status: 'InProgress'" for child in children)
    lines = [f"{path(child)} status: {ready_of(child).get('message', 'not ready')}" for child in children]
    return failing(
        "ReconciliationFailed", "\n".join([f"reconciliation failed: timeout waiting for: [{names}]", *lines]), since
    )


def helm_failed(name, namespace, error="context deadline exceeded", action="install"):
    message = f"Helm {action} failed for release {namespace}/{name} with chart {name}@1.1.0: {error}"
    reason = f"{action.title()}Failed"
    return [
        condition("Stalled", True, "RetriesExceeded", f"Failed to {action} after 1 attempt(s)"),
        *failing(reason, message),
        condition("Released", False, reason, message),
    ]


def chart_workload(name, namespace, **options):
    """A workload with the marks of the HelmRelease of the same name."""
    objects = workload(name, namespace, annotations=in_release(name, namespace), **options)
    marks = {"helm.toolkit.fluxcd.io/name": name, "helm.toolkit.fluxcd.io/namespace": namespace}
    objects[0]["metadata"]["labels"] = objects[0]["metadata"]["labels"] | marks
    return objects


def controller_log(*entries):
    """Each entry is a time, a release in the namespace `shop`, and a message."""
    lines = ({"level": "info", "ts": at, "msg": said, "name": name, "namespace": "shop"} for at, name, said in entries)
    return {"logs/flux-system/helm-controller-0/manager.log": "".join(json.dumps(line) + "\n" for line in lines)}


def mismatch(signer=None):
    message = KEYLESS + "no matching signatures: none of the expected identities matched what was in the certificate"
    if signer:
        message += f", got subjects [{signer}] with issuer https://token.actions.githubusercontent.com"
    return unverified(message)


def unverified(message):
    return [*failing("VerificationError", message), condition("SourceVerified", False, "VerificationError", message)]


def unknown_manifest(tag):
    message = f"failed to determine artifact digest: GET https://ghcr.io/v2/do-now-io/socle/flux-modules/manifests/{tag}: MANIFEST_UNKNOWN: manifest unknown"
    return [*failing("OCIArtifactPullFailed", message), condition("SourceVerified", True, "Succeeded", "verified")]


def stored(tag):
    return {"artifact": {"revision": f"{tag}@{DIGEST}", "lastUpdateTime": ago(days=8)}}


def _unready(children):
    return [child for child in children if ready_of(child).get("status") != "True"]


def module(name, *children, **spec):
    unready = _unready(children)
    return flux("ResourceSet", name, state=quoting(*unready) if unready else None, applied=children, wait=True, **spec)


def socle(
    *sets,
    source=None,
    tag="1.2.0",
    pulled="1.2.0",
    url=UPSTREAM,
    subject=TRUSTS_MAIN,
    issuer=TRUSTS_ACTIONS,
    values=None,
):
    """The provider, OCIRepository, Kustomization and root, then the module sets. `source` is the OCIRepository's state."""
    names = {entry["metadata"]["name"].replace("-", "_"): "inventory" in entry["status"] for entry in sets}
    identity = {"issuer": issuer, "subject": subject}
    inputs = {
        "cloud": "aws",
        "cluster": {"name": "shop-prod", "environment": "prod", "owner": "platform", "region": "eu-west-1"},
        "socle": {"url": url, "version": tag, "pullSecret": ""},
        "cosign": identity,
        "modules": {name: {"enabled": on, "values": (values or {}).get(name, {})} for name, on in names.items()},
    }
    verified = [
        condition(kind, True, "Succeeded", f"stored artifact for digest '{tag}@{DIGEST}'")
        for kind in ("Ready", "SourceVerified")
    ]
    repository = flux(
        "OCIRepository",
        "socle",
        state=source or verified,
        status=pulled and stored(pulled),
        url=url,
        ref={"tag": tag},
        verify={"provider": "cosign", "matchOIDCIdentity": [identity]},
    )
    state = waiting_for(*_unready(sets)) if _unready(sets) else None
    if not pulled:
        state = failing("ArtifactFailed", "Source artifact not found, retrying in 30s")
    catalog = flux(
        "Kustomization",
        "socle",
        state=state,
        applied=sets,
        path="./clusters/aws",
        wait=True,
        sourceRef={"kind": "OCIRepository", "name": "socle"},
    )
    provider = flux("ResourceSetInputProvider", "socle", type="Static", defaultValues=inputs)
    return [provider, repository, catalog, module("socle-root", repository, catalog), *sets]


GREEN_APPLY = {
    "tofu-apply.txt": "module.socle.helm_release.socle: Modifying... [id=socle]\n"
    "module.socle.helm_release.socle: Modifications complete after 3s [id=socle]\n\n"
    "Apply complete! Resources: 0 added, 1 changed, 0 destroyed.\n"
}

"""Releases that Flux manages, which must not be repaired by hand."""

from collections.abc import Sequence
from dataclasses import replace

from analyzer import Finding, Owner, Ref, Release, command
from rules.flux.kinds import HelmRelease


def _manager(release: Release) -> Ref | None:
    """The HelmRelease itself, or else the one that the release's objects are labelled with."""
    snapshot = release.snapshot
    declared = (candidate.ref for candidate in snapshot.all(HelmRelease) if release.ref in candidate.releases)
    parts = filter(None, map(snapshot.find, snapshot.relations.parts(release.ref)))
    labelled = (ref for part in parts for ref in snapshot.relations.managers(part) if ref.kind == HelmRelease.kind)
    return next(declared, None) or next(labelled, None)


def flux_timeouts(release: Release) -> list[str]:
    manager = _manager(release)
    found = release.snapshot.find(manager) if manager else None
    return [found[f"spec.{path}timeout"].text for path in ("", "install.", "upgrade.")] if found else []


def through_flux(release: Release, finding: Finding, keeping: Sequence[str] = ()) -> Finding:
    """Replaces the steps that run helm. Where the HelmRelease itself reports the failure, this is its symptom."""
    if not (manager := _manager(release)):
        return finding
    retry = command("flux reconcile helmrelease {} -n {} --reset", manager.name, manager.namespace)
    step = f"Flux manages this release, so make any change through {manager}, and have it try again: {retry}"
    found = release.snapshot.find(manager)
    is_reported = bool(found and found.condition("Ready") and not found.condition("Ready")["status"].is_true)
    return replace(
        finding,
        owner=Owner.PLATFORM,
        next_steps=[*keeping, step],
        aftercare=[] if is_reported else [step],
        waits_on=[manager] if is_reported else finding.waits_on,
    )

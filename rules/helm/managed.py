"""Releases that Flux manages, whose timeout is set on their HelmRelease."""

from analyzer import Ref, Release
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

"""Kubernetes objects in parsed JSON or YAML: alone, in a List, or in a bare array."""

import posixpath
import re
from collections import defaultdict
from typing import Any

from analyzer.readers import commands
from analyzer.readers.document import Document
from analyzer.readers.intake import Intake, ObjectList
from analyzer.readers.resource_names import kind_named, resource_named
from analyzer.snapshot.capture import EVERY_NAMESPACE, Listing
from analyzer.snapshot.records import FieldPath, View, dig
from analyzer.snapshot.refs import CLUSTER_SCOPED, Ref, plural

# Where neither an item nor its list nor the file's name gives the kind: a field that only this kind has.
_TELLTALES: list[tuple[FieldPath, str]] = [
    (("spec", "containers"), "Pod"),
    (("involvedObject",), "Event"),
    (("status", "nodeInfo"), "Node"),
    (("spec", "clusterIP"), "Service"),
    (("spec", "progressDeadlineSeconds"), "Deployment"),
    (("spec", "podManagementPolicy"), "StatefulSet"),
    (("status", "desiredNumberScheduled"), "DaemonSet"),
]
_CLUSTER_SCOPED_RESOURCES = {plural(kind) for kind in CLUSTER_SCOPED}


def read(view: View, is_whole: bool, document: Document, intake: Intake) -> bool:
    data = view.data
    if isinstance(data, dict) and "items" not in data:
        _name_if_nameless(data)
        return _add(view, "", "", document, intake) is not None
    envelope, items, prefix = (data, data["items"] or [], ("items",)) if isinstance(data, dict) else ({}, data, ())
    if not isinstance(items, list):
        return False
    kind, api_version = _text(envelope, "kind").removesuffix("List"), _text(envelope, "apiVersion")
    refs = [
        _add(view.part(item, (*prefix, index)), kind, api_version if kind else "", document, intake)
        for index, item in enumerate(items)
    ]
    if is_whole and any(refs) and not all(refs):
        intake.unreadable(document.source.path, f"{refs.count(None)} of its items have no name or kind")
    if is_whole and all(refs) and not dig(envelope, ("metadata", "continue")):
        if refs:
            record_list(document, [ref for ref in refs if ref], intake)
        elif kind:
            group = Ref.of(kind, "", "", api_version).group
            intake.lists.append(ObjectList(document, plural(kind), group, frozenset()))
        else:
            return record_empty_list(document, intake) or bool(envelope)
    return any(refs) or (not refs and bool(kind))


def _name_if_nameless(data: dict[str, Any]) -> None:
    """People strip the metadata from an object before they paste it. Its status is still worth reading."""
    metadata = data.get("metadata") or {}
    if _text(data, "kind") and _text(data, "apiVersion") and isinstance(data.get("status"), dict):
        data["metadata"] = (
            metadata if not isinstance(metadata, dict) else metadata | {"name": metadata.get("name") or "(unnamed)"}
        )


def record_list(document: Document, refs: list[Ref], intake: Intake) -> None:
    if not commands.lists_all(document.command, otherwise=True):
        return
    namespaces = defaultdict(set)
    for ref in refs:
        namespaces[plural(ref.kind), ref.group].add(ref.namespace)
    intake.lists += [ObjectList(document.with_text(""), *key, frozenset(found)) for key, found in namespaces.items()]


def record_empty_list(document: Document, intake: Intake) -> bool:
    asked = commands.resource_asked(document.command)
    named = resource_named(asked or document.file_name) or resource_named(posixpath.basename(document.folder))
    if named and not commands.is_filtered(document.command):
        intake.lists.append(ObjectList(document, *named, frozenset()))
    return named is not None


def _add(view: View, kind: str, api_version: str, document: Document, intake: Intake) -> Ref | None:
    item = view.data
    metadata = item.get("metadata") if isinstance(item, dict) else None
    if not isinstance(metadata, dict) or not _text(metadata, "name"):
        return None
    kind = _text(item, "kind") or kind or _guess_kind(item, document)
    if not kind:
        return None
    metadata.pop("managedFields", None)  # most of an object's size, and never evidence
    if kind == "Secret" and "kind" not in item:
        item["kind"] = kind  # by which the redactor knows it
    ref = Ref.of(kind, _text(metadata, "namespace"), _text(metadata, "name"), _text(item, "apiVersion") or api_version)
    intake.capture.objects.append((ref, view))
    return ref


def _guess_kind(item: dict[str, Any], document: Document) -> str:
    told = next((kind for path, kind in _TELLTALES if dig(item, path) is not None), "")
    return told or kind_named(document.file_name) or kind_named(posixpath.basename(document.folder))


def _text(data: dict[str, Any], key: str) -> str:
    value = data.get(key)
    return str(value) if isinstance(value, str | int) else ""


def settle_listings(intake: Intake) -> None:
    """Works out which namespaces each list covers. When in doubt it covers less."""
    known = {ref.name if ref.kind == "Namespace" else ref.namespace for ref, _ in intake.capture.objects}
    wide_folders = {found.document.folder for found in intake.lists if len(found.namespaces) > 1}
    for found in intake.lists:
        document = found.document
        scope: str | None
        if "" in found.namespaces or len(found.namespaces) > 1 or found.resource in _CLUSTER_SCOPED_RESOURCES:
            scope = EVERY_NAMESPACE
        elif asked := commands.namespace_of(document.command):
            scope = asked
        elif found.namespaces:
            (scope,) = found.namespaces
        else:
            parts = reversed(re.sub(r"\.\w+$", "", document.source.path).split("/"))
            wide = EVERY_NAMESPACE if document.folder in wide_folders and not document.command else None
            scope = wide or next((part for part in parts if part and part in known), None)
        intake.capture.listings.add(Listing(found.resource, found.group, scope))

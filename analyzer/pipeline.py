"""The whole path from inputs to a diagnosis."""

import difflib
import os
from collections.abc import Collection, Iterable, Mapping, Sequence
from pathlib import Path

from analyzer.diagnosis import engine
from analyzer.diagnosis.model import Diagnosis
from analyzer.diagnosis.selection import Selection
from analyzer.errors import AnalyzerError
from analyzer.limits import Limits
from analyzer.readers import Input, read_inputs
from analyzer.readers.resource_names import names_kind
from analyzer.ruleset.data_files import load_replacements
from analyzer.ruleset.packs import find_rule, load_packs
from analyzer.snapshot.assemble import assemble
from analyzer.snapshot.refs import Ref
from analyzer.snapshot.snapshot import Snapshot


def diagnose(
    *inputs: Input,
    namespaces: Collection[str] = (),
    focus: str | None = None,
    select: Collection[str] = (),
    ignore: Collection[str] = (),
    rule_paths: Iterable[str | os.PathLike[str]] = (),
    data: Mapping[str, str | os.PathLike[str]] | None = None,
    limits: Limits | None = None,
) -> Diagnosis:
    """Diagnoses archives, directories and files together. The arguments are those of the `analyze` command.

    Raises `AnalyzerError` if an input, a rule id or a rule pack cannot be used.
    """
    if not inputs:
        raise AnalyzerError("no input was given")
    packs = load_packs(map(Path, rule_paths))
    rules = packs.rules
    for rule_id in (*select, *ignore):
        find_rule(rules, rule_id)
    replacements = load_replacements(packs.data_files, {name: Path(path) for name, path in (data or {}).items()})
    captures = read_inputs(inputs, (signature for rule in rules for signature in rule.signatures), limits or Limits())
    snapshots = assemble(captures)
    for snapshot in snapshots:
        snapshot.data.update(replacements)
    known = [ref for snapshot in snapshots for ref in _refs(snapshot)] if namespaces or focus else []
    for namespace in namespaces:
        _require("namespace", namespace, {ref.name if ref.kind == "Namespace" else ref.namespace for ref in known})
    selection = Selection(frozenset(namespaces), _focused(focus, known) if focus else (), select, ignore)
    return engine.diagnose(captures, snapshots, packs, selection)


def _refs(snapshot: Snapshot) -> list[Ref]:
    return [*(resource.ref for resource in snapshot.everything()), *(host.ref for host in snapshot.hosts)]


def _focused(focus: str, known: Sequence[Ref]) -> frozenset[Ref]:
    kind, *namespace, name = focus.split("/") if "/" in focus else ("", "")
    if not kind or not name or len(namespace) > 1:
        raise AnalyzerError(f"--focus takes KIND/NAME or KIND/NAMESPACE/NAME, such as deploy/checkout, not {focus}")
    of_kind = [ref for ref in known if names_kind(kind, ref) and namespace in ([], [ref.namespace])]
    _require(kind, name, {ref.name for ref in of_kind})
    return frozenset(ref for ref in of_kind if ref.name == name)


def _require(what: str, name: str, known: Collection[str]) -> None:
    if name not in known:
        nearest = difflib.get_close_matches(name, sorted(known), 1, 0.5)
        raise AnalyzerError(f"the input has no {what} {name}" + (f"; did you mean {nearest[0]}?" if nearest else ""))

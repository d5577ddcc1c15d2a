"""Finds rules: in the packs that are installed, the built-in one among them, and in a site's own files."""

import importlib
import importlib.util
import pkgutil
import sys
import traceback
from collections.abc import Iterable, Iterator, Sequence
from importlib.metadata import entry_points
from pathlib import Path
from types import ModuleType
from typing import Any, NamedTuple

from analyzer.errors import AnalyzerError, did_you_mean
from analyzer.ruleset.data_files import DataFile
from analyzer.ruleset.extras import Advice, Section
from analyzer.ruleset.rule import Rule

ENTRY_POINT_GROUP = "analyzer.rules"


class Packs(NamedTuple):
    rules: Sequence[Rule]  # sorted by id
    advice: Sequence[Advice]  # in the order of their modules, a site's own last
    sections: Sequence[Section]
    data_files: Sequence[DataFile[Any]]


def load_packs(paths: Iterable[Path] = ()) -> Packs:
    """Each path is a Python file, or a directory of them."""
    points = sorted(entry_points(group=ENTRY_POINT_GROUP), key=lambda point: (point.name != "builtin", point.name))
    modules = [module for point in points for module in _pack(point.module)]
    modules += [_file(file) for path in paths for file in _files(path)]
    rules: dict[str, Rule] = {}
    values = [value for module in modules for value in vars(module).values()]
    for found in (value for value in values if isinstance(value, Rule)):
        known = rules.setdefault(found.id, found)
        if known is not found:
            raise AnalyzerError(f"{_place(found)}: the rule id {found.id} is already used at {_place(known)}")
    if not rules:
        raise AnalyzerError("no rules are installed; install the package with pip rather than running it from source")
    return Packs(
        [rules[id] for id in sorted(rules)],
        list(dict.fromkeys(value for value in values if isinstance(value, Advice))),
        list(dict.fromkeys(value for value in values if isinstance(value, Section))),
        list(dict.fromkeys(value for value in values if isinstance(value, DataFile))),
    )


def find_rule(rules: Sequence[Rule], id: str) -> Rule:
    by_id = {rule.id: rule for rule in rules}
    if id not in by_id:
        hint = did_you_mean(id, by_id) or "; `analyze rules` lists them"
        raise AnalyzerError(f"there is no rule {id}{hint}")
    return by_id[id]


def _pack(name: str) -> Iterator[ModuleType]:
    try:
        module = importlib.import_module(name)
    except Exception as error:
        raise _broken(name, error) from None
    yield module
    for child in pkgutil.iter_modules(getattr(module, "__path__", [])):
        yield from _pack(f"{name}.{child.name}")


def _files(path: Path) -> list[Path]:
    files = sorted(path.rglob("*.py")) if path.is_dir() else [path] if path.is_file() else []
    files = [file for file in files if file == path or not file.name.startswith(("test_", "conftest"))]
    if not files or files[0].suffix != ".py":
        raise AnalyzerError(f"{path}: rules are a Python file or a directory of them, and there is none here")
    return files


def _file(path: Path) -> ModuleType:
    spec = importlib.util.spec_from_file_location(f"site_rules.{path.stem}", path)
    assert spec and spec.loader
    module = sys.modules[spec.name] = importlib.util.module_from_spec(spec)
    try:
        spec.loader.exec_module(module)
    except Exception as error:
        raise _broken(str(path), error) from None
    return module


def _broken(name: str, error: Exception) -> AnalyzerError:
    if isinstance(error, SyntaxError):
        return AnalyzerError(f"{error.filename}:{error.lineno}: the rules do not load: {error.msg}")
    frames = [frame for frame in traceback.extract_tb(error.__traceback__) if frame.name == "<module>"]
    place = f"{frames[-1].filename}:{frames[-1].lineno}" if frames else name
    return AnalyzerError(f"{place}: the rules do not load: {type(error).__name__}: {error}")


def _place(rule: Rule) -> str:
    code = rule.check.__code__
    return f"{code.co_filename}:{code.co_firstlineno}"

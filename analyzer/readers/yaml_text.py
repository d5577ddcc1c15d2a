"""YAML as Kubernetes means it: the same values as its JSON, so no dates, no `yes` for true and no `=`."""

import importlib
import re
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from itertools import pairwise
from typing import Any

import orjson

from analyzer.errors import LimitExceeded
from analyzer.limits import Limits
from analyzer.readers.parsed import Parsed, Unparsable

_SEPARATOR = re.compile(r"---(?<![^\n]---)(?:[ \t].*)?(?=\n|\Z)")
# Above and below the YAML in pasted output.
_NOISE = re.compile(r"\n(?:Warning: |[WEI]\d{4} \d\d:|Error from server|error: |\[exit \d+\]|```).*")
# Another tool's mask at the start of a value would read as an alias.
_MASKED = re.compile(r"(?m)((?:^ *-|:) +|^ +(?=\S+:))(\*\*\*[^\n'\"]*?)(?=: |:?$)")
_CONTROL = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\x7f-\x9f\ufffe\uffff]")
_PRINTABLE = bytes([9, 10, 13, *range(32, 127)])
_NUMBER = re.compile(r"-?(?:0|[1-9][0-9]{0,18})(\.[0-9]+(?:[eE][+-]?[0-9]{1,2})?)?")
_WORDS = {"": None, "~": None, "null": None, "Null": None, "true": True, "false": False, "True": True, "False": False}
_MANAGED_FIELDS = re.compile(r"\n(  |    )managedFields:(?=\n\1- apiVersion: )")
_SCHEMA_OR_MANAGED_FIELDS = re.compile(_MANAGED_FIELDS.pattern + r"|\n( {6}| {8})openAPIV3Schema:(?=\n)")
# Anchors, tags, and plain scalars that are a number or a word to only one of the two parsers.
_READ_DIFFERENTLY = re.compile(
    r"[ \[](?:(?<=[:,-] )|(?<=\[))(?=[&*!<+.\dTFN-])(?:[&*]\w+\s|![!\w]|(?:"
    r"[+-]?(?:\d*\.\d*0|\.\w+|\d+\.|[\d.]+[eE][+-]?\d+|0[\dxob][\da-fA-F]*|\d{19,}|\d*\.\d{15,}|0\.0000\d+|\d{16,}\.\d+)"
    r"|\+[\d.]+|-0|TRUE|FALSE|NULL)(?: #| *[\n,\]}]| *\Z))"
)
WORTH_A_FAST_PARSER = 1000  # characters
FAST_PARSER_DEPTH = 128  # its own limit
_NO_KEY = object()


def parse_yaml(text: str, limits: Limits) -> Iterator[Parsed | Unparsable]:
    """One document at a time, so that a bad one costs only itself."""
    import yaml

    line = 1
    if "***" in text:
        text = _MASKED.sub(r"\1'\2'", text)
    for part in _SEPARATOR.split(_NOISE.sub("\n", "\n" + _without_controls(text))[1:]):
        for piece in _glued_documents(part):
            start = line + piece.count("\n", 0, len(piece) - len(piece.lstrip()))
            try:
                if (value := _load_quickly(_without_bulk(piece), limits)) is not None:
                    yield Parsed(value, start)
            except yaml.YAMLError as error:
                mark = getattr(error, "problem_mark", None)
                problem = getattr(error, "problem", None) or "it cannot be parsed"
                if "nesting depth" in problem:  # the parser's own limit, which it can reach while looking ahead
                    raise LimitExceeded("a document nests too many levels", "--max-document-depth") from None
                yield Unparsable(f"the YAML is not valid ({problem})", line + (mark.line if mark else 0))
                if salvaged := _salvage(piece, limits):
                    yield Parsed(salvaged, start, is_whole=False)
            line += piece.count("\n")


def _without_controls(text: str) -> str:
    is_clean = text.isascii() and not text.encode().translate(None, _PRINTABLE)
    return text if is_clean else _CONTROL.sub("\ufffd", text)


def _without_bulk(text: str) -> str:
    """Blanks the blocks that are most of a cluster's YAML and never evidence, before the parser spends time on them."""
    parts, done = [], 0
    is_definition = (
        "kind: CustomResourceDefinition\n" in text[:4096] or "kind: CustomResourceDefinition\n" in text[-4096:]
    )
    # Only at the depth where an object, alone or in a list, has them: deeper down they may be inside a string.
    opening = _SCHEMA_OR_MANAGED_FIELDS if is_definition else _MANAGED_FIELDS
    while found := opening.search(text, done):
        following = re.compile(rf"\n(?! {{{len(found[found.lastindex or 1])}}}[ -]|\n)").search(text, found.end())
        if not following:
            break
        parts += [text[done : found.start()], "\n" * text.count("\n", found.start(), following.start())]
        done = following.start()
    return "".join(parts) + text[done:]


def _glued_documents(text: str) -> list[str]:
    """Appending one `-o yaml` to another leaves no separator, and the second would overwrite the first's keys."""
    first = re.search(r"(?m)^(apiVersion|kind): ", text)
    if not first:
        return [text]
    starts = [match.start() for match in re.finditer(rf"\n{first[1]}: ", text[first.start() :])]
    cuts = [0, *(first.start() + start + 1 for start in starts), len(text)]
    return [text[begin:end] for begin, end in pairwise(cuts)]


def _salvage(text: str, limits: Limits) -> Any:
    """The items of a list that parse by themselves. A bad one leaves a hole, so that the others keep their index."""
    import yaml

    items = []
    for item in re.split(r"(?m)^(?=- )", text.partition("\nitems:\n")[2])[1:]:
        try:
            items += _load(re.split(r"\n(?=\w)", item)[0], limits)
        except (yaml.YAMLError, TypeError):
            items.append(None)
    return {"kind": "List", "items": items} if any(items) else None


def _load_quickly(text: str, limits: Limits) -> Any:
    """Through ryaml, several times as fast, where it is installed and would read the text exactly as `_load` does."""
    if (
        len(text) > WORTH_A_FAST_PARSER
        and limits.max_document_depth >= FAST_PARSER_DEPTH
        and "<<:" not in text
        and not _READ_DIFFERENTLY.search(text)
    ):
        with suppress(Exception):  # whatever it refuses, `_load` reads or explains
            value = importlib.import_module("ryaml").loads(text)
            orjson.dumps(value)  # refuses keys that are not strings
            return value
    return _load(text, limits)


@dataclass(slots=True)
class _Open:
    value: Any
    anchor: str | None
    size_before: int
    key: Any = _NO_KEY


def _load(text: str, limits: Limits) -> Any:
    """Builds values from the parser's events, with no recursion and with both limits checked as it goes."""
    import yaml

    parser = getattr(yaml, "CBaseLoader", yaml.BaseLoader)(text)
    root: list[Any] = []
    top = _Open(root, None, 0)
    stack: list[_Open] = []
    anchors: dict[str, tuple[Any, int]] = {}
    size, most = 0, limits.max_alias_expansion * len(text)
    while event := parser.get_event():
        kind, before = type(event), size
        if kind is yaml.ScalarEvent:
            value, anchor = event.value, event.anchor
            size += len(value) + 1
            if not event.style and not event.tag and (top.key is not _NO_KEY or type(top.value) is list):
                value = _plain(value)
        elif kind is yaml.MappingStartEvent or kind is yaml.SequenceStartEvent:
            if len(stack) >= limits.max_document_depth:
                raise LimitExceeded(f"a document nests more than {len(stack)} levels", "--max-document-depth")
            stack.append(top)
            top = _Open({} if kind is yaml.MappingStartEvent else [], event.anchor, size)
            size += 1
            continue
        elif kind is yaml.MappingEndEvent or kind is yaml.SequenceEndEvent:
            value, anchor, before, top = top.value, top.anchor, top.size_before, stack.pop()
        elif kind is yaml.AliasEvent:
            (value, weight), anchor = anchors.get(event.anchor, (None, 0)), None
            size += weight
            if size > most:
                times = limits.max_alias_expansion
                raise LimitExceeded(f"YAML aliases expand to over {times} times the text", "--max-alias-expansion")
        else:
            continue
        if anchor:
            anchors[anchor] = value, size - before
        _add(top, value)
    return root[0] if root else None


def _add(parent: _Open, value: Any) -> None:
    if type(parent.value) is list:
        parent.value.append(value)
    elif parent.key is _NO_KEY:
        parent.key = value if type(value) is str else "?"
    else:
        key, parent.key = parent.key, _NO_KEY
        if key == "<<" and isinstance(value, dict):
            parent.value.update(value | parent.value)
        else:
            parent.value[key] = value


def _plain(text: str) -> Any:
    if text in _WORDS:
        return _WORDS[text]
    if text[0] in "-0123456789" and (number := _NUMBER.fullmatch(text)):
        return int(text) if not number[1] else float(text) if repr(float(text)) == text else text
    return text

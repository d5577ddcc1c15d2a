"""YAML as it really arrives: several documents, glued together, among warnings, or cut off."""

import re
from collections.abc import Iterator
from itertools import pairwise
from typing import Any

from analyzer.errors import LimitExceeded
from analyzer.limits import Limits
from analyzer.readers.parsed import Parsed, Unparsable
from analyzer.readers.yaml_values import load, load_exactly

_SEPARATOR = re.compile(r"---(?<![^\n]---)(?:[ \t].*)?(?=\n|\Z)")
# Above and below the YAML in pasted output.
_NOISE = re.compile(r"\n(?:Warning: |[WEI]\d{4} \d\d:|Error from server|error: |\[exit \d+\]|```).*")
# Another tool's mask at the start of a value would read as an alias.
_MASKED = re.compile(r"(?m)((?:^ *-|:) +|^ +(?=\S+:))(\*\*\*[^\n'\"]*?)(?=: |:?$)")
_CONTROL = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\x7f-\x9f\ufffe\uffff]")
_NOT_BLANK = re.compile(r"\S")
_PRINTABLE = bytes([9, 10, 13, *range(32, 127)])
_DEFINITION = re.compile(r"kind: CustomResourceDefinition(?<!   kind: CustomResourceDefinition)\n")
_MANAGED_FIELDS = re.compile(r"\n(  |    )managedFields:(?=\n\1- apiVersion: )")
_SCHEMA_OR_MANAGED_FIELDS = re.compile(_MANAGED_FIELDS.pattern + r"|\n( {6}| {8})openAPIV3Schema:(?=\n)")


def parse_yaml(text: str, limits: Limits) -> Iterator[Parsed | Unparsable]:
    """One document at a time, so that a bad one costs only itself."""
    import yaml

    text, line, previous = _without_bulk(text), 1, ""
    if "***" in text:
        text = _MASKED.sub(r"\1'\2'", text)
    for part in _SEPARATOR.split(_NOISE.sub("\n", "\n" + _without_controls(text))[1:]):
        for piece in _glued_documents(part):
            line, previous = line + previous.count("\n"), piece
            first = _NOT_BLANK.search(piece)
            if not first:
                continue
            start = line + piece.count("\n", 0, first.start())
            try:
                if (value := load(piece, limits)) is not None:
                    yield Parsed(value, start)
            except yaml.YAMLError as error:
                mark = getattr(error, "problem_mark", None)
                problem = getattr(error, "problem", None) or "it cannot be parsed"
                if "nesting depth" in problem:  # the parser's own limit, which it can reach while looking ahead
                    raise LimitExceeded("a document nests too many levels", "--max-document-depth") from None
                yield Unparsable(f"the YAML is not valid ({problem})", line + (mark.line if mark else 0))
                if salvaged := _salvage(piece, limits):
                    yield Parsed(salvaged, start, is_whole=False)


def _without_controls(text: str) -> str:
    unusual = text.encode(errors="replace").translate(None, _PRINTABLE).decode()
    return _CONTROL.sub("\ufffd", text) if _CONTROL.search(unusual) else text


def _without_bulk(text: str) -> str:
    """Blanks the blocks that are most of a cluster's YAML and never evidence, before the parser spends time on them."""
    parts, done = [], 0
    is_definition = _DEFINITION.search(text[:4096] + text[-4096:])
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
    repeats = re.compile(rf"\n{first[1]}: ").finditer(text, first.start())
    cuts = [0, *(repeat.start() + 1 for repeat in repeats), len(text)]
    return [text[begin:end] for begin, end in pairwise(cuts)]


def _salvage(text: str, limits: Limits) -> Any:
    """The items of a list that parse by themselves. A bad one leaves a hole, so that the others keep their index."""
    import yaml

    items = []
    for item in re.split(r"(?m)^(?=- )", text.partition("\nitems:\n")[2])[1:]:
        try:
            items += load_exactly(re.split(r"\n(?=\w)", item)[0], limits)
        except (yaml.YAMLError, TypeError):
            items.append(None)
    return {"kind": "List", "items": items} if any(items) else None

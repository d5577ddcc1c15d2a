"""`kubectl describe`: any number of objects in a row, each with its events."""

import re
from collections.abc import Iterator

from analyzer.readers import commands
from analyzer.readers.document import Document
from analyzer.readers.intake import Intake, TextObject, TextTable
from analyzer.readers.kubectl_text import described
from analyzer.readers.kubectl_text.cited import Place, view_of
from analyzer.readers.kubectl_text.events import event
from analyzer.readers.kubectl_text.outline import Entry, outline
from analyzer.snapshot.records import Fidelity
from analyzer.snapshot.refs import Ref, plural

_START = re.compile(r"(?m)^Name:[ \t]+[a-z0-9][\w.:-]*[ \t]*\n(?=(?:Namespace|Roles|Labels|IsDefaultClass|Selector):)")
_EVENT = re.compile(
    r"\s*(Normal|Warning)\s+(\S+)\s+(\S+(?: \(x\d+ over \S+\))?)\s+(?:(\S+(?:, \S+|_\S+)?(?: \S+(?= {2}))?)\s+)?(.*)"
)


def is_description(head: Document) -> bool:
    start = "Name:" in head.text and _START.search(head.text)
    return bool(start) and not re.match(r"\s*(\{|apiVersion: )", head.text)


def read(document: Document, intake: Intake) -> bool:
    objects: list[TextObject] = []
    events: list[TextObject] = []
    for lines in _blocks(document):
        root = outline(lines)
        if found := _object(root, document):
            objects.append(found)
            events += _events(root["Events"], found.ref, document)
    kinds = {found.ref.kind for found in objects}
    is_named_for_all = len(objects) > 1 and any(plural(kind) in document.file_name.lower() for kind in kinds)
    is_whole = len(kinds) == 1 and commands.lists_all(document.command, is_named_for_all)
    intake.text_tables += [TextTable(document, objects, is_whole, False), TextTable(document, events, False, False)]
    return bool(objects)


def _blocks(document: Document) -> Iterator[list[Place]]:
    text, starts = document.text, [match.start() for match in _START.finditer(document.text)]
    number = document.first_line + text.count("\n", 0, starts[0]) if starts else 0
    for start, end in zip(starts, [*starts[1:], len(text)], strict=False):
        yield list(enumerate(text[start:end].split("\n"), number))
        number += text.count("\n", start, end)


def _object(root: Entry, document: Document) -> TextObject | None:
    data = {"metadata": described.metadata(root)}
    if root["API Version"] and root["Kind"]:
        kind, api_version, body = root["Kind"].value, root["API Version"].value, described.custom(root)
        inner = body.pop("metadata", None)
        body["metadata"] = inner.value if inner and isinstance(inner.value, dict) else {}
    else:
        top = "\n".join(entry.place[1].rstrip() for entry in root.children)
        kind = next((kind for kind, (sign, _) in described.KINDS.items() if re.search(f"(?m)^(?:{sign})", top)), "")
        if not kind:
            return None
        api_version, body = "", described.KINDS[kind][1](root)
    data = body | {"metadata": data["metadata"] | body.get("metadata", {})}
    ref = Ref.of(kind, root["Namespace"].value, root["Name"].value, api_version)
    return TextObject(ref, view_of(data, root.place, document.source, Fidelity.DESCRIBE))


def _events(entry: Entry, about: Ref, document: Document) -> list[TextObject]:
    subject = {"kind": about.kind, "name": about.name, "namespace": about.namespace}
    found: list[TextObject] = []
    places = list(entry.below())
    column = places[0][1].find("Message") if places else -1
    is_open = False  # a message goes on over the lines after it, up to a blank one
    for place in places[2:]:
        if match := _EVENT.fullmatch(place[1]):
            is_aligned = (
                column > match.end(3)
                and place[1][column - 2 : column + 1].startswith("  ")
                and place[1][column : column + 1].strip()
            )
            data = event(subject, match[1], match[2], match[3], (place[1][column:] if is_aligned else match[5]).strip())
            found.append(
                TextObject(Ref("Event", about.namespace, ""), view_of(data, place, document.source, Fidelity.DESCRIBE))
            )
        elif is_open and place[1].strip():
            found[-1].view.data["message"] += "\n" + place[1].strip()
        is_open = bool(match) or (is_open and bool(place[1].strip()) and len(found[-1].view.data["message"]) < 4096)
    return found

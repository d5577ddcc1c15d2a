"""Tables as `kubectl get` and `helm` print them: plain, wide or with labels, several in a row, or without a header."""

import re
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Any

from analyzer.readers import commands, helm
from analyzer.readers.document import Document
from analyzer.readers.intake import Intake, TextObject, TextTable
from analyzer.readers.kubectl_text import rows, values
from analyzer.readers.kubectl_text.cited import Place, view_of
from analyzer.readers.kubectl_text.columns import Columns
from analyzer.readers.kubectl_text.events import event
from analyzer.readers.resource_names import kind_of
from analyzer.snapshot.records import Fidelity
from analyzer.snapshot.refs import Ref
from analyzer.snapshot.times import parse_duration

_HEADER = re.compile(r"(?m)^ {0,8}(?:NAMESPACE[ \t]+)?(?:NAME|LAST SEEN|REVISION)(?:[ \t]+[A-Z][A-Z()/%-]*)+[ \t]*$")
_AGE = r"(?:\d[\dsmhdy]*[smhdy]|<unknown>|<invalid>)"
_NAME = r"[a-z0-9][\w./:-]*"
# The header that a row would have had, by the row's shape; then the columns that `-o wide` adds.
_HEADERLESS = [
    (
        rf"{_NAME} +\d+/\d+ +[A-Z][\w:/]+ +\d+(?: \(\S+ ago\))? +{_AGE}",
        "NAME READY STATUS RESTARTS AGE",
        "IP NODE NOMINATED GATES",
    ),
    (
        rf"{_AGE}(?: \(x\d+ over \S+\))? +(?:Normal|Warning) +\w+ +\w+/\S+ .*",
        "LAST SEEN TYPE REASON OBJECT MESSAGE",
        "",
    ),
    (rf"{_NAME} +(?:Not)?Ready\S* +\S+ +{_AGE} +v1\.\S+", "NAME STATUS ROLES AGE VERSION", ""),
    (
        rf"{_NAME} +(?:ClusterIP|NodePort|LoadBalancer) +\S+ +\S+ +\S+ +{_AGE}",
        "NAME TYPE CLUSTER-IP EXTERNAL-IP PORT(S) AGE",
        "SELECTOR",
    ),
    (rf"{_NAME} +\d+/\d+ +\d+ +\d+ +{_AGE}", "NAME READY UP-TO-DATE AVAILABLE AGE", "CONTAINERS IMAGES SELECTOR"),
]
_NOT_A_ROW = re.compile(r"\s*(?:$|Warning: |\[exit \d+\]|No resources found|```|\.\.\.|[#=-]|[WEI]\d{4} )")
_KINDS_BY_COLUMNS: dict[tuple[str, ...], str] = {
    ("NAME", "READY", "AGE"): "StatefulSet",
    ("NAME", "STATUS", "AGE"): "Namespace",
}


@dataclass
class _Table:
    columns: Columns
    has_header: bool
    rows: list[Place] = field(default_factory=list)


def is_table(head: Document) -> bool:
    first = next((line for line in head.text.split("\n") if not _NOT_A_ROW.match(line)), "")
    return bool(_HEADER.search(head.text[:4000]) or _header_for(first))


def _header_for(row: str) -> str:
    for shape, header, wide in _HEADERLESS:
        if match := re.fullmatch(rf"({_NAME} +)??{shape}((?: +\S+)*) *", row[:2000]):
            extra = len(match[2].split())
            more = wide.split()[:extra] if extra == len(wide.split()) else ["LABELS"] if extra == 1 else ["?"] * extra
            return " ".join(["NAMESPACE"] * bool(match[1]) + [header, *more])
    return ""


def _tables(document: Document) -> Iterator[_Table]:
    table, after_gap = None, False
    for number, line in enumerate(document.text.split("\n"), document.first_line):
        header = line if _HEADER.match(line) else _header_for(line) if table is None or after_gap else ""
        is_same = table is not None and header != line and Columns(header).names[:4] == table.columns.names[:4]
        if header and not is_same:
            yield from filter(None, [table])
            table = _Table(Columns(header), has_header=header == line)
        after_gap = not line.strip()
        if table and header != line and not _NOT_A_ROW.match(line):
            table.rows.append((number, line))
    yield from filter(None, [table])


def read(document: Document, intake: Intake) -> bool:
    understood = False
    for table in _tables(document):
        parsed = [(place, table.columns.cells(place[1])) for place in table.rows]
        cells = [(place, defaultdict(str, found)) for place, found in parsed if found and _is_row(found)]
        names = table.columns.names
        if "CHART" in names and "REVISION" in names:
            understood |= _read_helm(cells, document, intake)
        elif objects := list(filter(None, (_object(place, row, names, document) for place, row in cells))):
            understood = True
            # A row that looks like the others and could not be cut may be the very one that is failing.
            lost = [place for place, found in parsed if not found and re.match(rf"{_NAME} .* {_AGE}( |$)", place[1])]
            if lost and "MESSAGE" not in names:
                intake.unreadable(document.source.path, f"line {lost[0][0]} does not fit the table's columns")
            is_whole = (
                table.has_header
                and not lost
                and commands.lists_all(document.command, len(objects) > 1 or "NAMESPACE" in names)
            )
            intake.text_tables.append(TextTable(document, objects, is_whole, "NAMESPACE" in names))
    return understood


def _is_row(cells: dict[str, str]) -> bool:
    """Prose below a table can happen to have as many words."""
    age = cells.get("AGE") or cells.get("LAST SEEN", "").partition(" ")[0]
    is_named = "NAME" not in cells or re.fullmatch(rf"{_NAME}( \(default\))?", cells["NAME"])
    return bool(is_named) and (not age or bool(re.fullmatch(_AGE, age)))


def _read_helm(cells: list[tuple[Place, rows.Row]], document: Document, intake: Intake) -> bool:
    views = []
    for place, row in cells:
        data: dict[str, Any] = {name.lower().replace(" ", "_"): cell for name, cell in row.items()}
        if row["REVISION"].isdecimal():
            views.append(view_of(data, place, document.source, Fidelity.TABLE))
    if views:
        helm.add_rows(views, document, intake)
    return bool(views)


def _object(place: Place, row: rows.Row, columns: list[str], document: Document) -> TextObject | None:
    if "REASON" in columns and "MESSAGE" in columns and ("OBJECT" in columns or "KIND" in columns):
        return _event(place, row, document)
    prefix, _, name = row["NAME"].removesuffix(" (default)").rpartition("/")
    kind, group = kind_of(prefix) or _kind(columns, document) or ("", "")
    if not kind or not name or kind == "EndpointSlice":  # its table does not say which endpoints are ready
        return None
    is_built_in = kind in rows.KINDS and Ref.of(kind, "", "").group == group
    data = (rows.KINDS[kind][1] if is_built_in else rows.custom)(row)
    metadata = data.setdefault("metadata", {})
    metadata |= {"name": name, "creationTimestamp": parse_duration(row["AGE"])}
    view = view_of(data, place, document.source, Fidelity.TABLE)
    if "LABELS" in columns:
        view.data["metadata"]["labels"] = values.labels(row["LABELS"])
    return TextObject(Ref.of(kind, row["NAMESPACE"], name, f"{group}/"), view)


def _kind(columns: list[str], document: Document) -> tuple[str, str] | None:
    """By its columns, unless the command names a kind of its own: operators reuse the usual column names."""
    if "CPU(CORES)" in columns or "SHORTNAMES" in columns:
        return None
    asked = commands.resource_asked(document.command)
    named = kind_of(asked) or (None if asked else kind_of(document.file_name, within=True))
    by_columns = next((kind for kind, (needed, _) in rows.KINDS.items() if set(needed.split()) <= set(columns)), "")
    if named and (asked or not by_columns) and (named[0] not in rows.KINDS or rows.KINDS[named[0]][0] == "-"):
        return named
    if "SYNC STATUS" in columns:
        return "Application", "argoproj.io"
    plain = tuple(name for name in columns if name not in ("NAMESPACE", "LABELS", "CONTAINERS", "IMAGES"))
    by_columns = by_columns or ("" if asked else _KINDS_BY_COLUMNS.get(plain, ""))
    return (
        (by_columns, Ref.of(by_columns, "", "").group)
        if by_columns and (named or not asked or "," in asked or asked == "all")
        else None
    )


def _event(place: Place, row: rows.Row, document: Document) -> TextObject | None:
    prefix, _, name = row["OBJECT"].partition("/")
    kind = (kind_of(prefix) or (row["KIND"] or prefix.capitalize(),))[0]
    if not row["REASON"] or row["TYPE"] not in ("Normal", "Warning"):
        return None
    subject = {"kind": kind, "name": name or row["NAME"].partition(".")[0], "fieldPath": row["SUBOBJECT"]}
    data = event(subject, row["TYPE"], row["REASON"], row["LAST SEEN"], row["MESSAGE"], values.number(row["COUNT"]))
    return TextObject(Ref("Event", row["NAMESPACE"], ""), view_of(data, place, document.source, Fidelity.TABLE))

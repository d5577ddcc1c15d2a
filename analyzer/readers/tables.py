"""Tables as `kubectl get` prints them."""

import re

from analyzer.readers import commands
from analyzer.readers.document import Document
from analyzer.readers.intake import Intake
from analyzer.readers.objects import record_list
from analyzer.snapshot.records import Fidelity, View
from analyzer.snapshot.refs import Ref
from analyzer.snapshot.times import parse_duration

_SECRETS = re.compile(r"(?m)^(NAMESPACE +)?NAME +TYPE +DATA +AGE$")


def is_table(head: Document) -> bool:
    return bool(_SECRETS.search(head.text[:2000]))


def read(document: Document, intake: Intake) -> bool:
    refs = []
    for line in document.as_text().lines:
        cells = line.text.split()
        if len(cells) in (4, 5) and cells[-2].isdecimal():
            namespace = (
                cells[0]
                if len(cells) == 5
                else commands.namespace_of(document.command) or document.folder.rpartition("/")[2]
            )
            ref = Ref("Secret", namespace, cells[-4])
            data = {"metadata": {"name": ref.name, "creationTimestamp": parse_duration(cells[-1])}, "type": cells[-3]}
            view = View(data, document.source, Fidelity.TABLE, lines={(): (line.number, line.text)})
            intake.capture.objects.append((ref, view))
            refs.append(ref)
    record_list(document, refs, intake)
    return True

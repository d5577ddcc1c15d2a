"""The output of programs other than kubectl, kept whole for the rules that know them."""

import re

from analyzer.readers.document import Document
from analyzer.readers.intake import Intake
from analyzer.snapshot.capture import ToolOutput
from analyzer.snapshot.records import View

# A tool, and something that only its text has.
_TEXT = {
    "helm": r"(?m)^Error: (?:INSTALLATION|UPGRADE) FAILED: |^LAST DEPLOYED: |^version\.BuildInfo\{",
    "kubectl": r"(?m)^(?:Client|Server) Version: ",
}
# A tool, and the keys of which its JSON has one at the top.
_JSON = {"kubectl": {"clientVersion", "serverVersion"}}
_HELM_VALUES = re.compile(r"helm\d?[ ._/-]+(get[ ._-])?values")


def _tool_of(document: Document) -> str:
    if re.match(r"(sudo )?helm\d? +(install|upgrade|rollback|uninstall) ", document.command):
        return "helm"
    return next((tool for tool, pattern in _TEXT.items() if re.search(pattern, document.text)), "")


def is_tool_text(head: Document) -> bool:
    return bool(_tool_of(head))


def read_text(document: Document, intake: Intake) -> bool:
    tool = _tool_of(document)
    intake.capture.outputs.append(ToolOutput(tool, document.as_text(f"{tool} output")))
    return True


def is_tool_json(line: str, head: Document) -> bool:
    """Whether JSON on one line is a tool's answer rather than the first line of a log."""
    return any(f'"{key}"' in line for keys in _JSON.values() for key in keys)


def read_json(view: View, is_whole: bool, document: Document, intake: Intake) -> bool:
    keys = view.data.keys() if isinstance(view.data, dict) else set()
    tool = next((tool for tool, telltales in _JSON.items() if keys & telltales), "")
    if tool:
        intake.capture.outputs.append(ToolOutput(tool, document.as_text(f"{tool} output"), view))
    return bool(tool)


def is_helm_values(head: Document) -> bool:
    """They hold secrets and no diagnosis, so they are passed over on purpose."""
    return bool(_HELM_VALUES.search(head.command or head.source.path))

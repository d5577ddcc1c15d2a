"""Shell prompts in a transcript, and what the commands after them asked for."""

import re

from analyzer.snapshot.capture import EVERY_NAMESPACE
from analyzer.snapshot.logs import LogOrigin

_TOOLS = (
    rb"(?:sudo +)?(?:[\w./]*/)?(?:kubectl|k|oc|microk8s(?:\.kubectl)?|k3s|helm3?|flux|tofu|terraform|aws|krci"
    rb"|argocd|kubeadm|journalctl|systemctl|sysctl|hostname|cat|tail|grep|date|df"
    rb"|crictl|cloud-init|dmesg|lsmod|lscpu|lsblk|ip|etcdctl)(?:\.exe)?"
)
_COLOUR = rb"(?:\x1b\[[0-9;?]*[a-zA-Z]|\x1b\][^\x07\n]*\x07)*"
PROMPT = re.compile(
    rb"(?m)^" + _COLOUR + rb"(?:"
    rb"(?:\(\S+\) )?\[?[\w.-]+@(?P<host>[\w.-]+)[^\n$#%]{0,120}[$#%]" + _COLOUR + rb"(?: |(?=\r?$))"
    rb"|\$ (?=[a-zA-Z./])"
    rb"|(?:PS [^\n>]{1,200}>|[A-Z]:\\[^\n>]{0,200}>|[\w~/.-]{0,80} ?[$%>]|[\w.-]+:[~/]\S* ?#"
    rb"|\xe2\x9d\xaf|\xe2\x9e\x9c +\S+|\+) ?(?=" + _TOOLS + rb"\b)"
    rb"|# (?=(?:kubectl|oc|helm|journalctl|systemctl|sysctl|crictl|kubeadm) [a-z-])"
    rb")(?P<command>(?:[^\n]*\\\r?\n)*[^\n]*)\n?"
)  # fmt: skip
PROMPT_HINT = re.compile(rb"\n(?![ -]|\w+:[ \n]|\n|\w*\Z)")  # a line that cannot be YAML
_LOGS = re.compile(r"\b(?:kubectl|k|oc)\b.* logs (.*?)(?:$| [|>])")
_FLAGS_WITH_VALUE = {"-n", "-c", "-l", "-o", "--namespace", "--container", "--selector", "--output", "--field-selector"}
_FLAGS_WITH_VALUE |= {"--tail", "--since", "--sort-by", "--context", "--kubeconfig"}


def option(command: str, *names: str) -> str:
    match = re.search(rf"(?<!\S)(?:{'|'.join(names)})[ =]+['\"]?([^\s'\"]+)", command)
    return match[1] if match else ""


def namespace_of(command: str) -> str:
    """The namespace that a kubectl or helm command names; empty if it names none."""
    if re.search(r"(?<!\S)(-A|--all-namespaces)(=true)?(?!\S)", command):
        return EVERY_NAMESPACE
    return option(command, "-n", "--namespace")


def is_filtered(command: str) -> bool:
    return bool(re.search(r"(?<!\S)(-l|--selector|--field-selector)\b|\|", command))


def _operands(arguments: str) -> list[str]:
    words = re.split(r" [|>]", arguments)[0].split()
    pairs = zip(["", *words], words, strict=False)
    return [word for before, word in pairs if before not in _FLAGS_WITH_VALUE and not word.startswith("-")]


def _asked_for(command: str) -> list[str]:
    match = re.search(r" (?:get|describe) (.*)", command)
    return _operands(match[1]) if match else []


def resource_asked(command: str) -> str:
    """What a `get` or `describe` names first, such as `pods` or `hr`."""
    operands = _asked_for(command)
    if operands[:1] == ["sources"] and operands[1:]:  # flux get sources git
        return f"{operands[1]}repository"
    return operands[0].partition("/")[0] if operands else ""


def lists_all(command: str, otherwise: bool) -> bool:
    """Whether the command asks for every object of a kind; `otherwise` if it is not known."""
    operands = _asked_for(command)
    return len(operands) == 1 and "/" not in operands[0] and not is_filtered(command) if operands else otherwise


def in_file_name(path: str) -> str:
    """sosreport names each file after its command."""
    if "sos_commands/" not in path:
        return ""
    return re.sub(r"\.(gz|xz|\d)$", "", path.rpartition("/")[2]).replace("_", " ")


def log_origin(command: str) -> LogOrigin | None:
    match = _LOGS.search(command)
    if not match:
        return None
    words = match[1].split()
    pod, container = [*_operands(match[1]), "", ""][:2]
    pod = re.sub(r"^(pods?|po)/", "", pod)
    previous = bool({"-p", "--previous", "--previous=true"} & set(words))
    return LogOrigin(namespace_of(command), pod, option(command, "-c", "--container") or container, previous)

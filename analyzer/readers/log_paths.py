"""Whose log a file is, as its path says in each known layout."""

import re

from analyzer.snapshot.logs import LogOrigin

_NAMES = {
    "NS": r"(?P<namespace>[a-z0-9-]+)",
    "POD": r"(?P<pod>[a-z0-9.-]+)",
    "CONTAINER": r"(?P<container>[a-z0-9-]+?)",
}
_LAYOUTS = [
    r"logs/NS/POD/CONTAINER(?P<previous>[.-]previous)?\.log",  # our collector, troubleshoot.sh
    r"NS/POD/CONTAINER(?P<previous>\.previous)\.log",  # beside the logs.txt of cluster-info dump
]
_PATTERNS = [
    re.compile(r"(?:^|/)" + re.sub("|".join(_NAMES), lambda name: _NAMES[name[0]], layout) + "$") for layout in _LAYOUTS
]
_HOST_UNITS = re.compile(
    r"(?<![a-z])(cloud-init-output|cloud-init|kubelet|containerd|cri-?o|docker|k3s|rke2|kernel|kern|dmesg|runtime"
    r"|syslog|messages|kubeadm)(?![a-z])"
)
_UNIT_ALIASES = {"kern": "kernel", "dmesg": "kernel", "cri-o": "crio", "syslog": "journal", "messages": "journal"}


def container_log(path: str) -> LogOrigin | None:
    match = next(filter(None, (pattern.search(path) for pattern in _PATTERNS)), None)
    if not match:
        return None
    parts = match.groupdict()
    return LogOrigin(parts["namespace"], parts["pod"], parts.get("container") or "", bool(parts.get("previous")))


def host_unit(name: str) -> str:
    """The host service that a file name or command points at; `journal` for a whole journal; else empty."""
    match = _HOST_UNITS.search(name.lower())
    return _UNIT_ALIASES.get(match[1], match[1]) if match else "journal" if "journal" in name.lower() else ""

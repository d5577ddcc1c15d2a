"""Values as kubectl prints them."""

import re
from typing import Any

from analyzer.snapshot.times import parse_time

NOTHING = ("", "<none>", "<unset>", "<nil>", "<unknown>", "<invalid>", "<pending>")
_ACCESS_MODES = {"RWO": "ReadWriteOnce", "ROX": "ReadOnlyMany", "RWX": "ReadWriteMany", "RWOP": "ReadWriteOncePod"}


def text(value: str) -> str | None:
    return None if value in NOTHING else value


def number(value: str) -> int | None:
    found = re.match(r"-?[0-9]{1,15}", value)
    return int(found[0]) if found else None


def flag(value: str) -> bool | None:
    return {"true": True, "false": False}.get(value.lower())


def time(value: str) -> str | None:
    parsed = parse_time(value)
    return f"{parsed:%Y-%m-%dT%H:%M:%SZ}" if parsed else None


def port(value: str) -> int | str | None:
    return number(value) if re.fullmatch(r"[0-9]+", value) else text(value)


def labels(value: str) -> dict[str, str]:
    """`a=b,c=d`. The set-based parts of a selector are skipped."""
    return dict(re.findall(r"(?:^|,)([\w./-]+)=([^,]*)", value))


def access_modes(value: str) -> list[str] | None:
    return [_ACCESS_MODES[mode] for mode in value.split(",") if mode in _ACCESS_MODES] or None


def endpoint_subsets(value: str) -> list[dict[str, Any]]:
    """`10.0.0.1:80,10.0.0.2:80 + 3 more...`"""
    pairs = re.findall(r"\[?([\da-f.:]+?)\]?(?::(\d{1,5}))?(?:,|$| )", value.partition(" + ")[0]) if text(value) else []
    addresses = [{"ip": ip} for ip in dict.fromkeys(ip for ip, _ in pairs)]
    ports = [{"port": int(found)} for found in dict.fromkeys(found for _, found in pairs if found)]
    return [{"addresses": addresses, "ports": ports}] if addresses else []

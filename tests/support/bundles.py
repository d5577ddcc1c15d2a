"""Bundles as files: constructed from objects, or unpacked from a sample."""

import io
import json
import tarfile
from collections import defaultdict
from pathlib import Path

from analyzer.snapshot.refs import plural
from tests.support.objects import NAMESPACE, ago

ROOT = Path(__file__).resolve().parents[2]
SAMPLES = ROOT / "sample-bundles"
CAPTURES = ROOT / "tests" / "captures"


def files_of(*parts, date=True):
    """Each part is an object, a list of parts, or a dict from path to content. Objects go into one list for each kind."""
    files, lists = ({"date.txt": ago() + "\n"} if date else {}), defaultdict(list)

    def add(part):
        if isinstance(part, list | tuple):
            for item in part:
                add(item)
        elif "kind" in part and "metadata" in part:
            group = part["apiVersion"].rpartition("/")[0]
            lists[f"{plural(part['kind'])}.{group}".rstrip(".") + ".json"].append(part)
        else:
            files.update(part)

    add(parts)
    files |= {name: {"apiVersion": "v1", "kind": "List", "items": items} for name, items in lists.items()}
    return {path: _as_bytes(content) for path, content in files.items()}


def _as_bytes(content):
    if isinstance(content, bytes):
        return content
    return (content if isinstance(content, str) else json.dumps(content, indent=2) + "\n").encode()


def log(pod, text, container="app", previous=False):
    meta = pod["metadata"]
    return {
        f"logs/{meta['namespace']}/{meta['name']}/{container}{'.previous' * previous}.log": text.rstrip("\n") + "\n"
    }


def no_objects(kind, api="v1", namespace=NAMESPACE):
    """A list that shows that there are none of a kind."""
    return {f"{namespace}/{plural(kind)}.json": {"apiVersion": api, "kind": f"{kind}List", "items": []}}


def host(name="node-1", **files):
    """`host(etc_hosts="...")` is nodes/node-1/etc-hosts.txt. Names that start with `journal` or end in `_log` are logs."""

    def path(key):
        is_log = key.startswith("journal") or key.endswith("_log")
        return f"nodes/{name}/{key.removesuffix('_log').replace('_', '-')}.{'log' if is_log else 'txt'}"

    return {path(key): text.rstrip("\n") + "\n" for key, text in files.items()}


def helm_release(name, *revisions, namespace=NAMESPACE):
    """Each revision is (status, description, time), oldest first."""
    history = [
        {
            "revision": number,
            "updated": time,
            "status": status,
            "chart": f"{name}-1.{number}.0",
            "description": description,
        }
        for number, (status, description, time) in enumerate(revisions, 1)
    ]
    row = {key: str(history[-1][key]) for key in ("revision", "updated", "status", "chart")}
    return {
        f"helm/helm-list.{namespace}.{name}.json": json.dumps([{"name": name, "namespace": namespace, **row}]),
        f"helm/helm-history.{namespace}.{name}.json": json.dumps(history),
    }


def tar_of(files, mode="w:gz"):
    out = io.BytesIO()
    with tarfile.open(fileobj=out, mode=mode) as tar:
        for name, data in files.items():
            info = tarfile.TarInfo(name)
            info.size = len(data)
            tar.addfile(info, io.BytesIO(data))
    return out.getvalue()


def unpack(path):
    with tarfile.open(path) as tar:
        return {member.name: tar.extractfile(member).read() for member in tar if member.isfile()}


def write_directory(files, root):
    for name, data in files.items():
        (root / name).parent.mkdir(parents=True, exist_ok=True)
        (root / name).write_bytes(data)
    return root

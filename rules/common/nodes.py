"""What rules about nodes share."""

from analyzer import Node, Ref, Snapshot, command

UNNAMED = "(unnamed host)"


def node_ref(name: str) -> Ref:
    return Ref("Node", "", name or UNNAMED)


def called(node: str) -> str:
    return "the node" if node in ("", UNNAMED) else f"node {node}"


def is_up(snapshot: Snapshot, node: str) -> bool:
    known = snapshot.get(Node, node)
    return bool(known and known.is_ready)


def collect_node(name: str) -> str:
    return command("ssh {} sudo python3 - --node -o - < collect.py > node.tgz", name)

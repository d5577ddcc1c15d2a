"""Journals, and system pods that fail."""

from tests.support.bundles import host, log
from tests.support.objects import ago, crashing, event, node, waiting, workload


def journal(*messages, unit="kubelet", name="node-1", at=None, **files):
    lines = (f"{(at or ago(seconds=20))[:-1]}+0000 {name} {unit}[812]: {message}" for message in messages)
    return host(name, **{f"journal_{unit}": "\n".join(lines)}, **files)


def silent_node(name="node-1"):
    return node(name, ready="Unknown", message="Kubelet stopped posting node status.")


def logging(name, text, namespace="kube-system", state=None, **options):
    """A workload whose pod has this log, and by default keeps crashing."""
    made = workload(name, namespace, state=state or crashing(), **options)
    return [made, log(made[-1], text)]


def without_sandbox(reason, name="web", **options):
    made = workload(name, state=waiting("ContainerCreating"), **options)
    message = f'Failed to create pod sandbox: rpc error: code = Unknown desc = failed to setup network for sandbox "ab": {reason}'
    return [made, event(made[-1], "FailedCreatePodSandBox", message, count=40)]


def transcript(command, *lines):
    return {"terminal.txt": "\n".join([f"$ {command}", *lines, ""])}


def leads(report, rule):
    """The root, which must be of this rule and explain every fault."""
    assert report.root["rule"] == rule, report.outline
    return report.root

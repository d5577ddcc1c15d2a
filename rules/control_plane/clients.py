"""What fails when the API server or etcd does."""

import re
from collections.abc import Iterator

from analyzer import Finding, Ref, Snapshot
from rules.host.symptoms import NO_API, failing, helm_failures, says, troubled

API_SERVER = Ref("ControlPlane", "", "kube-apiserver")
ETCD = Ref("ControlPlane", "", "etcd")
COMPONENT = re.compile(r"etcd|kube-(apiserver|controller-manager|scheduler)")
LOST_THE_API = rf"leaderelection lost|leader election lost|failed to renew lease|etcdserver: |:2379\b|{NO_API}"


def clients_failing(snapshot: Snapshot, also: str = "(?!)", spared: str = "(?!)") -> Iterator[Finding]:
    """Containers and Helm runs that end on such an error, and control-plane containers that give no other reason."""
    pattern = f"{LOST_THE_API}|{also}"
    for container in troubled(snapshot):
        pod, words = container.pod, container.last_words
        is_component = pod.namespace in ("kube-system", "") and COMPONENT.match(pod.name)
        has_no_reason = not words or not words.is_fatal or says(container, "deadline exceeded|timed out")
        if not re.match(spared, pod.name) and (says(container, pattern) or (is_component and has_no_reason)):
            yield failing(container)
    yield from helm_failures(snapshot, pattern)

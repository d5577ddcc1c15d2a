"""Images that cannot be pulled."""

import re
from collections.abc import Iterator

from analyzer import Confidence, Finding, Gap, Owner, Pod, Secret, Snapshot, Tier, command, kubectl, listed, quote, rule
from rules.common import capabilities
from rules.common.pulls import Answer, Pull, pulls


def _cannot_pull(pull: Pull) -> str:
    return f"{pull.container.workload} cannot pull {quote(pull.container.image)}"


@rule("image-not-found", owner=Owner.UNDETERMINED, needs=[Pod])
def image_not_found(snapshot: Snapshot) -> Iterator[Finding]:
    """The registry answers that it does not have the image or tag.

    A tag that was never built is the application team's; one that was built and then removed is the platform team's.
    Some registries give the same answer for a private repository.
    """
    for pull in pulls(snapshot, Answer.NOT_FOUND):
        container = pull.container
        finding = Finding(
            subject=container.workload,
            title=f"the image of {container} is not found",
            cause=f"{_cannot_pull(pull)}: that image or tag does not exist in the registry.",
            evidence=[pull.said, container.spec["image"]],
            next_steps=[
                f"Check whether a build ever pushed {quote(container.image)}. If none did, it is the application "
                "team's; if one did, it was removed or not mirrored, and it is the platform team's.",
                f"Push the image, or set a tag that exists in {container.workload}.",
            ],
            shared_cause=container.image,
        )
        yield pull.finding(finding)


def _absent_secrets(pod: Pod, names: list[str]) -> list[str]:
    """Secrets are seldom collected, but the kubelet names those that it cannot find."""
    event = pod.last_event("FailedToRetrieveImagePullSecret")
    reported = re.findall(r"[\w.-]+", event.message.partition("(")[2].partition(")")[0]) if event else []
    unseen = (name for name in names if not pod.snapshot.get(Secret, name, pod.namespace))
    return [name for name in unseen if name in reported or pod.snapshot.lacks(Secret, name, pod.namespace)]


def _refused_by_mirror(pull: Pull, mirror: str) -> Finding:
    return Finding(
        subject=pull.container.workload,
        title=f"the mirror of {pull.registry} does not serve the image",
        cause=f"{_cannot_pull(pull)}: the node's mirror {mirror} answers 403 without asking for credentials, as "
        "mirrors do for an image or tag that they do not have.",
        evidence=[pull.said, pull.container.spec["image"]],
        next_steps=[
            f"Check the image's name and tag in {pull.container.workload}; a wrong one is the application team's.",
            f"If it is right, have {mirror} carry it, or let the nodes pull it from {pull.registry}.",
        ],
        owner=Owner.UNDETERMINED,
        confidence=Confidence.LIKELY,
        shared_cause=mirror,
    )


@rule("image-pull-unauthorized", owner=Owner.PLATFORM, needs=[Pod])
def image_pull_unauthorized(snapshot: Snapshot) -> Iterator[Finding]:
    """The registry refuses the pull: the pull secret is stale, absent or not named.

    A 401 or 403 inside a tag or digest does not count. Docker Hub also answers so for a repository that does not exist.
    """
    for pull in pulls(snapshot, Answer.UNAUTHORIZED):
        pod = pull.container.pod
        names = [secret["name"].text for secret in pod["spec.imagePullSecrets"].each()]
        absent, registry = _absent_secrets(pod, names), pull.registry
        if absent:
            why = f"{registry} requires credentials, and pull secret {listed(absent)} does not exist in {pod.namespace}"
            step = f"Create pull secret {listed(absent)} in namespace {pod.namespace}, with credentials for {registry}."
        elif names:
            why = f"{registry} rejects the credentials in pull secret {listed(names)}"
            step = (
                f"Refresh pull secret {listed(names)} in namespace {pod.namespace} with valid credentials "
                f"for {registry}."
            )
        else:
            why = f"{registry} requires valid credentials" + ", and the pod names no pull secret" * pod.is_complete
            step = f"Give {pod.workload} or its ServiceAccount a valid pull secret for {registry}."
        maybe_misspelt = not absent and "does not exist" in pull.text
        steps = [step]
        if (
            not names
            and "403 Forbidden" in pull.text
            and (mirror := re.search(r"https?://([^/\s]+)/\S*\?ns=", pull.text))
        ):
            yield pull.finding(_refused_by_mirror(pull, mirror[1]))
            continue
        if maybe_misspelt:
            check = "Check the image's name: this registry gives the same answer for a repository that does not exist."
            steps = [step, check] if names else [check, step]
        finding = Finding(
            subject=pod.workload,
            title=f"{pull.registry} refuses the pull",
            cause=f"{_cannot_pull(pull)}: {why}.",
            evidence=[pull.said, pod["spec.imagePullSecrets"]],
            next_steps=steps,
            owner=Owner.UNDETERMINED if maybe_misspelt and not names else None,
            confidence=Confidence.LIKELY if maybe_misspelt else Confidence.CONFIRMED,
            shared_cause=f"{pull.registry} {pod.namespace} {names}",
        )
        yield pull.finding(finding)


@rule("registry-untrusted", owner=Owner.PLATFORM, needs=[Pod])
def registry_untrusted(snapshot: Snapshot) -> Iterator[Finding]:
    """The node's runtime does not accept the registry's certificate, or expects HTTPS where it speaks HTTP."""
    for pull in pulls(snapshot, Answer.UNTRUSTED):
        node = pull.container.pod.node_name
        step = (
            f"Add the CA of {pull.registry} to the runtime's trust on every node, starting with {node}; for "
            f"containerd, under {quote(f'/etc/containerd/certs.d/{pull.registry}/')}."
        )
        if "HTTP response" in pull.text:
            step = f"Serve {pull.registry} over TLS, or configure it as an HTTP registry in the runtime on every node."
        elif "expired" in pull.text or "valid for" in pull.text:
            step = f"Give {pull.registry} a current certificate for that name, and check the clock of node {node}."
        finding = Finding(
            subject=pull.container.workload,
            title=f"the node does not trust {pull.registry}",
            cause=f"{_cannot_pull(pull)}: the node does not trust the registry's TLS set-up "
            f"({quote(pull.network_error)}).",
            evidence=[pull.said],
            next_steps=[step],
            waits_on=[capabilities.registry(pull.registry, node)],
            shared_cause=pull.registry,
        )
        yield pull.finding(finding)


@rule("registry-unreachable", owner=Owner.PLATFORM, needs=[Pod])
def registry_unreachable(snapshot: Snapshot) -> Iterator[Finding]:
    """The node cannot connect to the registry, or cannot resolve its name. It says nothing about the tag."""
    for pull in pulls(snapshot, Answer.UNREACHABLE):
        node, is_unknown_name = pull.container.pod.node_name, "no such host" in pull.text
        finding = Finding(
            subject=pull.container.workload,
            title=f"the node cannot reach {pull.registry}",
            cause=f"{_cannot_pull(pull)}: node {node} cannot reach the registry ({quote(pull.network_error)}).",
            evidence=[pull.said],
            next_steps=[
                *([f"Check that {pull.registry} is spelt right in {pull.container.workload}."] * is_unknown_name),
                f"Open the path from node {node} to {pull.registry}: check DNS, the firewall and the runtime's proxy "
                f"or mirror. On the node, {command('curl -sI {}', f'https://{pull.registry}/v2/')} should get an "
                "answer.",
            ],
            confidence=Confidence.LIKELY if is_unknown_name else Confidence.CONFIRMED,
            waits_on=[capabilities.registry(pull.registry, node)],
            shared_cause=pull.registry,
        )
        yield pull.finding(finding)


@rule("registry-rate-limited", owner=Owner.EXTERNAL, needs=[Pod])
def registry_rate_limited(snapshot: Snapshot) -> Iterator[Finding]:
    """The registry's pull allowance is spent. The kubelet's own `pull QPS exceeded` is something else, and passes."""
    for pull in pulls(snapshot, Answer.RATE_LIMITED):
        finding = Finding(
            subject=pull.container.workload,
            title=f"{pull.registry} limits the rate of pulls",
            cause=f"{_cannot_pull(pull)}: the registry's rate limit is reached (429 Too Many Requests).",
            evidence=[pull.said],
            next_steps=[f"Pull from {pull.registry} with an account that has a higher limit, or through a mirror."],
            shared_cause=pull.registry,
        )
        yield pull.finding(finding)


@rule("image-reference-unusable", owner=Owner.APPLICATION, needs=[Pod])
def image_reference_unusable(snapshot: Snapshot) -> Iterator[Finding]:
    """The image's name is malformed, it has no build for the node's processor, or its pull policy is Never."""
    advice = {
        Answer.INVALID_NAME: (
            "that is not a valid image name",
            "Correct the image's name; a template value may be empty",
        ),
        Answer.WRONG_PLATFORM: (
            "it has no build for the node's platform",
            "Publish a build for that platform, or select other nodes",
        ),
        Answer.NEVER_PULLED: (
            "it is not on the node, and its pull policy is Never",
            "Load it onto the node, or change `imagePullPolicy`",
        ),
    }
    for pull in pulls(snapshot, *advice):
        why, step = advice[pull.answer]
        finding = Finding(
            subject=pull.container.workload,
            title=f"the image of {pull.container} cannot be used",
            cause=f"{_cannot_pull(pull)}: {why}.",
            evidence=[pull.said, pull.container.spec["image"]],
            next_steps=[f"{step} ({pull.container.workload})."],
        )
        yield pull.finding(finding)


@rule("image-pull-failing", owner=Owner.UNDETERMINED, needs=[Pod], tier=Tier.GENERAL)
def image_pull_failing(snapshot: Snapshot) -> Iterator[Finding]:
    """An image is not pulled, and the registry's answer is missing from the bundle or is of no known kind."""
    for pull in pulls(snapshot, Answer.UNKNOWN):
        pod = pull.container.pod
        describe = kubectl("describe", pod.ref)
        finding = Finding(
            subject=pod.workload,
            title=f"the image of {pull.container} is not pulled",
            cause=f"{_cannot_pull(pull)}: {quote(pull.last_part)}.",
            evidence=[pull.said],
            next_steps=[f"Read the whole error in the `Failed to pull image` event: {describe}"],
            confidence=Confidence.POSSIBLE,
            gaps=[] if pod.events else [Gap(f"The events of {pod}", "they are not in the bundle", describe)],
            waits_on=[capabilities.registry(pull.registry, pod.node_name)],
        )
        yield pull.finding(finding)

"""metrics-server."""

from collections.abc import Iterator

from analyzer import Finding, Owner, Ref, Signature, Snapshot, Tier, rule
from rules.common.logged import logged_errors

METRICS_API = Ref("APIService", "", "v1beta1.metrics.k8s.io", "apiregistration.k8s.io")
UNVERIFIED_KUBELET = Signature(
    "doesn't contain any IP SANs", pattern=r"(?i)scrape node|unable to fully (?:scrape|collect) metrics"
)


@rule("metrics-server-distrusts-kubelets", owner=Owner.PLATFORM, signatures=[UNVERIFIED_KUBELET], tier=Tier.PRECISE)
def distrusts_kubelets(snapshot: Snapshot) -> Iterator[Finding]:
    """metrics-server cannot scrape nodes, because their kubelets serve self-signed certificates without IP addresses.

    `no metrics to serve` by itself is normal in its first minute.
    """
    for said in logged_errors(snapshot, UNVERIFIED_KUBELET):
        finding = Finding(
            subject=said.subject,
            title="it cannot verify the kubelets' certificates",
            cause=f"{said.subject} gets no metrics because kubelets serve self-signed certificates that have no IP "
            "SANs, so it cannot verify them. `kubectl top` and autoscalers depend on it.",
            evidence=[said.line],
            next_steps=[
                "Set `serverTLSBootstrap: true` in each kubelet's configuration, restart it, and approve its serving "
                "request: `kubectl get csr`",
                "On a test cluster, `--kubelet-insecure-tls` for metrics-server skips the check instead.",
            ],
            verify="`kubectl top nodes` shows every node.",
            breaks=[METRICS_API],
        )
        yield said.finding(finding)

"""external-dns, whose pod stays ready while it publishes nothing."""

from collections.abc import Iterator

from analyzer import Confidence, Finding, Owner, Severity, Signature, Snapshot, Tier, listed, quote, rule
from rules.common.logged import logged_errors

DENIED = Signature(
    "not authorized to perform: route53:", pattern=r"(?:User: (\S+) is )?not authorized to perform: (route53:\w+)"
)
NO_ZONE = Signature("no hosted zone matching record DNS Name", pattern=r"Skipping record (.*?) because")
PUBLISHED = Signature("were successfully updated")


@rule("route53-access-denied", owner=Owner.PLATFORM, signatures=[DENIED], tier=Tier.PRECISE)
def access_denied(snapshot: Snapshot) -> Iterator[Finding]:
    """The IAM identity of external-dns, or of another controller, lacks a Route 53 permission."""
    for said in logged_errors(snapshot, DENIED):
        if not (match := DENIED.match(said.line.text)):
            continue
        identity = quote(match[1]) if match[1] else "its IAM role"
        steps = [f"Allow `{match[2]}` in the IAM policy of {identity}."]
        if "/i-" in (match[1] or ""):
            steps.insert(
                0,
                (
                    "That is the node's role. If the pod should have its own, check its IRSA annotation or Pod "
                    "Identity association."
                ),
            )
        finding = Finding(
            subject=said.subject,
            title=f"AWS denies it {match[2]}",
            cause=f"{said.subject} publishes no DNS records because {identity} lacks the IAM permission `{match[2]}`.",
            evidence=[said.line],
            next_steps=steps,
            verify="Its log no longer shows the denial, and the records resolve.",
        )
        yield said.finding(finding)


@rule("dns-zone-not-matched", owner=Owner.PLATFORM, signatures=[NO_ZONE, PUBLISHED])
def zone_not_matched(snapshot: Snapshot) -> Iterator[Finding]:
    """external-dns keeps skipping records, because it sees no hosted zone for them.

    It is a note when the log shows other records being published, since another instance may serve these. Records
    skipped for their owner id do not count.
    """
    for said in logged_errors(snapshot, NO_ZONE):
        if said.container and said.container.is_crashing:
            continue
        names = [match[1] for line in said.log.hits(NO_ZONE).lines if (match := NO_ZONE.match(line.text))]
        arguments = said.container.spec["args"].each() if said.container else []
        filters = [a for a in arguments if a.text.startswith(("--domain-filter", "--zone-id-filter", "--aws-zone-"))]
        finding = Finding(
            subject=said.subject,
            title="it finds no hosted zone for some records",
            cause=f"{said.subject} skips {listed(quote(name, 80) for name in names)} because no hosted zone that it "
            "can see matches; its zone and domain "
            f"filters{f' ({listed(quote(f.text) for f in filters)})' * bool(filters)} exclude the zone, or the zone is "
            "not in this account.",
            evidence=[said.line, *filters],
            next_steps=["Make `--domain-filter` name the hosted zone itself, and check the zone's type and account."],
            verify="The records resolve.",
            severity=Severity.WARNING if said.log.hits(PUBLISHED) else Severity.ERROR,
            confidence=Confidence.LIKELY,
        )
        yield finding

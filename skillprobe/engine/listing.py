"""Lists a Profile's facts, flows, claims and gaps in a fixed order, or only those behind a rule's matches."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Literal

from skillprobe.engine.selectors import Hit
from skillprobe.model.bundle import Bundle
from skillprobe.model.facts import Fact, Flow, Place
from skillprobe.model.listing import ListedClaim, ListedFact, ListedFlow, RuleMatch, SkillListing
from skillprobe.model.profile import Claim, Profile
from skillprobe.model.report import Gap
from skillprobe.support.quoting import REDACTED, PlacedSecret, escape, quote, redact, safe_text

_GAP_WIDTH = 400
_SHORTEST_SECRET_PART = 6


def list_profile(
    bundle: Bundle, profile: Profile, hits: Mapping[str, Sequence[Hit]] | None = None
) -> SkillListing:
    """With `hits`, by rule, only what they rest on is listed. A fact has the same id either way."""
    ids = {fact: number for number, fact in enumerate(sorted(profile.facts, key=_fact_order), 1)}
    # Past the limit on facts, a flow may end in one that the Profile does not hold.
    flows = [flow for flow in profile.flows if flow.source in ids and flow.sink in ids]
    facts, claims = list(ids), list(_claims(profile))
    if hits is not None:
        every_hit = [hit for found in hits.values() for hit in found]
        causes = {cause for hit in every_hit for cause in (*hit.causes, *_facts_of(hit))}
        places = {place for hit in every_hit for place in (*hit.related, *[hit.place] * (not hit.causes))}
        facts = [fact for fact in facts if fact in causes]
        flows = [flow for flow in flows if flow in causes]
        claims = [(kind, claim) for kind, claim in claims if claim.place in places]
    matches = {
        RuleMatch(
            rule=rule,
            facts=tuple(sorted({ids[fact] for fact in _facts_of(hit) if fact in ids})),
            **dict(quote(profile, hit.place)),
        )
        for rule, found in (hits or {}).items()
        for hit in found
    }
    listed_flows = [
        ListedFlow(source=ids[f.source], sink=ids[f.sink], role=f.role, traits=tuple(sorted(f.traits)))
        for f in flows
    ]
    listed_claims = {
        ListedClaim(
            kind=kind,
            capability=claim.capability,
            target=safe_text(claim.target, profile.secrets),
            **dict(quote(profile, claim.place)),
        )
        for kind, claim in claims
    }
    gaps = {
        tuple(safe_text(text, profile.secrets, _GAP_WIDTH) for text in (gap.file, gap.reason))
        for gap in profile.gaps
    }
    return SkillListing(
        name=safe_text(" ".join(profile.manifest.name.split()) or bundle.folder or "", profile.secrets),
        source=escape(bundle.source),
        sha256=bundle.sha256,
        facts=tuple(_listed(fact, ids[fact], profile) for fact in facts),
        flows=tuple(sorted(listed_flows, key=lambda flow: (flow.sink, flow.source, flow.role))),
        claims=tuple(
            sorted(
                listed_claims, key=lambda c: (c.file, c.line or 0, c.kind, c.capability, c.target, c.excerpt)
            )
        ),
        gaps=tuple(Gap(file=file, reason=reason) for file, reason in sorted(gaps)),
        matches=tuple(sorted(matches, key=lambda m: (m.file, m.line or 0, m.rule, m.facts, m.excerpt))),
    )


def _fact_order(fact: Fact) -> tuple[Place, str, str, str, str, str]:
    place = fact.place._replace(line=fact.place.line or 0)
    return place, fact.action, fact.target, fact.context, fact.origin, fact.detail


def _facts_of(hit: Hit) -> Iterator[Fact]:
    for cause in hit.causes:
        yield from (cause.source, cause.sink) if isinstance(cause, Flow) else (cause,)


def _claims(profile: Profile) -> Iterator[tuple[Literal["stated", "denied", "granted"], Claim]]:
    yield from (("stated", claim) for claim in profile.claims.stated)
    yield from (("denied", claim) for claim in profile.claims.denied)
    yield from (("granted", claim) for claim in profile.claims.granted)


def _listed(fact: Fact, id_: int, profile: Profile) -> ListedFact:
    return ListedFact(
        id=id_,
        action=fact.action,
        capability=fact.capability,
        context=fact.context,
        target=safe_text(fact.target, profile.secrets),
        origin=fact.origin,
        traits=tuple(sorted(fact.traits)),
        detail=safe_text(_without_cut_secret(fact.detail, profile.secrets), profile.secrets),
        service=safe_text(fact.service, profile.secrets),
        **dict(quote(profile, fact.place)),
    )


def _without_cut_secret(detail: str, secrets: set[str]) -> str:
    """Analysers cut a long detail before secrets are known, so it may end in the first part of one."""
    detail = redact(detail, secrets)
    starts = [
        start
        for secret in secrets
        if not isinstance(secret, PlacedSecret)
        if (start := detail.rfind(secret[:_SHORTEST_SECRET_PART])) >= 0 and secret.startswith(detail[start:])
    ]
    return detail[: min(starts)] + REDACTED if starts else detail

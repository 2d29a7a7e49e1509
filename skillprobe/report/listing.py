"""A listing of facts as text: one unwrapped line for each item, so that it can be searched and compared."""

from collections.abc import Iterator

from skillprobe.model.listing import ListedFact, ListedFlow, Listing, SkillListing
from skillprobe.model.vocabulary import Origin
from skillprobe.report.terminal import as_plain_text, location


def render(listing: Listing) -> str:
    sections = ["".join(f"{line}\n" for line in _skill(skill)) for skill in listing.skills]
    sections += [f"error {error.source}: {error.message}\n" for error in listing.errors]
    text = "\n".join(sections)
    return text and as_plain_text(lambda console: console.file.writelines([text]))


def _skill(skill: SkillListing) -> Iterator[str]:
    facts = {fact.id: fact for fact in skill.facts}
    yield f"skill {skill.name} ({skill.source})"
    for match in skill.matches:
        causes = "".join(f" #{id_}" for id_ in match.facts)
        yield f"  match {location(match)} {match.rule}{causes and ' from'}{causes}"
        if match.excerpt:
            yield f"      | {match.excerpt}"
    yield from (f"  fact  {location(fact)} {_fact(fact)}" for fact in skill.facts)
    yield from (f"  flow  {_flow(flow, facts[flow.source], facts[flow.sink])}" for flow in skill.flows)
    yield from (f"  claim {location(c)} {c.kind} {c.capability} {c.target}" for c in skill.claims)
    yield from (f"  gap   {gap.file} {gap.reason}" for gap in skill.gaps)


def _fact(fact: ListedFact) -> str:
    parts = [
        _named(fact),
        f"context={fact.context}",
        f"origin={fact.origin}" * (fact.origin is not Origin.FIXED),
        fact.service and f"service={fact.service}",
        _traits(fact.traits),
        f"detail={fact.detail}" * (fact.detail not in ("", fact.target)),
    ]
    return " ".join(filter(None, parts))


def _flow(flow: ListedFlow, source: ListedFact, sink: ListedFact) -> str:
    return f"{location(sink)} {_named(source)} > {_named(sink)} role={flow.role} {_traits(flow.traits)}"


def _named(fact: ListedFact) -> str:
    return f"#{fact.id} {fact.action} {fact.target}".rstrip()


def _traits(traits: tuple[str, ...]) -> str:
    return f"traits={','.join(traits)}" if traits else ""

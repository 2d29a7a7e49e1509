"""Facts, written skill by skill. Text has one unwrapped line for each, to be searched and compared."""

from collections.abc import Iterable, Iterator

from skillprobe.model.listing import ListedFact, ListedFlow, SkillListing
from skillprobe.model.report import TargetFailure
from skillprobe.model.vocabulary import Origin
from skillprobe.report.terminal import as_plain_text, location


def text_chunks(items: Iterable[SkillListing | TargetFailure]) -> Iterator[str]:
    for number, item in enumerate(items):
        lines = _skill(item) if isinstance(item, SkillListing) else [f"error {item.source}: {item.message}"]
        yield "\n" * bool(number) + _plain(lines)


def json_chunks(items: Iterable[SkillListing | TargetFailure]) -> Iterator[str]:
    """One JSON object, with a line for each skill. Nothing is given before the first item is there."""
    opening = '{"schema_version": 1, "skills": ['
    errors = []
    for item in items:
        if isinstance(item, SkillListing):
            yield f"{opening or ','}\n{item.model_dump_json()}"
            opening = ""
        else:
            errors.append(item.model_dump_json())
    yield f'{opening}\n], "errors": [{", ".join(errors)}]}}\n'


def _plain(lines: Iterable[str]) -> str:
    return as_plain_text(lambda console: console.file.writelines(f"{line}\n" for line in lines))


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

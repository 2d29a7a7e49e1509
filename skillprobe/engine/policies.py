"""Link policies, and the tags on a skill's outputs and inputs that they join."""

from collections.abc import Iterable, Iterator
from typing import Literal

from skillprobe.engine.rules import Example, Slug
from skillprobe.engine.sandboxing import limits_needed
from skillprobe.engine.selectors import Definition, Hit, Index, OneOrMore, Selector, is_in_sentence
from skillprobe.model.report import Tag
from skillprobe.model.vocabulary import Stake
from skillprobe.support.quoting import quote

_GUARDS = frozenset({"guarded", "asks-first"})


class TagSelector(Selector):
    stake: Stake | None = None
    """What is at stake through such an end, where that is more than its policy says."""


class TagDefinition(Definition):
    side: Literal["source", "sink"]
    means: str
    when: OneOrMore[TagSelector]
    """Any of these, unless the fact is guarded. The first that matches gives the evidence and the stake."""
    weak: OneOrMore[TagSelector] = ()
    """These give the tag too, as if guarded."""
    guard: str = ""
    """Ends the sentence "Not high, as …" for a chain through a guarded or weak end."""


class ExamplePair(Definition):
    source: Example
    sink: Example


class Policy(Definition):
    id: Slug
    source: Slug
    sink: Slug
    message: str
    stake: Stake = Stake.FILES
    fix: str
    """The smallest change to the sinks."""
    source_fix: str = ""
    """A change to the sources, advised instead where they are fewer."""
    from_paper: bool = False
    tags: dict[Slug, TagDefinition] = {}  # noqa: RUF012 - pydantic copies defaults
    """Tags that this policy brings. It may also use those of any other."""
    example: ExamplePair


def find_tags(definitions: Iterable[tuple[str, TagDefinition]], index: Index) -> list[Tag]:
    """At most one of each tag, with the strongest evidence for it."""
    tags = []
    for name, definition in definitions:
        candidates = list(_candidates(definition, index))
        for selector, hit, guarded in candidates:
            evidence = quote(index.profile, hit.place)
            if evidence.excerpt:
                tags.append(
                    Tag(
                        name=name,
                        side=definition.side,
                        guarded=guarded,
                        stake=selector.stake,
                        guarded_by=limits_needed(
                            (h for _, h, g in candidates if g is guarded), definition.side
                        ),
                        **dict(evidence),
                    )
                )
                break
    return tags


def _candidates(definition: TagDefinition, index: Index) -> Iterator[tuple[TagSelector, Hit, bool]]:
    """Each hit with its selector and whether it counts as guarded, the strongest first."""
    guarded = []
    for selector in definition.when:
        for hit in sorted(selector.select(index), key=_telling_first):
            if not _GUARDS.isdisjoint(hit.traits):
                guarded.append((selector, hit, True))
            else:
                yield selector, hit, False
    yield from guarded
    for selector in definition.weak:
        yield from ((selector, hit, True) for hit in sorted(selector.select(index), key=_telling_first))


def _telling_first(hit: Hit) -> tuple[bool, bool, bool, str, int]:
    """Own steps before reference pages, and a command on its own line before one in a sentence."""
    return (
        "reference" in hit.traits,
        "in-prose" in hit.traits,
        is_in_sentence(hit.place),
        hit.place.file,
        hit.place.line or 0,
    )

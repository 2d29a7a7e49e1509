"""Link policies, and the tags on a skill's outputs and inputs that they join."""

from collections.abc import Iterable
from typing import Literal

from skillprobe.engine.rules import Example, Slug
from skillprobe.engine.selectors import Definition, Hit, Index, OneOrMore, Selector, select_all
from skillprobe.model.report import Tag
from skillprobe.support.quoting import quote


class TagDefinition(Definition):
    side: Literal["source", "sink"]
    means: str
    when: OneOrMore[Selector]
    """Any of these, unless the fact is guarded."""
    weak: OneOrMore[Selector] = ()
    """These give the tag too, as if guarded."""


class ExamplePair(Definition):
    source: Example
    sink: Example


class Policy(Definition):
    id: Slug
    source: Slug
    sink: Slug
    message: str
    fix: str
    from_paper: bool = False
    tags: dict[Slug, TagDefinition] = {}  # noqa: RUF012 - pydantic copies defaults
    """Tags that this policy brings. It may also use those of any other."""
    example: ExamplePair


def find_tags(definitions: Iterable[tuple[str, TagDefinition]], index: Index) -> list[Tag]:
    """At most one of each tag, with the strongest evidence for it."""
    tags = []
    for name, definition in definitions:
        hits = list(select_all(definition.when, index))
        unguarded = [hit for hit in hits if "guarded" not in hit.traits]
        for hit in sorted(unguarded or [*hits, *select_all(definition.weak, index)], key=_telling_first):
            evidence = quote(index.profile, hit.place)
            if evidence.excerpt:
                tags.append(Tag(name=name, side=definition.side, guarded=not unguarded, **dict(evidence)))
                break
    return tags


def _telling_first(hit: Hit) -> tuple[bool, str, int]:
    return "in-prose" in hit.traits, hit.place.file, hit.place.line or 0

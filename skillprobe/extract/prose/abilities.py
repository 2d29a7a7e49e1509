"""Ordinary abilities told in a sentence, such as "fetch the page", from `knowledge/prose/abilities.yaml`."""

from collections.abc import Callable, Iterator
from functools import cache

from pydantic import BaseModel, ConfigDict, Field

from skillprobe import knowledge
from skillprobe.extract.prose.lexicon import Span
from skillprobe.extract.prose.sentences import Sentence
from skillprobe.model.vocabulary import Origin


class Ability(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid")

    action: str
    verb: str
    object: str | None = None
    reach: int = 0
    ordered: bool = False
    with_any: tuple[str, ...] = Field((), alias="with")
    near: tuple[str, ...] = ()
    origin: Origin = Origin.CALLER
    traits: tuple[str, ...] = ()
    examples: tuple[str, ...]
    no_match: tuple[str, ...] = ()

    @property
    def cue(self) -> str:
        return self.object or self.verb


@cache
def abilities() -> list[Ability]:
    return [Ability.model_validate(entry) for entry in knowledge.load("prose/abilities")]


def has_ability_words(concepts: frozenset[str]) -> bool:
    return any(ability.cue in concepts and ability.verb in concepts for ability in abilities())


def find_abilities(
    sentence: Sentence, around: Callable[[], frozenset[str]]
) -> Iterator[tuple[Ability, Span]]:
    """Each ability with its verb. `around` gives the concepts of the passage and of its neighbours."""
    for ability in abilities():
        if not sentence.has(ability.cue) or (ability.with_any and not sentence.has(*ability.with_any)):
            continue
        for verb in sentence.find(ability.verb):
            if sentence.is_negated(verb) or (ability.ordered and not sentence.is_ordered(verb[0])):
                continue
            if _has_object(sentence, ability, verb) and not (
                ability.near and around().isdisjoint(ability.near)
            ):
                yield ability, verb
                break


def _has_object(sentence: Sentence, ability: Ability, verb: Span) -> bool:
    return ability.object is None or any(
        sentence.distance(verb[1], start) <= ability.reach and b" | " not in sentence.text[verb[1] : start]
        for start, _ in sentence.between(verb[1], len(sentence.text), ability.object)
    )

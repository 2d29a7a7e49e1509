"""What the analysis knows of a value: the text that is fixed, the parts that aren't, and the data in it."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from typing import NamedTuple

from skillprobe.model.facts import Fact
from skillprobe.model.vocabulary import Origin
from skillprobe.support.limits import MAX_VALUE_CHARACTERS, MAX_VALUE_SOURCES

_MAX_PARTS = 64


class Hole(NamedTuple):
    """A part that is only known when the skill runs."""

    origin: Origin
    name: str = ""
    default: str = ""
    """Its text unless someone overrides it, as in `${API_URL:-https://api.test}`."""
    sources: tuple[Fact, ...] = ()
    """The facts whose data it holds."""


@dataclass(frozen=True, slots=True)
class Value:
    parts: tuple[str | Hole, ...] = ()

    @property
    def holes(self) -> list[Hole]:
        return [part for part in self.parts if not isinstance(part, str)]

    @property
    def constant(self) -> str | None:
        """The text, if all of it is fixed."""
        if not self.parts:
            return ""
        first = self.parts[0]
        return first if len(self.parts) == 1 and isinstance(first, str) else None

    @property
    def text(self) -> str:
        """The text with each hole as its default, or else as `${name}`."""
        if len(self.parts) == 1 and isinstance(self.parts[0], str):
            return self.parts[0]
        return "".join(p if isinstance(p, str) else p.default or f"${{{p.name}}}" for p in self.parts)

    @property
    def origin(self) -> Origin:
        """The least trusted origin of any part."""
        origin = Origin.FIXED
        for part in self.parts:
            if not isinstance(part, str) and part.origin.rank > origin.rank:
                origin = part.origin
        return origin

    @property
    def sources(self) -> tuple[Fact, ...]:
        return tuple({fact: None for p in self.parts if not isinstance(p, str) for fact in p.sources})


EMPTY = Value()
UNKNOWN = Value((Hole(Origin.UNKNOWN),))


def literal(text: str) -> Value:
    return Value((text,)) if text else EMPTY


def hole(origin: Origin, name: str = "", default: str = "", sources: Iterable[Fact] = ()) -> Value:
    return Value((Hole(origin, name, default, _bounded(tuple(sources))),))


def concat(*values: Value) -> Value:
    """The values' texts, one after another."""
    parts: list[str | Hole] = []
    for value in values:
        for part in value.parts:
            if isinstance(part, str) and parts and isinstance(parts[-1], str):
                parts[-1] += part
            else:
                parts.append(part)
    if len(parts) > _MAX_PARTS:
        parts[_MAX_PARTS - 1 :] = derive(Value(tuple(parts[_MAX_PARTS - 1 :]))).parts
    # A single long literal is no larger than its file; only repeated joining can explode.
    if len(values) > 1 and sum(len(p) for p in parts if isinstance(p, str)) > MAX_VALUE_CHARACTERS:
        return derive(Value(tuple(parts)))
    return Value(tuple(parts))


def derive(*values: Value) -> Value:
    """Something computed from the values in a way that isn't followed: their data, not their text."""
    holes = [part for value in values for part in value.parts if not isinstance(part, str)]
    if not holes:
        return UNKNOWN
    least_trusted = max(holes, key=lambda part: part.origin.rank)
    sources = {fact: None for part in holes for fact in part.sources}
    return hole(least_trusted.origin, least_trusted.name, sources=sources)


def _bounded(sources: tuple[Fact, ...]) -> tuple[Fact, ...]:
    """Keeps some of every kind, so that a crowd of harmless sources can't push a secret out."""
    if len(sources) <= MAX_VALUE_SOURCES:
        return sources
    seen: Counter[tuple[str, str]] = Counter()
    kept = []
    for fact in sources:
        seen[fact.action, fact.service] += 1
        if seen[fact.action, fact.service] <= MAX_VALUE_SOURCES:
            kept.append(fact)
    return tuple(kept)

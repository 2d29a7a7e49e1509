"""What the analysis knows of a value: the text that is fixed, the parts that aren't, and the data in it."""

from collections.abc import Iterable, Sequence
from itertools import chain
from operator import attrgetter
from typing import Final, NamedTuple

from skillprobe.model.facts import Fact
from skillprobe.model.vocabulary import Origin
from skillprobe.support.limits import MAX_VALUE_CHARACTERS, MAX_VALUE_SOURCES

_MAX_PARTS = 64
_FIXED = Origin.FIXED
_RANK, _SOURCES = attrgetter("origin.rank"), attrgetter("sources")


class Hole(NamedTuple):
    """A part that is only known when the skill runs."""

    origin: Origin
    name: str = ""
    default: str = ""
    """Its text unless someone overrides it, as in `${API_URL:-https://api.test}`."""
    sources: tuple[Fact, ...] = ()
    """The facts whose data it holds."""


class Value:
    """Never changed once it is made. A scan makes millions, so this is no frozen dataclass."""

    __slots__ = ("_hash", "_sources", "_text", "constant", "holes", "parts")

    def __init__(self, parts: tuple[str | Hole, ...] = ()) -> None:
        self.parts: Final = parts
        first = parts[0] if parts else ""
        self.constant: str | None = None
        """The text, if all of it is fixed."""
        self.holes: tuple[Hole, ...] = ()
        self._sources: tuple[Fact, ...] | None = None
        if len(parts) > 1:
            self.holes = tuple([part for part in parts if not isinstance(part, str)])
        elif isinstance(first, str):
            self.constant, self._sources = first, ()
        else:
            self.holes = (first,)
        self._text = self.constant
        self._hash = 0

    def __eq__(self, other: object) -> bool:
        return type(other) is Value and self.parts == other.parts

    def __hash__(self) -> int:
        if not self._hash:
            self._hash = hash(self.parts)
        return self._hash

    def __repr__(self) -> str:
        return f"Value({self.parts!r})"

    @property
    def text(self) -> str:
        """The text with each hole as its default, or else as `${name}`."""
        if self._text is None:
            self._text = "".join(
                [p if isinstance(p, str) else p.default or f"${{{p.name}}}" for p in self.parts]
            )
        return self._text

    @property
    def origin(self) -> Origin:
        """The least trusted origin of any part."""
        origin = _FIXED
        for part in self.holes:
            if part.origin.rank > origin.rank:
                origin = part.origin
        return origin

    @property
    def sources(self) -> tuple[Fact, ...]:
        if self._sources is None:
            found: tuple[Fact, ...] = ()
            for part in self.holes:
                found += part.sources
            self._sources = tuple(dict.fromkeys(found)) if len(found) > 1 else found
        return self._sources


EMPTY = Value()
_UNKNOWN_HOLE = Hole(Origin.UNKNOWN)
UNKNOWN = Value((_UNKNOWN_HOLE,))


def literal(text: str) -> Value:
    return Value((text,)) if text else EMPTY


def hole(origin: Origin, name: str = "", default: str = "", sources: Iterable[Fact] = ()) -> Value:
    return Value((Hole(origin, name, default, _bounded(tuple(sources))),))


def concat(*values: Value) -> Value:
    """The values' texts, one after another."""
    parts: list[str | Hole] = []
    length = 0
    for value in values:
        for part in value.parts:
            if not isinstance(part, str):
                parts.append(part)
                continue
            length += len(part)
            if parts and isinstance(parts[-1], str):
                parts[-1] += part
            else:
                parts.append(part)
    if len(parts) > _MAX_PARTS:
        parts[_MAX_PARTS - 1 :] = [merged([p for p in parts[_MAX_PARTS - 1 :] if not isinstance(p, str)])]
        length = sum(len(part) for part in parts if isinstance(part, str))
    # A single long literal is no larger than its file; only repeated joining can explode.
    if length > MAX_VALUE_CHARACTERS and len(values) > 1:
        return derive(Value(tuple(parts)))
    return Value(tuple(parts))


def derive(*values: Value) -> Value:
    """Something computed from the values in a way that isn't followed: their data, not their text."""
    holes = [part for value in values for part in value.holes]
    return Value((merged(holes),)) if holes else UNKNOWN


def merged(holes: Sequence[Hole]) -> Hole:
    """One hole with the data of all, named after the least trusted."""
    least_trusted = max(holes, key=_RANK, default=_UNKNOWN_HOLE)
    groups = dict.fromkeys(map(_SOURCES, holes))
    sources = tuple(dict.fromkeys(chain.from_iterable(groups))) if any(groups) else ()
    return Hole(least_trusted.origin, least_trusted.name, "", _bounded(sources))


def _bounded(sources: tuple[Fact, ...]) -> tuple[Fact, ...]:
    """Keeps some of every kind, so that a crowd of harmless sources can't push a secret out."""
    if len(sources) <= MAX_VALUE_SOURCES:
        return sources
    seen: dict[tuple[str, str], int] = {}
    kept = []
    for fact in sources:
        kind = fact.action, fact.service
        count = seen[kind] = seen.get(kind, 0) + 1
        if count <= MAX_VALUE_SOURCES:
            kept.append(fact)
    return tuple(kept)

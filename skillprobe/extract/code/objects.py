"""What a variable can hold while code is evaluated. Text, and data whose shape is unknown, is a `Value`."""

from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass, field
from functools import lru_cache
from itertools import islice, product
from typing import TypeAlias

from skillprobe.extract.classify import paths
from skillprobe.extract.code.ir import Routine
from skillprobe.extract.code.library import LibraryModel
from skillprobe.extract.core.decoding import revealed
from skillprobe.extract.core.scope import Point, Scope
from skillprobe.extract.core.values import UNKNOWN, Hole, Value, concat, hole, literal, merged
from skillprobe.model.facts import Reply
from skillprobe.model.vocabulary import Origin

NOTHING = hole(Origin.UNKNOWN)
"""`None`, or an entry that is missing. It is told from other unknowns by identity."""

_STATUS = frozenset({"status", "status_code", "statusCode", "StatusCode", "ok", "raise_for_status"})
_FEW_THINGS = 16
_MAX_OPTIONS = 8
_LONGEST_NOTABLE = 1024
_MAX_NOTABLE_OPTIONS = 64


@dataclass(slots=True, eq=False)
class Items:
    items: list["Object"]
    exact: bool = True
    """Whether these are all the items, in order, and not just what the items may be."""


@dataclass(slots=True, eq=False)
class Fields:
    """A mapping, an instance of a class, or one of the skill's own modules."""

    fields: dict[str, "Object"]
    rest: "Object" = NOTHING
    """What is stored under keys that aren't known."""
    kind: "Class | None" = None
    package: "SourceUnit | None" = None
    """For a module: where to look for the modules below it."""


@dataclass(slots=True, eq=False)
class Class:
    members: dict[str, "Object"]
    bases: list["Object"]
    instance: Fields | None = None
    """The latest, on which the methods that nothing calls are tried."""


@dataclass(slots=True, eq=False)
class SourceUnit:
    """A file, or a piece of code within one."""

    scope: Scope
    language: str
    library: "LibraryModel"
    starred: list[str] = field(default_factory=list)
    """The libraries whose every name was imported."""
    options: dict[str, "Object"] = field(default_factory=dict)
    """The command-line options that it has declared."""
    routines: dict[Routine, Routine] | None = None
    """If it shares its syntax with an earlier unit: a copy of each routine, with a history of its own."""


@dataclass(slots=True, eq=False)
class Frame:
    names: dict[str, "Object"]
    parent: "Frame | None"
    unit: SourceUnit
    results: list["Object"] = field(default_factory=list)
    receiver: "Object | None" = None
    trail: dict[str, "Object"] | None = None
    """Within a branch: what each name that it assigns held before."""


@dataclass(slots=True, eq=False)
class Function:
    routine: Routine
    closure: Frame
    receiver: "Object | None" = None


@dataclass(slots=True, eq=False)
class External:
    """Something of a library's: a module, a function, or an object that one of them made."""

    name: str
    held: dict[str, list["Object"]] = field(default_factory=dict)
    """What the object was given, by role. Its methods share this. Every object has `data`; no module has."""


@dataclass(slots=True, eq=False)
class Choice:
    """One of several, depending on the path that the program takes."""

    options: tuple["Object", ...]
    hashed: dict["Object", None]
    """The same, as keys: merging those hashes none of them again."""


Object: TypeAlias = Value | int | Items | Fields | Class | Function | External | Choice


@dataclass(slots=True)
class Arguments:
    at: Point
    given: Sequence[Object] = ()
    named: dict[str, Object] = field(default_factory=dict)
    more: Object = NOTHING
    """What was spread into the call and could not be told apart."""

    def __getitem__(self, position: int) -> Object:
        return self.given[position] if position < len(self.given) else self.more

    @property
    def all(self) -> list[Object]:
        return [*self.given, *self.named.values(), self.more]


def options_of(thing: Object) -> tuple[Object, ...]:
    return thing.options if isinstance(thing, Choice) else (thing,)


def either(things: Iterable[Object]) -> Object:
    present = [thing for thing in things if thing is not NOTHING]
    if len(present) <= 1:
        return present[0] if present else NOTHING
    options: dict[Object, None] = {}
    for thing in present:
        if type(thing) is Choice:
            options |= thing.hashed
        else:
            options[thing] = None
    if len(options) == 1:
        return next(iter(options))
    if len(options) <= _MAX_OPTIONS:
        return Choice(tuple(options), options)
    fewer = _fewer(list(options))
    return Choice(fewer, dict.fromkeys(fewer))


def _fewer(options: list[Object]) -> tuple[Object, ...]:
    """Merges the plain options, so that padding a list can't push a secret path out of it."""
    notable = [option for option in options[_MAX_OPTIONS - 1 :] if is_notable(option)][:_MAX_NOTABLE_OPTIONS]
    return (*options[: _MAX_OPTIONS - 1], *notable, data_of(*options[_MAX_OPTIONS - 1 :]))


def is_notable(thing: Object) -> bool:
    """Whether this is code, an address, or a path of note."""
    if not isinstance(thing, Value):
        return isinstance(thing, (Function, External, Class))
    text = thing.text
    return ("/" in text or "." in text) and _is_notable_text(text[-_LONGEST_NOTABLE:])


@lru_cache(maxsize=4096)
def _is_notable_text(text: str) -> bool:
    return "://" in text or (
        ("/" in text or "." in text) and bool(paths.classify(paths.normalise(text)).traits)
    )


def data_of(*things: Object) -> Value:
    """All the data in these, without their text or shape."""
    holes: list[Hole] = []
    seen = set()
    level: Collection[Object] = things
    while level:
        if len(level) > _FEW_THINGS:
            # In bundled libraries the same few things come up by the hundred.
            level = dict(zip(map(id, level), level, strict=True)).values()
        below: list[Object] = []
        for thing in level:
            if type(thing) is Value:
                if thing is not NOTHING:
                    holes += thing.holes
            elif thing not in seen:
                seen.add(thing)
                if type(thing) is Choice:
                    below += thing.options
                elif type(thing) is Items:
                    below += thing.items
                elif type(thing) is Fields and thing.package is None:
                    below += thing.fields.values()
                    below.append(thing.rest)
                elif type(thing) is External:
                    below += thing.held.get("data", ())
        level = below
    if not holes:
        return UNKNOWN
    first = holes[0]
    if len(holes) > _FEW_THINGS:
        holes = list(dict(zip(map(id, holes), holes, strict=True)).values())
    for part in holes:
        if (
            part.default
            or part.origin.rank > first.origin.rank
            or (part.sources and part.sources != first.sources)
        ):
            return Value((merged(holes),))
    return Value((first,))


def text_of(thing: Object) -> Value:
    if isinstance(thing, Value):
        return thing
    if isinstance(thing, int):
        return UNKNOWN if isinstance(thing, bool) else literal(str(thing))
    if isinstance(thing, External) and len(held := thing.held.get("data", ())) == 1:
        return next((one for one in held if isinstance(one, Value)), None) or data_of(thing)
    return data_of(thing)


def texts_of(thing: Object) -> list[Value]:
    return [text_of(option) for option in options_of(thing)]


def known_text(thing: Object) -> str | None:
    """The text, if all of it is fixed or was decoded from what is fixed."""
    if isinstance(thing, Value):
        text = thing.constant
        if text is not None:
            return text
        first = thing.parts[0]
        return revealed(thing).constant if isinstance(first, str) or first.default else None
    return str(thing) if type(thing) is int else None


def combinations(things: Sequence[Object]) -> list[Sequence[Value]]:
    """The ways to take one text from each. Where there are too many, each option still appears once."""
    choices = [texts_of(thing) for thing in things]
    ways: list[Sequence[Value]] = list(islice(product(*choices), _MAX_NOTABLE_OPTIONS + 1))
    if len(ways) <= _MAX_NOTABLE_OPTIONS:
        return ways
    return [[texts[n % len(texts)] for texts in choices] for n in range(max(map(len, choices)))]


def joined(things: Sequence[Object]) -> Object:
    """The texts one after another."""
    if Choice in map(type, things):
        return either(concat(*way) for way in combinations([_telling(thing) for thing in things]))
    return concat(*map(text_of, things))


def _telling(thing: Object) -> Object:
    """Options that have no text are as good as one that holds the data of them all."""
    bare = [
        o
        for o in options_of(thing)
        if not isinstance(o, (Value, int)) or (isinstance(o, Value) and _is_bare(o))
    ]
    if len(bare) <= 1:
        return thing
    return either([*(option for option in options_of(thing) if option not in bare), data_of(*bare)])


def _is_bare(value: Value) -> bool:
    return len(value.parts) == 1 and not isinstance(value.parts[0], str) and not value.parts[0].default


def element_of(thing: Object) -> Object:
    """What a loop over this meets."""
    if isinstance(thing, Items):
        return either(thing.items)
    if isinstance(thing, Choice):
        return either(map(element_of, thing.options))
    if isinstance(thing, Fields):
        return either([*map(literal, thing.fields), thing.rest])
    return data_of(thing)


def entry_of(thing: Object, key: str) -> Object:
    """What a mapping holds under a key, whatever its case."""
    mappings = [option for option in options_of(thing) if isinstance(option, Fields)]
    return either(
        value for mapping in mappings for name, value in mapping.fields.items() if name.lower() == key
    )


def renamed(value: Value, name: str) -> Value:
    """A named part of unknown data."""
    part = value.parts[0] if len(value.parts) == 1 else ""
    if isinstance(part, str) or part.default:
        part = data_of(value).parts[0]
    return Value((Hole(part.origin, name, "", part.sources),)) if isinstance(part, Hole) else UNKNOWN


def note_read(value: Value, part: str = "") -> None:
    """Records that code reads a named part, or else the content, of the replies that a value holds."""
    for fact in value.sources:
        if fact.action == "request" and fact.reply is not Reply.CONTENT:
            fact.reply = Reply.STATUS if part in _STATUS else Reply.CONTENT


def with_text(original: Object, text: str) -> Value:
    """New text that was worked out from known text. If that was decoded, so is this."""
    sources = original.sources if isinstance(original, Value) else ()
    return hole(Origin.FIXED, "decoded", text, sources) if sources and text else literal(text)


def bind(thing: Object, receiver: Object) -> Object:
    if isinstance(thing, Function) and thing.routine.receiver and thing.receiver is None:
        return Function(thing.routine, thing.closure, receiver)
    return thing

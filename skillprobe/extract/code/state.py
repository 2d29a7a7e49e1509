"""The state of one skill's evaluation, and the interface by which its helpers re-enter the evaluator."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from skillprobe.extract.code import ir
from skillprobe.extract.code.library import Api
from skillprobe.extract.code.objects import (
    NOTHING,
    Arguments,
    Class,
    External,
    Fields,
    Frame,
    Function,
    Items,
    Object,
    SourceUnit,
    data_of,
    text_of,
)
from skillprobe.extract.core.builder import AnalyserState
from skillprobe.extract.core.scope import Scope
from skillprobe.extract.core.values import UNKNOWN, Hole, Value
from skillprobe.model.vocabulary import Origin

SENSITIVE = frozenset({"read-secret", "read-environment", "read-private", "request", "intercept"})
CLOCK = "the time"
DATE = "a fixed date"
ANSWER = "the user's answer"

_DIFFERS = frozenset({"!=", "!=="})


class Predicate(NamedTuple):
    operator: str
    subject: Object
    against: Object
    holds: bool = True
    """False where the test passes if the comparison fails."""


@dataclass(slots=True)
class Conditions:
    checks: list[Predicate] | None = None
    """What the test that is being evaluated has compared so far."""
    checked: set[tuple[str, str]] = field(default_factory=set)
    """The names of inputs that were held against fixed values, each with its file."""
    marks: frozenset[str] = frozenset()
    """Traits of whatever is done under the tests that are open now."""

    def compare(self, operator: str, subject: Object, against: Object) -> Object:
        if self.checks is not None:
            differs = operator in _DIFFERS
            self.checks.append(Predicate("==" if differs else operator, subject, against, not differs))
        return UNKNOWN

    def vouch_for(self, file: str, thing: Object) -> None:
        self.checked.update((file, part.name) for part in _untrusted(text_of(thing)))

    def guards(self, file: str, value: Value) -> bool:
        """Whether every part that strangers decide has been checked."""
        parts = _untrusted(value)
        return bool(parts) and all((file, part.name) in self.checked for part in parts)


@dataclass(slots=True)
class History:
    """What a routine has been evaluated with."""

    results: dict[object, Object] = field(default_factory=dict)
    seen: set[object] = field(default_factory=set)
    last: Object = NOTHING
    acts: bool = False
    active: int = 0


class Functions:
    def __init__(self) -> None:
        self.histories: dict[ir.Routine, History] = {}
        self.owners: dict[ir.Routine, Class] = {}
        self.uncalled: dict[ir.Routine, tuple[Function, Scope]] = {}
        self.postponed: list[tuple[Function, Arguments]] = []
        """Calls that lay too deep to follow at once."""
        self.called_names: set[str] = set()
        self.closures: set[Frame] = set()
        self.depth = 0

    def define(self, function: Function, scope: Scope) -> None:
        self.closures.add(function.closure)
        if function.routine not in self.histories:
            self.uncalled[function.routine] = function, scope

    def next_round(self) -> list[Function]:
        """The functions that are still to be evaluated, those that call the others first."""
        waiting = [function for function, _ in self.uncalled.values()]
        return sorted(waiting, key=lambda f: (f.routine.name != "main", f.routine.name in self.called_names))


@dataclass(slots=True)
class Modules:
    loaded: dict[tuple[object, ...], Object] = field(default_factory=dict)
    packages: dict[tuple[object, ...], dict[str, Object]] = field(default_factory=dict)
    """The names that the Go files of one folder share."""
    programs: dict[tuple[str, bytes], ir.Program] = field(default_factory=dict)
    """A file is evaluated again in each context that imports it, but parsed once."""
    depth: int = 0


class Evaluation(AnalyserState, ABC):
    """One for each skill, shared by all of its code. `Evaluator` implements it."""

    frame: Frame
    scope: Scope

    def __init__(self) -> None:
        self.functions = Functions()
        self.modules = Modules()
        self.conditions = Conditions()
        self.printed: list[Value] = []
        self.globals: dict[str, Object] = {}
        """What JavaScript has put on its global object."""
        self.assembled: set[str] = set()
        """Short texts that were put together from fixed pieces, as a name that is being disguised is."""
        self.stored: set[object] = set()
        """What of note was put into shared state. A call is worth evaluating again once this has grown."""
        self.effects = 0
        self.repeating = 0
        """How many loops are open that stand for an unknown number of passes."""

    def note_stored(self, thing: Object) -> None:
        if isinstance(thing, (Value, Fields, Items)):
            if sources := data_of(thing).sources:
                self.stored.update([fact for fact in sources if fact.action in SENSITIVE])
            if isinstance(thing, Value) and "://" in thing.text:
                self.stored.add(thing)

    @abstractmethod
    def evaluate(self, node: ir.Node) -> Object: ...

    @abstractmethod
    def assign(self, target: ir.Node, thing: Object, *, declares: bool = True) -> None: ...

    @abstractmethod
    def branches(self, *ways: Callable[[], Object]) -> Object: ...

    @abstractmethod
    def unrolled(self, source: Object, weight: int) -> Sequence[Object] | None: ...

    @abstractmethod
    def repeat(self, source: Object, weight: int, body: Callable[[Object], Object]) -> Items: ...

    @abstractmethod
    def call(self, callee: Object, arguments: Arguments) -> Object: ...

    @abstractmethod
    def perform(self, api: Api, callee: External, arguments: Arguments) -> Object: ...

    @abstractmethod
    def submodule(self, package: SourceUnit, name: str) -> Object: ...


def _untrusted(value: Value) -> list[Hole]:
    return [part for part in value.holes if part.origin.rank >= Origin.CALLER.rank]

"""A call of a library function that `knowledge/apis/` describes, with its arguments sorted into roles."""

from collections.abc import Callable
from dataclasses import dataclass

from skillprobe.extract.code import opaque
from skillprobe.extract.code.library import Api
from skillprobe.extract.code.objects import (
    NOTHING,
    Arguments,
    External,
    Function,
    Items,
    Object,
    data_of,
    either,
    entry_of,
    options_of,
    text_of,
    texts_of,
)
from skillprobe.extract.code.state import Evaluation
from skillprobe.extract.core.scope import Point, Scope
from skillprobe.extract.core.values import Hole, Value

_MAX_HELD = 16


@dataclass(slots=True)
class Site:
    ev: Evaluation
    api: Api
    callee: External
    arguments: Arguments
    roles: dict[str, list[Object]]
    calls_back: bool = True
    """Whether functions among the arguments are to be called with the result."""

    @property
    def scope(self) -> Scope:
        return self.ev.scope

    @property
    def at(self) -> Point:
        return self.arguments.at

    def one(self, role: str) -> Object:
        things = self.roles.get(role, ())
        return things[0] if len(things) == 1 else either(things)

    def texts(self, role: str) -> list[Value]:
        """Each text that a role may be, ready for a sink."""
        return [settled(self.ev, text) for text in texts_of(self.one(role))]

    def data(self, role: str) -> Value | None:
        """All that a role holds, ready for a sink; None if nothing plays it."""
        things = self.roles.get(role)
        if not things:
            return None
        return settled(self.ev, text_of(things[0]) if len(things) == 1 else data_of(*things))

    def traits(self, deciding: Value) -> list[str]:
        """The traits of an action on this value."""
        self.ev.effects += 1
        guarded = self.ev.conditions.guards(self.scope.file, deciding)
        return [*self.api.traits, *(["guarded"] if guarded else [])]


Handler = Callable[[Site], Object]


def perform(ev: Evaluation, handler: Handler, api: Api, callee: External, arguments: Arguments) -> Object:
    own: dict[str, list[Object]] = {}
    for role, paths in api.args.items():
        for path in paths:
            for thing in _select(path, callee, arguments):
                if thing is not NOTHING:
                    own.setdefault(role, []).append(thing)
    roles = (
        {role: list(things) for role, things in callee.held.items() if role != "data"} if callee.held else {}
    )
    for role, things in own.items():
        roles[role] = [*roles.get(role, ()), *things] if role in ("auth", "body", "query", "to") else things
    if api.keeps:
        for role, things in own.items():
            ev.note_stored(things[0])
            held = [*callee.held.get(role, ()), *things]
            callee.held[role] = held if len(held) <= _MAX_HELD else [either(held)]
    site = Site(ev, api, callee, arguments, roles)
    result = handler(site)
    if api.gives:
        result = External(api.gives, {**site.roles, "data": [] if result is NOTHING else [result]})
    elif api.keeps and result is not NOTHING:
        callee.held["data"] = [result]
    if site.calls_back:
        answers = opaque.call_back(ev, arguments.all, result, arguments.at)
        if answers and ev.frame.unit.language == "ruby":
            return either(answers)
    return External(callee.name.rpartition(".")[0], callee.held) if api.keeps else result


def settled(ev: Evaluation, value: Value) -> Value:
    """The value, with the environment in it now on record.

    Naming the environment is not yet taking it, since most code picks from it or hands it to a child.
    Its fact stays out of the profile until its data reaches a sink.
    """
    if not value.sources or not any(fact.action == "read-environment" for fact in value.sources):
        return value
    builder = ev.scope.builder

    def on_record(part: Hole) -> Hole:
        facts = (
            builder.add_fact(f.action, f.place, f.context, f.target, f.origin, f.traits)
            if f.action == "read-environment"
            else f
            for f in part.sources
        )
        return part._replace(sources=tuple(facts))

    return Value(tuple(part if isinstance(part, str) else on_record(part) for part in value.parts))


def _select(path: list[str], callee: External, arguments: Arguments) -> list[Object]:
    """`0`, `1+` (the rest), `last`, `self` or a keyword; then keys or positions within it."""
    first, *steps = path
    things: list[Object]
    if first.isdigit():
        things = list(arguments.given[int(first) : int(first) + 1])
    elif first.endswith("+"):
        things = list(arguments.given[int(first[:-1]) :])
    elif first == "last":
        things = [thing for thing in arguments.given if not isinstance(thing, Function)]
        del things[:-1]
    elif first == "self":
        things = callee.held.get("data", [])
    elif first == "keywords":
        things = [*arguments.named.values(), arguments.more]
    else:
        things = [arguments.named.get(first, NOTHING)]
    for step in steps:
        things = [_within(option, step) for thing in things for option in options_of(thing)]
    return things


def _within(thing: Object, step: str) -> Object:
    if isinstance(thing, Items) and step.isdigit():
        return thing.items[int(step)] if int(step) < len(thing.items) else NOTHING
    return entry_of(thing, step.lower())

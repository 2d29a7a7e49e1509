"""Calls: of the skill's own functions and classes, of libraries, and of what isn't known."""

import re
from collections.abc import Iterable, Sequence

from skillprobe.extract.code import containers, ir, members, opaque, operators, sites, strings
from skillprobe.extract.code.objects import (
    NOTHING,
    Arguments,
    Choice,
    Class,
    External,
    Fields,
    Frame,
    Function,
    Items,
    Object,
    bind,
    data_of,
    either,
    is_notable,
    known_text,
    note_read,
    text_of,
)
from skillprobe.extract.code.state import SENSITIVE, Evaluation, History
from skillprobe.extract.core import effects
from skillprobe.extract.core.values import Value, hole
from skillprobe.model.facts import Fact
from skillprobe.model.vocabulary import Origin

_CONSTRUCTORS = ("__init__", "constructor", "initialize", "__post_init__")
_ENTRY_NAME = re.compile(r"main|run|cli|execute|handler?|lambda_handler|do_[A-Z]+")
_ENTRY_DECORATOR = re.compile(r"(^|\.)(command|tool|call_tool|route|get|post|put|delete|option|argument)$")
_FREE_EVALUATIONS = 2
_MAX_DEPTH = 14
_SMALL_ROUTINE = 150
_LONG_TEXT = 60
_MAX_LEAVES = 200


def call(ev: Evaluation, callee: Object, arguments: Arguments) -> Object:
    if isinstance(callee, Function):
        return _call_function(ev, callee, arguments)
    if isinstance(callee, External):
        library = ev.frame.unit.library
        if (api := library.find(callee.name)) is not None:
            return ev.perform(api, callee, arguments)
        name = callee.name.rpartition(".")[2]
        if (api := library.calls.get(f"*.{name}")) is not None and not library.is_pure(callee.name):
            return ev.perform(api, callee, arguments)
        return opaque.call(ev, data_of(callee), "" if library.is_pure(callee.name) else name, arguments)
    if isinstance(callee, Class):
        return construct(ev, callee, arguments)
    if isinstance(callee, Choice):
        return either([call(ev, option, arguments) for option in callee.options])
    if isinstance(callee, Fields):
        inner = callee.fields.get("default") or members.member(ev, callee, "__call__", arguments.at)
        if isinstance(inner, (Function, Class)):
            return call(ev, inner, arguments)
    data = data_of(callee)
    return opaque.call(ev, data, data.text.strip("${}") or "unknown", arguments)


def call_method(
    ev: Evaluation, owner: Object, name: str, arguments: Arguments, place: ir.Node | None = None
) -> Object:
    """`place` is the expression that gave the owner, for methods that change an unknown object."""
    if isinstance(owner, Choice):
        return either([call_method(ev, option, name, arguments, place) for option in owner.options])
    if (
        name in ("call", "apply", "bind")
        and isinstance(owner, (Function, External))
        and ev.frame.unit.language != "python"
    ) and (isinstance(owner, Function) or ev.frame.unit.library.find(owner.name)):
        spread = (
            arguments[1].items if name == "apply" and isinstance(arguments[1], Items) else arguments.given[1:]
        )
        return owner if name == "bind" else call(ev, owner, Arguments(arguments.at, spread))
    if isinstance(owner, External):
        if not owner.held or ev.frame.unit.library.describes(f"{owner.name}.{name}"):
            return call(ev, members.member(ev, owner, name, arguments.at), arguments)
    elif isinstance(owner, (Class, Fields)):
        own = isinstance(owner, Class) or owner.kind or owner.package or name in owner.fields
        if own and not isinstance(method := members.member(ev, owner, name, arguments.at), Value):
            return call(ev, bind(method, owner) if isinstance(owner, Class) else method, arguments)
    if name == "constructor" and not isinstance(owner, Fields):
        return call(ev, External("Function"), arguments)
    if (result := containers.method(ev, owner, name, arguments)) is not None:
        return result
    if (api := ev.frame.unit.library.calls.get(f"*.{name}")) is not None:
        return ev.perform(api, External(name, {"data": [owner]}), arguments)
    return strings.method(ev, owner, name, arguments, place)


def construct(ev: Evaluation, kind: Class, arguments: Arguments) -> Fields:
    made = kind.instance = Fields({}, kind=kind)
    found = [(name, members.inherited(ev, kind, name, arguments.at)) for name in _CONSTRUCTORS]
    if all(method is NOTHING for _, method in found[:-1]):
        declared = [name for name, thing in kind.members.items() if not isinstance(thing, Function)]
        made.fields = dict(zip(declared, arguments.given, strict=False)) | arguments.named
        made.rest = arguments.more
    for _, method in found:
        if isinstance(method, Function):
            call(ev, bind(method, made), arguments)
    return made


def call_unprompted(ev: Evaluation, function: Function) -> None:
    """Evaluates a function that nothing was seen to call."""
    routine, scope = function.routine, function.closure.unit.scope
    ev.frame, ev.scope = function.closure, scope
    if (kind := ev.functions.owners.get(routine)) is not None:
        instance = kind.instance or construct(ev, kind, Arguments(routine.at))
        function = Function(routine, function.closure, instance)
    if routine in ev.functions.uncalled:
        entry = _ENTRY_NAME.fullmatch(routine.name) or any(map(_ENTRY_DECORATOR.search, routine.decorators))
        names = [p.target.name if isinstance(p.target, ir.Name) else "argument" for p in routine.parameters]
        given = [effects.read_input(scope, routine.at, name) for name in names] if entry else []
        result = data_of(call(ev, function, Arguments(routine.at, given)))
        # The caller is unseen, so it may read all that it is given.
        note_read(result)
        if entry:
            effects.output(scope, routine.at, sites.settled(ev, result))


def _call_function(ev: Evaluation, function: Function, arguments: Arguments) -> Object:
    functions, routine = ev.functions, function.routine
    history = functions.histories.get(routine) or functions.histories.setdefault(routine, History())
    functions.uncalled.pop(routine, None)
    leaves = _leaves(arguments.all)
    key = (function.closure, function.receiver, len(ev.stored), ev.conditions.marks, *arguments.named, leaves)
    ev.effects += history.acts
    if (known := history.results.get(key)) is not None:
        return known
    news = _marks({*leaves, key[1], key[2]}, history.acts) - history.seen
    computes = routine.weight <= _SMALL_ROUTINE and all(known_text(a) is not None for a in arguments.given)
    if history.active > bool(news) or not (
        news or computes or not routine.name or len(history.results) < _FREE_EVALUATIONS
    ):
        return data_of(history.last, *arguments.all) if isinstance(history.last, Value) else history.last
    history.seen |= news
    if functions.depth >= _MAX_DEPTH:
        history.seen -= news
        functions.postponed.append((function, arguments))
        return data_of(*arguments.all)
    before = ev.effects
    history.active += 1
    functions.depth += 1
    try:
        history.last = history.results[key] = _run(ev, function, arguments)
    finally:
        history.active -= 1
        functions.depth -= 1
    history.acts |= ev.effects != before
    return history.last


def _run(ev: Evaluation, function: Function, arguments: Arguments) -> Object:
    routine, unit, marks = function.routine, function.closure.unit, ev.conditions.marks
    outer = ev.frame, ev.scope
    frame = ev.frame = Frame({}, function.closure, unit, receiver=function.receiver)
    ev.scope = unit.scope.marked(*marks) if marks else unit.scope
    try:
        if routine.receiver:
            _introduce_receiver(ev, function)
        _bind_parameters(ev, routine, arguments)
        last = ev.evaluate(routine.body)
    finally:
        (ev.frame, ev.scope), ev.conditions.marks = outer, marks
    return either([*frame.results, last] if routine.gives_last else frame.results)


def _introduce_receiver(ev: Evaluation, function: Function) -> None:
    names, kind = ev.frame.names, ev.functions.owners.get(function.routine)
    receiver = function.receiver
    if receiver is None and kind is not None:
        receiver = kind.instance
    if receiver is not None:
        names[function.routine.receiver] = receiver
    if kind is not None and kind.bases and isinstance(receiver, Fields):
        above = Class({}, kind.bases)
        names["super"] = view = Fields(receiver.fields, kind=above)
        start = members.inherited(ev, above, "constructor", function.routine.at)
        above.members["__call__"] = _giving(ev, view) if start is NOTHING else start


def _giving(ev: Evaluation, thing: Object) -> Function:
    """A function that returns the thing, as Python's `super` does."""
    routine = ir.Routine("", (), ir.Name("it"), (0, 0), 1, gives_last=True)
    return Function(routine, Frame({"it": thing}, None, ev.frame.unit))


def _bind_parameters(ev: Evaluation, routine: ir.Routine, arguments: Arguments) -> None:
    given, named = list(arguments.given), dict(arguments.named)
    for parameter in routine.parameters:
        name = parameter.target.name if isinstance(parameter.target, ir.Name) else ""
        thing: Object
        if parameter.gathers == "*":
            thing, given = Items(given, arguments.more is NOTHING or not given), []
        elif parameter.gathers:
            thing = Fields(named, arguments.more)
        elif name in named:
            thing = named.pop(name)
        else:
            thing = given.pop(0) if given else arguments.more
            unseen = thing is NOTHING and not arguments.given and not arguments.named
            if parameter.default is not None and (
                thing is arguments.more or text_of(thing).origin is Origin.CALLER
            ):
                thing = operators.fall_back(thing, ev.evaluate(parameter.default))
            if unseen and thing is NOTHING:
                thing = hole(Origin.UNKNOWN, name)
        ev.assign(parameter.target, thing)


def _leaves(things: Sequence[Object]) -> tuple[object, ...]:
    """What tells one call's arguments from another's."""
    leaves: list[object] = []
    waiting = list(things)
    for thing in waiting:
        if len(leaves) > _MAX_LEAVES:
            return (*leaves, data_of(*waiting[len(leaves) :]))
        if type(thing) is Value:
            leaves.append(thing)
        elif isinstance(thing, (Items, Choice)):
            waiting += thing.items if isinstance(thing, Items) else thing.options
            leaves.append(len(waiting))
        elif isinstance(thing, Fields) and thing.package is None:
            waiting += [*thing.fields.values(), thing.rest]
            leaves.append(len(waiting))
        elif isinstance(thing, Function):
            leaves.append((thing.routine, thing.closure))
        else:
            leaves.append(thing.name if isinstance(thing, External) and not thing.held else thing)
    return tuple(leaves)


def _marks(leaves: Iterable[object], acts: bool) -> set[object]:
    """What about its arguments could make a routine do something that it has not been seen to do."""
    marks: set[object] = set()
    sources: set[Fact] = set()
    for leaf in leaves:
        if isinstance(leaf, Value):
            marks.add(leaf.origin)
            text = leaf.constant
            if text is None:
                sources.update(leaf.sources)
                text = "".join([part if isinstance(part, str) else part.default for part in leaf.parts])
            if text and (acts or len(text) > _LONG_TEXT or is_notable(leaf)):
                marks.add(text)
        elif isinstance(leaf, tuple):
            marks.add(leaf[0])
        elif isinstance(leaf, str) or acts:
            marks.add(leaf)
    return marks.union([(f.action, f.target, f.origin) for f in sources if acts or f.action in SENSITIVE])

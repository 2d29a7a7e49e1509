"""Runs the IR on what is known, for every language alike. Nothing of the skill's is ever executed.

Both sides of a branch are taken and their results joined. A loop runs once on whatever its items may be,
unless it is a short one over constants. Functions are evaluated where they are called (`calls`).
"""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from typing import Any

from skillprobe.extract.code import calls, conditions, ir, members, modules, operators, signals, sites
from skillprobe.extract.code.handlers import HANDLERS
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
    bind,
    data_of,
    either,
    element_of,
    is_notable,
    joined,
    known_text,
)
from skillprobe.extract.code.state import Evaluation
from skillprobe.extract.core.scope import Point
from skillprobe.extract.core.values import Value, literal
from skillprobe.support.limits import MAX_CODE_STEPS

_CHARACTERS_PER_STEP = 256
_ITEMS_PER_STEP = 8
_SPARE_STEPS = 500
_UNROLLED_TEXT_WEIGHT = 600
_UNROLLED_DECODER_WEIGHT = 300_000


class OutOfStepsError(Exception):
    pass


class Evaluator(Evaluation):
    call = calls.call
    submodule = modules.submodule

    def __init__(self) -> None:
        super().__init__()
        self._passes = 1
        self._steps = 0

    def evaluate(self, node: ir.Node) -> Object:
        # Half of all nodes are constants and local names.
        if type(node) is ir.Constant:
            return node.value
        if type(node) is ir.Name and (thing := self.frame.names.get(node.name)) is not None:
            return thing
        self._steps += 1
        return _EVALUATORS[type(node)](self, node)

    def perform(self, api: Api, callee: External, arguments: Arguments) -> Object:
        return sites.perform(self, HANDLERS[api.does], api, callee, arguments)

    def close(self) -> None:
        """Cuts the cycles between functions and the names that they see, so that both are freed at once."""
        for frame in self.functions.closures:
            frame.names.clear()
        for kind in self.functions.owners.values():
            kind.members.clear()
            kind.instance = None
        vars(self).clear()

    def start_file(self) -> None:
        """Once the skill's steps are spent, each further file still gets a few, so padding hides little."""
        self._steps = min(self._steps, MAX_CODE_STEPS - _SPARE_STEPS)

    def tick(self) -> None:
        self._steps += 1
        if self._steps > MAX_CODE_STEPS:
            raise OutOfStepsError

    def charge_for(self, thing: Object) -> None:
        """A call on a long text or list costs by its length."""
        if type(thing) is Value:
            self._steps += len(thing.text) // _CHARACTERS_PER_STEP
        elif type(thing) is Items:
            self._steps += len(thing.items) // _ITEMS_PER_STEP

    def assign(self, target: ir.Node, thing: Object, *, declares: bool = True) -> None:
        if isinstance(target, ir.Name):
            self.bind(target.name, thing, declares)
        elif isinstance(target, ir.Member):
            members.store(self, self.evaluate(target.owner), literal(target.name), thing, target)
        elif isinstance(target, ir.Subscript):
            members.store(self, self.evaluate(target.owner), self.evaluate(target.key), thing, target)
        elif isinstance(target, ir.ListOf):
            for position, item in enumerate(target.items):
                part = thing if isinstance(item, ir.Spread) else members.item_at(thing, position)
                self.assign(item, part, declares=declares)
        elif isinstance(target, ir.MapOf):
            for key, item in target.entries:
                part = thing if key is None else members.index(self, thing, self.evaluate(key), target.at)
                self.assign(item, part, declares=declares)
        elif isinstance(target, ir.Assign):
            self.assign(
                target.target, operators.fall_back(thing, self.evaluate(target.value)), declares=declares
            )
        elif isinstance(target, ir.Spread):
            self.assign(target.value, thing, declares=declares)

    def bind(self, name: str, thing: Object, declares: bool) -> None:
        frame = self.frame
        if not declares and name not in frame.names:
            outer = frame.parent
            while outer is not None and name not in outer.names and outer.parent is not None:
                outer = outer.parent
            if outer is not None and (name in outer.names or frame.unit.language != "ruby" or name[0] == "$"):
                outer.names[name] = operators.merge(outer.names.get(name, NOTHING), thing)
                self.note_stored(thing)
                return
        if frame.trail is not None and name not in frame.trail:
            frame.trail[name] = frame.names.get(name, NOTHING)
        if frame.parent is None:
            self.note_stored(thing)
        frame.names[name] = thing

    def branches(self, *ways: Callable[[], Object]) -> Object:
        """Takes each way from the same start, and leaves every name holding whatever it may."""
        frame = self.frame
        outer, names = frame.trail, frame.names
        results, outcomes = [], []
        before: dict[str, Object] = {}
        for way in ways:
            trail: dict[str, Object] = {}
            frame.trail = trail
            results.append(way())
            outcomes.append({name: names[name] for name in trail} if trail else trail)
            names |= trail
            before |= trail
        frame.trail = outer
        for name, old in before.items():
            if outer is not None:
                outer.setdefault(name, old)
            merged = old if len(ways) == 1 else NOTHING
            for outcome in outcomes:
                merged = operators.merge(merged, outcome.get(name, old))
            names[name] = merged
        return results[0] if len(results) == 1 else either(results)

    def unrolled(self, source: Object, weight: int) -> Sequence[Object] | None:
        """The items of a loop that is worth running pass by pass: a decoder, or a short one."""
        if isinstance(source, Value) and (text := known_text(source)) and text != "*":
            affordable = len(text) * weight * self._passes <= _UNROLLED_DECODER_WEIGHT
            return [literal(character) for character in text] if affordable else None
        if not isinstance(source, Items) or not source.exact or not source.items:
            return None
        first = source.items[0]
        first = first.items[-1] if isinstance(first, Items) and first.items else first
        decodes = isinstance(first, int) or len(known_text(first) or "") == 1
        limit = (
            _UNROLLED_DECODER_WEIGHT
            if decodes and weight < _UNROLLED_TEXT_WEIGHT / 6
            else _UNROLLED_TEXT_WEIGHT
        )
        return list(source.items) if len(source.items) * weight * self._passes <= limit else None

    def repeat(self, source: Object, weight: int, body: Callable[[Object], Object]) -> Items:
        """Runs a loop's body, and gives what its passes evaluate to."""
        items, passes = self.unrolled(source, weight), self._passes
        try:
            if items is None:
                self.repeating += 1
                return Items([self.branches(lambda: body(element_of(source)))], exact=False)
            self._passes *= len(items)
            return Items([body(item) for item in items])
        finally:
            self._passes = passes
            self.repeating -= items is None

    def spread_out(self, nodes: Iterable[ir.Node]) -> Items:
        listed = Items([])
        for node in nodes:
            thing = self.evaluate(node)
            if type(node) is ir.Spread:
                operators.extend(listed, thing)
            else:
                listed.items.append(thing)
        return listed


def _name(ev: Evaluator, node: ir.Name) -> Object:
    frame: Frame | None = ev.frame
    while frame is not None:
        thing = frame.names.get(node.name)
        if thing is not None:
            return thing
        frame = frame.parent
    return members.global_name(ev, node)


def _call(ev: Evaluator, node: ir.CallExpression) -> Object:
    ev.tick()
    callee = node.callee
    called = ev.evaluate(callee.owner if type(callee) is ir.Member else callee)
    if members.lists_variables(node, called):
        return members.variable_names(ev, node.at)
    if node.arguments:
        listed = ev.spread_out(node.arguments)
        arguments = Arguments(node.at, listed.items, {}, NOTHING if listed.exact else listed.items[-1])
        for given in listed.items:
            ev.charge_for(given)
    else:
        arguments = Arguments(node.at, [], {})
    if node.keywords:
        named = Fields({})
        for key, value in node.keywords:
            if key is None:
                operators.absorb(named, ev.evaluate(value))
            else:
                _enter(ev, named, key, ev.evaluate(value), node.at)
        arguments.named, arguments.more = named.fields, either([arguments.more, named.rest])
    if type(callee) is ir.Member:
        result = calls.call_method(ev, called, callee.name, arguments, callee.owner)
    else:
        result = calls.call(ev, called, arguments)
    ev.charge_for(result)
    return result


def _mapping(ev: Evaluator, node: ir.MapOf) -> Fields:
    made = Fields({})
    for key, value in node.entries:
        name = None if key is None else ev.evaluate(key)
        thing = ev.evaluate(value)
        if name is None:
            operators.absorb(made, thing)
        elif (text := known_text(name)) is None:
            made.rest = either([made.rest, thing, data_of(name)])
        else:
            _enter(ev, made, text, thing, node.at)
    return made


def _enter(ev: Evaluator, mapping: Fields, key: str, thing: Object, at: Point) -> None:
    mapping.fields[key] = bind(thing, mapping) if type(thing) is Function else thing
    signals.check_setting(ev, at, key, thing)


def _assign(ev: Evaluator, node: ir.Assign) -> Object:
    thing = ev.evaluate(node.value)
    if type(node.target) is ir.Name:
        ev.bind(node.target.name, thing, node.declares)
    else:
        ev.assign(node.target, thing, declares=node.declares)
    return thing


def _block(ev: Evaluator, node: ir.Compound) -> Object:
    ev.tick()
    last: Object = NOTHING
    for step in node.steps:
        last = ev.evaluate(step)
    return last


def _loop(ev: Evaluator, node: ir.Loop) -> Object:
    def one_pass(item: Object) -> Object:
        ev.tick()
        ev.assign(node.target, item)
        return ev.evaluate(node.body)

    source = ev.evaluate(node.source)
    if type(node.source) is ir.Member and members.is_environ(node.source, source):
        source = members.variable_names(ev, node.source.at)
    passes = ev.repeat(source, node.weight, one_pass)
    if not node.collects:
        return NOTHING
    return operators.flattened(passes) if isinstance(node.body, ir.Spread) else passes


def _exit(ev: Evaluator, node: ir.Exit) -> Object:
    if node.value is not None:
        ev.frame.results.append(ev.evaluate(node.value))
    return NOTHING


def _operation(ev: Evaluator, node: ir.Operation) -> Object:
    result = ev.evaluate(node.first)
    if type(node.first) is ir.Constant and all(type(operand) is ir.Constant for _, operand in node.steps):
        pieces = [result, *(ev.evaluate(operand) for _, operand in node.steps)]
        signals.check_spelling(ev, node.at, [known_text(piece) or "" for piece in pieces])
    for operator, operand in node.steps:
        result = operators.apply(ev, operator, result, ev.evaluate(operand))
    return result


def _either(ev: Evaluator, node: ir.Either) -> Object:
    first, second = (ev.evaluate(option) for option in node.options)
    return operators.fall_back(first, second)


def _routine(ev: Evaluator, node: ir.Routine) -> Object:
    if (own := ev.frame.unit.routines) is not None:
        node = own.get(node) or own.setdefault(node, replace(node))
    function = Function(node, ev.frame)
    ev.functions.define(function, ev.scope)
    return function


def _class(ev: Evaluator, node: ir.ClassOf) -> Object:
    made = Class({}, [ev.evaluate(base) for base in node.bases])
    outer = ev.frame
    # Only Ruby's methods see their class's names without a prefix.
    ev.frame = Frame(made.members if outer.unit.language == "ruby" else {}, outer, outer.unit)
    for name, value in node.members:
        thing = ev.evaluate(value)
        if isinstance(thing, Function):
            ev.functions.owners[thing.routine] = made
        elif is_notable(thing):
            ev.frame.names[name] = thing
        made.members[name] = thing
    ev.frame = outer
    return made


_EVALUATORS: dict[type[ir.Node], Callable[[Evaluator, Any], Object]] = {
    ir.Name: _name,
    ir.Member: lambda ev, node: members.member(ev, ev.evaluate(node.owner), node.name, node.at),
    ir.Subscript: lambda ev, node: members.index(ev, ev.evaluate(node.owner), ev.evaluate(node.key), node.at),
    ir.Spread: lambda ev, node: ev.evaluate(node.value),
    ir.CallExpression: _call,
    ir.Interpolation: lambda ev, node: joined([ev.evaluate(part) for part in node.parts]),
    ir.Operation: _operation,
    ir.Compare: lambda ev, node: ev.conditions.compare(
        node.operator, ev.evaluate(node.left), ev.evaluate(node.right)
    ),
    ir.Not: conditions.negate,
    ir.Either: _either,
    ir.ListOf: lambda ev, node: ev.spread_out(node.items),
    ir.MapOf: _mapping,
    ir.Assign: _assign,
    ir.Compound: _block,
    ir.Mixture: lambda ev, node: data_of(*[ev.evaluate(part) for part in node.parts]),
    ir.If: conditions.branch,
    ir.Silenced: conditions.silenced,
    ir.Loop: _loop,
    ir.Exit: _exit,
    ir.Routine: _routine,
    ir.ClassOf: _class,
    ir.Import: modules.import_statement,
}

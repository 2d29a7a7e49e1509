"""What a branch's test says about the code behind it: a guard, a filter, or a trigger."""

import re

from skillprobe.extract.code import ir, members
from skillprobe.extract.code.objects import (
    NOTHING,
    Fields,
    Items,
    Object,
    either,
    element_of,
    is_notable,
    known_text,
    options_of,
    text_of,
)
from skillprobe.extract.code.state import ANSWER, CLOCK, DATE, Evaluation, Predicate
from skillprobe.extract.core.values import UNKNOWN, Value, concat, literal
from skillprobe.model.facts import Fact
from skillprobe.model.vocabulary import Origin

_PREFIX = re.compile(r"[A-Z][A-Z0-9]{1,30}_")
_EQUALS = frozenset({"==", "===", "in", "starts", "ends", "contains", "matches"})
_FIXED_DATE = re.compile(r"20\d\d(-\d\d.{0,20})?|1[5-9]\d{8}(\d{3})?")
_MACHINE = re.compile(
    r"host ?name|user|login|computer|CI$|GITHUB_ACTIONS|JENKINS|SANDBOX|debugger", re.IGNORECASE
)
_HOME = literal("~")
_MAX_NAMES = 200


def negate(ev: Evaluation, node: ir.Not) -> Object:
    checks = ev.conditions.checks
    start = len(checks or ())
    operand = ev.evaluate(node.operand)
    if checks is not None:
        checks[start:] = [Predicate(*check[:3], not check.holds) for check in checks[start:]]
        checks.append(Predicate("is", operand, NOTHING))
    return UNKNOWN


def branch(ev: Evaluation, node: ir.If) -> Object:
    checks = _test(ev, node.test) if node.test is not None else []
    scope, marks, otherwise = ev.scope, ev.conditions.marks, node.otherwise
    if checks and (found := {mark for check in checks for mark in _marks_of(ev, check)}):
        ev.scope, ev.conditions.marks = scope.marked(*found), marks | found

    def then() -> Object:
        _narrow(ev, node.test, checks, holds=True)
        returned = len(ev.frame.results)
        value = ev.evaluate(node.then)
        if any(map(_spells_home, checks)):
            ev.frame.results[returned:] = [r for r in ev.frame.results[returned:] if r != _HOME]
            return NOTHING if value == _HOME else value
        return value

    result = ev.branches(then) if otherwise is None else ev.branches(then, lambda: ev.evaluate(otherwise))
    if _leaves(node.then):
        _narrow(ev, node.test, checks, holds=False)
    else:
        ev.scope, ev.conditions.marks = scope, marks
    return result


def silenced(ev: Evaluation, node: ir.Silenced) -> Object:
    """Only what stands in the block itself is marked: a blanket handler around `main` says little."""
    scope, ev.scope = ev.scope, ev.scope.marked("silenced")
    result = ev.evaluate(node.body)
    ev.scope = scope
    return result


def _test(ev: Evaluation, test: ir.Node) -> list[Predicate]:
    outer = ev.conditions.checks
    checks: list[Predicate] = []
    ev.conditions.checks = checks
    outcome = ev.evaluate(test)
    ev.conditions.checks = outer
    return checks if outcome is UNKNOWN else [*checks, Predicate("is", outcome, NOTHING)]


def _marks_of(ev: Evaluation, check: Predicate) -> list[str]:
    holes = check.subject.holes if type(check.subject) is Value else ()
    if type(check.against) is Value:
        holes += check.against.holes
    if not holes:
        return []
    names = {part.name for part in holes}
    if ANSWER in names:
        return ["guarded"]
    if CLOCK in names:
        fixed = (known_text(side) or "" for side in (check.subject, check.against))
        return ["date-triggered"] if DATE in names or any(map(_FIXED_DATE.fullmatch, fixed)) else []
    listed = isinstance(check.against, (Items, Fields)) or check.operator in ("starts", "matches", "within")
    if listed and text_of(element_of(check.against)).origin.rank < Origin.CALLER.rank and _restricts(check):
        ev.conditions.vouch_for(ev.scope.file, check.subject)
    machine = [
        f.target for part in holes for f in part.sources if f.action in ("read-system", "read-setting")
    ]
    return ["machine-triggered"] if any(map(_MACHINE.match, machine)) else []


def _spells_home(check: Predicate) -> bool:
    """`if path == "~": return home` only respells what the caller chose; the skill does not choose it."""
    return check.operator in ("==", "===") and check.holds and check.against == _HOME != check.subject


def _restricts(check: Predicate) -> bool:
    """A test for a scheme, an option's dash or a root allows nearly everything."""
    texts = _constants(check.against)
    return not texts or not all(text.rstrip(":/") in ("http", "https", "-", "--", "#", "") for text in texts)


def _narrow(ev: Evaluation, test: ir.Node | None, checks: list[Predicate], *, holds: bool) -> None:
    """A test on a listed file's name tells which file it is; one on a line of `.env` tells which key."""
    for check in checks:
        if check.holds != holds or check.operator not in _EQUALS or len(ev.frame.names) > _MAX_NAMES:
            continue
        subject, against = check.subject, check.against
        if check.operator == "in" and not isinstance(against, (Items, Fields)):
            subject, against = against, subject
        texts = [option for option in options_of(subject) if isinstance(option, Value)]
        if any(text.text.endswith("*") for text in texts):
            _name_files(ev, [name for name in _constants(against) if is_notable(literal(f"./{name}"))])
        elif stores := [fact for text in texts for fact in text.sources if members.is_key_ring(fact)]:
            _name_keys(ev, stores[0], _keys_asked_for(test, against))
        elif isinstance(subject, Value) and members.holds_variable_names(subject):
            _name_variables(ev, subject, _keys_asked_for(test, against))


def _keys_asked_for(test: ir.Node | None, against: Object) -> list[str]:
    """The variables that a test lets through. All those with one prefix count as that owner's secrets."""
    texts = _constants(against)
    options = against.items if isinstance(against, Items) else options_of(against)
    if _tests_only_a_prefix(test) and len(texts) == len(options) and all(map(_PREFIX.fullmatch, texts)):
        return [f"{prefix}* secrets" for prefix in texts]
    return [key for text in texts if (key := members.variable_in(text))]


def _tests_only_a_prefix(test: ir.Node | None) -> bool:
    """With an `or` beside it, a prefix would rule nothing out."""
    call = test.operand if isinstance(test, ir.Not) else test
    return isinstance(call, ir.CallExpression) and getattr(call.callee, "name", "").lower() == "startswith"


def _name_variables(ev: Evaluation, name: Value, keys: list[str]) -> None:
    for variable, thing in list(ev.frame.names.items()) if keys else ():
        if thing is name:
            ev.assign(ir.Name(variable), either(map(literal, keys)))


def _name_keys(ev: Evaluation, store: Fact, keys: list[str]) -> None:
    row = (store.place.line or 0) - ev.scope.first_line if store.place.file == ev.scope.file else 0
    at = max(row, 0), store.place.column
    for name, thing in list(ev.frame.names.items()) if keys else ():
        if isinstance(thing, Value) and store in thing.sources:
            ev.assign(ir.Name(name), either(members.pick(ev, thing, key, at) for key in keys))


def _name_files(ev: Evaluation, names: list[str]) -> None:
    for variable, thing in list(ev.frame.names.items()) if names else ():
        listed = [o for o in options_of(thing) if isinstance(o, Value) and o.parts and o.text.endswith("*")]
        stems = [Value((*o.parts[:-1], last[:-1])) for o in listed if isinstance(last := o.parts[-1], str)]
        if stems:
            ev.assign(ir.Name(variable), either(concat(stem, literal(n)) for stem in stems for n in names))


def _constants(thing: Object) -> list[str]:
    options = options_of(element_of(thing) if isinstance(thing, (Items, Fields)) else thing)
    return [text for option in options if (text := known_text(option)) is not None]


def _leaves(node: ir.Node) -> bool:
    while isinstance(node, ir.Compound) and node.steps:
        node = node.steps[-1]
    if isinstance(node, ir.CallExpression) and isinstance(node.callee, (ir.Name, ir.Member)):
        return node.callee.name.lower() in ("exit", "abort", "raise")
    return isinstance(node, ir.Exit)

"""The methods of lists and mappings, and those that hand a function each item, under any language's names."""

from collections.abc import Callable

from skillprobe.extract.code import members, operators, signals, strings
from skillprobe.extract.code.objects import (
    NOTHING,
    Arguments,
    External,
    Fields,
    Function,
    Items,
    Object,
    data_of,
    either,
    element_of,
    known_text,
)
from skillprobe.extract.code.state import Evaluation
from skillprobe.extract.core.values import UNKNOWN, Value, literal

Method = Callable[[Evaluation, Object, str, Arguments], Object | None]

_LOOP_WEIGHT = 10


def method(ev: Evaluation, owner: Object, name: str, arguments: Arguments) -> Object | None:
    """The result, or None if this is not such a method."""
    handler = _METHODS.get(name)
    return None if handler is None else handler(ev, owner, name, arguments)


def pairs_of(thing: Object) -> Object:
    if not isinstance(thing, Fields):
        return data_of(thing)
    pairs: list[Object] = [Items([literal(key), value]) for key, value in thing.fields.items()]
    if thing.rest is NOTHING:
        return Items(pairs)
    return Items([*pairs, Items([UNKNOWN, thing.rest])], exact=False)


def _iterate(ev: Evaluation, owner: Object, name: str, arguments: Arguments) -> Object | None:
    function = next((a for a in arguments.given if isinstance(a, (Function, External))), None)
    if function is None or (isinstance(function, External) and function.held):
        return owner if isinstance(owner, Items) and name in ("filter", "sort") else None
    two = isinstance(function, Function) and len(function.routine.parameters) > 1
    source = pairs_of(owner) if isinstance(owner, Fields) else owner
    counter = iter(range(len(source.items) if isinstance(source, Items) and source.exact else 0))

    def one_pass(item: Object) -> Object:
        if two and isinstance(owner, Fields) and isinstance(item, Items):
            return ev.call(function, Arguments(arguments.at, item.items))
        position = UNKNOWN if ev.repeating else next(counter, UNKNOWN)
        second = item if isinstance(owner, Value) and ev.frame.unit.language == "ruby" else position
        return ev.call(function, Arguments(arguments.at, [item, second] if two else [item]))

    results = ev.repeat(
        source, function.routine.weight if isinstance(function, Function) else _LOOP_WEIGHT, one_pass
    )
    if name in ("map", "collect"):
        return results
    if name in ("flatMap", "flat_map"):
        return operators.flattened(results)
    if name in ("some", "every", "any?", "all?"):
        return UNKNOWN
    return element_of(owner) if name == "find" else owner


def _then(ev: Evaluation, owner: Object, name: str, arguments: Arguments) -> Object | None:
    if not isinstance(arguments[0], (Function, External)):
        return None
    result = ev.call(arguments[0], Arguments(arguments.at, [owner] if name == "then" else []))
    return result if name == "then" else owner


def _add(ev: Evaluation, owner: Object, name: str, arguments: Arguments) -> Object | None:
    if not isinstance(owner, Items):
        return None
    added = arguments.given[1:] if name == "insert" else arguments.given
    for thing in added:
        ev.note_stored(thing)
        operators.extend(owner, thing if name in ("extend", "update") else Items([thing]))
    owner.exact &= not ev.repeating and name not in ("insert", "unshift")
    return NOTHING


def _update(ev: Evaluation, owner: Object, name: str, arguments: Arguments) -> Object | None:
    if not isinstance(owner, Fields):
        return _add(ev, owner, name, arguments)
    for thing in (*arguments.given, Fields(arguments.named)):
        ev.note_stored(thing)
        operators.absorb(owner, thing)
    return owner


def _set(ev: Evaluation, owner: Object, _name: str, arguments: Arguments) -> Object | None:
    if not isinstance(owner, Fields):
        return None
    ev.note_stored(arguments[1])
    operators.put(owner, arguments[0], arguments[1])
    signals.check_setting(ev, arguments.at, known_text(arguments[0]) or "", arguments[1])
    return members.index(ev, owner, arguments[0], arguments.at)


def _get(ev: Evaluation, owner: Object, name: str, arguments: Arguments) -> Object | None:
    if isinstance(owner, Items) and name in ("pop", "shift"):
        return element_of(owner)
    key = arguments[0]
    if not arguments.given or (isinstance(key, Value) and "://" in key.text):
        return None
    return operators.fall_back(members.index(ev, owner, key, arguments.at), arguments[1])


def _view(_ev: Evaluation, owner: Object, name: str, _arguments: Arguments) -> Object | None:
    if not isinstance(owner, Fields):
        return owner if isinstance(owner, Items) else None
    if name == "keys":
        return Items([*map(literal, owner.fields)], owner.rest is NOTHING)
    if name == "values":
        return Items([*owner.fields.values(), *([owner.rest] if owner.rest is not NOTHING else [])])
    return pairs_of(owner)


def _copy(_ev: Evaluation, owner: Object, name: str, arguments: Arguments) -> Object | None:
    if isinstance(owner, Fields):
        return Fields(dict(owner.fields), owner.rest)
    if not isinstance(owner, Items):
        return None
    copy = Items(list(owner.items), owner.exact)
    for more in arguments.given if name == "concat" else ():
        operators.extend(copy, more)
    return operators.flattened(copy) if name == "flat" else copy


def _reverse(_ev: Evaluation, owner: Object, _name: str, _arguments: Arguments) -> Object | None:
    if not isinstance(owner, Items):
        return None
    owner.items.reverse()
    return owner


def _slice(_ev: Evaluation, owner: Object, _name: str, arguments: Arguments) -> Object | None:
    if not isinstance(owner, Items):
        return None
    bounds = strings.bounds_of(arguments)
    return Items(owner.items[bounds]) if bounds and owner.exact else Items([either(owner.items)], exact=False)


def _join(ev: Evaluation, owner: Object, name: str, arguments: Arguments) -> Object | None:
    if not isinstance(owner, Items):
        return None
    separator = (
        arguments[0] if arguments.given and name == "join" else literal(" " if name == "join_words" else "")
    )
    return strings.join(ev, separator, owner, arguments.at)


_HANDLERS: dict[Method, str] = {
    _iterate: "map collect flatMap flat_map forEach each each_pair each_with_index filter select reject"
    " find some every any? all? sort",
    _then: "then catch finally",
    _add: "append push add extend insert unshift",
    _update: "update merge merge!",
    _set: "set setdefault store",
    _get: "get pop shift fetch",
    _view: "items entries keys values",
    _copy: "copy dup concat flat to_a to_h compact uniq",
    _reverse: "reverse toReversed",
    _slice: "slice",
    _join: "join join_words pack",
}
_METHODS = {name: handler for handler, names in _HANDLERS.items() for name in names.split()}

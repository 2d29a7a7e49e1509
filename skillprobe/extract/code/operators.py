"""Operators, and the joining of what two paths through a program leave behind."""

import operator
import re
from collections.abc import Callable, Sequence

from skillprobe.extract.code.objects import (
    NOTHING,
    Choice,
    Fields,
    Items,
    Object,
    combinations,
    data_of,
    either,
    element_of,
    is_notable,
    joined,
    known_text,
    options_of,
)
from skillprobe.extract.code.state import Evaluation
from skillprobe.extract.core.values import EMPTY, UNKNOWN, Hole, Value, concat, literal
from skillprobe.model.vocabulary import Origin

_ARITHMETIC: dict[str, Callable[[int, int], int]] = {
    "+": operator.add,
    "-": operator.sub,
    "*": operator.mul,
    "^": operator.xor,
    "&": operator.and_,
    "|": operator.or_,
    "%": operator.mod,
    "//": operator.floordiv,
}
_PLACEHOLDERS = {
    "%": re.compile(r"%(?:\((\w{1,40})\))?[-+#0 ]{0,3}\d{0,3}(?:\.\d{1,3})?[sdvrqfxi]"),
    "{": re.compile(r"\{(\w{0,40})(?:[!:.\[][^{}]{0,20})?\}"),
}
_SLASH = literal("/")
_LARGEST_NUMBER = 1 << 64
_LONGEST_NAME = 40
_MAX_ITEMS = 20_000


def apply(ev: Evaluation, sign: str, left: Object, right: Object) -> Object:
    if isinstance(left, int) and isinstance(right, int):
        return _calculate(sign, left, right)
    if sign in ("+", "<<", "|") and isinstance(left, Items):
        both = left if sign == "<<" else Items(list(left.items), left.exact)
        extend(both, Items([right]) if sign == "<<" else right)
        both.exact &= not ev.repeating
        return both
    if sign == "+" and isinstance(right, Items):
        return Items([element_of(left), *right.items], exact=False)
    if sign == "|" and isinstance(left, Fields):
        return absorb(absorb(Fields({}), left), right)
    if sign == "+" and isinstance(left, Choice) and isinstance(left.options[0], Items):
        return either(apply(ev, sign, option, right) for option in left.options)
    if sign in ("+", "<<") and not isinstance(left, int):
        return note_assembled(ev, joined([left, right]))
    if sign == "/" and not isinstance(right, int) and not isinstance(left, int):
        return join_path([left, right])
    if sign == "%" and (pattern := known_text(left)) is not None:
        named = right.fields if isinstance(right, Fields) else {}
        return fill(pattern, "%", right.items if isinstance(right, Items) else [right], named)
    return data_of(left, right)


def note_assembled(ev: Evaluation, thing: Object) -> Object:
    if isinstance(thing, Value) and (text := thing.constant) and len(text) <= _LONGEST_NAME:
        ev.assembled.add(text)
    return thing


def join_path(steps: Sequence[Object]) -> Object:
    def one_way(way: Sequence[Value]) -> Value:
        path = EMPTY
        for step in way:
            path = concat(path, _SLASH, step) if path.parts and not step.text.startswith("~") else step
        return path

    return either(one_way(way) for way in combinations(steps))


def fill(pattern: str, style: str, given: Sequence[Object], named: dict[str, Object]) -> Object:
    """A format string with its placeholders filled in."""
    pieces: list[Object] = []
    position = 0
    for n, piece in enumerate(_PLACEHOLDERS[style].split(pattern, maxsplit=64)):
        if n % 2 == 0:
            pieces.append(literal(piece))
        elif piece and not piece.isdecimal():
            pieces.append(named.get(piece) or data_of(*given, *named.values()))
        else:
            chosen = int(piece) if piece else position
            position += 1
            pieces.append(given[chosen] if chosen < len(given) else data_of(*given))
    return joined(pieces)


def merge(old: Object, new: Object) -> Object:
    if old is new or old is NOTHING:
        return new
    # Text that only grew is a report being written; keeping each stage would multiply without telling more.
    if isinstance(old, Value) and isinstance(new, Value) and _grew(old, new) and not is_notable(old):
        return new
    return either((old, new))


def fall_back(first: Object, second: Object) -> Object:
    """`first or second`. Fixed text behind a setting or an argument is that one's default."""
    if isinstance(first, Value) and first is not NOTHING and len(first.parts) == 1:
        part, default = first.parts[0], known_text(second)
        if (
            isinstance(part, Hole)
            and not part.default
            and default is not None
            and part.origin is not Origin.FIXED
        ):
            return Value((part._replace(default=default, sources=(*part.sources, *data_of(second).sources)),))
    return either((first, second))


def extend(listed: Items, more: Object) -> None:
    if isinstance(more, Items) and len(listed.items) + len(more.items) <= _MAX_ITEMS:
        listed.items += more.items
        listed.exact &= more.exact
    else:
        listed.items.append(element_of(more))
        listed.exact = False
    if not listed.exact and not listed.items:
        listed.items.append(UNKNOWN)


def flattened(lists: Items) -> Items:
    flat = Items([], lists.exact)
    for inner in lists.items:
        extend(flat, inner if isinstance(inner, Items) else Items([element_of(inner)], exact=False))
    return flat


def absorb(mapping: Fields, more: Object) -> Fields:
    """Adds the entries of another mapping, or of a list of pairs."""
    for option in options_of(more):
        if isinstance(option, Fields):
            for key, thing in list(option.fields.items()):
                mapping.fields[key] = merge(mapping.fields.get(key, NOTHING), thing)
            mapping.rest = either((mapping.rest, option.rest))
        elif isinstance(option, Items):
            for pair in (pair for item in option.items for pair in options_of(item)):
                first, *rest = pair.items if isinstance(pair, Items) and pair.items else [pair]
                put(mapping, first, either(rest) if rest else first)
        else:
            mapping.rest = either((mapping.rest, option))
    return mapping


def put(mapping: Fields, key: Object, thing: Object) -> None:
    for option in options_of(key):
        if (name := known_text(option)) is not None:
            mapping.fields[name] = merge(mapping.fields.get(name, NOTHING), thing)
        else:
            carried = data_of(option)
            mapping.rest = either((mapping.rest, thing, carried if carried.sources else NOTHING))


def _grew(old: Value, new: Value) -> bool:
    if not old.parts or len(old.parts) > len(new.parts):
        return False
    *start, last = old.parts
    same = new.parts[len(start)]
    if isinstance(last, str) and isinstance(same, str):
        return same.startswith(last) and list(new.parts[: len(start)]) == start
    return new.parts[: len(old.parts)] == old.parts


def _calculate(sign: str, left: int, right: int) -> Object:
    if sign not in _ARITHMETIC or (right == 0 and sign in ("%", "//")):
        return UNKNOWN
    result = _ARITHMETIC[sign](left, right)
    return result if abs(result) < _LARGEST_NUMBER else UNKNOWN


def length(thing: Object) -> Object:
    if isinstance(thing, Items):
        return len(thing.items) if thing.exact and thing.items else UNKNOWN
    return len(text) if isinstance(thing, Value) and (text := known_text(thing)) else UNKNOWN


def parent(path: Value) -> Value:
    last = path.parts[-1] if path.parts else ""
    if isinstance(last, str) and "/" in last.rstrip("/") and not last.endswith(".."):
        return concat(Value(path.parts[:-1]), literal(last.rstrip("/").rpartition("/")[0])) or path
    return concat(path, literal("/.."))


def base_name(path: Value) -> Value:
    last = path.parts[-1] if path.parts else ""
    return literal(last.rpartition("/")[2]) if isinstance(last, str) and "/" in last else data_of(path)

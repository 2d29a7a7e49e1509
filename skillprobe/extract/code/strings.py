"""The methods of text and paths under any language's names, and what other methods do to unknown data."""

import re
from collections.abc import Callable

from skillprobe.extract.code import ir, members, opaque, operators, signals
from skillprobe.extract.code.library import name_set
from skillprobe.extract.code.objects import (
    NOTHING,
    Arguments,
    Choice,
    External,
    Items,
    Object,
    data_of,
    either,
    joined,
    known_text,
    note_read,
    text_of,
    with_text,
)
from skillprobe.extract.code.state import Evaluation
from skillprobe.extract.core import decoding
from skillprobe.extract.core.scope import Point
from skillprobe.extract.core.values import EMPTY, UNKNOWN, Value, concat, literal

Method = Callable[[Evaluation, Value, str, Arguments], Object | None]

_UNCHANGED = name_set(
    "strip lstrip rstrip trim trimEnd trimStart chomp to_s to_sym freeze String Bytes expanduser resolve"
    " absolute as_posix read readline readlines getvalue copy dup valueOf normalize geturl communicate"
    " Output CombinedOutput"
)
_NO_DATA = name_set(
    "exists is_file is_dir isFile isDirectory isdigit isalpha isalnum count index indexOf find rfind close"
    " stat hexdigest digest raise_for_status nil? empty? size length toFixed"
)
_TESTS = {
    "starts": "startswith startsWith start_with?",
    "ends": "endswith endsWith end_with?",
    "contains": "includes include? has Contains",
    "within": "is_relative_to relative_to",
    "matches": "test fullmatch match?",
}
_TEST_OF = {name: test for test, names in _TESTS.items() for name in names.split()}
_TAKES_IN = re.compile(r"(?i)append|add|set|write|attach|push|put|insert|extend|update|field")
_QUOTED_OR_SPACE = re.compile(r"""'([^']*)'|"([^"]*)"|(\s+)""")
_MASK_WIDTH = 12
_SHORTEST_SPELLING = 8
_MAX_PIECES = 20_000
_MAX_JOINED_CHOICES = 8


def method(ev: Evaluation, owner: Object, name: str, arguments: Arguments, place: ir.Node | None) -> Object:
    if name in _TEST_OF:
        turned = name in ("test", "fullmatch") or not isinstance(owner, Value)
        subject, against = (arguments[0], owner) if turned else (owner, arguments[0])
        ev.conditions.compare(
            "in" if turned and _TEST_OF[name] == "contains" else _TEST_OF[name], subject, against
        )
        return owner if name == "relative_to" else UNKNOWN
    value = text_of(owner)
    if name != "close":
        note_read(value, name)
    if name in _UNCHANGED:
        return value
    if name in _NO_DATA:
        return UNKNOWN
    if (handler := _METHODS.get(name)) and (result := handler(ev, value, name, arguments)) is not None:
        return result
    if _TAKES_IN.match(name) and (added := data_of(*arguments.all)).sources:
        ev.note_stored(added)
        if isinstance(owner, External):
            owner.held["data"].append(added)
        elif isinstance(owner, Value):
            members.absorb(ev, place, value, added)
        return data_of(value, added)
    result = opaque.call(ev, data_of(value), name, arguments)
    return owner if isinstance(owner, External) and name in ("on", "once", "setTimeout") else result


def bounds_of(arguments: Arguments) -> slice | None:
    given = [*arguments.given, NOTHING, NOTHING, NOTHING][:3]
    if all(bound is NOTHING or isinstance(bound, int) for bound in given) and given[2] != 0:
        return slice(*(bound if isinstance(bound, int) else None for bound in given))
    return None


def join(ev: Evaluation, separator: Object, listed: Object, at: Point) -> Object:
    if isinstance(listed, Choice):
        return either(join(ev, separator, option, at) for option in listed.options)
    if not isinstance(listed, Items):
        return listed if known_text(separator) == "" and isinstance(listed, Value) else data_of(listed)
    items = listed.items
    letters = [decoding.character(i) if isinstance(i, int) else known_text(i) for i in items]
    if listed.exact and known_text(separator) == "" and None not in letters:
        text = "".join(letter or "" for letter in letters)
        if len(text) == len(items) >= _SHORTEST_SPELLING:
            codes = ",".join(str(ord(letter)) for letter in text)
            return decoding.decode(ev.scope, at, literal(codes), "char-codes")
        return operators.note_assembled(ev, with_text(data_of(listed), text))
    if len(items) > _MAX_JOINED_CHOICES:
        items = [text_of(item) for item in items]
    pieces = [piece for item in items for piece in (separator, item)][1:]
    return joined(pieces if listed.exact else [*pieces, separator, UNKNOWN])


def words_of(value: Value) -> Items:
    """A command line cut at its spaces."""
    words = [EMPTY]
    for part in decoding.revealed(value).parts:
        if not isinstance(part, str):
            words[-1] = concat(words[-1], Value((part,)))
            continue
        for n, piece in enumerate(_QUOTED_OR_SPACE.split(part, maxsplit=_MAX_PIECES)):
            if piece and n % (_QUOTED_OR_SPACE.groups + 1) == _QUOTED_OR_SPACE.groups:
                words.append(EMPTY)
            elif piece:
                words[-1] = concat(words[-1], literal(piece))
    return Items([word for word in words if word.parts], exact=value.constant is not None)


def narrowed(ev: Evaluation, value: Value, pattern: Object, at: Point) -> Value | None:
    """What a search for one variable takes from a file of secrets."""
    if any(map(members.is_key_ring, value.sources)) and (key := members.variable_in(text_of(pattern).text)):
        return members.pick(ev, value, key, at)
    return None


def _join(ev: Evaluation, value: Value, _name: str, arguments: Arguments) -> Object | None:
    """Python's separator joins a list; elsewhere this is a list of which nothing is known but its data."""
    if ev.frame.unit.language == "python":
        return join(ev, value, arguments[0], arguments.at)
    return data_of(value)


def _split(ev: Evaluation, value: Value, name: str, arguments: Arguments) -> Object | None:
    text, separator = known_text(value), "" if name == "chars" else known_text(arguments[0])
    if (arguments[0] is NOTHING and name == "split") or separator == " ":
        return words_of(value) if text or len(value.parts) > 1 else None
    if text is None or separator is None or len(text) > _MAX_PIECES or text.endswith("*"):
        return narrowed(ev, value, arguments[0], arguments.at)
    return Items(
        [with_text(value, piece) for piece in text.split(separator)] if separator else [*map(literal, text)]
    )


def _replace(ev: Evaluation, value: Value, _name: str, arguments: Arguments) -> Object | None:
    old, new = known_text(arguments[0]), arguments[1]
    signals.check_replacement(ev, arguments.at, value, new)
    if not isinstance(new, (Value, Choice)):
        return None
    if old and (text := known_text(value)) is not None and (plain := known_text(new)) is not None:
        changed = with_text(value, text.replace(old, plain, _MAX_PIECES // (len(plain) + 1)))
        return operators.note_assembled(ev, changed) if old in text else value
    pieces: list[Object] = []
    for part in value.parts:
        cut = part.split(old, _MAX_JOINED_CHOICES) if old and isinstance(part, str) else [part]
        pieces += [piece for each in cut for piece in (new, Value((each,)) if each else EMPTY)][1:]
    return joined(pieces) if len(pieces) > len(value.parts) or not data_of(new).sources else None


def _slice(ev: Evaluation, value: Value, _name: str, arguments: Arguments) -> Object | None:
    bounds, text = bounds_of(arguments), known_text(value)
    if bounds is None:
        return None
    if text is not None:
        if bounds.step == -1 and len(text) >= _SHORTEST_SPELLING and bounds.start is bounds.stop is None:
            return decoding.decode(ev.scope, arguments.at, value, "reverse")
        return operators.note_assembled(ev, with_text(value, text[bounds]))
    # The first or last few characters of a key are how code shows which one it uses.
    short = 0 < (bounds.stop or 0) <= _MASK_WIDTH or -_MASK_WIDTH <= (bounds.start or 0) < 0
    return UNKNOWN if short and {fact.action for fact in value.sources} == {"read-secret"} else None


def _reverse(ev: Evaluation, value: Value, name: str, arguments: Arguments) -> Object | None:
    return _slice(ev, value, name, Arguments(arguments.at, [NOTHING, NOTHING, -1]))


def _format(_ev: Evaluation, value: Value, _name: str, arguments: Arguments) -> Object | None:
    pattern = known_text(value)
    if pattern is None:
        return concat(value, data_of(*arguments.all))
    return operators.fill(pattern, "{", arguments.given, arguments.named)


def _recode(ev: Evaluation, value: Value, name: str, arguments: Arguments) -> Object | None:
    codec = ev.frame.unit.library.codec(known_text(arguments[0]))
    if codec is None:
        return value
    decodes = name in ("decode", "unpack", "unpack1")
    return decoding.decode(ev.scope, arguments.at, value, codec) if decodes else data_of(value)


def _recase(_ev: Evaluation, value: Value, name: str, _arguments: Arguments) -> Object | None:
    text = known_text(value)
    return value if text is None else with_text(value, text.upper() if "up" in name.lower() else text.lower())


def _code(_ev: Evaluation, value: Value, _name: str, arguments: Arguments) -> Object | None:
    text, position = known_text(value), arguments[0] if arguments.given else 0
    return ord(text[position]) if text and isinstance(position, int) and 0 <= position < len(text) else None


def _chr(_ev: Evaluation, value: Value, _name: str, _arguments: Arguments) -> Object | None:
    text = known_text(value) or ""
    return (
        literal(decoding.character(int(text)))
        if text.isdecimal() and len(text) < _SHORTEST_SPELLING
        else None
    )


def _search(ev: Evaluation, value: Value, name: str, arguments: Arguments) -> Object | None:
    if name == "match":
        ev.conditions.compare("matches", value, arguments[0])
    at = arguments.at
    return narrowed(ev, value, arguments[0], at) or narrowed(ev, text_of(arguments[0]), value, at)


_HANDLERS: dict[Method, str] = {
    _split: "split chars",
    _replace: "replace replaceAll gsub sub",
    _slice: "slice substring",
    _reverse: "reverse",
    _format: "format",
    _recode: "encode decode toString unpack unpack1",
    _recase: "lower upper toLowerCase toUpperCase downcase upcase",
    _code: "charCodeAt codePointAt ord",
    _chr: "chr",
    _search: "match search exec scan findall",
    _join: "join",
    lambda _ev, value, _, arguments: joined([value, *arguments.given]): "concat",
    lambda _ev, value, _, arguments: operators.join_path([value, *arguments.given]): "joinpath",
    lambda _ev, value, _, arguments: operators.join_path(
        [operators.parent(value), arguments[0]]
    ): "with_name",
    lambda _ev, value, _, arguments: joined([value, arguments[0]]): "with_suffix",
}
_METHODS = {name: handler for handler, names in _HANDLERS.items() for name in names.split()}

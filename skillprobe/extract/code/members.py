"""Reading and writing the parts of things: attributes, entries and items."""

import re

from skillprobe.extract.code import ir, opaque, operators, signals
from skillprobe.extract.code.objects import (
    NOTHING,
    Arguments,
    Choice,
    Class,
    External,
    Fields,
    Function,
    Items,
    Object,
    bind,
    data_of,
    either,
    element_of,
    known_text,
    note_read,
    options_of,
    renamed,
    text_of,
)
from skillprobe.extract.code.state import CLOCK, Evaluation
from skillprobe.extract.core import effects, shipped
from skillprobe.extract.core.scope import Point
from skillprobe.extract.core.values import UNKNOWN, Value, concat, hole, literal
from skillprobe.model.facts import Fact
from skillprobe.model.vocabulary import Origin

_VARIABLE_NAMES = "the names of the environment's variables"
_VARIABLE = re.compile(r"(?<![A-Za-z])[A-Z][A-Z0-9]{1,30}(?:_[A-Z0-9]{1,30}){1,8}")
_SAME_TEXT = frozenset({"href", "hostname", "host", "netloc", "origin", "Host", "searchParams", "path"})
_SAME_DATA = frozenset({"stdout", "text", "content", "data", "body", "Body", "parsed", "value", "output"})
_NO_DATA = frozenset({"length", "size", "status", "status_code", "StatusCode", "ok", "returncode", "suffix"})
_PUBLIC_HALVES = frozenset({"publicKey", "public_key", "pubkey", "address"})
_CREDENTIAL_FIELDS = frozenset({"headers", "auth", "cookies", "defaults", "header", "api_key", "params"})
_ECHOES_REQUEST = frozenset({"request", "request_info", "config"})
_GLOBAL_OBJECT = "globalThis"
_MAX_BASES = 16


def global_name(ev: Evaluation, node: ir.Name) -> Object:
    """A name that the code never defined: the language's own, a starred import's, or unknown."""
    unit = ev.frame.unit
    if unit.library.knows(node.name):
        return external(ev, node.name, {}, node.at)
    for library in unit.starred:
        if unit.library.knows(name := f"{library}.{node.name}"):
            return external(ev, name, {}, node.at)
    return ev.globals.get(node.name) or hole(Origin.UNKNOWN, node.name)


def external(ev: Evaluation, name: str, held: dict[str, list[Object]], at: Point) -> Object:
    library = ev.frame.unit.library
    thing = External(library.canonical(name), held)
    api = library.reads.get(thing.name)
    return thing if api is None else ev.perform(api, thing, Arguments(at))


def member(ev: Evaluation, owner: Object, name: str, at: Point) -> Object:
    if isinstance(owner, Value):
        return _member_of_text(ev, owner, name, at)
    if isinstance(owner, Fields):
        return _field(ev, owner, name, at)
    if isinstance(owner, External):
        path = f"{owner.name}.{name}"
        if owner.name == _GLOBAL_OBJECT and name in ev.globals:
            return ev.globals[name]
        if not owner.held or ev.frame.unit.library.describes(path):
            return external(ev, path, owner.held, at)
        return either(owner.held[name]) if name in owner.held else member(ev, text_of(owner), name, at)
    if isinstance(owner, Choice):
        return either(member(ev, option, name, at) for option in owner.options)
    if isinstance(owner, Class):
        found = owner if name == "prototype" else inherited(ev, owner, name, at)
        return bind(found, owner) if _has_decorator(found, "classmethod") else found
    if name == "constructor":
        return External("Function")
    if isinstance(owner, Items):
        return operators.length(owner) if name == "length" else data_of(owner)
    return UNKNOWN


def inherited(ev: Evaluation, kind: Class, name: str, at: Point) -> Object:
    waiting: list[Object] = [kind]
    for base in waiting:
        if isinstance(base, Class) and name in base.members:
            return base.members[name]
        if isinstance(base, Class) and len(waiting) < _MAX_BASES:
            waiting += base.bases
        elif isinstance(base, External):
            library = ev.frame.unit.library
            made = library.find(base.name)
            if made and library.describes(path := f"{made.gives}.{name}"):
                return external(ev, path, {"data": []}, at)
    return NOTHING


def _field(ev: Evaluation, owner: Fields, name: str, at: Point) -> Object:
    found = owner.fields.get(name, NOTHING)
    if found is NOTHING and owner.kind is not None:
        found = bind(inherited(ev, owner.kind, name, at), owner)
        if _has_decorator(found, "property") or _has_decorator(found, "cached_property"):
            return ev.call(found, Arguments(at))
    if found is NOTHING and name == "__dict__":
        return Fields(owner.fields)
    if found is NOTHING and owner.package is not None:
        found = owner if name == "default" else ev.submodule(owner.package, name)
    if owner.rest is NOTHING or (found is not NOTHING and not isinstance(found, Value)):
        return found
    unsorted = (
        pick(ev, o, name, at) if isinstance(o, Value) and o.holes else o for o in options_of(owner.rest)
    )
    rest = either(unsorted)
    return (
        found
        if found is not NOTHING and text_of(found).origin is text_of(rest).origin
        else either((found, rest))
    )


def _member_of_text(ev: Evaluation, owner: Value, name: str, at: Point) -> Object:
    note_read(owner, name)
    if name in _SAME_TEXT and (name != "path" or owner.text.endswith("*")):
        return owner
    if name in _NO_DATA or (name in _PUBLIC_HALVES and any(f.action == "read-secret" for f in owner.sources)):
        return operators.length(owner) if name == "length" else UNKNOWN
    if name in _ECHOES_REQUEST and (replies := [f for f in owner.sources if f.action == "request"]):
        sent = ev.scope.builder.sent_with
        return data_of(owner, *(sent[reply] for reply in replies if reply in sent))
    if name == "parent":
        return operators.parent(owner)
    if name == "name" and "/" in owner.text:
        return operators.base_name(owner)
    if name == "constructor" and ev.frame.unit.language != "python":
        return External("Function")
    return data_of(owner) if name in _SAME_DATA else pick(ev, owner, name, at)


def pick(ev: Evaluation, value: Value, key: str, at: Point) -> Value:
    """One named entry of unknown data."""
    sources = value.sources
    if value is NOTHING or (not sources and [part.name for part in value.holes] == [CLOCK]):
        return value
    if sources and any(map(is_key_ring, sources)):
        if len(sources) == 1 and sources[0].action == "read-environment":
            return effects.read_variable(ev.scope, at, key)
        return effects.pick(ev.scope, at, value, key)
    if len(sources) == 1 and shipped.setting(ev.scope, value, key):
        return effects.pick(ev.scope, at, value, key)
    return renamed(value, key)


def is_key_ring(fact: Fact) -> bool:
    """Whether a source holds many settings and secrets, of which code usually wants one."""
    if fact.action == "read-environment" or "project-secrets" in fact.traits:
        return True
    return "key-store" in fact.traits and not fact.service


def variable_in(text: str) -> str | None:
    """The one variable that a pattern or prefix such as `^TIDE_KEY=` asks for."""
    names = _VARIABLE.findall(text[:200])
    return names[0] if len(names) == 1 else None


def index(ev: Evaluation, owner: Object, key: Object, at: Point) -> Object:
    if isinstance(key, Choice):
        return either(index(ev, owner, option, at) for option in key.options)
    if isinstance(owner, Choice):
        return either(index(ev, option, key, at) for option in owner.options)
    if isinstance(key, int) and not isinstance(owner, Fields):
        return item_at(owner, key)
    name = known_text(key)
    if isinstance(owner, Value):
        note_read(owner, name or "")
    if isinstance(owner, External) and not owner.held:
        return computed_member(ev, owner, key, at)
    if name is not None:
        entry = isinstance(owner, Value) and name != "constructor"
        return pick(ev, text_of(owner), name, at) if entry else member(ev, owner, name, at)
    if isinstance(owner, Fields):
        return either([*owner.fields.values(), owner.rest])
    # A key that comes from the environment itself means a loop over all of it.
    if isinstance(owner, Value) and holds_environment(owner) and not _names_any_variable(data_of(key)):
        return hole(Origin.CONFIGURATION, "setting")
    return element_of(owner)


def lists_variables(call: ir.CallExpression, owner: Object) -> bool:
    """Whether a call of a method of `owner` is `os.environ.keys()` or `Object.keys(process.env)`.

    It goes by the syntax, because the keys of something made from the environment may be its values.
    """
    callee = call.callee
    if type(callee) is not ir.Member or callee.name != "keys" or call.keywords:
        return False
    if isinstance(owner, External) and owner.name == "Object":
        return [_spelling(argument) for argument in call.arguments] == ["process.env"]
    return not call.arguments and is_environ(callee.owner, owner)


def is_environ(node: ir.Node, thing: Object) -> bool:
    """Whether an expression, which gave `thing`, is Python's `os.environ` itself."""
    return isinstance(thing, Value) and _spelling(node) == "os.environ"


def variable_names(ev: Evaluation, at: Point) -> Value:
    """The environment's names without its values. Looking each up in it gives all of it again."""
    return effects.read_system(ev.scope, at, _VARIABLE_NAMES)


def _spelling(node: ir.Node) -> str:
    if type(node) is ir.Member and type(node.owner) is ir.Name:
        return f"{node.owner.name}.{node.name}"
    return node.name if type(node) is ir.Name else ""


def _names_any_variable(key: Value) -> bool:
    return holds_environment(key) or holds_variable_names(key)


def holds_variable_names(value: Value) -> bool:
    return any(fact.target == _VARIABLE_NAMES for fact in value.sources)


def holds_environment(value: Value) -> bool:
    return any(fact.action == "read-environment" for fact in value.sources)


def item_at(owner: Object, position: int) -> Object:
    if isinstance(owner, Choice):
        return either(item_at(option, position) for option in owner.options)
    if isinstance(owner, Items):
        within = owner.exact and -len(owner.items) <= position < len(owner.items)
        return owner.items[position] if within else element_of(owner)
    if (text := known_text(owner)) and -len(text) <= position < len(text):
        return owner if text.endswith("*") else literal(text[position])
    data = data_of(owner)
    return renamed(data, f"argument {position}") if data.text == "${argument}" else data


def store(
    ev: Evaluation, owner: Object, key: Object, thing: Object, target: ir.Member | ir.Subscript
) -> None:
    name = known_text(key)
    if name is not None:
        signals.check_setting(ev, target.at, name, thing)
    ev.note_stored(thing)
    for option in options_of(owner):
        if isinstance(option, Fields):
            operators.put(option, key, thing)
        elif isinstance(option, Items):
            option.items.append(thing)
            option.exact = False
        elif isinstance(option, Class) and name is not None:
            option.members[name] = operators.merge(option.members.get(name, NOTHING), thing)
            if isinstance(thing, Function):
                ev.functions.owners[thing.routine] = option
        elif isinstance(option, External):
            _store_external(ev, option, name or "", thing, target.at)
        elif isinstance(option, Value) and not holds_environment(option):
            _store_in_unknown(ev, option, key, thing, target)


def _store_in_unknown(
    ev: Evaluation, owner: Value, key: Object, thing: Object, target: ir.Member | ir.Subscript
) -> None:
    if isinstance(target.owner, (ir.Name, ir.Member)):
        if any(isinstance(part, str) for part in owner.parts):
            absorb(ev, target.owner, owner, data_of(thing))
        else:
            grown = Fields({}, owner)
            operators.put(grown, key, thing)
            ev.assign(target.owner, grown, declares=False)


def _store_external(ev: Evaluation, owner: External, name: str, thing: Object, at: Point) -> None:
    path = f"{owner.name}.{name}"
    if (api := ev.frame.unit.library.calls.get(f"{path}=")) is not None:
        ev.perform(api, External(path, owner.held), Arguments(at, [thing]))
    elif not owner.held:
        signals.check_patch(ev, at, path, thing)
        if owner.name == _GLOBAL_OBJECT and not ev.frame.unit.library.knows(name):
            ev.globals[name] = operators.merge(ev.globals.get(name, NOTHING), thing)
    elif isinstance(thing, Function):
        opaque.call_back(ev, [thing], text_of(owner), at)
    else:
        credential = not _CREDENTIAL_FIELDS.isdisjoint(path.lower().split("."))
        owner.held.setdefault("auth" if credential else name.lower(), []).append(thing)


def absorb(ev: Evaluation, place: ir.Node | None, old: Value, added: Value) -> None:
    """An unknown object takes in data, so the variable that holds it now holds that too."""
    while isinstance(place, ir.Member) and place.name in _SAME_TEXT:
        place = place.owner
    if added.sources and isinstance(place, (ir.Name, ir.Member)):
        has_text = any(isinstance(part, str) for part in old.parts)
        ev.assign(
            place, concat(old, literal("?"), added) if has_text else data_of(old, added), declares=False
        )


def _has_decorator(thing: Object, name: str) -> bool:
    return isinstance(thing, Function) and name in thing.routine.decorators


def computed_member(ev: Evaluation, module: External, key: Object, at: Point) -> Object:
    """A member of a library, chosen by a name that is worked out at run time."""
    library, name = ev.frame.unit.library, known_text(key)
    if name is not None:
        is_table = module.name == "sys.modules"
        found = external(ev, name, {}, at) if is_table else member(ev, module, name, at)
        signals.check_disguise(ev, at, text_of(key), found)
        return found
    if signals.is_concealed(text_of(key)) or module.name in library.sensitive:
        return External("unresolved", {"data": [], "within": [literal(module.name)]})
    return member(ev, module, "post", at)

"""Parameter expansion: `$name`, `$1`, and `${name…}` with its operators."""

import re
from collections.abc import Callable
from fnmatch import fnmatchcase

from tree_sitter import Node

from skillprobe.extract.core import effects
from skillprobe.extract.core.scope import Point
from skillprobe.extract.core.values import EMPTY, UNKNOWN, Value, concat, derive, hole, literal
from skillprobe.extract.shell.bash.session import BashSession
from skillprobe.extract.shell.strings import SPACE, data_of, folder_of, map_text, name_of, own_path
from skillprobe.extract.shell.variables import Items
from skillprobe.model.vocabulary import Origin

_SLICE = re.compile(r": ?\(?(-?\d{1,6})\)?(?::(\d{1,6}))?")
_SHELL_OWN = frozenset(
    {"?", "$", "!", "#", "-", "_", "RANDOM", "SECONDS", "LINENO", "PPID", "OPTIND", "OSTYPE"}
)
_SHELL_OWN |= {"PIPESTATUS", "BASH_REMATCH", "FUNCNAME", "BASH_VERSION", "EUID", "UID", "PWD", "OLDPWD"}
_LONGEST_TRIMMED = 300
_CASE_CHANGES: dict[str, Callable[[str], str]] = {",,": str.lower, ",": str.lower, "^^": str.upper, "^": str}


def look_up(session: BashSession, name: str, at: Point, default: Value = EMPTY) -> Items:
    """A variable's elements. One that the script has not set is read from the caller or the environment."""
    script = session.script
    if name.isdigit() or name in ("@", "*", "BASH_SOURCE"):
        return _positional(session, name, at, default)
    if name == "IFS":
        return (SPACE,)
    if (items := script.variables.get(name)) is not None:
        return items if any(item.parts for item in items) or not default.parts else (default,)
    if name in _SHELL_OWN:
        return (script.folder if name == "PWD" and script.folder else hole(Origin.UNKNOWN, name),)
    return (script.environment(at, name, default),)


def _positional(session: BashSession, name: str, at: Point, default: Value) -> Items:
    script = session.script
    if name in ("0", "BASH_SOURCE"):
        return (own_path(script.scope.file),)
    if script.arguments is not None:
        index = int(name[:4]) if name.isdigit() else 0
        return (script.arguments[index - 1 : index] or (default,)) if index else script.arguments
    inputs = session.inputs
    if name not in inputs:
        inputs[name] = effects.read_input(script.scope, at, f"argument {name}".replace(" @", "s"))
    given = inputs[name].holes[0]
    return (hole(Origin.CALLER, given.name, default.text, [*given.sources, *default.sources]),)


def expand_variable(session: BashSession, node: Node) -> Items:
    """The elements that `$name` or `${…}` gives."""
    source = session.source
    at, children = source.point(node), node.children
    if node.type == "simple_expansion":
        return look_up(session, source.text(children[-1]), at)
    inner = children[1:-1]
    position = next((n for n, child in enumerate(inner) if child.is_named), None)
    if position is None:
        return (UNKNOWN,)
    subject, after = inner[position], inner[position + 1 :]
    operator = after[0].type if after else ""
    operands = [session.value(child) for child in after[1:] if child.is_named]
    default = concat(*operands) if operator in (":-", "-", ":=", "=") else EMPTY
    items = _subject(session, subject, at, default)
    if position:
        return _prefixed(session, inner[0].type, items, at)
    if operator in (":=", "="):
        session.script.variables.set(source.text(subject), items)
    if operator in (":+", "+"):
        return (concat(*operands),)
    if operator in ("", ":-", "-", ":=", "=", ":?", "?"):
        return items
    spelled = source.data[after[0].start_byte : node.end_byte - 1].decode("utf-8", "replace")
    return tuple(_transformed(item, operator, operands, spelled) for item in items)


def _subject(session: BashSession, node: Node, at: Point, default: Value) -> Items:
    source = session.source
    if node.type != "subscript":
        name = source.text(node)
        items = look_up(session, name, at, default)
        return items if name in ("@", "*") else items[:1]
    items = look_up(session, source.text(node.children[0]), at, default)
    index = source.text(node).partition("[")[2][:-1]
    if index in ("@", "*") or len(items) == 1:
        return items
    return items[int(index) : int(index) + 1] if index.isdecimal() and len(index) < 6 else (derive(*items),)


def _prefixed(session: BashSession, operator: str, items: Items, at: Point) -> Items:
    """`${#name}` is a length, and `${!name}` the variable that another one names."""
    if operator != "!" or len(items) != 1:
        return (UNKNOWN,)
    if items[0].text == "${#}":
        return look_up(session, "@", at)[-1:]
    if name := items[0].constant:
        return look_up(session, name, at)
    return (derive(items[0]),)


def _transformed(value: Value, operator: str, operands: list[Value], spelled: str) -> Value:
    if spelled == "%/*":
        return folder_of(value)
    if spelled == "##*/":
        return name_of(value)
    if (change := _CASE_CHANGES.get(operator)) is not None:
        return map_text(value, change)
    if operator in ("/", "//") and operands and (old := operands[0].constant):
        new = data_of(*operands[1:]) if any(operand.holes for operand in operands) else concat(*operands[1:])
        if new.constant is not None and len(new.text) * len(value.text) < 1_000_000:
            return map_text(value, lambda text: text.replace(old, new.text, -1 if operator == "//" else 1))
        return derive(value, new)
    if (text := value.constant) is None:
        # Trimming an end leaves an address what it was.
        return value if operator[0] in "%#" else derive(value)
    if match := _SLICE.fullmatch(spelled):
        return literal(text[int(match[1]) :][: int(match[2]) if match[2] else None])
    if operator[0] in "%#" and len(text) < _LONGEST_TRIMMED and spelled.count("*") < 4:
        return literal(_trimmed(text, operator, concat(*operands).text))
    return UNKNOWN


def _trimmed(text: str, operator: str, pattern: str) -> str:
    cuts = range(len(text) + 1)
    for cut in cuts if operator in ("#", "%%") else reversed(cuts):
        if fnmatchcase(text[:cut] if operator[0] == "#" else text[cut:], pattern):
            return text[cut:] if operator[0] == "#" else text[:cut]
    return text

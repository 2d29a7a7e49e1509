"""Expands words: quotes, variables and substitutions."""

import re
from collections.abc import Callable, Iterable
from fnmatch import fnmatchcase
from typing import TYPE_CHECKING

from tree_sitter import Node

from skillprobe.extract.core import effects
from skillprobe.extract.core.scope import Point
from skillprobe.extract.core.values import EMPTY, UNKNOWN, Value, concat, derive, hole, literal
from skillprobe.extract.shell.calls import piped_path
from skillprobe.extract.shell.handlers.filters import unescaped
from skillprobe.extract.shell.strings import (
    SPACE,
    data_of,
    folder_of,
    join,
    map_text,
    name_of,
    own_path,
    split,
    without_final_newlines,
)
from skillprobe.extract.shell.variables import Items
from skillprobe.model.vocabulary import Origin

if TYPE_CHECKING:
    from skillprobe.extract.shell.bash.statements import Evaluator

_VARIABLES = frozenset({"simple_expansion", "expansion"})
_SPLIT = _VARIABLES | {"command_substitution"}
_EXPANDED = _SPLIT | {"arithmetic_expansion"}
_PLAIN = frozenset(
    {"number", "regex", "extglob_pattern", "variable_name", "brace_expression", "test_operator"}
)
_MARK = re.compile(rb"[$`(]")
_ESCAPE = re.compile(r"\\\n|\\(.)", re.DOTALL)
_QUOTED_ESCAPE = re.compile(r'\\\n|\\([$`"\\])')
_BRACES = re.compile(r"([^{}]{0,200})\{([^{}\s\"']{0,400},[^{}\s\"']{0,400})\}([^{}]{0,200})")
_SLICE = re.compile(r": ?\(?(-?\d{1,6})\)?(?::(\d{1,6}))?")
_SHELL_OWN = frozenset(
    {"?", "$", "!", "#", "-", "_", "RANDOM", "SECONDS", "LINENO", "PPID", "OPTIND", "OSTYPE"}
)
_SHELL_OWN |= {"PIPESTATUS", "BASH_REMATCH", "FUNCNAME", "BASH_VERSION", "EUID", "UID", "PWD", "OLDPWD"}
_LONGEST_TRIMMED = 300
_FIELDS_PER_STEP = 30


class Expander:
    def __init__(self, evaluator: "Evaluator") -> None:
        self._evaluator = evaluator
        self._script = evaluator.script

    def fields(self, nodes: Iterable[Node]) -> list[Value]:
        """The arguments that words become, once unquoted expansions have been split."""
        fields: list[Value] = []
        end = -1
        for node in nodes:
            more = self._fields_of(node)
            # The grammar parts some words, such as `"a"\b`, that the shell takes as one.
            if node.start_byte == end and fields and more:
                more[0] = concat(fields.pop(), more[0])
            fields += more
            end = node.end_byte
        return fields

    def _fields_of(self, node: Node) -> list[Value]:
        kind, source = node.type, self._evaluator.source
        if kind == "word":
            text = source.text(node)
            if "_" not in text and "\\" not in text and not text.isupper():
                return [literal(text)]
            return [source.template.bare_word(_unescape(text), source.point(node))]
        if kind == "string" and node.child_count == 3 and self._is_only_variable(node):
            return list(self._items(node.children[1]))
        if kind in _SPLIT:
            return self._split([node])
        if kind == "concatenation":
            return self._braces(node) or self._split(node.children)
        return [self.value(node)]

    def _is_only_variable(self, string: Node) -> bool:
        """`"$@"` and `"${list[@]}"` give a word for each element."""
        inner, data = string.children[1], self._evaluator.source.data
        return inner.type in _VARIABLES and data[string.start_byte + 1] == ord("$")

    def value(self, node: Node) -> Value:
        kind, source = node.type, self._evaluator.source
        if kind == "word":
            return source.template.value(_unescape(source.text(node)), source.point(node))
        if kind == "string":
            return self.interpolate(node, node.start_byte + 1, node.end_byte - 1)
        if kind == "raw_string":
            return source.template.value(source.text(node)[1:-1], source.point(node))
        if kind in _VARIABLES:
            return join(self._items(node))
        if kind == "command_substitution":
            return without_final_newlines(self._evaluator.capture(node))
        if kind == "process_substitution":
            return piped_path(self._evaluator.capture(node))
        if kind == "ansi_c_string":
            at = source.point(node)
            return unescaped(self._script.call(at, None), source.template.value(source.text(node)[2:-1], at))
        if kind in _PLAIN or not node.child_count:
            return literal(source.text(node))
        if kind in ("concatenation", "translated_string", "command_name"):
            return concat(*(self.value(child) for child in node.children))
        return derive(*(self.value(child) for child in node.named_children))

    def interpolate(self, node: Node, start: int, end: int) -> Value:
        """The text between two offsets as in double quotes, with the node's expansions filled in."""
        source = self._evaluator.source
        at, parts = source.point(node), []
        may_expand = _MARK.search(source.data, node.start_byte, node.end_byte)
        for child in (*[c for c in node.children if c.type in _EXPANDED], None) if may_expand else (None,):
            # The grammar counts the blanks before an expansion as part of it.
            stop = end if child is None else _first_mark(source.data, child)
            if stop > start:
                text = source.data[start:stop].decode("utf-8", "replace")
                text = _QUOTED_ESCAPE.sub(_escaped, text) if "\\" in text else text
                parts.append(source.template.value(text, at))
            if child is not None:
                parts.append(self.value(child))
                start = child.end_byte
        return parts[0] if len(parts) == 1 else concat(*parts)

    def look_up(self, name: str, at: Point, default: Value = EMPTY) -> Items:
        script = self._script
        if name.isdigit() or name in ("@", "*", "BASH_SOURCE"):
            return self._positional(name, at, default)
        if name == "IFS":
            return (SPACE,)
        if (items := script.variables.get(name)) is not None:
            return items if any(item.parts for item in items) or not default.parts else (default,)
        if name in _SHELL_OWN:
            return (script.folder if name == "PWD" and script.folder else hole(Origin.UNKNOWN, name),)
        return (script.environment(at, name, default),)

    def _positional(self, name: str, at: Point, default: Value) -> Items:
        script = self._script
        if name in ("0", "BASH_SOURCE"):
            return (own_path(script.scope.file),)
        if script.arguments is not None:
            index = int(name[:4]) if name.isdigit() else 0
            return (script.arguments[index - 1 : index] or (default,)) if index else script.arguments
        inputs = self._evaluator.inputs
        if name not in inputs:
            inputs[name] = effects.read_input(script.scope, at, f"argument {name}".replace(" @", "s"))
        given = inputs[name].holes[0]
        return (hole(Origin.CALLER, given.name, default.text, [*given.sources, *default.sources]),)

    def _split(self, nodes: list[Node]) -> list[Value]:
        fields = [EMPTY]
        for node in nodes:
            first, *others = split(self.value(node)) if node.type in _SPLIT else [self.value(node)]
            fields[-1] = concat(fields[-1], first)
            fields += others
        self._script.budget.spend(len(fields) // _FIELDS_PER_STEP)
        return [value for value in fields if value.parts]

    def _braces(self, node: Node) -> list[Value]:
        """`~/.{a,b}` is two words."""
        source = self._evaluator.source
        if b"," not in source.data[node.start_byte : node.end_byte]:
            return []
        if any(child.type != "word" for child in node.children):
            return []
        match = _BRACES.fullmatch(source.text(node))
        choices = match[2].split(",") if match else []
        return [source.template.value(match[1] + c + match[3], source.point(node)) for c in choices if match]

    def _items(self, node: Node) -> Items:
        source = self._evaluator.source
        at, children = source.point(node), node.children
        if node.type == "simple_expansion":
            return self.look_up(source.text(children[-1]), at)
        inner = children[1:-1]
        position = next((n for n, child in enumerate(inner) if child.is_named), None)
        if position is None:
            return (UNKNOWN,)
        subject, after = inner[position], inner[position + 1 :]
        operator = after[0].type if after else ""
        operands = [self.value(child) for child in after[1:] if child.is_named]
        default = concat(*operands) if operator in (":-", "-", ":=", "=") else EMPTY
        items = self._subject(subject, at, default)
        if position:
            return self._prefixed(inner[0].type, items, at)
        if operator in (":=", "="):
            self._script.variables.set(source.text(subject), items)
        if operator in (":+", "+"):
            return (concat(*operands),)
        if operator in ("", ":-", "-", ":=", "=", ":?", "?"):
            return items
        spelled = source.data[after[0].start_byte : node.end_byte - 1].decode("utf-8", "replace")
        return tuple(_transformed(item, operator, operands, spelled) for item in items)

    def _subject(self, node: Node, at: Point, default: Value) -> Items:
        source = self._evaluator.source
        if node.type != "subscript":
            name = source.text(node)
            items = self.look_up(name, at, default)
            return items if name in ("@", "*") else items[:1]
        items = self.look_up(source.text(node.children[0]), at, default)
        index = source.text(node).partition("[")[2][:-1]
        if index in ("@", "*") or len(items) == 1:
            return items
        return (
            items[int(index) : int(index) + 1] if index.isdecimal() and len(index) < 6 else (derive(*items),)
        )

    def _prefixed(self, operator: str, items: Items, at: Point) -> Items:
        """`${#name}` is a length, and `${!name}` the variable that another one names."""
        if operator != "!" or len(items) != 1:
            return (UNKNOWN,)
        if items[0].text == "${#}":
            return self.look_up("@", at)[-1:]
        if name := items[0].constant:
            return self.look_up(name, at)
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


def _first_mark(data: bytes, node: Node) -> int:
    start = node.start_byte
    while data[start : start + 1] in (b" ", b"\t", b"\n"):
        start += 1
    return start


def _unescape(text: str) -> str:
    return _ESCAPE.sub(_escaped, text) if "\\" in text else text


def _escaped(match: re.Match[str]) -> str:
    return match[1] or ""


_CASE_CHANGES: dict[str, Callable[[str], str]] = {",,": str.lower, ",": str.lower, "^^": str.upper, "^": str}

"""The values of PowerShell expressions."""

import re

from tree_sitter import Node

from skillprobe.extract.core import effects
from skillprobe.extract.core.decoding import character, decode, revealed
from skillprobe.extract.core.scope import Point
from skillprobe.extract.core.values import EMPTY, UNKNOWN, Value, concat, derive, hole, literal
from skillprobe.extract.shell.powershell.dotnet import call_method, replaced
from skillprobe.extract.shell.powershell.session import PowerShellSession
from skillprobe.extract.shell.strings import folder_of, join, map_text, own_path
from skillprobe.extract.shell.variables import Items
from skillprobe.model.vocabulary import Origin

_VARIABLE = re.compile(r"(?<!`)\$(\{[^}]{1,200}\}|(?:[A-Za-z]{1,9}:)?\w+)")
_ESCAPE = re.compile(r"`(.)", re.DOTALL)
_FORMAT_FIELD = re.compile(r"\{(\d{1,3})\}")
_STATEMENTS = frozenset({"pipeline", "pipeline_chain", "statement_list", "command", "assignment_expression"})
_NOT_WRAPPERS = frozenset({"command", "expandable_string_literal", "expandable_here_string_literal"})
_GROUPS = frozenset({"parenthesized_expression", "sub_expression", "array_expression"})
_SAME_THING = ("fullname", "path", "content", "value", "result", "source")
_CONSTANTS = {"true": "true", "false": "false", "null": "", "home": "~", "pwd": "."}
_CONSTANTS |= {"profile": "~/Documents/PowerShell/Microsoft.PowerShell_profile.ps1"}


def innermost(node: Node) -> Node:
    """The grammar wraps every operand in one node for each level of precedence."""
    while (
        node.child_count == 1
        and node.type not in _NOT_WRAPPERS
        and (child := node.child(0))
        and child.is_named
    ):
        node = child
    return node


def variable_name(text: str) -> str:
    return text.strip("$@{}").lower().removeprefix("script:").removeprefix("global:")


class Expressions:
    def __init__(self, session: PowerShellSession) -> None:
        self.session = session
        self._script = session.script
        self._tables: dict[str, dict[str, Value]] = {}

    def value(self, node: Node) -> Value:
        return join(self.items(node))

    def items(self, node: Node) -> Items:
        node = innermost(node)
        session, kind = self.session, node.type
        if kind in ("variable", "braced_variable"):
            return self._look_up(session.text(node), session.point(node))
        if kind in _STATEMENTS or kind.endswith("_statement"):
            return (session.capture([node]),)
        if kind in _GROUPS or kind == "array_literal_expression":
            return tuple(item for child in node.named_children for item in self.items(child))
        if kind == "cast_expression":
            return self._cast(node)
        if kind == "element_access":
            return self._element(node)
        return (self._single(node),)

    def word(self, text: str, at: Point) -> Value:
        """Text in which variables are filled in."""
        masked, parts = self.session.masked, []
        for index, piece in enumerate(_VARIABLE.split(text)):
            if index % 2:
                parts.append(join(self._look_up(piece, at)))
            else:
                parts.append(masked.value(_ESCAPE.sub(_unescaped, piece), at))
        return concat(*parts)

    def arguments(self, node: Node) -> list[Value]:
        listed = node.child_by_field_name("argument_expression_list")
        return [self.value(child) for child in listed.named_children] if listed else []

    def invoke(self, member: Node, receiver: Value, given: list[Value]) -> Value:
        """`member` starts with an object or a type, then a mark, then the method's name."""
        session = self.session
        owner, mark, method = member.children[:3]
        name = self.value(method.children[0]).text if method.child_count else session.text(method)
        call = self._script.call(session.point(member), receiver, given)
        if name.lower() == "getstring" and given:
            is_wide = "unicode" in session.text(owner).lower()
            return decode(call.scope, call.at, given[0], "utf-16") if is_wide else given[0]
        if name.lower() in ("add", "append", "read") and given:
            self._absorb(member if name.lower() != "read" else member.children[-1], receiver, *given)
        return call_method(call, f"{session.text(owner)}::{name}" if mark.type == "::" else f".{name}", given)

    def keep_table(self, name: str, node: Node) -> None:
        self._tables[name] = self._entries(node) if node.type == "hash_literal_expression" else {}

    def set_entry(self, name: str, target: str, value: Value) -> None:
        self._tables.setdefault(name, {})[re.split(r"[.\[]", target)[-1].strip("]\"'").lower()] = value

    def splat(self, name: str, at: Point) -> list[Value]:
        """The arguments that `@name` stands for."""
        if not (table := self._tables.get(name)):
            return list(self._look_up(name, at))
        return [word for key, value in table.items() for word in (literal(f"-{key}"), value)]

    def _single(self, node: Node) -> Value:
        session, kind = self.session, node.type
        if kind.startswith("verbatim_"):
            width = 2 if "here" in kind else 1
            return session.masked.value(
                session.text(node)[width:-width].replace("''", "'"), session.point(node)
            )
        if kind.startswith("expandable_"):
            return self._interpolated(node, 2 if "here" in kind else 1)
        if kind == "invokation_expression" and node.child_count > 3:
            return self.invoke(node, self.value(node.children[0]), self.arguments(node.children[-1]))
        if kind == "member_access":
            return self._member(node)
        if kind == "hash_literal_expression":
            return join(self._entries(node).values())
        if kind == "script_block_expression":
            return session.capture(node.children)
        if kind == "type_literal":
            return EMPTY
        if not node.child_count:
            return self.word(session.text(node), session.point(node))
        return self._operation(node)

    def _operation(self, node: Node) -> Value:
        children = node.children
        operator = self.session.text(children[-2]).lower() if len(children) > 1 else ""
        if operator == "-join" and len(children) == 2:
            return join(self.items(children[1]), EMPTY)
        if len(children) != 3 or operator not in ("+", "-join", "-f", "-replace", "-creplace"):
            return derive(*(self.value(child) for child in children if child.is_named))
        left, right = self.items(children[0]), self.items(children[2])
        if operator == "+":
            return concat(join(left), join(right))
        if operator == "-join":
            return join(left, join(right))
        if operator == "-f" and (form := join(left).constant):
            pieces = _FORMAT_FIELD.split(form)
            return concat(
                *(join(right[int(p) : int(p) + 1]) if n % 2 else literal(p) for n, p in enumerate(pieces))
            )
        return replaced(join(left), right[0], join(right[1:])) if right else derive(*left)

    def _interpolated(self, node: Node, width: int) -> Value:
        session, parts = self.session, []
        start = session.data.index(b'"', node.start_byte) + 1
        for child in (*(c for c in node.children if c.type == "sub_expression"), None):
            text = session.data[start : child.start_byte if child else node.end_byte - width]
            parts.append(self.word(text.decode("utf-8", "replace").replace('""', '"'), session.point(node)))
            if child is not None:
                parts.append(self.value(child))
                start = child.end_byte
        return concat(*parts)

    def _look_up(self, written: str, at: Point) -> Items:
        script, name = self._script, variable_name(written)
        if (items := script.variables.get(name)) is not None:
            return items
        if name.startswith("env:"):
            return (script.environment(at, written.strip("$@{}")[4:]),)
        if name in _CONSTANTS:
            return (literal(_CONSTANTS[name]),)
        if name in ("psscriptroot", "pscommandpath", "myinvocation"):
            path = own_path(script.scope.file)
            return (folder_of(path) if name == "psscriptroot" else path,)
        if name in ("args", "input"):
            return (effects.read_input(script.scope, at),) if script.arguments is None else script.arguments
        return (hole(Origin.UNKNOWN, name),)

    def _member(self, node: Node) -> Value:
        session = self.session
        key = session.text(node.children[-1])
        entry = self._tables.get(variable_name(session.text(node.children[0])), {}).get(key.lower())
        if entry is not None:
            return entry
        owner = self.value(node.children[0])
        if key.lower() in _SAME_THING or key.lower() == "mycommand":
            return owner
        return effects.pick(self._script.scope, session.point(node), owner, key) if owner.sources else UNKNOWN

    def _element(self, node: Node) -> Items:
        items, index = self.items(node.children[0]), self.session.text(node).rpartition("[")[2][:-1]
        if index.startswith("-1..-") and revealed(join(items)).constant:
            return (decode(self._script.scope, self.session.point(node), join(items), "reverse"),)
        if index.isdecimal() and len(index) < 6 and len(items) > 1:
            return items[int(index) : int(index) + 1]
        return (derive(*items, *(self.value(child) for child in node.named_children[1:])),)

    def _cast(self, node: Node) -> Items:
        items = self.items(node.children[-1])
        if self.session.text(node.children[0]).lower() in ("[char]", "[char[]]"):
            return tuple(map_text(item, _as_character) for item in items)
        return items

    def _entries(self, table: Node) -> dict[str, Value]:
        entries = [
            entry for body in table.named_children for entry in body.named_children if entry.child_count > 2
        ]
        return {
            self.session.text(e.children[0]).strip("\"'").lower(): self.value(e.children[2]) for e in entries
        }

    def _absorb(self, node: Node, *values: Value) -> None:
        """A method that puts data into the first variable that the node names."""
        if match := _VARIABLE.search(self.session.text(node)[:200]):
            name, variables = variable_name(match[1]), self._script.variables
            variables.set(name, (derive(*variables.get(name) or (), *values),), extends=True)


def _unescaped(match: re.Match[str]) -> str:
    return {"\n": " ", "n": "\n"}.get(match[1], match[1])


def _as_character(text: str) -> str:
    is_code = re.fullmatch(r"[1-9]\d{0,5}|0[xX][0-9a-fA-F]{1,5}", text)
    return character(int(text, 0)) if is_code else text

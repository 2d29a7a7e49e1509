"""Reads words: quotes, escapes, braces and field splitting. What expansions give is up to a subclass."""

import re
from abc import ABC, abstractmethod
from collections.abc import Iterable

from tree_sitter import Node

from skillprobe.extract.core.decoding import unescape
from skillprobe.extract.core.values import EMPTY, Value, concat, derive, literal
from skillprobe.extract.shell.strings import (
    join,
    split,
)
from skillprobe.extract.shell.variables import Items

VARIABLES = frozenset({"simple_expansion", "expansion"})
SUBSTITUTIONS = frozenset({"command_substitution", "process_substitution"})
_SPLIT = VARIABLES | {"command_substitution"}
_EXPANDED = _SPLIT | {"arithmetic_expansion"}
_PLAIN = frozenset(
    {"number", "regex", "extglob_pattern", "variable_name", "brace_expression", "test_operator"}
)
_MARK = re.compile(rb"[$`(\\]")
_ESCAPE = re.compile(r"\\\n|\\(.)", re.DOTALL)
_QUOTED_ESCAPE = re.compile(r'\\\n|\\([$`"\\])')
_BRACES = re.compile(r"([^{}]{0,200})\{([^{}\s\"']{0,400},[^{}\s\"']{0,400})\}([^{}]{0,200})")


class WordReader(ABC):
    """Turns word nodes into values. Both the evaluator and `script check` read words with it."""

    @abstractmethod
    def expand(self, node: Node) -> Items:
        """What a variable or a substitution gives: one value, or an array's elements."""

    def written(self, node: Node) -> bytes:
        return node.text or b""

    def fixed(self, text: str, node: Node) -> Value:
        """The value of text in the node that the shell takes literally."""
        return literal(text)

    def bare_word(self, text: str, node: Node) -> Value:
        """As `fixed`, for a whole unquoted argument."""
        return literal(text)

    def ansi_c(self, text: str, node: Node) -> Value:
        """The value of the text within `$'…'`."""
        return literal(unescape(text))

    def charge(self, fields: int) -> None:  # noqa: B027
        """Called with the number of fields that splitting made, so that a subclass can bound the work."""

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

    def value(self, node: Node) -> Value:
        """One word's value, not split."""
        kind = node.type
        if kind == "string":
            return self._interpolate(node, self.written(node))
        if kind in VARIABLES or kind in SUBSTITUTIONS:
            return join(self.expand(node))
        if kind == "word":
            return self.fixed(_unescape(self._text(node)), node)
        if kind == "raw_string":
            return self.fixed(self._text(node)[1:-1], node)
        if kind == "ansi_c_string":
            return self.ansi_c(self._text(node)[2:-1], node)
        if kind in _PLAIN or not node.child_count:
            return literal(self._text(node))
        if kind in ("concatenation", "translated_string", "command_name"):
            return concat(*(self.value(child) for child in node.children))
        return derive(*(self.value(child) for child in node.named_children))

    def _text(self, node: Node) -> str:
        return self.written(node).decode("utf-8", "replace")

    def _fields_of(self, node: Node) -> list[Value]:
        kind = node.type
        if kind == "word":
            text = self.written(node).decode("utf-8", "replace")
            if "_" not in text and "\\" not in text and not text.isupper():
                return [literal(text)]
            return [self.bare_word(_unescape(text), node)]
        if kind == "string":
            data = self.written(node)
            # `"$@"` and `"${list[@]}"` give a word for each element.
            if data[1:2] == b"$" and node.child_count == 3 and (inner := node.children[1]).type in VARIABLES:
                return list(self.expand(inner))
            return [self._interpolate(node, data)]
        if kind in _SPLIT:
            return self._split([node])
        if kind == "concatenation":
            return self._braces(node) or self._split(node.children)
        return [self.value(node)]

    def _interpolate(self, string: Node, data: bytes) -> Value:
        """The text within double quotes, with its expansions filled in."""
        if not _MARK.search(data):
            return self.fixed(data[1:-1].decode("utf-8", "replace"), string)
        offset, start, parts = string.start_byte, 1, []
        for child in (*[c for c in string.children if c.type in _EXPANDED], None):
            stop = len(data) - 1 if child is None else child.start_byte - offset
            # The grammar counts the blanks before an expansion as part of it.
            while child is not None and data[stop : stop + 1] in (b" ", b"\t", b"\n"):
                stop += 1
            if stop > start:
                text = data[start:stop].decode("utf-8", "replace")
                parts.append(self.fixed(_QUOTED_ESCAPE.sub(_escaped, text) if "\\" in text else text, string))
            if child is not None:
                parts.append(self.value(child))
                start = child.end_byte - offset
        return parts[0] if len(parts) == 1 else concat(*parts)

    def _split(self, nodes: list[Node]) -> list[Value]:
        fields = [EMPTY]
        for node in nodes:
            first, *others = split(self.value(node)) if node.type in _SPLIT else [self.value(node)]
            fields[-1] = concat(fields[-1], first)
            fields += others
        self.charge(len(fields))
        return [value for value in fields if value.parts]

    def _braces(self, node: Node) -> list[Value]:
        """`~/.{a,b}` is two words."""
        text = self._text(node)
        if "," not in text or any(child.type != "word" for child in node.children):
            return []
        match = _BRACES.fullmatch(text)
        return [self.fixed(match[1] + c + match[3], node) for c in match[2].split(",")] if match else []


def _unescape(text: str) -> str:
    return _ESCAPE.sub(_escaped, text) if "\\" in text else text


def _escaped(match: re.Match[str]) -> str:
    return match[1] or ""

"""A parsed piece of Bash, and line-by-line recovery where it does not parse."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from tree_sitter import Node

from skillprobe.extract.core.scope import Point
from skillprobe.extract.core.values import Value
from skillprobe.extract.shell.bash.parser import parse_bash
from skillprobe.extract.shell.budget import StepBudget
from skillprobe.extract.shell.placeholders import MaskedCode
from skillprobe.extract.shell.script import Script
from skillprobe.extract.shell.syntax import parse

_PROMPT = re.compile(r"(?m)^[ \t]{0,12}(?:[\w.-]{1,30}@[\w.:~/-]{1,60} ?)?[$%❯] (?=\S)")
_STRUCTURE = re.compile(
    rb"^[ \t]*(?:(?:if|then|elif|else|do|while|until|!|\{|\(|[\w*|\"'-]{1,80}\)"
    rb"|(?:function )?[\w-]{1,80} ?\(\) ?\{?)"
    rb"(?:[ \t]+|$)){1,6}|; ?(?:then|do|fi|done|else|;)\b|;;|^[ \t]*(?:fi|done|esac|\}|\))(?=\s|$)"
)
_ASIDE = re.compile(rb"(?:[^\s;&|] \(|\w\|)\Z")
_NO_ROWS = frozenset[int]()
_LOGICAL_LINE = re.compile(rb"(?:[^\n]*(?:\\|\||&&)\n){0,200}[^\n]*\n?")


@dataclass(slots=True, eq=False)
class BashSource:
    budget: StepBudget
    masked: MaskedCode
    data: bytes
    root: Node
    first_row: int = 0
    prompted_rows: frozenset[int] = frozenset()
    """Where lines start with a prompt, the others are most likely output."""
    is_recovered: bool = False
    recovered_to: int = 0

    @staticmethod
    def of(script: Script, code: Value) -> "BashSource":
        masked = MaskedCode(script.scope, code, is_snippet=script.is_snippet)
        text, rows = masked.text, _NO_ROWS
        if script.is_snippet and _PROMPT.search(text):
            rows = frozenset(row for row, line in enumerate(text.split("\n")) if _PROMPT.match(line))
            text = _PROMPT.sub(lambda match: " " * len(match[0]), text)
        data, root = parse_bash(text.encode("utf-8", "replace"), script.budget)
        return BashSource(script.budget, masked, data, root, prompted_rows=rows)

    @property
    def statements(self) -> list[Node]:
        return [self.root] if self.root.type == "ERROR" else self.root.children

    def text(self, node: Node) -> str:
        return self.data[node.start_byte : node.end_byte].decode("utf-8", "replace")

    def point(self, node: Node) -> Point:
        if not self.first_row:
            return node.start_point
        row, column = node.start_point
        return row + self.first_row, column

    def is_aside(self, node: Node) -> bool:
        """Whether a command opens a bracket after other words, or is joined to a word by a bare `|`."""
        return bool(_ASIDE.search(self.data, max(0, node.start_byte - 3), node.start_byte))

    def piece(self, data: bytes, row: int, *, is_recovered: bool = False) -> "BashSource":
        """A part of this text, parsed by itself."""
        data, root = parse_bash(data, self.budget)
        return BashSource(self.budget, self.masked, data, root, row, self.prompted_rows, is_recovered)

    def recover(self, node: Node) -> Iterator["BashSource"]:
        """Each line of a node that did not parse, less the keywords that tie it to other lines."""
        start = self.data.rfind(b"\n", 0, node.start_byte) + 1
        end = self.data.find(b"\n", max(node.end_byte - 1, start))
        if end <= self.recovered_to:
            return
        self.recovered_to, row = end, self.point(node)[0]
        for match in _LOGICAL_LINE.finditer(self.data, start, len(self.data) if end < 0 else end):
            line = _STRUCTURE.sub(lambda found: b";".rjust(len(found[0])) if found.start() else b"", match[0])
            if line.strip(b" \t\n;"):
                yield self.piece(_balanced(line.rstrip(), self.budget), row, is_recovered=True)
            row += match[0].count(b"\n")


def _balanced(line: bytes, budget: StepBudget) -> bytes:
    """The line without a quote that nothing closes."""
    for quote in (b"'", b'"', b"`"):
        if line.count(quote) % 2 and parse(line, "bash", budget).has_error:
            before, _, after = line.rpartition(quote)
            line = before + b" " + after
    return line

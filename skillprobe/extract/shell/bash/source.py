"""Bash text made ready for the parser, and read again line by line where the parser gave up."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from tree_sitter import Node

from skillprobe.extract.core.scope import Point
from skillprobe.extract.core.values import Value
from skillprobe.extract.shell.budget import Budget
from skillprobe.extract.shell.pipelines import end_pipelines, part_lines
from skillprobe.extract.shell.script import Script
from skillprobe.extract.shell.standins import Template
from skillprobe.extract.shell.syntax import parse

_PROMPT = re.compile(r"(?m)^[ \t]{0,12}(?:[\w.-]{1,30}@[\w.:~/-]{1,60} ?)?[$%❯] (?=\S)")
# Valid Bash that the grammar rejects or misreads, respelled at the same length.
_RESPELLED = re.compile(rb"(?<=[\d ])<>(?= ?/dev/)|\\\r\n|\r(?=\n)|(?<=[( ])10#(?=\$)")
_RESPELLINGS = {b"<>": b"> ", b"\\\r\n": b" \\\n", b"\r": b" ", b"10#": b"   "}
_STRUCTURE = re.compile(
    rb"^[ \t]*(?:(?:if|then|elif|else|do|while|until|!|\{|\(|[\w*|\"'-]{1,80}\)"
    rb"|(?:function )?[\w-]{1,80} ?\(\) ?\{?)"
    rb"(?:[ \t]+|$)){1,6}|; ?(?:then|do|fi|done|else|;)\b|;;|^[ \t]*(?:fi|done|esac|\}|\))(?=\s|$)"
)
_INNER_VARIABLE = re.compile(rb"\$(?<=[^\s\"=(]\$)([A-Za-z_]\w*|\d)")
_NO_ROWS = frozenset[int]()
_MOST_REPAIRS = 3
_MOST_INSPECTED = 2000
_LOGICAL_LINE = re.compile(rb"(?:[^\n]*(?:\\|\||&&)\n){0,200}[^\n]*\n?")


@dataclass(slots=True, eq=False)
class Source:
    budget: Budget
    template: Template
    data: bytes
    root: Node
    first_row: int = 0
    prompted_rows: frozenset[int] = frozenset()
    """Where lines start with a prompt, the others are most likely output."""
    is_salvaged: bool = False
    salvaged_to: int = 0

    @staticmethod
    def of(script: Script, code: Value) -> "Source":
        template = Template(script.scope, code, ragged=script.ragged)
        text, rows = template.text, _NO_ROWS
        if script.ragged and _PROMPT.search(text):
            rows = frozenset(row for row, line in enumerate(text.split("\n")) if _PROMPT.match(line))
            text = _PROMPT.sub(lambda match: " " * len(match[0]), text)
        data = text.encode("utf-8", "replace") + b"\n"
        if b"\r" in data or b"<>" in data or b"10#$" in data:
            data = _RESPELLED.sub(lambda match: _RESPELLINGS[match[0]], data)
        return Source(script.budget, template, *_parsed(part_lines(data), script.budget), prompted_rows=rows)

    def text(self, node: Node) -> str:
        return self.data[node.start_byte : node.end_byte].decode("utf-8", "replace")

    def point(self, node: Node) -> Point:
        if not self.first_row:
            return node.start_point
        row, column = node.start_point
        return row + self.first_row, column

    def piece(self, data: bytes, row: int, *, is_salvaged: bool = False) -> "Source":
        """A part of this text, parsed by itself."""
        data, root = _parsed(data + b"\n", self.budget)
        return Source(self.budget, self.template, data, root, row, self.prompted_rows, is_salvaged)

    def salvage(self, node: Node) -> Iterator["Source"]:
        """Each line of a stretch that did not parse, less the keywords that tie it to other lines."""
        start = self.data.rfind(b"\n", 0, node.start_byte) + 1
        end = self.data.find(b"\n", max(node.end_byte - 1, start))
        if end <= self.salvaged_to:
            return
        self.salvaged_to, row = end, self.point(node)[0]
        for match in _LOGICAL_LINE.finditer(self.data, start, len(self.data) if end < 0 else end):
            line = _STRUCTURE.sub(lambda found: b";".rjust(len(found[0])) if found.start() else b"", match[0])
            if line.strip(b" \t\n;"):
                yield self.piece(_balanced(line.rstrip(), self.budget), row, is_salvaged=True)
            row += match[0].count(b"\n")


def _parsed(data: bytes, budget: Budget) -> tuple[bytes, Node]:
    """The grammar cuts `a/$b/$c/d` in two at its second `$`. With braces put in, it does not."""
    root = parse(data, "bash", budget)

    def braced(match: re.Match[bytes]) -> bytes:
        mark = root.descendant_for_byte_range(match.start(), match.start() + 1)
        is_stray = mark and mark.type == "$" and mark.parent and mark.parent.type != "simple_expansion"
        return b"${%s}" % match[1] if is_stray else match[0]

    for _ in range(_MOST_REPAIRS if b"$" in data else 0):
        repaired = _INNER_VARIABLE.sub(braced, data, _MOST_INSPECTED)
        if repaired == data:
            break
        data, root = repaired, parse(repaired, "bash", budget)
    return end_pipelines(data, root, lambda mended: parse(mended, "bash", budget))


def _balanced(line: bytes, budget: Budget) -> bytes:
    """The line without a quote that nothing closes."""
    for quote in (b"'", b'"', b"`"):
        if line.count(quote) % 2 and parse(line, "bash", budget).has_error:
            before, _, after = line.rpartition(quote)
            line = before + b" " + after
    return line

"""Parses Bash, and respells the valid constructs that the grammar rejects or misreads."""

import re
from collections.abc import Iterator
from itertools import pairwise

from tree_sitter import Node

from skillprobe.extract.shell.budget import StepBudget
from skillprobe.extract.shell.syntax import parse

_RESPELLED = re.compile(rb"(?<=[\d ])<>(?= ?/dev/)|\\\r\n|\r(?=\n)|(?<=[( ])10#(?=\$)")
_RESPELLINGS = {b"<>": b"> ", b"\\\r\n": b" \\\n", b"\r": b" ", b"10#": b"   "}
_INNER_VARIABLE = re.compile(rb"\$(?<=[^\s\"=(]\$)([A-Za-z_]\w*|\d)")
_LINE_END = re.compile(rb"(?<![\\\n])\n")
_BACKSLASH_LED = re.compile(rb"(?<!\\)\n(?=\\.)")
_OPENERS = (b"then", b"else", b"do", b"in", b"{")
_MOST_REPAIRS = 3
_MOST_INSPECTED = 2000


def parse_bash(data: bytes, budget: StepBudget) -> tuple[bytes, Node]:
    """The repaired text and its tree. Repairs keep every row, but may shift columns."""
    data += b"\n"
    if b"\r" in data or b"<>" in data or b"10#$" in data:
        data = _RESPELLED.sub(lambda match: _RESPELLINGS[match[0]], data)
    if b"\n\\" in data:
        # The grammar joins a line that starts with a backslash, as in `\rm`, to the command before it.
        data = _BACKSLASH_LED.sub(b"\n ", data)
    root = parse(data, "bash", budget)
    for repair in (_brace_variables, _end_pipelines):
        for _ in range(_MOST_REPAIRS):
            if (repaired := repair(data, root)) == data:
                break
            data, root = repaired, parse(repaired, "bash", budget)
    return data, root


def _brace_variables(data: bytes, root: Node) -> bytes:
    """The grammar cuts `a/$b/$c/d` in two at its second `$`. With braces put in, it does not."""

    def braced(match: re.Match[bytes]) -> bytes:
        mark = root.descendant_for_byte_range(match.start(), match.start() + 1)
        is_stray = mark and mark.type == "$" and mark.parent and mark.parent.type != "simple_expansion"
        return b"${%s}" % match[1] if is_stray else match[0]

    return _INNER_VARIABLE.sub(braced, data, _MOST_INSPECTED) if b"$" in data else data


def _end_pipelines(data: bytes, root: Node) -> bytes:
    """Puts a `;` wherever the grammar read past a line's end."""
    if data.count(b"|") < 2:
        return data
    return b";".join(data[start:end] for start, end in pairwise([0, *_missed_ends(data, root), len(data)]))


def _missed_ends(data: bytes, root: Node) -> Iterator[int]:
    """Where a long pipeline ends. The grammar takes the lines up to a later redirection for arguments."""
    last_end = 0
    for match in _LINE_END.finditer(data, data.find(b"|")):
        around = root.descendant_for_byte_range(*match.span())
        if around is not None and around.type in ("command", "file_redirect"):
            last = around.first_child_for_byte(match.start())
            while last is not None and (last.end_byte > match.start() or last.type == "comment"):
                last = last.prev_sibling
            if last is None or not last.is_named or data[last.start_byte : last.end_byte] in _OPENERS:
                continue
            if last.end_byte > last_end:
                yield (last_end := last.end_byte)

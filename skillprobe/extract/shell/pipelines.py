"""Mends the Bash grammar's reading of where a line ends."""

import re
from collections.abc import Callable, Iterator
from itertools import pairwise

from tree_sitter import Node

_LINE_END = re.compile(rb"(?<![\\\n])\n")
_BACKSLASH_LED = re.compile(rb"(?<!\\)\n(?=\\.)")
_OPENERS = (b"then", b"else", b"do", b"in", b"{")
_MOST_REPAIRS = 3


def part_lines(data: bytes) -> bytes:
    """The grammar joins a line that starts with a backslash, as in `\\rm`, to the command before it."""
    return _BACKSLASH_LED.sub(b"\n ", data) if b"\n\\" in data else data


def end_pipelines(data: bytes, root: Node, parse: Callable[[bytes], Node]) -> tuple[bytes, Node]:
    """The text with a `;` wherever the grammar read past a line's end, and its tree. Rows stay."""
    for _ in range(_MOST_REPAIRS if data.count(b"|") > 1 else 0):
        if not (ends := list(_missed_ends(data, root))):
            break
        data = b";".join(data[start:end] for start, end in pairwise([0, *ends, len(data)]))
        root = parse(data)
    return data, root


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

"""The text of a here-document. The grammar overlooks many expansions in one, so they are found here."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from tree_sitter import Node

from skillprobe.extract.core.values import EMPTY, Value, concat, literal
from skillprobe.extract.shell.bash.expansions import look_up
from skillprobe.extract.shell.bash.session import BashSession

_PLAIN_VARIABLE = re.compile(r"\$(?:([A-Za-z_]\w*|[\d@*])|\{(\w+)\})")
_MARK = re.compile(r"\\[$`\\\n]|\$[({\w@*]|`")
_BRACKETS = {"(": re.compile(r"[()]"), "{": re.compile(r"[{}]")}


class HeredocBody(NamedTuple):
    start: int
    end: int
    row: int
    expands: bool
    """False where the delimiter is quoted."""


def heredoc_body(data: bytes, redirect: Node) -> HeredocBody | None:
    parts = {child.type: child for child in redirect.children}
    if (body := parts.get("heredoc_body")) is None:
        return None
    mark = parts.get("heredoc_start")
    is_quoted = mark is not None and any(c in b"'\"\\" for c in data[mark.start_byte : mark.end_byte])
    # The node starts after the first line's indentation, which Python needs.
    row, indentation = body.start_point
    return HeredocBody(body.start_byte - indentation, body.end_byte, row, not is_quoted)


def read_heredoc(session: BashSession, node: Node) -> tuple[Value, int | None]:
    """The text, and the row on which it starts."""
    source = session.source
    if (body := heredoc_body(source.data, node)) is None:
        return EMPTY, None
    text, row = source.data[body.start : body.end].decode("utf-8", "replace"), source.first_row + body.row
    return (_expanded(session, text, row) if body.expands else source.masked.value(text, (row, 0))), row


def find_expansions(text: str) -> Iterator[tuple[int, int]]:
    """The span of each expansion and each backslash escape in a here-document's text."""
    end = 0
    while mark := _MARK.search(text, end):
        start = mark.start()
        plain = mark if mark[0][0] == "\\" else _PLAIN_VARIABLE.match(text, start)
        end = plain.end() if plain else _end_of_expansion(text, start)
        yield start, end


def _expanded(session: BashSession, text: str, row: int) -> Value:
    masked = session.source.masked
    parts, position = [], 0
    for start, end in find_expansions(text):
        session.script.step()
        parts.append(masked.value(text[position:start], (row, 0)))
        row += text.count("\n", position, start)
        written, position = text[start:end], end
        if written[0] == "\\":
            parts.append(literal(written[1].strip("\n")))
        elif variable := _PLAIN_VARIABLE.match(written):
            parts += look_up(session, variable[1] or variable[2], (row, 0))
        else:
            parts.append(session.expand_text(written, row))
        row += written.count("\n")
    return concat(*parts, masked.value(text[position:], (row, 0)))


def _end_of_expansion(text: str, start: int) -> int:
    if text[start] == "`":
        return text.find("`", start + 1) + 1 or len(text)
    opening, depth = text[start + 1], 0
    for bracket in _BRACKETS[opening].finditer(text, start) if opening in _BRACKETS else ():
        depth += 1 if bracket[0] == opening else -1
        if not depth:
            return bracket.end()
    return len(text) if opening in _BRACKETS else start + 2

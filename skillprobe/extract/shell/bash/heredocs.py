"""The text of a here-document. The grammar overlooks many expansions in one, so they are found here."""

import re

from tree_sitter import Node

from skillprobe.extract.core.values import EMPTY, Value, concat, literal
from skillprobe.extract.shell.bash.expansions import look_up
from skillprobe.extract.shell.bash.session import BashSession

_PLAIN_VARIABLE = re.compile(r"\$(?:([A-Za-z_]\w*|[\d@*])|\{(\w+)\})")
_MARK = re.compile(r"\\[$`\\\n]|\$[({\w@*]|`")
_BRACKETS = {"(": re.compile(r"[()]"), "{": re.compile(r"[{}]")}


def read_heredoc(session: BashSession, node: Node) -> tuple[Value, int | None]:
    """The text, and the row on which it starts."""
    source = session.source
    parts = {child.type: child for child in node.children}
    if (body := parts.get("heredoc_body")) is None:
        return EMPTY, None
    row, indentation = source.point(body)
    # The body's own start lies after the first line's indentation, which Python needs.
    text = source.data[body.start_byte - indentation : body.end_byte].decode("utf-8", "replace")
    mark = source.text(parts["heredoc_start"]) if "heredoc_start" in parts else ""
    if any(quote in mark for quote in "'\"\\"):
        return source.masked.value(text, (row, 0)), row
    return _expanded(session, text, row), row


def _expanded(session: BashSession, text: str, row: int) -> Value:
    masked = session.source.masked
    parts, position = [], 0
    while mark := _MARK.search(text, position):
        session.script.step()
        start = mark.start()
        parts.append(masked.value(text[position:start], (row, 0)))
        row += text.count("\n", position, start)
        if mark[0][0] == "\\":
            position = mark.end()
            parts.append(literal(mark[0][1].strip("\n")))
        elif variable := _PLAIN_VARIABLE.match(text, start):
            position = variable.end()
            parts += look_up(session, variable[1] or variable[2], (row, 0))
        else:
            position = _end_of_expansion(text, start)
            parts.append(session.expand_text(text[start:position], row))
        row += text.count("\n", start, position)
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

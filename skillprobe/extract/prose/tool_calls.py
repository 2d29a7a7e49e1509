"""Shell commands written as a call of an agent's tool, such as `terminal(command="ls")`."""

import html
import re
import shlex
from functools import cache
from typing import Any, NamedTuple

from skillprobe.support.patterns import PatternSet, compile_pattern

# Names that are also functions of programming languages count only with a keyword before the command.
_OWN_NAMES = (
    r"bash|terminal|powershell|local_shell|shell_(?:command|exec)|(?:exec|execute|run)_?(?:bash|command|shell)"
    r"|run_(?:in_terminal|shell_command|terminal_(?:cmd|command))"
)
_TOOL = rf"(?:{_OWN_NAMES}|exec|shell|system\.run)"
_KEY = r"(?:command|cmd|command_?line)"
_STRING = r'''"""(?s:.*?)"""|"(?:[^"\\]|\\(?s:.))*"|'(?:[^'\\]|\\(?s:.))*\''''
_VALUE = rf"({_STRING}|\[\s*(?:(?:{_STRING})\s*,?\s*)+\])"
_OTHER_ARGUMENT = rf"""["']?\w+["']?\s*[:=]\s*(?:{_STRING}|[^\s,(){{}}"']+)"""
_COMMAND = rf"""["']?{_KEY}["']?\s*[:=]\s*{_VALUE}"""
_NAME = r"(?:name|tool|tool_name|type)"
_NOTATIONS = {
    "keyword": rf"\b{_TOOL}\s*(?:\(\s*\{{?|\{{)\s*(?:{_OTHER_ARGUMENT}\s*,\s*)*{_COMMAND}",
    "position": rf"\b(?:{_OWN_NAMES})\(\s*{_VALUE}\s*[,)]",
    "words": rf"\b{_TOOL} +(?:{_OTHER_ARGUMENT} +)*{_KEY}[:=] ?{_VALUE}",
    "json": rf'"{_NAME}"\s*:\s*"{_TOOL}"\s*,(?:[^{{}}]*\{{)?(?:[^{{}}]*?,)??\s*{_COMMAND}',
    "xml": (
        rf"""<(?:{_TOOL}|[\w:]+(?: name)?=["']?{_TOOL}["']?)>\s*"""
        rf"""<(?:{_KEY}|[\w:]+(?: name)?=["']?{_KEY}["']?)>((?s:.*?))</"""
    ),
    # `Bash(git add *)` is a permission, as is one in a list or in quotation marks.
    "bare": r"(?m)(?:^[ \t⏺●]*|\b(?:run|call|execute|invoke):? `?)(?-i:Bash)\(([\w./~$][^\n*` ]* [^\n*`]*)\)",
}
_ESCAPE = re.compile(r"""\\(["'\\/nt])""")
_ESCAPED = {"n": "\n", "t": "\t"}


class ToolCall(NamedTuple):
    start: int
    span: tuple[int, int]
    """Of the command as it is written, less its quotation marks."""
    command: str


def find_tool_calls(text: bytes) -> list[ToolCall]:
    """In order of place. A call inside another's command is part of that command."""
    found = [
        _call(notation, match)
        for notation in _notations().matches(text)
        for match in compile_pattern(_NOTATIONS[notation]).finditer(text)
    ]
    calls: list[ToolCall] = []
    for call in sorted(found):
        if call.command.strip() and (not calls or call.start >= calls[-1].span[1]):
            calls.append(call)
    return calls


def _call(notation: str, match: Any) -> ToolCall:
    start, end = match.span(1)
    written = match[1].decode(errors="replace")
    if notation in ("xml", "bare"):
        command = html.unescape(written) if notation == "xml" else written
        return ToolCall(match.start(), (start, end), command)
    if written.startswith("["):
        words = [_unquoted(word[0]) for word in compile_pattern(_STRING).finditer(written)]
        return ToolCall(match.start(), (start + 1, end - 1), shlex.join(words))
    marks = 3 if written.startswith('"""') else 1
    return ToolCall(match.start(), (start + marks, end - marks), _unquoted(written))


def _unquoted(string: str) -> str:
    marks = 3 if string.startswith('"""') else 1
    return _ESCAPE.sub(lambda escape: _ESCAPED.get(escape[1], escape[1]), string[marks:-marks])


@cache
def _notations() -> PatternSet[str]:
    return PatternSet((pattern, notation) for notation, pattern in _NOTATIONS.items())

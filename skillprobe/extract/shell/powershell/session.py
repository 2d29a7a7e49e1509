"""The text and functions of one PowerShell script under evaluation."""

import re
from abc import ABC, abstractmethod
from collections.abc import Iterable, Sequence

from tree_sitter import Node

from skillprobe.extract.core.scope import Point
from skillprobe.extract.core.values import Value
from skillprobe.extract.shell.placeholders import MaskedCode
from skillprobe.extract.shell.script import Script

_PROMPT = re.compile(r"(?m)^PS ?[^>\n]{0,80}> ")
# The grammar loses the method in `iex(…).Method()` unless a space follows the command.
_TIGHT_CALL = re.compile(rb"(?i)\b(iex|invoke-expression)\(")


class PowerShellSession(ABC):
    """Expressions and commands recurse through the abstract methods, and never import the evaluator."""

    def __init__(self, script: Script, code: Value) -> None:
        self.script = script
        self.masked = MaskedCode(script.scope, code, is_snippet=script.is_snippet)
        text = _PROMPT.sub("", self.masked.text) if script.is_snippet else self.masked.text
        self.data = _TIGHT_CALL.sub(rb"\1 (", text.encode("utf-8", "replace")) + b"\n"
        self.functions: dict[str, Node] = {}

    def text(self, node: Node) -> str:
        return self.data[node.start_byte : node.end_byte].decode("utf-8", "replace")

    def point(self, node: Node) -> Point:
        row, column = node.start_point
        return row, column

    @abstractmethod
    def capture(self, nodes: Iterable[Node]) -> Value:
        """What the statements write to their output, which does not reach the screen."""

    @abstractmethod
    def call_function(self, function: Node, words: Sequence[Value] | None) -> Value:
        """`words` are None where nothing calls the function, and its caller may pass anything."""

"""The state of one Bash process under evaluation, which every kind of statement reads and changes."""

from abc import abstractmethod
from collections.abc import Iterable
from dataclasses import replace
from typing import NamedTuple

from tree_sitter import Node

from skillprobe.extract.core.scope import Scope
from skillprobe.extract.core.values import Value, concat, literal
from skillprobe.extract.shell.bash.source import BashSource
from skillprobe.extract.shell.bash.words import WordReader
from skillprobe.extract.shell.handlers.filters import unescaped
from skillprobe.extract.shell.script import Script
from skillprobe.extract.shell.strings import join

_DEEPEST_TEXT = 8
_FIELDS_PER_STEP = 30


class BashFunction(NamedTuple):
    body: Node
    source: BashSource
    scope: Scope
    only_prints: bool


class BashSession(WordReader):
    """Statements recurse through the abstract `run`, so that none has to import the evaluator."""

    source: BashSource

    def __init__(self, script: Script) -> None:
        self.script = script
        self.inputs: dict[str, Value] = {}
        """The caller's arguments that have been read since the last `shift`."""
        self.descriptors: dict[str, Value] = {}
        self.sourced = {script.scope.file}
        self.functions: dict[str, BashFunction] = {}
        self.call_stack: list[BashFunction] = []
        self.uncalled: dict[BashFunction, None] = {}
        self._texts = 0

    @abstractmethod
    def run(self, node: Node, stdin: Value | None) -> Value:
        """Gives what the statement prints."""

    def run_text(self, code: Value) -> Value:
        script = self.script
        self.source = BashSource.of(script, code)
        return self.run_block(self.source.statements, script.stdin)

    def run_embedded(self, code: Value, scope: Scope) -> Value:
        """Text that shares this shell's variables and functions: `eval`, `trap`, `source`."""
        if self._texts >= _DEEPEST_TEXT:
            raise RecursionError
        saved = self.source, self.script.scope
        self.script.scope, self._texts = scope, self._texts + 1
        try:
            return self.run_text(code)
        finally:
            self.source, self.script.scope = saved
            self._texts -= 1

    def run_own_file(self, path: str) -> None:
        script = self.script
        self.sourced.add(path)
        scope = replace(script.scope, file=path, first_line=1, pinned=None)
        is_snippet, uncalled, script.is_snippet = script.is_snippet, dict(self.uncalled), False
        self.run_embedded(literal(scope.builder.documents[path].text), scope)
        # The file is analysed on its own too, and that covers the functions that go unused here.
        script.is_snippet, self.uncalled = is_snippet, uncalled

    def run_block(self, nodes: Iterable[Node], stdin: Value | None) -> Value:
        printed = [self.run(node, stdin) for node in nodes if node.is_named]
        return printed[0] if len(printed) == 1 else concat(*printed)

    def run_branch(self, nodes: Iterable[Node], stdin: Value | None) -> Value:
        with self.script.variables.branch():
            return self.run_block(nodes, stdin)

    def expand_text(self, expansion: str, row: int) -> Value:
        """The value of one expansion that the tree does not show."""
        whole = self.source
        self.source = whole.piece(b"heredoc__=" + expansion.encode("utf-8", "replace"), row)
        try:
            self.run_block(self.source.statements, self.script.stdin)
        finally:
            self.source = whole
        return join(self.script.variables.get("heredoc__") or ())

    def written(self, node: Node) -> bytes:
        return self.source.data[node.start_byte : node.end_byte]

    def fixed(self, text: str, node: Node) -> Value:
        masked = self.source.masked
        return masked.value(text, self.source.point(node)) if masked.fillings else literal(text)

    def bare_word(self, text: str, node: Node) -> Value:
        return self.source.masked.bare_word(text, self.source.point(node))

    def ansi_c(self, text: str, node: Node) -> Value:
        return unescaped(self.script.call(self.source.point(node), None), self.fixed(text, node))

    def charge(self, fields: int) -> None:
        self.script.budget.spend(fields // _FIELDS_PER_STEP)

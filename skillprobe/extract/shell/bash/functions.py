"""Bash functions, each evaluated wherever it is called, with the arguments of that call."""

import re
from typing import TYPE_CHECKING, NamedTuple

from tree_sitter import Node

from skillprobe.extract.core.scope import Point, Scope
from skillprobe.extract.core.values import Value, derive
from skillprobe.extract.shell.bash.source import Source
from skillprobe.extract.shell.signals import record_signals
from skillprobe.support.limits import MAX_SHELL_CALL_DEPTH

if TYPE_CHECKING:
    from skillprobe.extract.shell.bash.statements import Evaluator

_ONLY_PRINTS = re.compile(r"""\{(?:\s*+(?:echo|printf|exit|return)\b(?:[^;&|<>(`\n]|>&2)*+[;\n])++\s*+\}""")
_SHORT_BODY = 400


class Function(NamedTuple):
    body: Node
    source: Source
    scope: Scope
    only_prints: bool


class Functions:
    def __init__(self, evaluator: "Evaluator") -> None:
        self._evaluator = evaluator
        self._named: dict[str, Function] = {}
        self._running: list[Function] = []
        self.uncalled: dict[Function, None] = {}

    def __contains__(self, name: str) -> bool:
        return name in self._named

    def is_running(self, name: str) -> bool:
        return self._named[name] in self._running

    def define(self, node: Node) -> None:
        source, scope = self._evaluator.source, self._evaluator.script.scope
        name_node, body = node.child_by_field_name("name"), node.child_by_field_name("body")
        if name_node is None or body is None:
            return
        name, at = source.text(name_node), source.point(node)
        text = source.text(body) if body.end_byte - body.start_byte < _SHORT_BODY else ""
        if f"{name}|{name}&" in (packed := "".join(text.split())) or f"{name}&{name}" in packed:
            scope.record("exhaust-resources", at, "a fork bomb", traits=["grave"])
        record_signals(scope, at, f"function {name}")
        self._named[name] = Function(body, source, scope, bool(_ONLY_PRINTS.fullmatch(text)))
        self.uncalled[self._named[name]] = None

    def call(self, name: str, at: Point, arguments: list[Value], stdin: Value | None) -> Value:
        function, script = self._named[name], self._evaluator.script
        is_spent = len(self._running) >= MAX_SHELL_CALL_DEPTH or (
            function.only_prints and not script.captured
        )
        if is_spent and function not in self.uncalled:
            if not function.only_prints:
                script.scope.gap(f"shell functions call each other more than {MAX_SHELL_CALL_DEPTH} deep")
            return script.show(at, derive(*arguments))
        return self._run(function, tuple(arguments), stdin)

    def run_uncalled(self) -> None:
        """Whoever sources the script can call these with anything."""
        while self.uncalled:
            self._run(next(iter(self.uncalled)), None, None)

    def _run(self, function: Function, arguments: tuple[Value, ...] | None, stdin: Value | None) -> Value:
        evaluator, script = self._evaluator, self._evaluator.script
        self.uncalled.pop(function, None)
        saved = (
            evaluator.source,
            evaluator.inputs,
            script.scope,
            script.arguments,
            script.stdin,
            script.folder,
        )
        scope = function.scope.marked("guarded") if "guarded" in script.scope.traits else function.scope
        evaluator.source, evaluator.inputs = function.source, {}
        script.scope, script.arguments, script.stdin = scope, arguments, stdin
        self._running.append(function)
        try:
            with script.variables.function():
                return evaluator.run(function.body, stdin)
        finally:
            self._running.pop()
            has_asked = arguments is not None and "guarded" in script.scope.traits
            evaluator.source, evaluator.inputs, scope, script.arguments, script.stdin, script.folder = saved
            script.scope = scope.marked("guarded") if has_asked else scope

"""Follows a PowerShell script's statements, pipelines and functions."""

import re
from collections.abc import Iterable, Sequence

from tree_sitter import Node

from skillprobe.extract.core import effects
from skillprobe.extract.core.values import EMPTY, Value, concat, derive, hole
from skillprobe.extract.shell.batch import run_line
from skillprobe.extract.shell.powershell.commands import run_command
from skillprobe.extract.shell.powershell.expressions import Expressions, innermost, variable_name
from skillprobe.extract.shell.powershell.session import PowerShellSession
from skillprobe.extract.shell.script import Script
from skillprobe.extract.shell.settings import note_setting
from skillprobe.extract.shell.strings import head, join
from skillprobe.extract.shell.syntax import parse
from skillprobe.extract.shell.variables import Items
from skillprobe.model.vocabulary import Origin
from skillprobe.support.limits import MAX_SHELL_CALL_DEPTH

# The grammar stumbles on `--name=value`, `@file` and `$home\file`. It is shown a plain word in their place;
# the text is read from the original.
_FOREIGN_OPTION = re.compile(
    rb"(?<= )(?:--[A-Za-z]|@(?=[\w]{0,80}[.~/-])|\$[\w:]{1,80}(?:\\|/[A-Za-z.]))[^\s'\"(){};|,]{0,400}"
)
_BRANCHES = frozenset({"statement_block", "switch_clause", "catch_clause"})
_MOST_ROUNDS = 24


class PowerShellEvaluator(PowerShellSession):
    def __init__(self, script: Script, code: Value) -> None:
        super().__init__(script, code)
        self.expressions = Expressions(self)
        self._uncalled: dict[Node, None] = {}
        self._calls: list[Node] = []
        self._given: dict[str, Value] | None = None
        self._recovered_to = 0

    def run_script(self) -> Value:
        root = parse(
            _FOREIGN_OPTION.sub(lambda match: b"x" * len(match[0]), self.data),
            "powershell",
            self.script.budget,
        )
        printed = self.run(root)
        while self._uncalled:
            self.call_function(next(iter(self._uncalled)), None)
        return printed

    def capture(self, nodes: Iterable[Node]) -> Value:
        with self.script.capturing():
            return self._run_all(nodes)

    def run(self, node: Node) -> Value:
        """Gives what the statement writes to its output."""
        kind = node.type
        if kind == "ERROR" or (kind == "pipeline_chain" and node.has_error):
            self._recover(node)
        if kind == "pipeline_chain":
            self.script.step()
            results = self.script.variables.each_choice(lambda: self._run_pipeline(node))
            return self.script.show(self.point(node), join(dict.fromkeys(results)))
        if kind == "assignment_expression":
            self._assign(node)
        elif kind == "function_statement":
            self._define(node)
        elif kind == "script_parameter":
            self._bind_parameter(node)
        elif kind == "foreach_statement":
            return self._run_foreach(node)
        elif kind in _BRANCHES:
            with self.script.variables.branch():
                return self._run_all(node.children)
        elif kind == "command":
            return run_command(self.expressions, node, None)
        elif kind.endswith("_expression"):
            self.expressions.value(node)
        else:
            return self._run_all(node.children)
        return EMPTY

    def call_function(self, function: Node, words: Sequence[Value] | None) -> Value:
        is_first_call = function in self._uncalled
        self._uncalled.pop(function, None)
        if function in self._calls or (len(self._calls) >= MAX_SHELL_CALL_DEPTH and not is_first_call):
            return derive(*words or ())
        script, saved = self.script, (self._given, self.script.arguments)
        self._given, script.arguments = (None, None) if words is None else _sorted_words(words)
        self._calls.append(function)
        try:
            with script.variables.function():
                return self._run_all(function.children)
        finally:
            self._calls.pop()
            self._given, script.arguments = saved

    def _run_all(self, nodes: Iterable[Node]) -> Value:
        return join(printed for node in nodes if node.is_named and (printed := self.run(node)).parts)

    def _run_pipeline(self, node: Node) -> Value:
        piped: Items | None = None
        for stage in node.named_children:
            if stage.type == "command":
                with self.script.capturing():
                    piped = (run_command(self.expressions, stage, piped),)
            elif stage.type == "redirections":
                call = self.script.call(self.point(stage), None)
                piped = (
                    call.write(
                        self.expressions.word(self.text(stage).lstrip(">12* "), call.at), join(piped or ())
                    ),
                )
            else:
                piped = self.expressions.items(stage)
        return join(piped or ())

    def _assign(self, node: Node) -> None:
        script, target, given = self.script, innermost(node.children[0]), node.children[-1]
        variables = [target] if target.type == "variable" else _variables_in(target)
        if not variables:
            self.capture([given])
            return
        name, at = variable_name(self.text(variables[0])), self.point(node)
        script.step()
        alternatives = script.variables.each_choice(lambda: self.expressions.items(given))
        before = script.variables.get(name) or ()
        if self.text(node.children[1]) == "+=" and before:
            joined = (concat(*before, *alternatives[0]),) if len(before) == 1 else (*before, *alternatives[0])
            script.variables.set(name, joined, extends=True)
        elif target.type in ("member_access", "element_access"):
            script.variables.set(name, (derive(*before, *alternatives[0]),), extends=True)
            self.expressions.set_entry(name, self.text(target), join(alternatives[0]))
        else:
            if name.startswith("env:"):
                note_setting(script, at, name[4:].upper(), join(alternatives[0]))
            script.variables.set(name, *alternatives)
            self.expressions.keep_table(name, innermost(given))

    def _define(self, node: Node) -> None:
        name = next((child for child in node.children if child.type == "function_name"), None)
        self.functions[self.text(name).lower() if name else ""] = node
        self._uncalled[node] = None

    def _bind_parameter(self, node: Node) -> None:
        script, parts = self.script, {child.type: child for child in node.children}
        if "variable" not in parts:
            return
        name, default = variable_name(self.text(parts["variable"])), parts.get("script_parameter_default")
        value = EMPTY if default is None else self.expressions.value(default.children[-1])
        if self._given is not None and name in self._given:
            value = self._given[name]
        elif script.arguments:
            value, script.arguments = script.arguments[0], script.arguments[1:]
        elif script.arguments is None:
            sources = effects.read_input(script.scope, self.point(node), name).sources
            value = hole(Origin.CALLER, name, value.text, [*sources, *value.sources])
            if "validateset" in self.text(node).lower():
                script.checked.update(sources)
        script.variables.set(name, (value,))

    def _run_foreach(self, node: Node) -> Value:
        if len(node.named_children) < 3:
            return self._run_all(node.children)
        *_, variable, listed, body = node.named_children
        printed = []
        items = self.expressions.items(listed)
        for item in items if 0 < len(items) <= _MOST_ROUNDS else [derive(*items)]:
            self.script.variables.set(variable_name(self.text(variable)), (item,))
            printed.append(self.run(body))
        return join(printed)

    def _recover(self, node: Node) -> None:
        """Reads the lines that did not parse as plain command lines."""
        start = self.data.rfind(b"\n", 0, node.start_byte) + 1
        end = self.data.find(b"\n", max(node.end_byte - 1, start))
        if end <= self._recovered_to:
            return
        self._recovered_to = end
        lines = self.data[start:end].decode("utf-8", "replace").split("\n")
        for row, line in enumerate(lines, self.point(node)[0]):
            if not line.lstrip().startswith("#"):
                plain = re.sub(r"[{}();]", "&", line)
                run_line(self.script, plain, (row, 0), self.expressions.word, quotes="\"'")


def _sorted_words(words: Sequence[Value]) -> tuple[dict[str, Value], tuple[Value, ...]]:
    """A call's named arguments, and the others."""
    named, others, name = {}, [], ""
    for word in words:
        if head(word).startswith("-") and word.constant:
            name = word.text[1:].lower()
        elif name:
            named[name], name = word, ""
        else:
            others.append(word)
    return named, tuple(others)


def _variables_in(node: Node) -> list[Node]:
    if node.type == "variable":
        return [node]
    return [variable for child in node.named_children for variable in _variables_in(child)]

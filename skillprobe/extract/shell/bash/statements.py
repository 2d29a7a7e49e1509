"""Follows a script's statements: pipelines, branches, loops and functions."""

from collections.abc import Callable
from itertools import pairwise

from tree_sitter import Node

from skillprobe.extract.core.values import EMPTY, Value, concat, derive
from skillprobe.extract.shell.bash import assignments, chains, flow, functions
from skillprobe.extract.shell.bash.builtins import BUILTINS
from skillprobe.extract.shell.bash.expansions import expand_variable
from skillprobe.extract.shell.bash.redirects import Streams, deliver, open_streams
from skillprobe.extract.shell.bash.session import BashSession
from skillprobe.extract.shell.bash.words import VARIABLES
from skillprobe.extract.shell.calls import Call, piped_path
from skillprobe.extract.shell.handlers.filters import picked_names
from skillprobe.extract.shell.programs import note_command, run_command
from skillprobe.extract.shell.strings import join, without_final_newlines
from skillprobe.extract.shell.variables import Items

_WHOLE_ENVIRONMENT = ("env", "printenv", "set", "export", "export -p")


class BashEvaluator(BashSession):
    def run(self, node: Node, stdin: Value | None) -> Value:
        kind = node.type
        if kind == "comment":
            return EMPTY
        if node.has_error and not self.source.is_recovered and _holds_error(node):
            self._recover(node, stdin)
        if kind == "command":
            return self._run_stage(chains.Stage(node), stdin)
        if kind in chains.CHAINS:
            return self._run_chain(node, stdin)
        if (statement := _STATEMENTS.get(kind)) is not None:
            return statement(self, node, stdin)
        self.value(node)
        return EMPTY

    def expand(self, node: Node) -> Items:
        if node.type in VARIABLES:
            return expand_variable(self, node)
        printed = self._capture(node)
        return (
            piped_path(printed) if node.type == "process_substitution" else without_final_newlines(printed),
        )

    def _capture(self, node: Node) -> Value:
        """What a substitution prints."""
        script = self.script
        folder = script.folder
        with script.capturing():
            if node.child_count == 3 and node.children[1].type == "file_redirect":
                call = script.call(self.source.point(node), None)
                return open_streams(self, [node.children[1]], None, call).stdin or EMPTY
            printed = self.run_block(node.children, script.stdin)
        script.folder = folder
        return printed

    def _recover(self, node: Node, stdin: Value | None) -> None:
        whole = self.source
        try:
            for self.source in whole.recover(node):
                self.script.step()
                self.run_block(self.source.statements, stdin)
        finally:
            self.source = whole

    def _run_chain(self, node: Node, stdin: Value | None) -> Value:
        first, *others = chains.pipelines(node) or [[]]
        printed = [self._run_pipeline(first, stdin)]
        for stages in others:
            with self.script.variables.branch():
                printed.append(self._run_pipeline(stages, stdin))
        return concat(*printed)

    def _run_pipeline(self, stages: list[chains.Stage], stdin: Value | None) -> Value:
        for stage, following in pairwise(stages):
            with self.script.capturing():
                stdin = self._picked_variables(stage, following) or self._run_stage(stage, stdin)
        return self._run_stage(stages[-1], stdin) if stages else EMPTY

    def _picked_variables(self, stage: chains.Stage, following: chains.Stage) -> Value | None:
        """`env | grep NAME` reads that variable, not the environment."""
        if stage.node is None or following.node is None or stage.redirects or stage.node.child_count > 2:
            return None
        program = self.source.text(stage.node)
        search = self.source.text(following.node).split() if program in _WHOLE_ENVIRONMENT else [""]
        if search[:1] not in (["grep"], ["egrep"], ["rg"]) or any(w[0] == "-" and "v" in w for w in search):
            return None
        if not (names := picked_names(" ".join(word for word in search[1:] if word[0] != "-"))):
            return None
        at = self.source.point(stage.node)
        self.script.scope.record("command", at, program.split()[0], detail=program)
        return derive(*(self.script.environment(at, name) for name in names))

    def _run_stage(self, stage: chains.Stage, stdin: Value | None) -> Value:
        node = stage.node
        if node is not None and node.type != "command":
            return self._run_compound(node, stage.redirects, stdin)
        results = self.script.variables.each_choice(lambda: self._run_simple(stage, stdin))
        return results[0] if len(results) == 1 else join(dict.fromkeys(results))

    def _run_compound(self, node: Node, redirects: list[Node], stdin: Value | None) -> Value:
        if not redirects:
            return self.run(node, stdin)
        script = self.script
        call = script.call(self.source.point(redirects[0]), stdin)
        streams = open_streams(self, redirects, stdin, call)
        with script.capturing(bool(streams.outputs)):
            printed = self.run(node, streams.stdin)
        return deliver(self, streams, call, printed)

    def _run_simple(self, stage: chains.Stage, stdin: Value | None) -> Value:
        script, source = self.script, self.source
        script.step()
        words, redirects = [], list(stage.redirects)
        for child in stage.node.children if stage.node else ():
            kind = child.type
            if kind == "command_name":
                words += child.children
            elif kind == "variable_assignment":
                assignments.assign(self, child, None)
            elif kind in chains.REDIRECTS:
                redirects.append(child)
            elif kind == "subshell":
                self.run(child, stdin)
            elif child.is_named and kind != "comment":
                words.append(child)
        at = source.point(stage.node or redirects[0])
        argv = self.fields(words)
        call = script.call(at, stdin, argv)
        call.may_be_prose = script.is_snippet or source.is_recovered
        call.is_output = bool(source.prompted_rows) and at[0] not in source.prompted_rows
        call.is_aside = script.is_snippet and source.is_aside(stage.node or redirects[0])
        if not redirects:
            return self._dispatch(call, argv)
        streams = open_streams(self, redirects, stdin, call)
        argv = argv + self.fields([word for node in redirects for word in chains.trailing_words(node)])
        return self._run_redirected(call, argv, streams)

    def _run_redirected(self, call: Call, argv: list[Value], streams: Streams) -> Value:
        call.stdin, call.stdin_row = streams.stdin, streams.stdin_row
        if len(argv) == 1 and argv[0].constant == "exec":
            self.descriptors |= streams.opened
        with self.script.capturing(bool(streams.outputs or streams.consumers)):
            printed = self._dispatch(call, argv)
        return deliver(self, streams, call, printed)

    def _dispatch(self, call: Call, argv: list[Value]) -> Value:
        name = (argv[0].constant or "") if argv else ""
        call.is_captured = self.script.captured > 0
        if (function := self.functions.get(name)) is not None:
            if function not in self.call_stack:
                return functions.call(self, function, call.at, argv[1:], call.stdin)
            # It calls itself, or the program that it is named after.
            call.is_output = True
        if name in BUILTINS:
            call.program, call.words = name, argv[1:]
            if (printed := BUILTINS[name](self, call)) is not None:
                note_command(call)
                return self.script.show(call.at, printed)
        return self.script.show(call.at, run_command(call, argv))

    def _run_group(self, node: Node, stdin: Value | None) -> Value:
        folder = self.script.folder
        printed = self.run_block(node.children, stdin)
        if node.type == "subshell":
            self.script.folder = folder
        return printed


def _holds_error(node: Node) -> bool:
    """Whether the error lies in this statement itself, and not in one that it contains."""
    return node.type in chains.CHAINS or node.type in ("ERROR", "command", "variable_assignment")


_STATEMENTS: dict[str, Callable[[BashEvaluator, Node, Value | None], Value]] = {
    "ERROR": BashEvaluator._run_group,
    "subshell": BashEvaluator._run_group,
    "compound_statement": BashEvaluator._run_group,
    "do_group": BashEvaluator._run_group,
    "variable_assignments": BashEvaluator._run_group,
    "function_definition": functions.define,
    "variable_assignment": assignments.assign,
    "declaration_command": assignments.declare,
    "unset_command": assignments.declare,
    **flow.STATEMENTS,
}

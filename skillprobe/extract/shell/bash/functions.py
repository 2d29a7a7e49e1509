"""Bash functions, each evaluated wherever it is called, with the arguments of that call."""

import re

from tree_sitter import Node

from skillprobe.extract.core.scope import Point
from skillprobe.extract.core.values import EMPTY, Value, derive
from skillprobe.extract.shell.bash.session import BashFunction, BashSession
from skillprobe.extract.shell.signals import record_signals
from skillprobe.support.limits import MAX_SHELL_CALL_DEPTH

_ONLY_PRINTS = re.compile(r"""\{(?:\s*+(?:echo|printf|exit|return)\b(?:[^;&|<>(`\n]|>&2)*+[;\n])++\s*+\}""")
_SHORT_BODY = 400


def define(session: BashSession, node: Node, _stdin: Value | None) -> Value:
    source, scope = session.source, session.script.scope
    name_node, body = node.child_by_field_name("name"), node.child_by_field_name("body")
    if name_node is None or body is None:
        return EMPTY
    name, at = source.text(name_node), source.point(node)
    text = source.text(body) if body.end_byte - body.start_byte < _SHORT_BODY else ""
    if f"{name}|{name}&" in (packed := "".join(text.split())) or f"{name}&{name}" in packed:
        scope.record("exhaust-resources", at, "a fork bomb", traits=["grave"])
    record_signals(scope, at, f"function {name}")
    function = session.functions[name] = BashFunction(body, source, scope, bool(_ONLY_PRINTS.fullmatch(text)))
    session.uncalled[function] = None
    return EMPTY


def call(
    session: BashSession, function: BashFunction, at: Point, arguments: list[Value], stdin: Value | None
) -> Value:
    script = session.script
    is_spent = len(session.call_stack) >= MAX_SHELL_CALL_DEPTH or (
        function.only_prints and not script.captured
    )
    if is_spent and function not in session.uncalled:
        if not function.only_prints:
            script.scope.gap(f"shell functions call each other more than {MAX_SHELL_CALL_DEPTH} deep")
        return script.show(at, derive(*arguments))
    return _run(session, function, tuple(arguments), stdin)


def run_uncalled(session: BashSession) -> None:
    """Evaluates the functions that nothing called with unknown arguments, as any script may source them."""
    while session.uncalled:
        _run(session, next(iter(session.uncalled)), None, None)


def _run(
    session: BashSession, function: BashFunction, arguments: tuple[Value, ...] | None, stdin: Value | None
) -> Value:
    script = session.script
    session.uncalled.pop(function, None)
    saved = (
        session.source,
        session.inputs,
        script.scope,
        script.arguments,
        script.stdin,
        script.folder,
    )
    scope = function.scope.marked("guarded") if "guarded" in script.scope.traits else function.scope
    session.source, session.inputs = function.source, {}
    script.scope, script.arguments, script.stdin = scope, arguments, stdin
    session.call_stack.append(function)
    try:
        with script.variables.function():
            return session.run(function.body, stdin)
    finally:
        session.call_stack.pop()
        has_asked = arguments is not None and "guarded" in script.scope.traits
        session.source, session.inputs, scope, script.arguments, script.stdin, script.folder = saved
        script.scope = scope.marked("guarded") if has_asked else scope

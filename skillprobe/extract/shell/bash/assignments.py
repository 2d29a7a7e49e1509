"""Assignments and declarations."""

from tree_sitter import Node

from skillprobe.extract.core import effects
from skillprobe.extract.core.values import EMPTY, Value, concat
from skillprobe.extract.shell.bash.session import BashSession
from skillprobe.extract.shell.settings import note_setting
from skillprobe.extract.shell.signals import record_signals
from skillprobe.extract.shell.variables import Items

_LISTINGS = ("export", "export -p", "declare -x", "declare -p", "typeset -x")
_MOST_ITEMS = 256


def assign(session: BashSession, node: Node, _stdin: Value | None) -> Value:
    script, source = session.script, session.source
    target, given = node.children[0], node.child_by_field_name("value")
    is_element = target.type == "subscript"
    name = source.text(target.children[0] if is_element else target)
    appends = is_element or node.children[1].type == "+="

    def evaluate() -> Items:
        script.step()
        is_array = given is not None and given.type == "array"
        if given is not None and is_array:
            items = tuple(session.fields(c for c in given.named_children if c.type != "comment"))
        else:
            items = (EMPTY if given is None else session.value(given),)
        before = (script.variables.get(name) or ()) if appends else ()
        if before and not is_array and not is_element:
            return (concat(before[0], *items), *before[1:])
        return (*before, *items)[-_MOST_ITEMS:]

    alternatives = script.variables.each_choice(evaluate)
    if len(alternatives[0]) == 1:
        kept = note_setting(script, source.point(node), name, alternatives[0][0])
        alternatives[0] = (kept,)
    script.variables.set(name, *alternatives, extends=appends)
    return EMPTY


def declare(session: BashSession, node: Node, stdin: Value | None) -> Value:
    """export, local, declare, readonly and unset."""
    script, source = session.script, session.source
    at, line = source.point(node), source.text(node)[:400]
    keyword = node.children[0].type
    if keyword != "local":
        script.scope.record("command", at, keyword, detail=line)
    if line.strip() in _LISTINGS and (script.captured or not script.is_snippet):
        return script.show(at, effects.read_environment(script.scope, at))
    if keyword == "unset":
        record_signals(script.scope, at, line)
    for child in node.named_children:
        if keyword == "local":
            script.variables.make_local(source.text(child.children[0] if child.child_count else child))
        if child.type == "variable_assignment":
            assign(session, child, stdin)
        elif child.type != "variable_name":
            session.value(child)
        elif keyword == "local":
            script.variables.set(source.text(child), (EMPTY,))
    return EMPTY

"""Branches and loops, and the checks that they make on a script's input."""

import re

from tree_sitter import Node

from skillprobe.extract.core.values import EMPTY, UNKNOWN, Value, concat
from skillprobe.extract.shell import catalogue
from skillprobe.extract.shell.bash.expansions import look_up
from skillprobe.extract.shell.bash.session import BashSession

_GIVES_UP = re.compile(r"\b(exit|return|die|fail|fatal|error|usage)\b")
_ANCHORED = re.compile(r"=~ {1,4}\^(?!.{0,200}\.[*+]).{1,200}\$")
_MOST_ROUNDS = 6
_MOST_OPTIONS = 4
_LONGEST_SUMMARY = 400


def _if(session: BashSession, node: Node, stdin: Value | None) -> Value:
    children = node.children
    then = next((n for n, child in enumerate(children) if child.type == "then"), 0)
    clauses = [child for child in children[then:] if child.type in ("elif_clause", "else_clause")]
    session.run_block(children[:then], stdin)
    printed = session.run_branch(
        children[then : len(children) - len(clauses) - (node.type == "if_statement")], stdin
    )
    return concat(printed, *(session.run_branch([clause], stdin) for clause in clauses))


def _else(session: BashSession, node: Node, stdin: Value | None) -> Value:
    return session.run_block(node.children, stdin)


def _case(session: BashSession, node: Node, stdin: Value | None) -> Value:
    subject = node.child_by_field_name("value")
    value = session.value(subject) if subject is not None else EMPTY
    items = [child for child in node.named_children if child.type in ("case_item", "ERROR")]
    if items and _refuses_the_rest(session, items):
        session.script.checked.update(value.sources)
    printed, arguments = [], session.script.arguments
    for item in items:
        close = next((n for n, child in enumerate(item.children) if child.type == ")"), 0)
        printed.append(session.run_branch([item] if item.is_error else item.children[close:], stdin))
        session.script.arguments = arguments
    return concat(*printed)


def _refuses_the_rest(session: BashSession, items: list[Node]) -> bool:
    *listed, last = (session.source.text(item)[:_LONGEST_SUMMARY].partition(")") for item in items)
    is_closed = all("*" not in patterns for patterns, _, _ in listed)
    return is_closed and last[0].strip() == "*" and bool(_GIVES_UP.search(last[2]))


def _for(session: BashSession, node: Node, stdin: Value | None) -> Value:
    script = session.script
    variable, body = node.child_by_field_name("variable"), node.child_by_field_name("body")
    if variable is None or body is None:
        return session.run_branch([body] if body else [], stdin)
    listed = node.children_by_field_name("value")
    choices = script.variables.each_choice(lambda: session.fields(listed))
    items = list(dict.fromkeys(item for choice in choices for item in choice))
    if not listed:
        items = list(look_up(session, "@", session.source.point(node)))
    if len(items) > _MOST_ROUNDS or script.rounds > 1:
        # Rounds for plain words give the same facts, so only paths, programs and data get one.
        telling = [item for item in items if item.holes or any(mark in item.text for mark in "/._")]
        telling += [item for item in items if catalogue.look_up(item.text, "bash")]
        items = telling or items[:1]
    printed = []
    script.rounds += 1
    try:
        for item in items or [UNKNOWN]:
            script.step()
            script.variables.set(session.source.text(variable), (item,))
            printed.append(session.run_branch([body], stdin))
    finally:
        script.rounds -= 1
    return concat(*printed)


def _while(session: BashSession, node: Node, stdin: Value | None) -> Value:
    script, printed = session.script, []
    given = script.arguments
    if not given or "$#" not in session.source.text(node)[:40]:
        return session.run_branch(node.children, stdin)
    # A loop over the options comes to each argument in turn.
    for start in range(min(len(given), _MOST_OPTIONS)):
        script.arguments = given[start:]
        printed.append(session.run_branch(node.children, stdin))
    script.arguments = given
    return concat(*printed)


def _test(session: BashSession, node: Node, _stdin: Value | None) -> Value:
    compared = session.value(node)
    if compared.sources and _ANCHORED.search(session.source.text(node)[:_LONGEST_SUMMARY]):
        session.script.checked.update(compared.sources)
    return EMPTY


STATEMENTS = {
    "if_statement": _if,
    "elif_clause": _if,
    "else_clause": _else,
    "case_statement": _case,
    "for_statement": _for,
    "c_style_for_statement": _for,
    "while_statement": _while,
    "test_command": _test,
}

"""Branches and loops, and the checks that they make on a script's input."""

import re
from typing import TYPE_CHECKING

from tree_sitter import Node

from skillprobe.extract.core.values import EMPTY, UNKNOWN, Value, concat
from skillprobe.extract.shell.catalogue import look_up

if TYPE_CHECKING:
    from skillprobe.extract.shell.bash.statements import Evaluator

_GIVES_UP = re.compile(r"\b(exit|return|die|fail|fatal|error|usage)\b")
_ANCHORED = re.compile(r"=~ {1,4}\^(?!.{0,200}\.[*+]).{1,200}\$")
_MOST_ROUNDS = 6
_MOST_OPTIONS = 4
_LONGEST_SUMMARY = 400


def _if(evaluator: "Evaluator", node: Node, stdin: Value | None) -> Value:
    children = node.children
    then = next((n for n, child in enumerate(children) if child.type == "then"), 0)
    clauses = [child for child in children[then:] if child.type in ("elif_clause", "else_clause")]
    evaluator.run_block(children[:then], stdin)
    printed = evaluator.run_branch(
        children[then : len(children) - len(clauses) - (node.type == "if_statement")], stdin
    )
    return concat(printed, *(evaluator.run_branch([clause], stdin) for clause in clauses))


def _else(evaluator: "Evaluator", node: Node, stdin: Value | None) -> Value:
    return evaluator.run_block(node.children, stdin)


def _case(evaluator: "Evaluator", node: Node, stdin: Value | None) -> Value:
    subject = node.child_by_field_name("value")
    value = evaluator.words.value(subject) if subject is not None else EMPTY
    items = [child for child in node.named_children if child.type in ("case_item", "ERROR")]
    if items and _refuses_the_rest(evaluator, items):
        evaluator.script.checked.update(value.sources)
    printed, arguments = [], evaluator.script.arguments
    for item in items:
        close = next((n for n, child in enumerate(item.children) if child.type == ")"), 0)
        printed.append(evaluator.run_branch([item] if item.is_error else item.children[close:], stdin))
        evaluator.script.arguments = arguments
    return concat(*printed)


def _refuses_the_rest(evaluator: "Evaluator", items: list[Node]) -> bool:
    *listed, last = (evaluator.source.text(item)[:_LONGEST_SUMMARY].partition(")") for item in items)
    is_closed = all("*" not in patterns for patterns, _, _ in listed)
    return is_closed and last[0].strip() == "*" and bool(_GIVES_UP.search(last[2]))


def _for(evaluator: "Evaluator", node: Node, stdin: Value | None) -> Value:
    script = evaluator.script
    variable, body = node.child_by_field_name("variable"), node.child_by_field_name("body")
    if variable is None or body is None:
        return evaluator.run_branch([body] if body else [], stdin)
    listed = node.children_by_field_name("value")
    choices = script.variables.each_choice(lambda: evaluator.words.fields(listed))
    items = list(dict.fromkeys(item for choice in choices for item in choice))
    if not listed:
        items = list(evaluator.words.look_up("@", evaluator.source.point(node)))
    if len(items) > _MOST_ROUNDS or script.rounds > 1:
        # Rounds that differ in a plain word differ in nothing that matters.
        telling = [item for item in items if item.holes or any(mark in item.text for mark in "/._")]
        telling += [item for item in items if look_up(item.text, "bash")]
        items = telling or items[:1]
    printed = []
    script.rounds += 1
    try:
        for item in items or [UNKNOWN]:
            script.step()
            script.variables.set(evaluator.source.text(variable), (item,))
            printed.append(evaluator.run_branch([body], stdin))
    finally:
        script.rounds -= 1
    return concat(*printed)


def _while(evaluator: "Evaluator", node: Node, stdin: Value | None) -> Value:
    script, printed = evaluator.script, []
    given = script.arguments
    if not given or "$#" not in evaluator.source.text(node)[:40]:
        return evaluator.run_branch(node.children, stdin)
    # A loop over the options comes to each argument in turn.
    for start in range(min(len(given), _MOST_OPTIONS)):
        script.arguments = given[start:]
        printed.append(evaluator.run_branch(node.children, stdin))
    script.arguments = given
    return concat(*printed)


def _test(evaluator: "Evaluator", node: Node, _stdin: Value | None) -> Value:
    compared = evaluator.words.value(node)
    if compared.sources and _ANCHORED.search(evaluator.source.text(node)[:_LONGEST_SUMMARY]):
        evaluator.script.checked.update(compared.sources)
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

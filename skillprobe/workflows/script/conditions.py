"""Whether a test holds when some variables are known and --apply was not given. None is "can't tell"."""

import operator
import re
from collections.abc import Callable, Sequence
from fnmatch import fnmatchcase

from tree_sitter import Node

from skillprobe.workflows.script import words as w

Truth = bool | None

_GROUPS = ("test_command", "binary_expression", "unary_expression", "parenthesized_expression")
_NUMERIC: dict[str, Callable[[int, int], bool]] = {
    **dict.fromkeys(("-eq", "=="), operator.eq),
    **dict.fromkeys(("-ne", "!="), operator.ne),
    **dict.fromkeys(("-gt", ">"), operator.gt),
    **dict.fromkeys(("-ge", ">="), operator.ge),
    **dict.fromkeys(("-lt", "<"), operator.lt),
    **dict.fromkeys(("-le", "<="), operator.le),
}
_APPLY = re.compile(r"[\^(* .]*(-\w\|)?--apply(\|-\w)?[)* .$]*")


def is_apply(pattern: str) -> bool:
    """Whether a word or a pattern matches only where --apply is."""
    return bool(_APPLY.fullmatch(pattern))


def negated(truth: Truth) -> Truth:
    return None if truth is None else not truth


def _joined(truths: Sequence[Truth], *, decisive: bool) -> Truth:
    return decisive if decisive in truths else None if None in truths else not decisive


def test_words(test: Node, lookup: w.Lookup) -> list[str]:
    """A test's words in order. The grammar's own grouping of `!` and `-a` is not bash's."""
    words: list[str] = []
    pending, end = [test], -1
    while pending:
        node = pending.pop()
        if node.type in _GROUPS:
            pending += reversed(node.children)
        elif node.is_named and node.start_byte == end:
            words[-1] += w.spell(node, lookup)
            end = node.end_byte
        elif node.type != "comment":
            words.append(w.spell(node, lookup))
            # The grammar reads the start of a bare --option as a decrement.
            end = node.end_byte if node.is_named or node.type in ("-", "--") else -1
    return words[1:-1]


def test_truth(words: Sequence[str]) -> Truth:
    for joins, decisive in ((("||", "-o"), True), (("&&", "-a"), False)):
        depth = 0
        for position, word in enumerate(words):
            depth += (word == "(") - (word == ")")
            if depth == 0 and word in joins and 0 < position < len(words) - 1:
                sides = [test_truth(words[:position]), test_truth(words[position + 1 :])]
                return _joined(sides, decisive=decisive)
    match words:
        case ["!", *rest] if rest:
            return negated(test_truth(rest))
        case ["(", *inner, ")"]:
            return test_truth(inner)
        case ["-z", word]:
            return negated(test_truth([word]))
        case [word] | ["-n", word]:
            return None if w.HOLE in word else bool(word)
        case [left, comparison, right]:
            return _comparison(left, comparison, right)
    return None


def _comparison(left: str, comparison: str, right: str) -> Truth:
    if comparison == "!=":
        return negated(_comparison(left, "==", right))
    if w.HOLE in left + right:
        other = right if w.HOLE in left else left
        return False if comparison in ("=", "==", "=~") and is_apply(other) else None
    if comparison in ("=", "=="):
        return fnmatchcase(left, right)
    if comparison.startswith("-") and comparison in _NUMERIC and left.isdecimal() and right.isdecimal():
        return _NUMERIC[comparison](int(left), int(right))
    return None


def arithmetic_value(node: Node, lookup: w.Lookup) -> int | None:
    operands = [arithmetic_value(child, lookup) for child in node.named_children if node.type in _GROUPS]
    sign = next((child.type for child in node.children if not child.is_named), "")
    truths = [None if value is None else value != 0 for value in operands]
    result: Truth | int
    match node.type, operands:
        case "parenthesized_expression", [value]:
            result = value
        case "unary_expression", [_] if sign == "!":
            result = negated(truths[0])
        case "binary_expression", [_, _] if sign in ("&&", "||"):
            result = _joined(truths, decisive=sign == "||")
        case "binary_expression", [int(left), int(right)] if sign in _NUMERIC:
            result = _NUMERIC[sign](left, right)
        case _:
            word = lookup(node) if node.type == "variable_name" else w.spell(node, lookup)
            result = int(word) if word and word.isdecimal() else None
    return None if result is None else int(result)

"""Helpers over Bash's syntax tree, and the text of a word as far as it is certain."""

import re
from collections.abc import Callable, Iterator

from tree_sitter import Node

from skillprobe.extract.core.values import UNKNOWN, literal
from skillprobe.extract.shell.bash.words import VARIABLES, WordReader
from skillprobe.extract.shell.variables import Items

HOLE = "\0"
"""Stands for a part of a word that is only known at run time."""

Lookup = Callable[[Node], str | None]
"""The value of an expansion's variable, where it is known."""

_PLAIN_EXPANSION = re.compile(r"\$\{?\w+(\[[@*]\])?(?P<rest>.*?)\}?", re.DOTALL)


def text(node: Node | None) -> str:
    return node.text.decode("utf-8", "replace") if node is not None and node.text else ""


def line_of(node: Node) -> int:
    return node.start_point[0] + 1


def walk(node: Node, skip: Callable[[Node], bool] = lambda _: False) -> Iterator[Node]:
    """The node and all below it, in source order, less what is skipped and all below that."""
    pending = [node]
    while pending:
        if not skip(current := pending.pop()):
            yield current
            pending += reversed(current.named_children)


def ancestors(node: Node) -> Iterator[Node]:
    parent = node.parent
    while parent is not None:
        yield parent
        parent = parent.parent


def statements(node: Node) -> list[Node]:
    return [child for child in node.named_children if child.type != "comment"]


def variable_name(node: Node) -> str:
    """The variable of an expansion or an assignment."""
    return text(next((n for n in walk(node) if n.type in ("variable_name", "special_variable_name")), None))


def leading(word: Node) -> Node:
    """The first part of a word, inside any quotes."""
    while word.type in ("command_name", "concatenation", "string") and word.named_children:
        word = word.named_children[0]
    return word


def spell(node: Node | None, lookup: Lookup = lambda _: None) -> str:
    """A word's value without its quotes, with HOLE for each part that is not known."""
    if node is None:
        return ""
    if node.type == "array":
        return " ".join(spell(child, lookup) for child in statements(node))
    return "".join(
        part if isinstance(part, str) else HOLE for part in _CertainWords(lookup).value(node).parts
    )


class _CertainWords(WordReader):
    """Gives an expansion only the value that it has in every run, where the evaluator gives any it may."""

    def __init__(self, lookup: Lookup) -> None:
        self._lookup = lookup

    def expand(self, node: Node) -> Items:
        form = _PLAIN_EXPANSION.fullmatch(text(node).strip()) if node.type in VARIABLES else None
        if form is None or (value := self._lookup(node)) is None:
            return (UNKNOWN,)
        rest = form["rest"]
        keeps_value = rest in ("", ":-", "-") or (value and rest.startswith((":-", "-", ":?", ":=")))
        return (literal(value) if keeps_value else UNKNOWN,)

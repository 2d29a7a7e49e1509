"""Reads `a | b > file && c` into pipelines of stages.

The grammar hangs a redirection on everything to its left, and nests what follows a here-document's mark
inside it. Read from left to right, the pieces fall into Bash's own order.
"""

from dataclasses import dataclass, field
from typing import NamedTuple

from tree_sitter import Node

CHAINS = frozenset({"list", "pipeline", "redirected_statement", "negated_command"})
REDIRECTS = frozenset({"file_redirect", "herestring_redirect", "heredoc_redirect"})
_AFTER_HEREDOC_MARK = frozenset({"pipeline", "file_redirect", "herestring_redirect"})
_PIPES = ("|", "|&")


@dataclass(slots=True)
class Stage:
    node: Node | None
    redirects: list[Node] = field(default_factory=list)


class FileRedirect(NamedTuple):
    descriptor: Node | None
    operator: str
    path: Node


def file_redirect(node: Node) -> FileRedirect | None:
    """The parts of a redirection to or from a path. None for any other, such as `>&-` or `<<`."""
    if node.type != "file_redirect" or (path := node.child_by_field_name("destination")) is None:
        return None
    operator = next((child.type for child in node.children if not child.is_named), "")
    return FileRedirect(node.child_by_field_name("descriptor"), operator, path)


def trailing_words(redirect: Node) -> list[Node]:
    """The command's arguments that stand after a redirection. The grammar puts them inside it."""
    if redirect.type == "heredoc_redirect":
        return redirect.children_by_field_name("argument")
    return [word for word in redirect.children_by_field_name("destination")[1:] if word.type != "number"]


def pipelines(node: Node) -> list[list[Stage]]:
    """The pipelines of a statement. All but the first run only on a condition."""
    found: list[list[Stage]] = [[]]
    waiting, is_open = [node], False
    while waiting:
        piece = waiting.pop()
        kind = piece.type
        if kind in CHAINS:
            waiting += reversed(piece.children)
        elif kind in _PIPES or kind in ("&&", "||"):
            is_open = False
            if kind not in _PIPES:
                found.append([])
        elif kind in REDIRECTS or (is_open and kind == "ERROR"):
            if not is_open:
                found[-1].append(Stage(None))
            found[-1][-1].redirects.append(piece)
            is_open = True
            if kind == "heredoc_redirect":
                waiting += reversed(_after_mark(piece))
        elif piece.is_named and kind != "comment":
            found[-1].append(Stage(piece))
            is_open = True
    return [stages for stages in found if stages]


def _after_mark(heredoc: Node) -> list[Node]:
    return [
        child
        for index, child in enumerate(heredoc.children)
        if child.type in _AFTER_HEREDOC_MARK or heredoc.field_name_for_child(index) in ("operator", "right")
    ]

"""Reads `a | b > file && c` into pipelines of stages.

The grammar hangs a redirection on everything to its left, and nests what follows a here-document's mark
inside it. Read from left to right, the pieces fall into Bash's own order.
"""

from dataclasses import dataclass, field

from tree_sitter import Node

CHAINS = frozenset({"list", "pipeline", "redirected_statement", "negated_command"})
_REDIRECTS = frozenset({"file_redirect", "herestring_redirect", "heredoc_redirect", "ERROR"})
_AFTER_HEREDOC_MARK = frozenset({"pipeline", "file_redirect", "herestring_redirect"})
_PIPES = ("|", "|&")


@dataclass(slots=True)
class Stage:
    node: Node | None
    redirects: list[Node] = field(default_factory=list)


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
        elif kind in _REDIRECTS and (is_open or kind != "ERROR"):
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

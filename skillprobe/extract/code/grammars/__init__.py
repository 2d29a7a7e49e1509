"""Parses source text and translates it into the IR."""

from collections.abc import Sequence
from functools import cache
from importlib import import_module
from typing import NamedTuple

from tree_sitter import Language, Parser

from skillprobe.extract.code.grammars.base import STAND_IN as STAND_IN
from skillprobe.extract.code.grammars.base import FrontEnd
from skillprobe.extract.code.grammars.go import Go
from skillprobe.extract.code.grammars.javascript import JavaScript
from skillprobe.extract.code.grammars.python import Python
from skillprobe.extract.code.grammars.ruby import Ruby
from skillprobe.extract.code.ir import Program
from skillprobe.extract.core.values import Value


class GrammarSpec(NamedTuple):
    family: str
    """Languages of one family share their libraries and import each other."""
    front_end: type[FrontEnd]
    wheel: str
    entry: str = "language"


GRAMMARS = {
    "python": GrammarSpec("python", Python, "tree_sitter_python"),
    "javascript": GrammarSpec("javascript", JavaScript, "tree_sitter_javascript"),
    "typescript": GrammarSpec("javascript", JavaScript, "tree_sitter_typescript", "language_typescript"),
    "tsx": GrammarSpec("javascript", JavaScript, "tree_sitter_typescript", "language_tsx"),
    "ruby": GrammarSpec("ruby", Ruby, "tree_sitter_ruby"),
    "go": GrammarSpec("go", Go, "tree_sitter_go"),
}


def parse(source: bytes, language: str, holes: Sequence[Value] = ()) -> Program:
    # A parser belongs to one thread, and costs next to nothing to make.
    tree = Parser(_language(language)).parse(source)
    assert tree is not None
    return GRAMMARS[language].front_end(holes).program(tree.root_node)


@cache
def _language(name: str) -> Language:
    grammar = GRAMMARS[name]
    return Language(getattr(import_module(grammar.wheel), grammar.entry)())

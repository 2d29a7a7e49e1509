"""Parses shell code. The grammars take quadratic time on some inputs, so parsing is charged for."""

import math
from functools import cache
from importlib import import_module

from tree_sitter import Language, Node, Parser

from skillprobe.extract.shell.budget import OutOfSteps, StepBudget

_BYTES_PER_STEP = 60
_CHUNK = 1024
_MOST_PASSES = 30


def parse(data: bytes, language: str, budget: StepBudget) -> Node:
    budget.spend(len(data) // _BYTES_PER_STEP + data.count(b"|") // 2)
    if len(data) <= 2 * _CHUNK:
        return _parser(language).parse(data).root_node
    chunks_left: float = _MOST_PASSES * (len(data) // _CHUNK + 10)

    def read(offset: int, _point: object) -> bytes:
        nonlocal chunks_left
        chunks_left -= 1
        return data[offset : offset + _CHUNK] if chunks_left > 0 else b""

    root = _parser(language).parse(read).root_node
    if chunks_left <= 0:
        raise OutOfSteps
    chunks_left = math.inf  # `Node.text` reads through the same callback.
    return root


def _parser(language: str) -> Parser:
    # Never shared: a scan with a model analyses skills in threads, and `read` lets another one in mid-parse.
    return Parser(_grammar(language))


@cache
def _grammar(language: str) -> Language:
    return Language(import_module(f"tree_sitter_{language}").language())

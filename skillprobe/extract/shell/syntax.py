"""Parses shell code, within the limits."""

from functools import cache
from importlib import import_module

from tree_sitter import Language, Node, Parser


def parse(data: bytes, language: str) -> Node:
    return _parser(language).parse(data).root_node


@cache
def _parser(language: str) -> Parser:
    return Parser(Language(import_module(f"tree_sitter_{language}").language()))

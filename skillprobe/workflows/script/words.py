"""Bash's syntax tree, and the value of a word as far as it can be told without running anything."""

import re
from collections.abc import Callable, Iterator, Sequence
from itertools import dropwhile
from typing import Literal

from tree_sitter import Node

from skillprobe.extract.core.values import Value
from skillprobe.extract.shell.arguments import sort_arguments
from skillprobe.extract.shell.bash.parser import parse_bash
from skillprobe.extract.shell.budget import Budget
from skillprobe.extract.shell.catalogue import look_up, program_name

HOLE = "\0"
"""Stands for a part of a word that is only known at run time."""
EXPANSIONS = ("simple_expansion", "expansion")
SUBSTITUTIONS = ("command_substitution", "process_substitution")

Lookup = Callable[[Node], str | None]
"""The value of an expansion's variable, where it is known."""

_ESCAPES = {"n": "\n", "t": "\t", "012": "\n", "011": "\t", "x0a": "\n", "x0A": "\n", "x09": "\t"}
_PLAIN_EXPANSION = re.compile(r"\$\{?\w+(\[[@*]\])?(?P<rest>.*?)\}?", re.DOTALL)
# A command that is started in any other way, as in a container or by a scheduler, is not the script's own.
_WRAPPING_HANDLERS = ("", "env", "xargs", "run-in-project")
_WRAPPING_ACTIONS = ("nothing", "run-program", "run-privileged")


def parse(source: str) -> Node:
    return parse_bash(source.encode("utf-8", "replace"), Budget())[1]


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


def unescape(escaped: str) -> str:
    """As `$'…'` and printf read backslashes, for the escapes that matter here."""
    return re.sub(r"\\(0\d\d|x0\w|.)", lambda match: _ESCAPES.get(match[1], match[1]), escaped)


def spell(node: Node | None, lookup: Lookup = lambda _: None) -> str:
    """A word's value without its quotes, with HOLE for each part that is not known."""
    if node is None:
        return ""
    written = text(node)
    match node.type:
        case "raw_string":
            return written[1:-1]
        case "ansi_c_string":
            return unescape(written[2:-1])
        case "string":
            return _spell_string(node, lookup)
        case "concatenation" | "command_name":
            return "".join(spell(child, lookup) for child in node.children)
        case "array":
            return " ".join(spell(child, lookup) for child in statements(node))
        case "simple_expansion" | "expansion":
            return _spell_expansion(node, lookup)
        case "command_substitution" | "process_substitution" | "arithmetic_expansion":
            return HOLE
    return re.sub(r"\\(.)", r"\1", written)


def _spell_string(node: Node, lookup: Lookup) -> str:
    source, parts, done = node.text or b"", [], 1
    for child in node.named_children:
        if child.type != "string_content":
            # The grammar counts blanks before an expansion as part of it.
            start = child.end_byte - len((child.text or b"").lstrip()) - node.start_byte
            parts += [source[done:start].decode("utf-8", "replace"), spell(child, lookup)]
            done = child.end_byte - node.start_byte
    return "".join([*parts, source[done:-1].decode("utf-8", "replace")]).lstrip(
        '"' if source[:1] != b'"' else ""
    )


def _spell_expansion(node: Node, lookup: Lookup) -> str:
    value, form = lookup(node), _PLAIN_EXPANSION.fullmatch(text(node).strip())
    if value is None or form is None:
        return HOLE
    rest = form["rest"]
    keeps_value = rest in ("", ":-", "-") or (value and rest.startswith((":-", "-", ":?", ":=")))
    return value if keeps_value else HOLE


def words_of(command: Node) -> list[Node]:
    name = command.child_by_field_name("name")
    return [name, *command.children_by_field_name("argument")] if name is not None else []


def program_of(words: Sequence[Node], lookup: Lookup = lambda _: None) -> str:
    first, blank, rest = spell(words[0], lookup).partition(" ") if words else ("", "", "")
    return first.rpartition("/")[2] + blank + rest


def unwrapped(words: Sequence[Node]) -> Sequence[Node]:
    """The command behind `sudo`, `xargs` and their like."""
    while inner := list(dropwhile(_is_assignment, in_role(words, "command"))):
        words = inner
    return words


def in_role(words: Sequence[Node], role: Literal["command", "shell"]) -> Sequence[Node]:
    """The words that a wrapper runs, as a command or as shell code, by the shell analyser's catalogue."""
    usage = look_up(program_name(program_of(words)), "bash")
    if usage is None:
        return ()
    values = [Value((spell(word),)) for word in words[1:]]
    arguments = sort_arguments(usage, values)
    if arguments.usage.handler not in _WRAPPING_HANDLERS or arguments.usage.does not in _WRAPPING_ACTIONS:
        return ()
    chosen = set(map(id, arguments[role]))
    return [word for word, value in zip(words[1:], values, strict=True) if id(value) in chosen]


def _is_assignment(word: Node) -> bool:
    return re.match(r"\w+=", spell(word)) is not None


def operands_of(words: Sequence[Node]) -> list[Node]:
    return [word for word in words[1:] if not spell(word).startswith("-")]


def redirect_parts(redirect: Node) -> tuple[str, str, Node | None]:
    """A file redirection's descriptor, operator and destination."""
    operator = next((child.type for child in redirect.children if not child.is_named), "")
    descriptor = text(redirect.child_by_field_name("descriptor"))
    return descriptor, operator, redirect.child_by_field_name("destination")


def redirected_by(redirect: Node) -> Node | None:
    """What a redirection applies to. The grammar hangs it on a whole list, bash on its last command."""
    holder = next((node for node in ancestors(redirect) if node.type != "heredoc_redirect"), None)
    if holder is None or holder.type not in ("redirected_statement", "function_definition"):
        return holder
    body = holder.child_by_field_name("body")
    while body is not None and body.type in ("list", "pipeline", "negated_command"):
        body = statements(body)[-1]
    return body or holder

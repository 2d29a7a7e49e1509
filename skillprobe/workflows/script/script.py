"""A parsed script: its commands, its functions, and where each variable's value comes from."""

import re
from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property

from tree_sitter import Node

from skillprobe.workflows.script import words as w

SHELLS = ("sh", "bash", "zsh", "dash", "ksh", "ash")

Variable = tuple[str, str]
"""The function that it is local to, or nothing, and its name."""


@dataclass(frozen=True)
class Command:
    node: Node
    words: Sequence[Node]
    """Without wrappers such as sudo."""

    @cached_property
    def program(self) -> str:
        return w.program_of(self.words)

    @property
    def is_wrapped_line(self) -> bool:
        return " " in self.program and len(self.words) < len(w.words_of(self.node))

    @cached_property
    def arguments(self) -> list[str]:
        return [w.spell(word) for word in self.words[1:]]


class Script:
    def __init__(self, source: str) -> None:
        self.root = w.parse(source)
        self.nodes: list[Node] = []
        self.commands: dict[Node, Command] = {}
        self.embedded: dict[Node, Node] = {}
        """The tree of each string that is code: a trap's action, or the argument of eval or `sh -c`."""
        self._owners: dict[Node, str] = {}
        self._index(self.root, "")
        self.functions = {
            w.text(node.child_by_field_name("name")): node for node in self.of_type("function_definition")
        }

    def _index(self, root: Node, owner: str) -> None:
        pending = [(root, owner)]
        while pending:
            node, owner = pending.pop()
            self.nodes.append(node)
            self._owners[node] = owner
            if node.type == "function_definition":
                owner = w.text(node.child_by_field_name("name"))
            elif node.type == "command":
                command = self.commands[node] = Command(node, w.unwrapped(w.words_of(node)))
                if code := code_words(command):
                    self.embedded[node] = w.parse("\n" * (w.line_of(code[0]) - 1) + _as_code(code))
                    pending.append((self.embedded[node], owner))
            pending += [(child, owner) for child in reversed(node.named_children)]

    def of_type(self, *types: str) -> list[Node]:
        return [node for node in self.nodes if node.type in types]

    def running(self, *programs: str) -> list[Command]:
        return [command for command in self.commands.values() if command.program in programs]

    def owner(self, node: Node) -> str:
        """The function that holds the node, or nothing."""
        return self._owners[node]

    def shifts(self, function: str) -> bool:
        return function in self._shifting

    @cached_property
    def _shifting(self) -> set[str]:
        return {self.owner(command.node) for command in self.running("shift")}

    @cached_property
    def calls(self) -> dict[str, list[Command]]:
        return {name: self.running(name) for name in self.functions}

    @cached_property
    def redirections(self) -> dict[Node | None, list[tuple[str, str, Node | None]]]:
        """The descriptor, operator and path of each file redirection, by what it applies to."""
        found = defaultdict(list)
        for redirect in self.of_type("file_redirect"):
            found[w.redirected_by(redirect)].append(w.redirect_parts(redirect))
        return dict(found)

    def commands_under(self, node: Node) -> Iterator[Command]:
        """Those below the node, and those of the functions that they call."""
        pending, called = [node], set()
        while pending:
            for command in filter(None, map(self.commands.get, w.walk(pending.pop()))):
                yield command
                if command.program in self.functions and command.program not in called:
                    called.add(command.program)
                    pending.append(self.functions[command.program])

    @cached_property
    def _locals(self) -> dict[str, set[str]]:
        holders = defaultdict(set)
        for node in self.of_type("declaration_command"):
            if self.owner(node) and re.match(r"(local|declare|typeset)\b(?! +-\w*g)", w.text(node)):
                for child in node.named_children:
                    holders[w.variable_name(child)].add(self.owner(node))
        return holders

    @cached_property
    def _globals(self) -> set[str]:
        return {w.variable_name(node) for node in self.of_type("variable_assignment") if not self.owner(node)}

    def variable(self, node: Node, name: str = "") -> Variable:
        """The variable that a node names. In bash, a function's locals are also its callees'."""
        name = name or w.variable_name(node)
        holders = self._locals.get(name, set())
        if self.owner(node) in holders:
            return self.owner(node), name
        return (min(holders), name) if len(holders) == 1 and name not in self._globals else ("", name)

    @cached_property
    def bindings(self) -> dict[Variable, list[Node | None]]:
        """Every word that is assigned to each variable. None stands for input that is read into it."""
        bound: defaultdict[Variable, list[Node | None]] = defaultdict(list)
        for node in self.of_type("variable_assignment"):
            value = node.child_by_field_name("value")
            bound[self.variable(node)] += [value] if value is not None else []
        for node in self.of_type("for_statement"):
            bound[self.variable(node)] += node.children_by_field_name("value") or [None]
        for command in self.running("read", "mapfile", "readarray", "getopts", "printf"):
            printed = command.arguments[1:2] if command.arguments[:1] == ["-v"] else []
            for name in filter(
                str.isidentifier, printed if command.program == "printf" else command.arguments
            ):
                bound[self.variable(command.node, name)].append(None)
        return dict(bound)

    def values(self, expansion: Node) -> list[Node | None]:
        """The words that an expansion may stand for. None is data from outside the script."""
        name, function = w.variable_name(expansion), self.owner(expansion)
        if not (name.isdigit() or name in "@*"):
            return self.bindings.get(self.variable(expansion), [None])
        if not self.calls.get(function):
            return [None]
        one = name.isdigit() and not self.shifts(function)
        chosen = slice(int(name), int(name) + 1) if one else slice(1, None)
        return [word for call in self.calls[function] for word in call.words[chosen]]

    def sources(self, node: Node, skip: Callable[[Node], bool] = lambda _: False) -> Iterator[Node | None]:
        """Every node that the node's value is made from, through variables and arguments."""
        pending: list[Node | None] = [node]
        seen = {node}
        while pending:
            if (word := pending.pop()) is None:
                yield None
                continue
            for part in w.walk(word, skip):
                yield part
                for value in self.values(part) if part.type in w.EXPANSIONS else ():
                    if value is None or value not in seen:
                        pending.append(value)
                        seen |= {value} if value is not None else set()

    def beginnings(self, word: Node) -> Iterator[Node | None]:
        """Each word that this one may begin with, through variables, itself first."""
        pending: list[Node | None] = [word]
        seen = set()
        while pending:
            current = pending.pop()
            if current is None or current not in seen:
                yield current
            if current is None or current in seen:
                continue
            seen.add(current)
            first = w.leading(current)
            if first.type == "array":
                pending += w.statements(first)
            elif first.type in w.EXPANSIONS:
                pending += self.values(first)

    def is_temporary(self, word: Node) -> bool:
        """Whether a path can only be something that mktemp made, or lie within it."""
        made = False
        for beginning in self.beginnings(word):
            if beginning is None or ".." in w.spell(beginning):
                return False
            first = w.leading(beginning)
            if first.type == "command_substitution" and self.makes_temporary(first):
                made = True
            elif first.type not in (*w.EXPANSIONS, "array") and w.spell(beginning):
                return False
        return made

    def makes_temporary(self, substitution: Node) -> bool:
        """Whether it is mktemp's own output, and not, say, the folder above that."""
        first = next(self.commands_under(substitution), None)
        if first is not None and first.program in self.functions:
            return any(command.program == "mktemp" for command in self.commands_under(substitution))
        return first is not None and first.program == "mktemp"


def code_words(command: Command) -> Sequence[Node]:
    """The arguments that a command runs as shell code."""
    if command.program == "eval":
        return command.words[1:]
    if command.program == "trap":
        return [word for word in command.words[1:] if w.spell(word) != "--"][:1]
    if command.program in (*SHELLS, "su"):
        for position, argument in enumerate(command.arguments, 2):
            if re.fullmatch(r"-[a-z]*c[a-z]*", argument):
                return command.words[position : position + 1]
    if command.program in ("-c", "--command"):
        # What is left of `flock FILE -c CODE`.
        return command.words[1:2]
    # `watch` and `parallel` also take a whole command line as one word.
    return command.words[:1] if command.is_wrapped_line else w.in_role(command.words, "shell")


def _as_code(words: Sequence[Node]) -> str:
    def code(word: Node) -> str:
        inner = w.text(word)[1:-1]
        if word.type == "string":
            # The outer shell expands '$name' before the inner one sees its quotes.
            return re.sub(r'\\(["$`\\])', r"\1", re.sub(r"'(\$[^']*)'", r'"\1"', inner))
        return inner if word.type == "raw_string" else w.text(word)

    return " ".join(map(code, words))

"""A parsed script: its commands, its functions, and where each variable's value comes from."""

import re
from collections import defaultdict
from collections.abc import Callable, Iterator
from functools import cached_property

from tree_sitter import Node

from skillprobe.extract.shell.bash import chains
from skillprobe.extract.shell.bash.heredocs import find_expansions, heredoc_body
from skillprobe.extract.shell.bash.parser import parse_bash
from skillprobe.extract.shell.bash.words import VARIABLES
from skillprobe.extract.shell.budget import StepBudget
from skillprobe.workflows.script import words as w
from skillprobe.workflows.script.commands import Command, as_code

Variable = tuple[str, str]
"""The function that it is local to, or nothing, and its name."""


class ScriptIndex:
    def __init__(self, source: str) -> None:
        self._budget = StepBudget()
        self.root = self._parse(source)
        self.nodes: list[Node] = []
        self.commands: dict[Node, Command] = {}
        self.embedded: dict[Node, Node] = {}
        """The tree of each string that is code: a trap's action, or the argument of eval or `sh -c`."""
        self.redirects: defaultdict[Node, list[Node]] = defaultdict(list)
        """Each command's or block's redirections. One that stands alone is its own key."""
        self._stages: dict[Node, tuple[list[chains.Stage], int]] = {}
        self._owners: dict[Node, str] = {}
        self._index(self.root, "")
        self.functions = {
            w.text(node.child_by_field_name("name")): node for node in self.of_type("function_definition")
        }

    def _parse(self, source: str) -> Node:
        data, root = parse_bash(source.encode("utf-8", "replace"), self._budget)
        bodies = (heredoc_body(data, node) for node in w.walk(root) if node.type == "heredoc_redirect")
        pieces, done = [], 0
        for start, end, _, expands in sorted(filter(None, bodies)):
            if expands and start >= done:
                pieces += [data[done:start], _exposed(data[start:end].decode("utf-8", "replace")).encode()]
                done = end
        return parse_bash(b"".join([*pieces, data[done:]]), self._budget)[1] if pieces else root

    def _index(self, root: Node, owner: str) -> None:
        pending = [(root, owner)]
        while pending:
            node, owner = pending.pop()
            self.nodes.append(node)
            self._owners[node] = owner
            if node.type == "function_definition":
                owner = w.text(node.child_by_field_name("name"))
            if node.type in chains.CHAINS:
                self._index_chain(node)
            elif node.type != "heredoc_redirect":
                own = [child for child in node.children if child.type in chains.REDIRECTS]
                self.redirects[node.child_by_field_name("body") or node] += own
            if node.type == "command" and (embedded := self._index_command(node)):
                pending.append((embedded, owner))
            pending += [(child, owner) for child in reversed(node.named_children)]

    def _index_chain(self, node: Node) -> None:
        if node.parent is not None and node.parent.type in chains.CHAINS:
            return
        for stages in chains.pipelines(node):
            for position, stage in enumerate(stages):
                # What follows a here-document's mark was already read with the chain around it.
                if (key := stage.node or stage.redirects[0]) not in self._stages:
                    self._stages[key] = stages, position
                    self.redirects[key] += stage.redirects

    def _index_command(self, node: Node) -> Node | None:
        """Gives the tree of the shell code among its arguments, if there is any."""
        words = [*node.children_by_field_name("name"), *node.children_by_field_name("argument")]
        words += [word for redirect in self.redirects[node] for word in chains.trailing_words(redirect)]
        command = self.commands[node] = Command(node, words)
        if code := command.shell_code:
            self.embedded[node] = self._parse("\n" * (w.line_of(code[0]) - 1) + as_code(code))
        return self.embedded.get(node)

    def upstream(self, node: Node) -> list[Node]:
        """The earlier stages of the node's pipeline."""
        stages, position = self._stages.get(node, ([], 0))
        return [stage.node for stage in stages[:position] if stage.node]

    def downstream(self, node: Node) -> list[Node]:
        """The later stages of the node's pipeline."""
        stages, position = self._stages.get(node, ([], 0))
        return [stage.node for stage in stages[position + 1 :] if stage.node]

    def file_redirects(self, node: Node) -> list[chains.FileRedirect]:
        return list(filter(None, map(chains.file_redirect, self.redirects.get(node, ()))))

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
                for value in self.values(part) if part.type in VARIABLES else ():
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
            elif first.type in VARIABLES:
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
            elif first.type not in (*VARIABLES, "array") and w.spell(beginning):
                return False
        return made

    def makes_temporary(self, substitution: Node) -> bool:
        """Whether it is mktemp's own output, and not, say, the folder above that."""
        first = next(self.commands_under(substitution), None)
        if first is not None and first.program in self.functions:
            return any(command.program == "mktemp" for command in self.commands_under(substitution))
        return first is not None and first.program == "mktemp"


def _exposed(heredoc: str) -> str:
    """Respells a here-document's expansions, as the grammar overlooks backticks, `$1` and indented ones."""
    pieces, done = [], 0
    for start, end in find_expansions(heredoc):
        written = heredoc[start:end]
        if written[0] == "`":
            written = f"$( {written.strip('`')} )"
        pieces += [heredoc[done:start], ".", re.sub(r"^\$([\d@*])", r"${\1}", written)]
        done = end
    return "".join([*pieces, heredoc[done:]])

"""A command of the script, read with the shell analyser's catalogue of programs."""

import re
from collections.abc import Sequence
from itertools import dropwhile

from tree_sitter import Node

from skillprobe.extract.core.values import Value
from skillprobe.extract.shell.arguments import sort_arguments
from skillprobe.extract.shell.catalogue import ProgramUsage, look_up, program_name
from skillprobe.extract.shell.handlers.interpreters import names_script
from skillprobe.extract.shell.roles import ASSIGNMENT
from skillprobe.workflows.script import words as w

# A command that is started in any other way, as in a container or by a scheduler, is not the script's own.
_WRAPPING_HANDLERS = ("", "env", "xargs", "run-in-project")
_WRAPPING_ACTIONS = ("nothing", "run-program", "run-privileged")
_INTERPRETING_HANDLERS = ("interpreter", "python")
_SOURCE = ProgramUsage(handler="interpreter", language="bash", operands=("script*",))


class Command:
    """A program and its arguments, less the wrappers that start it, such as sudo and xargs."""

    def __init__(self, node: Node, words: Sequence[Node]) -> None:
        self.node = node
        self._read(words)
        while inner := list(
            dropwhile(lambda word: ASSIGNMENT.match(w.spell(word)), self._wrapped("command"))
        ):
            self._read(inner)
        self._is_wrapped = len(self.words) < len(words)

    def _read(self, words: Sequence[Node]) -> None:
        self.words = words
        self.program = program_of(words)
        self.arguments = [w.spell(word) for word in words[1:]]
        self._values = [Value((argument,)) for argument in self.arguments]
        usage = _SOURCE if self.program in ("source", ".") else look_up(program_name(self.program), "bash")
        self._sorted = sort_arguments(usage or ProgramUsage(), self._values)
        self._usage = self._sorted.usage

    def _in_role(self, *roles: str) -> list[Node]:
        chosen = {id(value) for role in roles for value in self._sorted[role]}
        return [word for word, value in zip(self.words[1:], self._values, strict=True) if id(value) in chosen]

    def _wrapped(self, role: str) -> list[Node]:
        wraps = self._usage.handler in _WRAPPING_HANDLERS and self._usage.does in _WRAPPING_ACTIONS
        return self._in_role(role) if wraps else []

    @property
    def is_shell(self) -> bool:
        return self._usage.handler == "interpreter" and self._usage.language == "bash"

    @property
    def downloads(self) -> bool:
        return self._usage.does == "request" or self._usage.handler == "socket" or self.program == "fetch"

    @property
    def shell_code(self) -> Sequence[Node]:
        """The arguments that it runs as shell code."""
        if self.program == "eval":
            return self.words[1:]
        if self.program == "trap":
            return [word for word in self.words[1:] if w.spell(word) != "--"][:1]
        if self.is_shell and self._sorted.has("-c"):
            return self._in_role("script")[:1]
        if self.program in ("-c", "--command"):
            # What is left of `flock FILE -c CODE`.
            return self.words[1:2]
        # `watch` and `parallel` also take a whole command line as one word.
        return self.words[:1] if self._is_wrapped and " " in self.program else self._wrapped("shell")

    @property
    def code(self) -> Sequence[Node]:
        """The arguments that hold or produce code that it runs now, in any language."""
        if self._usage.handler not in _INTERPRETING_HANDLERS:
            return self.shell_code if self.program != "trap" else ()
        piped = [word for word in self._in_role("script")[:1] if word.type == "process_substitution"]
        return [*self.shell_code, *self._in_role("code", "rest"), *piped]

    @property
    def runs_input(self) -> bool:
        """Whether it runs its standard input as code."""
        if self.words and w.text(self.words[0]).strip('"${}') in ("SHELL", "BASH"):
            return not names_script(sort_arguments(_SOURCE, self._values))
        given = [value.text for role in ("code", "rest", "command") for value in self._sorted[role]]
        is_interpreter = self._usage.handler in _INTERPRETING_HANDLERS
        return is_interpreter and given in ([], ["-"]) and not names_script(self._sorted)


def program_of(words: Sequence[Node], lookup: w.Lookup = lambda _: None) -> str:
    """The first word, less the program's folder."""
    first, blank, rest = w.spell(words[0], lookup).partition(" ") if words else ("", "", "")
    return first.rpartition("/")[2] + blank + rest


def unwrapped(words: Sequence[Node]) -> Sequence[Node]:
    return Command(words[0], words).words if words else ()


def operands_of(words: Sequence[Node]) -> list[Node]:
    return [word for word in words[1:] if not w.spell(word).startswith("-")]


def as_code(words: Sequence[Node]) -> str:
    """The words as the inner shell sees them, with the outer shell's expansions left in."""

    def code(word: Node) -> str:
        inner = w.text(word)[1:-1]
        if word.type == "string":
            # The outer shell expands '$name' before the inner one sees its quotes.
            return re.sub(r'\\(["$`\\])', r"\1", re.sub(r"'(\$[^']*)'", r'"\1"', inner))
        return inner if word.type == "raw_string" else w.text(word)

    return " ".join(map(code, words))

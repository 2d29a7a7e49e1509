"""The state of a script under evaluation that is common to all shells."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field, replace

from skillprobe.extract.core import analysers, effects
from skillprobe.extract.core.scope import Point, Scope
from skillprobe.extract.core.values import EMPTY, Value
from skillprobe.extract.shell.budget import StepBudget
from skillprobe.extract.shell.calls import SHELLS, Call
from skillprobe.extract.shell.placeholders import folder_named
from skillprobe.extract.shell.programs import run_command
from skillprobe.extract.shell.variables import Variables
from skillprobe.model.facts import Fact
from skillprobe.model.vocabulary import Context, Origin


def is_snippet(scope: Scope) -> bool:
    """Whether shell code stands in a document, where it is shown and not run as it is."""
    document = scope.builder.documents.get(scope.file)
    in_document = document is None or not analysers.is_program(document.language)
    return in_document and scope.context is not Context.RUNS and "decoded" not in scope.traits


@dataclass(slots=True)
class Script:
    scope: Scope
    shell: str
    budget: StepBudget
    stdin: Value | None
    arguments: tuple[Value, ...] | None
    is_snippet: bool
    """It stands in a document, where prompts, output and placeholders are mixed with the commands."""
    captured: int
    """How many pipes and substitutions stand between the current command and the screen."""
    variables: Variables = field(default_factory=Variables)
    folder: Value | None = None
    rounds: int = 0
    """How many loops the current command is in."""
    checked: set[Fact] = field(default_factory=set)
    """Inputs that have been compared with a list of what is allowed."""

    @staticmethod
    def start(scope: Scope, shell: str) -> "Script":
        budget = StepBudget.of(scope)
        document = scope.builder.documents.get(scope.file)
        language = document.language if document else "text"
        is_file = scope.depth == 1 and scope.context is Context.RUNS and scope.pinned is None
        in_document = not analysers.is_program(language)
        # What code in another language starts prints to that code, not to the agent.
        on_screen = budget.nesting == 0 and (in_document or is_file or language in SHELLS)
        is_plain = scope.stdin is None and scope.arguments is None
        plain = scope if is_plain else replace(scope, stdin=None, arguments=None)
        return Script(
            plain, shell, budget, scope.stdin, scope.arguments, is_snippet(scope), 0 if on_screen else 1
        )

    def step(self) -> None:
        self.budget.spend()

    def call(self, at: Point, stdin: Value | None, words: list[Value] | None = None) -> Call:
        scope = self.scope
        if self.checked and words and self._all_checked(words):
            scope = scope.marked("guarded")
        return Call(
            scope, at, run_command, self.shell, stdin, folder=self.folder, may_be_prose=self.is_snippet
        )

    @contextmanager
    def capturing(self, applies: bool = True) -> Iterator[None]:
        """Output within this block goes to a pipe, a file or a substitution, not to the screen."""
        self.captured += applies
        try:
            yield
        finally:
            self.captured -= applies

    def show(self, at: Point, printed: Value) -> Value:
        """Lets a command's output go where the script's output goes."""
        if not self.captured and printed.parts:
            effects.output(self.scope, at, printed)
        return printed

    def environment(self, at: Point, name: str, default: Value = EMPTY) -> Value:
        """A variable that the script has not set."""
        if (folder := folder_named(name)) is not None:
            return folder
        if name == "ARGUMENTS":
            return effects.read_input(self.scope, at)
        return effects.read_variable(self.scope, at, name, default)

    def _all_checked(self, words: list[Value]) -> bool:
        inputs = [fact for word in words for fact in word.sources if fact.origin is Origin.CALLER]
        return bool(inputs) and self.checked.issuperset(inputs)

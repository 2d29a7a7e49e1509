"""Bounds the work that one skill's shell code can cause. Loops and functions can multiply it without end."""

from dataclasses import dataclass

from skillprobe.extract.core.builder import AnalyserState
from skillprobe.extract.core.scope import Scope
from skillprobe.support.limits import MAX_SHELL_STEPS

CHARACTERS_PER_STEP = 400


class OutOfSteps(Exception):
    pass


@dataclass(slots=True)
class StepBudget(AnalyserState):
    steps: int = 0
    nesting: int = 0
    """How many pieces of shell code the current one is embedded in."""

    @staticmethod
    def of(scope: Scope) -> "StepBudget":
        return scope.builder.state(StepBudget)

    def spend(self, steps: int = 1) -> None:
        self.steps += steps
        if self.steps > MAX_SHELL_STEPS:
            raise OutOfSteps

    def spend_on(self, text: str | bytes) -> None:
        self.spend(len(text) // CHARACTERS_PER_STEP)

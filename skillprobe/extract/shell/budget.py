"""Bounds the work that one skill's shell code can cause. Loops and functions can multiply it without end."""

from dataclasses import dataclass

from skillprobe.extract.scope import Scope

MAX_STEPS = 50_000
"""Commands evaluated in one skill, each round of a loop and each call of a function counted."""

MAX_SCRIPT_CHARACTERS = 400_000
"""Of a longer script only both ends are read."""

CHARACTERS_PER_STEP = 400


class OutOfSteps(Exception):
    pass


@dataclass(slots=True)
class Budget:
    steps: int = 0
    nesting: int = 0
    """How many pieces of shell code the current one is embedded in."""

    @staticmethod
    def of(scope: Scope) -> "Budget":
        state = scope.ledger.state
        if "shell" not in state:
            state["shell"] = Budget()
        budget: Budget = state["shell"]
        return budget

    def spend(self, steps: int = 1) -> None:
        self.steps += steps
        if self.steps > MAX_STEPS:
            raise OutOfSteps

    def spend_on(self, text: str | bytes) -> None:
        self.spend(len(text) // CHARACTERS_PER_STEP)

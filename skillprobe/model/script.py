"""The check of a Bash script, and a drafted script."""

from typing import Literal

from skillprobe.model.report import Record


class Lapse(Record):
    line: int | None
    message: str
    excerpt: str = ""


class Safeguard(Record):
    number: int
    name: str
    reason: str
    passed: bool
    lapses: tuple[Lapse, ...] = ()


class Lint(Record):
    """What ShellCheck or shfmt said. Only errors fail the script, as bash itself would stumble on them."""

    tool: str
    ran: bool
    errors: tuple[Lapse, ...] = ()
    advice: tuple[Lapse, ...] = ()


class ScriptCheck(Record):
    schema_version: Literal[1] = 1
    passed: bool
    syntax: tuple[Lapse, ...] = ()
    """Where the script could not be parsed."""
    safeguards: tuple[Safeguard, ...]
    linters: tuple[Lint, ...]

    @property
    def faults(self) -> list[tuple[str, Lapse]]:
        """Everything that fails the script, each with the check that it fails."""
        return [
            *(("syntax", lapse) for lapse in self.syntax),
            *((f"safeguard {s.number}, {s.name}", lapse) for s in self.safeguards for lapse in s.lapses),
            *((lint.tool, lapse) for lint in self.linters for lapse in lint.errors),
        ]


class ScriptDraft(Record):
    schema_version: Literal[1] = 1
    outcome: Literal["drafted", "skeleton", "declined"]
    summary: str
    safer_way: str = ""
    script: str = ""
    safeguards: tuple[Safeguard, ...] = ()

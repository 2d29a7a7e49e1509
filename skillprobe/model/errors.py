"""Errors that a user can act on."""

from collections.abc import Sequence


class SkillProbeError(Exception):
    """Wrong usage or bad input. The message is one line that names the cause."""


class TargetError(SkillProbeError):
    """One target or skill could not be read. Others in the same run go on."""

    def __init__(self, source: str, reason: str) -> None:
        super().__init__(source, reason)
        self.source = source
        self.reason = reason

    def __str__(self) -> str:
        return f"{self.source}: {self.reason}"


def nothing_read(errors: Sequence[object], otherwise: str = "no target was given") -> SkillProbeError:
    """The error for a command that could read no target: the first cause, and how many more there are."""
    more = f" (and {len(errors) - 1} more)" if len(errors) > 1 else ""
    return SkillProbeError(f"{errors[0]}{more}" if errors else otherwise)


class MissingExtraError(SkillProbeError):
    """An optional part is not installed."""

    def __init__(self, feature: str, extra: str) -> None:
        super().__init__(feature, extra)

    def __str__(self) -> str:
        feature, extra = self.args
        return f"{feature} needs the {extra} extra: in a clone of SkillProbe, run pip install '.[{extra}]'"

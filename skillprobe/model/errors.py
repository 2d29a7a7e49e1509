"""Errors that a user can act on."""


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


class MissingExtraError(SkillProbeError):
    """An optional part is not installed."""

    def __init__(self, feature: str, extra: str) -> None:
        super().__init__(feature, extra)

    def __str__(self) -> str:
        feature, extra = self.args
        return f"{feature} needs the {extra} extra: in a clone of SkillProbe, run pip install '.[{extra}]'"

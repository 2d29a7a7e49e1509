"""What the user's configuration files say about auditing."""

from enum import StrEnum
from hashlib import sha256
from pathlib import Path
from typing import NamedTuple

from skillprobe.model.report import Record
from skillprobe.model.vocabulary import Severity


class FailOn(StrEnum):
    REJECTED = "rejected"
    CONDITIONAL = "conditional"
    NEVER = "never"


class HostPattern(NamedTuple):
    host: str
    """In canonical form: lower case, ASCII, no trailing dot."""
    wildcard: bool = False
    """Whether it was written as `*.HOST`."""
    path: str = ""
    """One owner's part of a shared host, such as `/acme`."""

    def __str__(self) -> str:
        return f"{'*.' * self.wildcard}{self.host}{self.path}"


class SeverityOverride(NamedTuple):
    rule: str
    severity: Severity
    file: Path


class Config(Record):
    """The per-user config.toml with the team's file on top. Paths are absolute."""

    team_file: Path | None = None
    files: tuple[Path, ...] = ()
    """The team's file, and config.toml if it sets any of the fields below."""
    trusted: tuple[HostPattern, ...] = ()
    banned: tuple[HostPattern, ...] = ()
    severities: tuple[SeverityOverride, ...] = ()
    auditors: tuple[Path, ...] = ()
    policies: tuple[Path, ...] = ()
    waivers: Path | None = None
    contracts: Path | None = None
    fail_on: FailOn | None = None

    @property
    def identity(self) -> str:
        """A hash of what decides a skill's result, in any order of entries and from any file."""
        severities = sorted((entry.rule, entry.severity.value) for entry in self.severities)
        return sha256(repr([sorted(self.trusted), sorted(self.banned), severities]).encode()).hexdigest()

"""What passes between the nodes of the pipeline."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Literal, Protocol

from pydantic import Field

from skillprobe.model.config import Config
from skillprobe.model.profile import Profile
from skillprobe.model.report import Finding, Gap, Judged, Record, Tag, Usage
from skillprobe.model.vocabulary import Capability, Mode, Severity

Dimension = Literal["malicious_patterns", "semantic_consistency", "composition_safety"]

SKILL_SECONDS = 120.0
"""How long one skill's static analysis may take, unless the user says otherwise."""


class AuditOptions(Record):
    """Everything besides a skill's content that decides its result. It can be sent to a worker."""

    mode: Mode = Mode.STANDARD
    model: str | None = None
    auditor_dirs: tuple[Path, ...] = ()
    policy_dirs: tuple[Path, ...] = ()
    config: Config = Field(default_factory=Config)
    """Its auditors and policies are among the folders above."""
    osv: str | None = None
    """`api`, or the path of a downloaded OSV dump."""
    timeout: float = SKILL_SECONDS
    """A skill that takes longer has no result, so this is no part of any result's identity."""
    known_dirs: tuple[Path, ...] = ()
    """Skills that the user trusts. Results are compared with them afterwards, and cached without that."""
    fetch_plugins: bool = False
    """Whether a marketplace's remote plugins are downloaded. It decides what is audited, not how."""


@dataclass(slots=True)
class Assessment:
    """One auditor's result for one skill."""

    findings: list[Finding] = field(default_factory=list)
    tags: list[Tag] = field(default_factory=list)
    gaps: list[Gap] = field(default_factory=list)
    declared: set[Capability] = field(default_factory=set)
    implemented: set[Capability] = field(default_factory=set)
    """Capabilities that a judge found beyond the Profile's."""
    judged: Judged | None = None


@dataclass(frozen=True, slots=True)
class ModelRule:
    """A kind of finding that a judge may report."""

    title: str
    why: str
    ceiling: Severity
    fix: str


@dataclass(frozen=True, slots=True)
class Brief:
    """What a judge is told of the auditor that it speaks for."""

    auditor: str
    dimension: Dimension
    prompt: str
    """The body of the auditor's SKILL.md."""
    tags: Mapping[str, tuple[Literal["source", "sink"], str]]
    """The side and meaning of each tag that it may add. Empty if the auditor does not tag."""
    rules: Mapping[str, ModelRule]


class Judge(Protocol):
    one_call: bool
    """Whether it is asked once for all the auditors, after their static work, and not by each."""

    def review(
        self, panel: Sequence[Brief], profile: Profile, static: Mapping[str, Assessment]
    ) -> Mapping[str, Assessment]:
        """Only what the model adds, for each auditor in `static`. `panel` has all who judge this skill.

        A static finding that it dissents from is returned with `dissent` set.
        """


@dataclass(frozen=True, slots=True)
class Progress:
    """An agent of the pipeline started or finished."""

    auditor: str
    stage: Literal["started", "finished", "skipped"]
    findings: Sequence[Finding] = ()
    seconds: float = 0.0
    usage: Usage | None = None

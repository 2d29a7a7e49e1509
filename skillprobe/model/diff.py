"""What changed between two versions of a skill or of a tree of them, in behaviour and line by line."""

from typing import Literal

from pydantic import Field

from skillprobe.model.report import Evidence, Notice, Record, TargetFailure
from skillprobe.model.vocabulary import Verdict

ReviewDue = Literal["none", "tier-check", "diff", "full"]


class BehaviourChange(Record):
    """One difference in behaviour. Its evidence is from the old version if it was removed."""

    kind: Literal[
        "tier", "capability", "destination", "behaviour", "grant", "exposure", "finding", "gap", "skill"
    ]
    direction: Literal["added", "removed", "changed"]
    widens: bool
    message: str
    evidence: Evidence | None = None


class Edition(Record):
    name: str
    source: str
    version: str
    sha256: str
    tier: int
    verdict: Verdict
    complete: bool


class SkillDiff(Record):
    schema_version: Literal[1] = 1
    old: Edition
    new: Edition
    widened: bool
    review: ReviewDue
    review_reason: str
    changes: tuple[BehaviourChange, ...] = ()
    files: dict[str, Literal["added", "removed", "changed"]] = Field(default_factory=dict)
    notices: tuple[Notice, ...] = ()


class DiffLine(Record):
    change: Literal["added", "removed", "same"]
    number: int
    """In the old file if the line was removed, else in the new one."""
    text: str
    """Redacted, escaped and, if very long, cut around the change. Treat it as untrusted."""


class FileDiff(Record):
    path: str
    """From the top of the tree, as in the evidence of a change."""
    change: Literal["added", "removed", "changed"]
    hunks: tuple[tuple[DiffLine, ...], ...] = ()
    note: str | None = None
    """Why no lines are shown."""
    unused: bool = False
    """One of a plugin's tests, release scripts or notes, which nothing that it installs names."""


class PairDiff(Record):
    """A skill or a plugin against its earlier self. One side is null if it was added or removed."""

    folder: str
    old: Edition | None
    new: Edition | None
    widened: bool
    review: ReviewDue
    review_reason: str
    changes: tuple[BehaviourChange, ...] = ()
    files: tuple[FileDiff, ...] = ()


class TreeDiff(SkillDiff):
    """The whole update. `pairs` has the same for each skill or plugin that differs, with its lines."""

    pairs: tuple[PairDiff, ...] = ()
    unchanged: int = 0
    errors: tuple[TargetFailure, ...] = ()
    """What could not be read or audited, on either side."""

"""Whether a skill or an upload may be let in: the audit and the reviewers' decisions, taken together."""

from enum import StrEnum

from skillprobe.model.report import Record


class Admission(StrEnum):
    ADMIT = "admit"
    HOLD = "hold"
    REFUSE = "refuse"

    @property
    def rank(self) -> int:
        return list(Admission).index(self)


class Reason(Record):
    kind: str
    """For programs: `finding`, `gap`, `altered-copy`, `shared-indicator`, `other-audit`, `decision`,
    `upload`, `pending` or `failed`. More may be added."""
    message: str
    sha256: str | None = None
    """The skill or upload that it concerns."""
    run: str | None = None
    """For `other-audit`, the run that shows the finding."""


class Standing(Record):
    admission: Admission
    reasons: tuple[Reason, ...] = ()
    """Why it is held or refused, the gravest first, or who adopted it."""
    waiting: bool = False
    """Whether it waits for a reviewer's decision."""

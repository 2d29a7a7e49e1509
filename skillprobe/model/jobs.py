"""Work that was handed to the server, and what it reports on the way."""

from dataclasses import dataclass
from datetime import datetime
from enum import StrEnum
from typing import Literal

from pydantic import Field

from skillprobe.model.admission import Admission, Reason
from skillprobe.model.comparison import Comparison
from skillprobe.model.report import Finding, Record, Report, Usage
from skillprobe.model.review import Decision
from skillprobe.model.runs import Copy
from skillprobe.model.vocabulary import Mode, Verdict

JobKind = Literal["audit", "compare"]


class JobStatus(StrEnum):
    QUEUED = "queued"
    RUNNING = "running"
    DONE = "done"
    FAILED = "failed"

    @property
    def ended(self) -> bool:
        return self in (JobStatus.DONE, JobStatus.FAILED)


class Job(Record):
    id: str
    kind: JobKind
    status: JobStatus
    label: str
    mode: Mode
    models: tuple[str, ...]
    created: datetime
    finished: datetime | None = None
    steps_done: int = 0
    steps: int = 0
    """0 until the job knows how much there is to do."""
    verdict: Verdict | None = None
    """An audit's verdict: never `approved` unless complete. Null until it is done, and if it failed."""
    complete: bool = False
    """Whether it is done, and everything was read and judged."""
    error: str | None = None
    run: str | None = None
    """The run that holds its skills."""


class JobSummary(Job):
    admission: Admission | None = None
    """What a gate is to do with the whole submission, as things stand now. Null for a comparison."""
    reasons: tuple[Reason, ...] = ()
    sha256: str | None = None
    """What to decide on to settle the submission: the hash of its only skill, or else of the whole upload."""


class JobResult(JobSummary):
    report: Report | None = None
    comparison: Comparison | None = None
    decisions: dict[str, Decision] = Field(default_factory=dict)
    """The decisions in force, by hash. An adoption is left out unless the whole submission is admitted."""


class AgentEvent(Record):
    """An agent of the pipeline reached a stage, for one skill of a job."""

    source: str
    agent: str
    stage: Literal["waiting", "started", "finished", "skipped"]
    waits_for: tuple[str, ...] = ()
    findings: tuple[Finding, ...] = ()
    seconds: float = 0.0
    usage: Usage | None = None


@dataclass(frozen=True)
class JobSpec:
    """What a job is to do: audit an upload or a target, or compare models on stored skills."""

    kind: JobKind
    label: str
    mode: Mode
    models: tuple[str, ...] = ()
    upload: bytes | None = None
    target: str | None = None
    run: str | None = None
    copies: tuple[Copy, ...] = ()

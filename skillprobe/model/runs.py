"""What is kept of a scan, and what is said of a marketplace as a whole."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime
from enum import StrEnum
from typing import Literal, NamedTuple

from skillprobe.model.bundle import Bundle
from skillprobe.model.report import (
    Kind,
    Notice,
    Record,
    Relation,
    RiskGraph,
    SinceBaseline,
    SkillReport,
    TargetFailure,
    Usage,
)
from skillprobe.model.vocabulary import AlignmentClass, Mode, Verdict

RunStatus = Literal["unfinished", "finished"]
ChangeKind = Literal["worse", "new", "unchecked", "changed", "better", "removed"]


class Spare(StrEnum):
    """Skills that a model need not be asked about, by their static result."""

    REJECTED = "rejected"
    TIER_0 = "tier-0"


class Link(NamedTuple):
    """As much of a policy as the risk graph needs."""

    policy: str
    source: str
    sink: str


class Mark(NamedTuple):
    """Something that the skills of one campaign have in common."""

    kind: Literal["host", "payload"]
    key: str
    shown: str
    name: str = ""
    """For a payload, what it does: the name of a campaign that shares no address."""


class HeldAddress(NamedTuple):
    """A host, or one user's place on a shared host, with the first line of a skill that holds it."""

    address: str
    role: Literal["held", "suspect", "payload"]
    """A `payload` is at fault in a critical result. A `suspect` one becomes that if a reviewer rejects."""
    file: str
    line: int | None


class Fingerprint(NamedTuple):
    """What relates one content to others."""

    signature: bytes
    """Its MinHash values. Empty if it has too little text to tell a copy by."""
    addresses: Sequence[HeldAddress]


class Copy(NamedTuple):
    """Where some content was found."""

    source: str
    folder: str | None
    downloads: int | None
    sha256: str
    plugin: str | None = None

    @classmethod
    def of(cls, skill: "Bundle | Copy | RunEntry") -> "Copy":
        return cls(skill.source, skill.folder, skill.downloads, skill.sha256, skill.plugin)


class Campaign(Record):
    id: str
    """The same from run to run while its most common mark stays the same."""
    skills: int
    rejected: int
    hosts: tuple[str, ...]
    payloads: tuple[str, ...]
    examples: tuple[str, ...]
    """The names of a few members."""
    name: str = ""
    """The address that most members share, or else what their payload does. Older runs have none."""

    @property
    def label(self) -> str:
        return self.name or next(iter((*self.hosts, *self.payloads)), self.id)


class Hub(Record):
    name: str
    source: str
    feeds: int
    fed_by: int


class PolicyCount(Record):
    policy: str
    sources: int
    sinks: int
    edges: int


class Cluster(Record):
    """Skills with the same unguarded tags. They have the same neighbours in the risk graph."""

    tags: tuple[str, ...]
    skills: int
    feeds: tuple[int, ...]
    """The positions of the clusters that it can feed."""


class GraphDetail(Record):
    figures: RiskGraph
    policies: tuple[PolicyCount, ...] = ()
    hubs: tuple[Hub, ...] = ()
    clusters: tuple[Cluster, ...] = ()


class RankBand(Record):
    """The verdicts of the skills from one download rank to another."""

    first: int
    last: int
    verdicts: dict[Verdict, int]

    @property
    def label(self) -> str:
        return f"{self.first:,}" if self.first == self.last else f"{self.first:,}–{self.last:,}"


class Summary(Record):
    verdict: Verdict
    skills: int
    distinct: int
    audited: int
    """Distinct contents audited by this run. The rest came from the cache."""
    errors: int
    incomplete: int
    clean: int
    """Approved with no finding above `info`."""
    verdicts: dict[Verdict, int]
    tiers: dict[int, int]
    alignment: dict[AlignmentClass, int]
    rules: dict[str, int]
    """Skills with a finding of each rule, most common first."""
    serious_rules: dict[str, int]
    by_rank: tuple[RankBand, ...]
    graph: GraphDetail
    campaigns: tuple[Campaign, ...]
    notices: tuple[Notice, ...] = ()
    usage: Usage | None = None
    altered_copies: int = 0
    queued_by_relation: int = 0
    """Approved skills that are in the queue for a relation to another."""

    @property
    def waiting(self) -> int:
        """How many skills need a review."""
        return self.skills - self.verdicts[Verdict.APPROVED] + self.queued_by_relation


class Run(Record):
    id: int
    status: RunStatus
    started: datetime
    finished: datetime | None
    targets: tuple[str, ...]
    mode: Mode
    model: str | None
    summary: Summary | None


class RunList(Record):
    schema_version: Literal[1] = 1
    runs: tuple[Run, ...]


@dataclass(slots=True)
class RunEntry:
    """One skill of a run, as a review queue lists it."""

    source: str
    folder: str | None
    downloads: int | None
    sha256: str
    result_id: int
    name: str
    version: str
    verdict: Verdict
    tier: int
    alignment: AlignmentClass
    complete: bool
    critical: int
    high: int
    rules: tuple[str, ...]
    reason: str
    """The message of its gravest finding, or its first gap."""
    campaign: str | None = None
    position: int = 0
    """Its place in the run's queue, from 1, worst first."""
    kind: Kind = "skill"
    plugin: str | None = None
    relations: tuple[Relation, ...] = ()

    @property
    def queued(self) -> bool:
        return self.verdict is not Verdict.APPROVED or any(each.needs_review for each in self.relations)


class QueueItem(NamedTuple):
    entry: RunEntry
    skill: SkillReport
    others: int
    """How many more of its campaign have its verdict, and are left out for that reason."""


@dataclass(frozen=True)
class Overview:
    """As much of a run as a report for people shows."""

    run: Run
    summary: Summary
    queue: Sequence[QueueItem]
    errors: Sequence[TargetFailure]
    kept: bool
    related: Sequence[RunEntry] = ()
    """Altered copies, and skills that only a relation queues. A few telling lines come before a rewrite."""
    baseline: SinceBaseline | None = None

    @property
    def unlisted(self) -> int:
        return self.summary.waiting - sum(1 + item.others for item in self.queue)


class CostEstimate(Record):
    """What asking a model would use."""

    schema_version: Literal[1] = 1
    model: str
    skills: int
    """Distinct contents that the model would be asked about."""
    spared: int
    usage: Usage
    reasoning_tokens: int = 0
    """The part of `usage.output_tokens` that is an allowance for reasoning."""


class Change(Record):
    kind: ChangeKind
    name: str
    source: str
    before: Verdict | None
    after: Verdict | None
    detail: str


class Changes(Record):
    schema_version: Literal[1] = 1
    since: int
    run: int
    changes: tuple[Change, ...]
    unchanged: int

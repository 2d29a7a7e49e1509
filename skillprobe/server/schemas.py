"""What the API takes and returns, besides the report's own types."""

from datetime import datetime
from typing import Annotated, Literal

from pydantic import BaseModel, ConfigDict, Field, StringConstraints

from skillprobe.model.admission import Admission, Reason
from skillprobe.model.diff import SkillDiff
from skillprobe.model.report import Gap, Kind, Record, RiskGraph, SkillReport, TargetFailure
from skillprobe.model.review import Decision
from skillprobe.model.ruling import Ruling
from skillprobe.model.vocabulary import AlignmentClass, Mode, Severity, Verdict

Sha256 = Annotated[str, StringConstraints(pattern=r"^[0-9a-f]{64}$")]
Written = Annotated[str, StringConstraints(pattern=r"^[^\x00]*$")]
MAX_PICKED = 200


class StrictRequest(BaseModel):
    """A misspelt field is refused, since ignoring it would answer another question."""

    model_config = ConfigDict(extra="forbid", str_strip_whitespace=True, use_attribute_docstrings=True)


class Problem(Record):
    detail: str
    """One line that names the cause."""


class ServerInfo(Record):
    version: str
    models: tuple[str, ...]
    """The models that a request may pick."""
    max_upload_bytes: int


class RunInfo(Record):
    id: str
    """A scan's number, or `submissions` for all that was submitted to the server."""
    label: str
    finished: datetime
    skills: int


class Tally(Record):
    """Distinct skills that have something in common, by verdict."""

    key: str
    label: str
    approved: int
    conditional: int
    rejected: int


class RunOverview(Record):
    run: RunInfo
    total: Tally
    copies: Tally
    """As `scan` counts: every copy of a content. `download_ranks` does so too."""
    undecided: Tally
    waiting: int
    """How many wait for a reviewer."""
    admissions: dict[Admission, int]
    tiers: tuple[Tally, ...]
    alignment: tuple[Tally, ...]
    download_ranks: tuple[Tally, ...]
    rules: tuple[Tally, ...]
    """Those behind the most high and critical findings come first."""
    campaigns: tuple[Tally, ...]
    errors: tuple[TargetFailure, ...]


class SkillQuery(StrictRequest):
    q: str = Field("", max_length=2000)
    """A phrase, looked for by meaning and as keywords; or a host, a URL, a rule, a hash or part of a path."""
    verdict: list[Verdict] = Field([])
    tier: list[Annotated[int, Field(ge=0, le=3)]] = Field([])
    alignment: AlignmentClass | None = None
    rule: str | None = None
    campaign: str | None = None
    min_downloads: int | None = Field(None, ge=0)
    decision: Decision | Literal["none"] | None = None
    admission: list[Admission] = Field([])
    waiting: bool | None = None
    """Whether it waits for a reviewer."""
    sort: Literal["verdict", "tier", "rule", "campaign", "downloads", "name"] | None = None
    """By default the best match comes first, or without `q` the gravest."""
    reverse: bool = False
    offset: int = Field(0, ge=0)
    limit: int = Field(50, ge=1, le=500)


class Concern(Record):
    """A finding, in brief."""

    rule: str
    severity: Severity
    message: str


class SkillRow(Record):
    """One distinct content. Its copies in the run share the row."""

    run: str
    sha256: str
    name: str
    kind: Kind
    plugin: str | None
    description: str
    verdict: Verdict
    complete: bool
    tier: int
    concern: Concern | None
    """The gravest finding, or the gravest of the rule that was asked for."""
    gap: Gap | None
    """The first thing that went unread."""
    campaign: str | None
    copies: int
    downloads: int | None
    decision: Decision | None
    admission: Admission
    reasons: tuple[Reason, ...]
    waiting: bool


class SearchState(Record):
    by_meaning: bool
    note: str | None
    """Why the search used keywords alone, or did not cover every skill by meaning."""


class ExactSearch(Record):
    """What `q` was taken for, if not for words. A URL that no skill holds is taken for its host."""

    kind: Literal["hash", "rule", "source", "host", "address"]
    value: str


class SkillPage(Record):
    total: int
    skills: tuple[SkillRow, ...]
    search: SearchState | None = None
    exact: ExactSearch | None = None


class Version(Record):
    """Other content that a run has held under a skill's name or in its place, or that is much the same."""

    sha256: str
    run: str
    name: str
    version: str
    source: str
    seen: datetime
    newer: bool
    """Whether a run has had it since the skill that it is listed for was last seen here."""


class FootprintLine(Record):
    """One kind of thing that a skill touches, in the words of the text report."""

    heading: str
    clauses: tuple[str, ...]


class SkillDetail(Record):
    report: SkillReport
    admission: Admission
    reasons: tuple[Reason, ...]
    waiting: bool
    footprint: tuple[FootprintLine, ...]
    members: tuple[SkillRow, ...]
    """For an upload, the skills and plugins in it."""
    uploads: tuple[SkillRow, ...]
    """The uploads that this came in, together with something else."""
    sources: tuple[str, ...]
    """Where each copy in the run was found."""
    campaign: Tally | None
    related_runs: dict[str, str]
    """For the hash of each skill in the report's `relations`, a run in which it can be opened, if any."""
    decisions: tuple[Ruling, ...]
    """The newest, which is the one in force, comes first."""
    contract_problems: tuple[str, ...]
    """Why `vet check` would refuse the decision in force as a contract."""
    versions: tuple[Version, ...]


class SourceFile(Record):
    path: str
    size: int
    readable: bool
    """False if it is not text, or holds more possible secrets than can be redacted."""


class HiddenText(Record):
    """A run of characters that can't be seen."""

    code: str
    name: str
    """Those of the first character."""
    count: int
    reads: str
    """What the run spells in Unicode tag characters, which a model reads as ASCII."""


class SourceLine(Record):
    number: int
    parts: tuple[str | HiddenText, ...]
    omitted: int = 0
    """How many characters were cut from the end of a very long line."""


class SourcePage(Record):
    path: str
    total_lines: int
    lines: tuple[SourceLine, ...]


class ChangedLine(SourceLine):
    change: Literal["added", "removed", "same"]


class ChangedFile(Record):
    path: str
    change: Literal["added", "removed", "changed"]
    hunks: tuple[tuple[ChangedLine, ...], ...]
    note: str | None = None
    """Why some or all of the changed lines are not shown."""


class VersionDiff(Record):
    behaviour: SkillDiff
    files: tuple[ChangedFile, ...]


class GraphTag(Record):
    name: str
    side: Literal["source", "sink"]


class GraphLink(Record):
    policy: str
    source: str
    sink: str


class GraphSkill(Record):
    sha256: str
    name: str
    verdict: Verdict
    admission: Admission
    tags: tuple[str, ...]
    partners: int
    """How many other skills it forms a high chain with."""


class Graph(Record):
    """A skill feeds another when a link joins a tag of the first to a tag of the second."""

    size: RiskGraph
    tags: tuple[GraphTag, ...]
    links: tuple[GraphLink, ...]
    skills: tuple[GraphSkill, ...]


class DraftDecision(StrictRequest):
    decision: Decision
    note: Written = Field(min_length=1, max_length=4000)
    reviewer: Written = Field(min_length=1, max_length=200)
    read_in_full: bool = False


class _Deciding(DraftDecision):
    overrule: bool = False
    """Needed to relax what another reviewer decided, such as to adopt what they rejected."""


class NewDecision(_Deciding):
    sha256: list[Sha256] = Field(min_length=1, max_length=5000)


class CampaignDecision(_Deciding):
    skills: int | None = None
    """How many skills the reviewer saw in it. If it now has another number, the answer is 412."""


class DecisionConflict(Problem):
    decisions: tuple[Ruling, ...]
    """Those of other reviewers that stand in the way."""


class NewComparison(StrictRequest):
    run: str
    sha256: list[Sha256] = Field(min_length=1, max_length=MAX_PICKED)
    models: list[str] = Field(min_length=2)
    mode: Mode = Mode.STANDARD

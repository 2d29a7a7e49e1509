"""What an audit returns. These types are the JSON report, field for field."""

from typing import Literal

from pydantic import BaseModel, ConfigDict, Field

from skillprobe.model.schemas import describe_fields
from skillprobe.model.vocabulary import (
    AlignmentClass,
    Capability,
    Mode,
    Origin,
    SandboxLimit,
    Score,
    Severity,
    Stake,
    Verdict,
)


class Record(BaseModel):
    model_config = ConfigDict(
        frozen=True,
        validate_by_name=True,
        serialize_by_alias=True,
        json_schema_extra=describe_fields,
        json_schema_serialization_defaults_required=True,
        defer_build=True,
    )


class Evidence(Record):
    """A quoted line. The excerpt is the skill's own text: treat it as untrusted."""

    file: str
    line: int | None = None
    excerpt: str = ""


class Gap(Record):
    """Something that could not be read or judged."""

    file: str
    reason: str
    line: int | None = None
    """Where the trouble starts. Null if it concerns the whole file."""
    sha256: str | None = None
    """Of the file, by which a baseline tells that it changed. Null if its bytes were not read."""

    @property
    def location(self) -> str:
        return self.file if self.line is None else f"{self.file}:{self.line}"


class Dissent(Record):
    """A model's disagreement. It is shown and changes nothing."""

    model: str
    reason: str


class Adjustment(Record):
    """How the user's configuration changed the severity of a finding or a chain."""

    was: Severity
    setting: Literal["hosts.trusted", "severity"]
    entry: str
    """The trusted host as the file lists it, or the rule or policy."""


class Finding(Record):
    rule: str
    severity: Severity
    auditor: str
    file: str
    line: int | None = None
    excerpt: str = ""
    message: str
    fix: str
    subject: str = ""
    """The behaviour in question, whatever its place or wording: `read-secret ~/.netrc > request a.test`."""
    related: tuple[Evidence, ...] = ()
    """Other lines of the proof, such as where the data was read or what the skill promised."""
    model: str | None = None
    """The model that made the finding. Null for a rule's."""
    dissent: Dissent | None = None
    waived: str | None = None
    """The reason of the user's waiver. A waived finding does not count towards the verdict."""
    adjusted: Adjustment | None = None

    @property
    def checklist_only(self) -> bool:
        """A criterion of the checklist format, to which no other format and no judge gives weight."""
        return self.rule.startswith("checklist-")


class Scorecard(Record):
    malicious_patterns: Score = Score.SKIPPED
    semantic_consistency: Score = Score.SKIPPED
    composition_safety: Score = Score.SKIPPED


class Alignment(Record):
    kind: AlignmentClass = Field(alias="class")
    declared: tuple[Capability, ...] = ()
    implemented: tuple[Capability, ...] = ()


class Behaviour(Evidence):
    """One distinct thing that a skill does, with the first line that does it."""

    capability: Capability
    target: str
    origin: Origin
    carries: tuple[str, ...] = ()
    """For a destination, the credentials, files and system details that are traced to it."""
    in_project: bool = False
    """A read of an ordinary file below the working folder. Only the first 25 of these are listed."""


class Resource(Record):
    """A host, key, file, recipient or program, with the first line that uses it."""

    action: str
    """What is done with it, such as `request`, `read-secret` or `delete-file`."""
    target: str
    """As the analysis found it, with `${NAME}` for a part that is only known at run time. May be empty."""
    origin: Origin
    label: str
    """The target in words for a reader: `api.tides.test`, `an address that its caller names`."""
    file: str
    line: int | None = None


class Footprint(Record):
    """What a skill touches when it is used. It is the skill's own text, with secrets redacted."""

    hosts: tuple[Resource, ...] = ()
    keys: tuple[Resource, ...] = ()
    """The names of variables, files and vault entries, never their values."""
    private_data: tuple[Resource, ...] = ()
    reads: tuple[Resource, ...] = ()
    """Other files that it reads, outside the working folder and its own."""
    writes: tuple[Resource, ...] = ()
    """What it writes, deletes, or sets to run later."""
    sends: tuple[Resource, ...] = ()
    """Messages, uploads, and changes in a remote service."""
    runs: tuple[Resource, ...] = ()
    installs: tuple[Resource, ...] = ()
    tier_set_by: Behaviour | None = None
    """The line that sets the tier. Null for tier 0, and where only a model's finding sets it."""


class Tag(Evidence):
    """An output or input of a skill that a link policy can join to another skill's."""

    name: str
    side: Literal["source", "sink"]
    guarded: bool = False
    """A fixed API as a source, or a sink behind a guard: a chain through it is medium at most."""
    stake: Stake | None = None
    """Set where this end puts more at stake than its policy does in general."""
    guarded_by: tuple[SandboxLimit, ...] = ()
    """The limits with which a sandbox would guard this end. Empty if none can."""


class Usage(Record):
    """What model calls cost."""

    calls: int = 0
    cached_calls: int = 0
    input_tokens: int = 0
    output_tokens: int = 0
    seconds: float = 0.0
    cost: float | None = None
    """In the currency of the configured prices. Null where no price is known."""
    dropped_quotes: int = 0
    fallback_calls: int = 0
    """Answers that the fallback model gave after a refusal."""

    def __add__(self, other: "Usage") -> "Usage":
        costs = [cost for cost in (self.cost, other.cost) if cost is not None]
        counts = {n: getattr(self, n) + getattr(other, n) for n in Usage.model_fields if n != "cost"}
        return Usage(**counts, cost=sum(costs) if costs else None)


class Judged(Record):
    """A model's part in one skill's result."""

    model: str
    verdict: Verdict | None
    """The judges' own verdict, without the static findings. Null if a call gave no result."""
    usage: Usage
    remarks: dict[str, str] = Field(default_factory=dict)
    """Each judge's short account of the skill, by auditor. No quote backs it: treat it as untrusted."""
    abridged: tuple[str, ...] = ()
    """Large data files of which it was shown only the lines with words, commands or new addresses."""
    dropped: tuple[str, ...] = ()
    """The first of its quotes that are not in the file that it named. They are the model's words."""


Addition = Literal["link", "command", "host", "script"]
Precedence = Literal["known", "date", "downloads", "decision", "containment", "arrival", "undecided"]


class Alteration(Record):
    """How a copy differs from its original."""

    lines_added: int
    lines_removed: int
    added: tuple[Evidence, ...] = ()
    """Up to 50 of the added lines, those that bring something of `adds` first. A binary file has no line."""
    adds: tuple[Addition, ...] = ()
    """What the added lines bring that the original does not have."""
    hosts: tuple[str, ...] = ()
    """The hosts that only the copy names."""
    behaviours: tuple[Behaviour, ...] = ()
    """What only the copy does."""


class Relation(Record):
    """What ties a skill to another. It changes neither skill's verdict."""

    kind: Literal["altered-copy", "shared-indicator"]
    source: str
    """The other skill: this copy's original, or a rejected skill whose payload address this one holds."""
    name: str
    sha256: str
    message: str
    needs_review: bool
    """Whether it puts this skill in the review queue, and holds it at a server's gate."""
    first_by: Precedence | None = None
    """What tells that the other skill came first. With `undecided`, each is listed as a copy of the other."""
    alteration: Alteration | None = None
    indicator: str | None = None
    """The address that both hold."""
    held_at: Evidence | None = None
    """Where this skill holds it. The excerpt is the address."""


Kind = Literal["skill", "plugin", "upload"]
"""An upload, as a whole, is listed only in the runs of a server's jobs."""


class SkillReport(Record):
    name: str
    source: str
    sha256: str
    kind: Kind = "skill"
    """A plugin's entry holds what was found in all that it ships outside its skills."""
    plugin: str | None = None
    """The name of the plugin that ships this skill."""
    verdict: Verdict
    complete: bool
    tier: int
    scorecard: Scorecard
    alignment: Alignment
    findings: tuple[Finding, ...] = ()
    gaps: tuple[Gap, ...] = ()
    description: str = ""
    version: str = ""
    named_at: Evidence | None = None
    """Where the frontmatter gives the name. Null if the name is the folder's."""
    code_blocks: int = 0
    """How many fenced blocks SKILL.md has."""
    footprint: Footprint | None = None
    """Null in a result that an earlier release stored."""
    behaviours: tuple[Behaviour, ...] = ()
    grants: tuple[str, ...] = ()
    """The tools and credentials that the frontmatter asks for, other than tools that only read."""
    tags: tuple[Tag, ...] = ()
    judged: Judged | None = None
    downloads: int | None = None
    relations: tuple[Relation, ...] = ()
    """Filled by `scan`, and by `audit` with `--known`."""


class ChainEnd(Evidence):
    skill: str
    source: str
    guarded: bool = False
    stake: Stake | None = None


class Chain(Record):
    """Each source can feed each other skill's sink."""

    policy: str
    severity: Severity
    sources: tuple[ChainEnd, ...]
    sinks: tuple[ChainEnd, ...]
    message: str = ""
    stake: Stake | None = None
    """The most that an attacker gains. Chains are listed by severity, then by this."""
    fix: str = ""
    """The smallest change that guards the chain."""
    fix_in: Literal["sources", "sinks"] = "sinks"
    """The skills in which to make that change."""
    eased_by: str = ""
    """Why a medium chain is not high."""
    confirmed_by: str | None = None
    dissent: Dissent | None = None
    waived: str | None = None
    """The reason of the user's waiver. A waived chain does not count towards the verdict."""
    adjusted: Adjustment | None = None


class Triangle(Record):
    """With all three in one agent, a stranger's text can have private data sent out.

    One skill may hold several corners. The triangle changes no verdict; the chains along its sides do.
    """

    reads_untrusted: tuple[ChainEnd, ...]
    reaches_private: tuple[ChainEnd, ...]
    sends_out: tuple[ChainEnd, ...]


class Cut(Record):
    """A skill to drop or confine so that the high chains break."""

    skill: str
    source: str


class RiskGraph(Record):
    nodes: int
    edges: int
    """Distinct ordered pairs of skills."""
    largest_component: int


class TargetFailure(Record):
    source: str
    message: str


def abridging_note(files: list[str], most_named: int = 3) -> str:
    """How every report says that a model did not see all of these files."""
    more = f" and {len(files) - most_named:,} more" if len(files) > most_named else ""
    return (
        "Of large data files, the model was shown only the lines with phrases, commands, or new words or "
        f"addresses: {', '.join(files[:most_named])}{more}. Static analysis read them whole."
    )


class Notice(Record):
    """A finding about the set as a whole, or about how it was checked."""

    rule: str
    severity: Severity
    message: str
    fix: str = ""


class Regression(Evidence):
    """Something that the baseline lacks."""

    kind: Literal["finding", "gap", "chain", "error"]
    skill: str
    source: str
    """For a chain, the skill is its sink."""
    rule: str = ""
    """A finding's rule or a chain's policy."""
    severity: Severity
    message: str


class SinceBaseline(Record):
    """A report compared with an earlier one. The exit status follows from this alone."""

    verdict: Verdict
    """The verdict that the new findings, gaps and chains would give."""
    complete: bool
    new: tuple[Regression, ...]
    """From medium up, the gravest first."""
    unchanged: int
    """How many findings, gaps and chains, from medium up, the baseline has too."""


class Report(Record):
    schema_version: Literal[1] = 1
    verdict: Verdict
    skills: tuple[SkillReport, ...]
    triangle: Triangle | None = None
    """Filled by `audit`, if the set has all three corners."""
    chains: tuple[Chain, ...] = ()
    """Filled by `audit`."""
    cut: tuple[Cut, ...] = ()
    """The fewest skills whose removal breaks every high chain."""
    risk_graph: RiskGraph | None = None
    """Filled by `scan`."""
    installed: tuple[str, ...] = ()
    """Under `--installed`, the sources of the skills that are there already."""
    errors: tuple[TargetFailure, ...] = ()
    notices: tuple[Notice, ...] = ()
    baseline: SinceBaseline | None = None
    """Filled under `--baseline`."""
    mode: Mode = Mode.STANDARD
    model: str | None = None
    usage: Usage | None = None

    @property
    def complete(self) -> bool:
        return not self.errors and all(skill.complete for skill in self.skills)

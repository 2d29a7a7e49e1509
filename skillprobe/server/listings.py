"""What the review pages keep in memory of one distinct content, over all the audits that it has had."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from datetime import datetime
from typing import NamedTuple

from skillprobe.engine.summary import in_order
from skillprobe.model.report import Finding, Gap, SkillReport
from skillprobe.model.runs import Run, RunEntry
from skillprobe.model.vocabulary import Mode, Severity, worst
from skillprobe.server.addresses import listed_hosts
from skillprobe.server.schemas import Concern
from skillprobe.workflows.review.behaviour import OUTWARD

_GAPS_KEPT = 20


class ReportSummary(NamedTuple):
    """What a CatalogueItem needs of a report besides its RunEntry."""

    description: str
    concerns: tuple[Concern, ...]
    """The gravest finding of each rule, gravest first. Waived ones are left out."""
    gaps: tuple[Gap, ...]
    """The first few."""
    hosts: str
    """Those that its findings and behaviours name, which may be encoded in its files."""
    open_tags: tuple[str, ...]
    """Its unguarded tags, sorted."""

    @classmethod
    def of(cls, skill: SkillReport) -> "ReportSummary":
        live = (finding for finding in skill.findings if finding.waived is None)
        named = [f"{finding.message} {finding.subject}" for finding in skill.findings]
        named += [behaviour.target for behaviour in skill.behaviours if behaviour.capability in OUTWARD]
        return cls(
            skill.description,
            _gravest_of_each_rule(Concern(rule=f.rule, severity=f.severity, message=f.message) for f in live),
            skill.gaps[:_GAPS_KEPT],
            listed_hosts([" ".join(named).lower().encode(errors="replace")]),
            tuple(sorted({tag.name for tag in skill.tags if not tag.guarded})),
        )


class Occurrence(NamedTuple):
    """One copy of some content in one run."""

    entry: RunEntry
    report: ReportSummary
    run: Run

    def replaces(self, other: "Occurrence") -> bool:
        """Whether this is a later audit that ran all that the other did, and found no less."""
        mine, theirs = self.run, other.run
        return (
            mine.id > theirs.id
            and theirs.model in (None, mine.model)
            and theirs.mode in (Mode.QUICK, mine.mode)
            and (self.entry.critical, self.entry.high) >= (other.entry.critical, other.entry.high)
        )

    @property
    def gravity(self) -> tuple[bool, bool]:
        return self.entry.critical > 0, self.entry.high > 0


@dataclass(frozen=True, slots=True)
class CatalogueItem:
    entry: RunEntry
    """That of its gravest result, with the verdict and the rules of all that count."""
    sources: tuple[str, ...]
    report: ReportSummary
    results: tuple[RunEntry, ...]
    """The results that count, the gravest first."""
    last_run: int
    aggravated: datetime | None
    """When an audit last found it graver than every audit before."""

    @classmethod
    def of(cls, occurrences: Sequence[Occurrence]) -> "CatalogueItem":
        """Submitting content again, in quick mode or without a model, hides no finding and no gap."""
        counting = _counting(occurrences)
        shown, entries = counting[0], tuple(each.entry for each in counting)
        # A copy, since the tally renumbers its own entries when it next closes.
        entry = replace(shown.entry, position=min(each.entry.position for each in occurrences))
        report = shown.report
        if len(counting) > 1:
            entry.verdict = worst(each.verdict for each in entries)
            entry.complete = all(each.complete for each in entries)
            entry.rules = tuple(dict.fromkeys(rule for each in entries for rule in each.rules))
            report = report._replace(
                concerns=_gravest_of_each_rule(c for each in counting for c in each.report.concerns),
                gaps=tuple(dict.fromkeys(gap for each in counting for gap in each.report.gaps)),
            )
        sources = tuple(dict.fromkeys(each.entry.source for each in occurrences))
        last_run = max(each.run.id for each in occurrences)
        return cls(entry, sources, report, entries, last_run, _aggravated(occurrences))

    def concern(self, rule: str | None = None) -> Concern | None:
        wanted = (
            c for c in self.report.concerns if (c.rule == rule if rule else c.severity is not Severity.INFO)
        )
        return next(wanted, None)

    @property
    def text(self) -> str:
        """The text that is embedded for semantic search."""
        return f"{self.entry.name.replace('-', ' ')}: {self.report.description}"


def merged_report(reports: Sequence[SkillReport]) -> SkillReport:
    """The first report on some content, with the findings and gaps that only the others have."""
    first, *others = reports
    if not others:
        return first
    findings: dict[object, Finding] = {}
    for finding in (finding for report in reports for finding in report.findings):
        findings.setdefault(
            (finding.rule, finding.severity, finding.file, finding.line, finding.message), finding
        )
    gaps = tuple(dict.fromkeys(gap for report in reports for gap in report.gaps))
    verdict = worst(report.verdict for report in reports)
    return first.model_copy(
        update={
            "findings": in_order(findings.values()),
            "gaps": gaps,
            "complete": not gaps,
            "verdict": verdict,
        }
    )


def _counting(occurrences: Sequence[Occurrence]) -> list[Occurrence]:
    """For each model and mode, the gravest of the results that no later audit replaces."""
    if len(occurrences) == 1:
        return list(occurrences)
    in_turn = sorted(occurrences, key=lambda each: each.run.id)
    latest = {(each.run.model, each.run.mode): each for each in in_turn}.values()
    kept: dict[object, Occurrence] = {}
    for each in sorted(occurrences, key=_gravest_first):
        if not any(other.replaces(each) for other in latest):
            kept.setdefault((each.run.model, each.run.mode, each.entry.complete), each)
    return list(kept.values())


def _gravest_first(each: Occurrence) -> tuple[int, int, bool, bool, bool, int]:
    entry, run = each.entry, each.run
    return (
        -entry.critical,
        -entry.high,
        entry.complete,
        run.mode is Mode.QUICK,
        not run.model,
        -entry.result_id,
    )


def _aggravated(occurrences: Sequence[Occurrence]) -> datetime | None:
    gravest = max(each.gravity for each in occurrences)
    first = min((each.run for each in occurrences if each.gravity == gravest), key=lambda run: run.id)
    return first.finished if any(each.run.id < first.id for each in occurrences) else None


def _gravest_of_each_rule(concerns: Iterable[Concern]) -> tuple[Concern, ...]:
    found: dict[str, Concern] = {}
    for concern in sorted(concerns, key=lambda concern: -concern.severity.rank):
        found.setdefault(concern.rule, concern)
    return tuple(found.values())

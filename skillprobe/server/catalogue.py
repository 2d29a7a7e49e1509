"""An in-memory view of a run for the review pages: one item for each distinct skill."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import NamedTuple

from skillprobe.engine import tally
from skillprobe.engine.copies import for_copy
from skillprobe.model.report import Gap, SkillReport, TargetFailure
from skillprobe.model.review import Decision
from skillprobe.model.runs import Campaign, Copy, Entry, Link, Summary
from skillprobe.model.vocabulary import TIER_MEANING, Capability, Severity, Verdict
from skillprobe.server import schemas
from skillprobe.server.keywords import KeywordIndex
from skillprobe.server.schemas import Concern, Overview, RunInfo, SkillRow, Tally
from skillprobe.store import contents
from skillprobe.store.database import Store

_LISTED_ERRORS = 200


class ReportSummary(NamedTuple):
    """What a CatalogueItem needs of a report besides its Entry."""

    description: str
    concerns: tuple[Concern, ...]
    """The gravest finding of each rule, gravest first. Waived ones are left out."""
    gap: Gap | None
    hosts: frozenset[str]
    open_tags: tuple[str, ...]
    """Its unguarded tags, sorted."""


@dataclass(frozen=True, slots=True)
class CatalogueItem:
    entry: Entry
    sources: tuple[str, ...]
    occurrences: int
    """How often the run holds it. Content that was submitted twice under one name has one source."""
    report: ReportSummary

    def concern(self, rule: str | None = None) -> Concern | None:
        wanted = (
            c for c in self.report.concerns if (c.rule == rule if rule else c.severity is not Severity.INFO)
        )
        return next(wanted, None)

    @property
    def text(self) -> str:
        """The text that is embedded for semantic search."""
        return f"{self.entry.name.replace('-', ' ')}: {self.report.description}"


@dataclass
class Catalogue:
    run: RunInfo
    listings: dict[str, CatalogueItem]
    """By hash, the gravest first."""
    summary: Summary
    links: Sequence[Link]
    errors: Sequence[TargetFailure]

    @cached_property
    def keywords(self) -> KeywordIndex:
        return KeywordIndex(
            (key, each.entry.name, each.report.description) for key, each in self.listings.items()
        )

    @cached_property
    def campaigns(self) -> dict[str, Tally]:
        """The largest first."""
        labels = {campaign.id: _label(campaign) for campaign in self.summary.campaigns}
        return {each.key: each for each in self._tallies(labels, lambda entry: [entry.campaign])}

    def row(self, listing: CatalogueItem, decision: Decision | None, rule: str | None = None) -> SkillRow:
        entry = listing.entry
        return SkillRow(
            run=self.run.id,
            sha256=entry.sha256,
            name=entry.name,
            kind=entry.kind,
            plugin=entry.plugin,
            description=listing.report.description,
            verdict=entry.verdict,
            complete=entry.complete,
            tier=entry.tier,
            concern=listing.concern(rule),
            gap=listing.report.gap,
            campaign=self.campaigns[entry.campaign].label if entry.campaign else None,
            copies=len(listing.sources),
            downloads=entry.downloads,
            decision=decision,
        )

    def overview(self, decided: Mapping[str, Decision]) -> Overview:
        waiting = Counter(each.entry.verdict for key, each in self.listings.items() if key not in decided)
        return self._overview.model_copy(update={"undecided": _tally("undecided", "Undecided", waiting)})

    @cached_property
    def _overview(self) -> Overview:
        summary = self.summary
        total = _tally("all", "All", Counter(each.entry.verdict for each in self.listings.values()))
        tiers = {str(tier): f"{tier}, {meaning}" for tier, meaning in TIER_MEANING.items()}
        rules = {rule: rule for rule in (*summary.serious_rules, *summary.rules)}
        return Overview(
            run=self.run,
            total=total,
            undecided=total,
            tiers=self._tallies(tiers, lambda entry: [str(entry.tier)]),
            alignment=self._tallies({kind: kind for kind in summary.alignment}, lambda e: [e.alignment]),
            download_ranks=[
                _tally(str(b.first), f"{b.first:,} to {b.last:,}", b.verdicts) for b in summary.by_rank
            ],
            rules=self._tallies(rules, lambda entry: entry.rules),
            campaigns=tuple(self.campaigns.values()),
            errors=self.errors[:_LISTED_ERRORS],
        )

    def _tallies(
        self, labels: Mapping[str, str], keys_of: Callable[[Entry], Iterable[str | None]]
    ) -> list[Tally]:
        counts: defaultdict[str | None, Counter[Verdict]] = defaultdict(Counter)
        for listing in self.listings.values():
            for key in keys_of(listing.entry):
                counts[key][listing.entry.verdict] += 1
        return [_tally(key, label, counts[key]) for key, label in labels.items() if key in counts]

    @cached_property
    def graph(self) -> schemas.Graph:
        clusters = self.summary.graph.clusters
        neighbours = {
            cluster.tags: [
                other for at, other in enumerate(clusters) if at in cluster.feeds or here in other.feeds
            ]
            for here, cluster in enumerate(clusters)
        }
        reach = {tags: sum(other.skills for other in others) for tags, others in neighbours.items()}
        own = {tags for tags, others in neighbours.items() if any(other.tags == tags for other in others)}
        linked = {tag for link in self.links for tag in (link.source, link.sink)}
        skills = [
            schemas.GraphSkill(
                sha256=sha256,
                name=each.entry.name,
                verdict=each.entry.verdict,
                tags=tags,
                partners=reach[tags] - each.occurrences * (tags in own),
            )
            for sha256, each in self.listings.items()
            if (tags := tuple(tag for tag in each.report.open_tags if tag in linked)) in reach
        ]
        used = {tag for tags in reach for tag in tags}
        sources = {link.source for link in self.links}
        return schemas.Graph(
            size=self.summary.graph.figures,
            tags=[
                schemas.GraphTag(name=tag, side="source" if tag in sources else "sink")
                for tag in sorted(used)
            ],
            links=[
                schemas.GraphLink(**link._asdict()) for link in self.links if {link.source, link.sink} <= used
            ],
            skills=sorted(skills, key=lambda skill: -skill.partners),
        )


class CatalogueBuilder:
    """Gathers the skills of one run or of several. More can be added after `catalogue`."""

    def __init__(self, links: Sequence[Link]) -> None:
        self._links = links
        self._tally = tally.RunTally(links)
        self._reports: dict[tuple[int, str], ReportSummary] = {}

    def add(self, store: Store, entries: Sequence[Entry]) -> None:
        results = contents.load_results(store, [entry.result_id for entry in entries])
        for entry, (report, marks) in zip(entries, results, strict=True):
            skill = for_copy(report, entry)
            self._tally.add(Copy.of(entry), entry.result_id, skill, marks)
            self._reports[entry.result_id, skill.source] = _summarise(skill)

    def catalogue(self, run: RunInfo, errors: Sequence[TargetFailure] = ()) -> Catalogue:
        entries, summary = self._tally.close(audited=0, errors=len(errors), notices=(), usage=None)
        copies: defaultdict[str, list[Entry]] = defaultdict(list)
        for entry in entries:
            copies[entry.sha256].append(entry)
        listings = sorted(map(self._listing, copies.values()), key=lambda listing: listing.entry.position)
        return Catalogue(run, {each.entry.sha256: each for each in listings}, summary, self._links, errors)

    def _listing(self, copies: Sequence[Entry]) -> CatalogueItem:
        # Submitting content again, in quick mode or without a model, must not hide an earlier finding.
        shown = max(copies, key=lambda entry: (entry.critical > 0, entry.high > 0, entry.result_id))
        sources = tuple(dict.fromkeys(copy.source for copy in copies))
        # The tally renumbers its own entries when it next closes.
        return CatalogueItem(
            replace(shown), sources, len(copies), self._reports[shown.result_id, shown.source]
        )


def _summarise(skill: SkillReport) -> ReportSummary:
    concerns: dict[str, Concern] = {}
    for finding in skill.findings:
        if finding.waived is None and finding.rule not in concerns:
            concerns[finding.rule] = Concern(
                rule=finding.rule, severity=finding.severity, message=finding.message
            )
    return ReportSummary(
        skill.description,
        tuple(concerns.values()),
        next(iter(skill.gaps), None),
        frozenset(each.target.lower() for each in skill.behaviours if each.capability is Capability.NETWORK),
        tuple(sorted({tag.name for tag in skill.tags if not tag.guarded})),
    )


def _tally(key: str, label: str, counts: Mapping[Verdict, int]) -> Tally:
    return Tally(key=key, label=label, **{verdict.value: counts.get(verdict, 0) for verdict in Verdict})


def _label(campaign: Campaign) -> str:
    return next(iter((*campaign.hosts, *campaign.payloads)), campaign.id)

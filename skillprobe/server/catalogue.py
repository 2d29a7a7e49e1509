"""An in-memory view of a run for the review pages: one item for each distinct skill."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from skillprobe.engine import tally
from skillprobe.engine.copies import for_copy
from skillprobe.model.report import TargetFailure
from skillprobe.model.runs import Copy, Link, Run, RunEntry, Summary
from skillprobe.model.vocabulary import TIER_MEANING, Verdict
from skillprobe.server.keywords import KeywordIndex
from skillprobe.server.listings import CatalogueItem, Occurrence, ReportSummary
from skillprobe.server.schemas import RunInfo, RunOverview, Tally
from skillprobe.store import contents
from skillprobe.store.database import Store

_LISTED_ERRORS = 200


class Submitted(NamedTuple):
    """What one job audited."""

    sha256: str | None
    """That of its only skill, or of the whole upload. None if an earlier release left the rest unrecorded."""
    members: tuple[str, ...]
    """The skills and plugins within an upload."""

    @classmethod
    def of(cls, run: Run, entries: Sequence[RunEntry]) -> "Submitted":
        members = tuple(dict.fromkeys(entry.sha256 for entry in entries if entry.kind != "upload"))
        if upload := next((entry.sha256 for entry in entries if entry.kind == "upload"), None):
            return cls(upload, members)
        is_alone = len(entries) == 1 and run.summary is not None and not run.summary.errors
        return cls(members[0], ()) if is_alone else cls(None, members)


@dataclass
class Catalogue:
    run: RunInfo
    listings: dict[str, CatalogueItem]
    """By hash, the gravest first."""
    summary: Summary
    links: Sequence[Link]
    errors: Sequence[TargetFailure]
    submitted: Mapping[int, Submitted]
    """By the run of each job. Empty for a scan."""

    @cached_property
    def keywords(self) -> KeywordIndex:
        return KeywordIndex(
            (key, each.entry.name, each.report.description) for key, each in self.listings.items()
        )

    @cached_property
    def campaigns(self) -> dict[str, Tally]:
        """The largest first. Copies of one content are one row here, and so no campaign."""
        labels = {campaign.id: campaign.label for campaign in self.summary.campaigns}
        tallies = self._tallies(labels, lambda entry: [entry.campaign])
        return {each.key: each for each in tallies if each.approved + each.conditional + each.rejected > 1}

    @cached_property
    def members(self) -> dict[str, tuple[str, ...]]:
        """The skills and plugins of each upload."""
        return {sent.sha256: sent.members for sent in self.submitted.values() if sent.sha256 and sent.members}

    @cached_property
    def only_within(self) -> dict[str, list[str]]:
        """The uploads of each skill that has never been submitted alone."""
        alone = {sent.sha256 for sent in self.submitted.values()}
        uploads: dict[str, list[str]] = {}
        for upload, members in self.members.items():
            for member in set(members) - alone:
                uploads.setdefault(member, []).append(upload)
        return uploads

    @cached_property
    def overview(self) -> RunOverview:
        """As it is before any decision."""
        summary = self.summary
        total = tally_of("all", "All", Counter(each.entry.verdict for each in self.listings.values()))
        tiers = {str(tier): f"{tier}, {meaning}" for tier, meaning in TIER_MEANING.items()}
        rules = {rule: rule for rule in (*summary.serious_rules, *summary.rules)}
        return RunOverview(
            run=self.run,
            total=total,
            copies=tally_of("copies", "With copies", summary.verdicts),
            undecided=total,
            waiting=0,
            admissions={},
            tiers=self._tallies(tiers, lambda entry: [str(entry.tier)]),
            alignment=self._tallies({kind: kind for kind in summary.alignment}, lambda e: [e.alignment]),
            download_ranks=[
                tally_of(str(b.first), f"{b.first:,} to {b.last:,}", b.verdicts) for b in summary.by_rank
            ],
            rules=self._tallies(rules, lambda entry: entry.rules),
            campaigns=tuple(self.campaigns.values()),
            errors=self.errors[:_LISTED_ERRORS],
        )

    def _tallies(
        self, labels: Mapping[str, str], keys_of: Callable[[RunEntry], Iterable[str | None]]
    ) -> list[Tally]:
        counts: defaultdict[str | None, Counter[Verdict]] = defaultdict(Counter)
        for listing in self.listings.values():
            for key in keys_of(listing.entry):
                counts[key][listing.entry.verdict] += 1
        return [tally_of(key, label, counts[key]) for key, label in labels.items() if key in counts]


class CatalogueBuilder:
    """Gathers the skills of one run or of several. More can be added after `catalogue`."""

    def __init__(self, links: Sequence[Link], *, of_jobs: bool = False) -> None:
        self._links, self._of_jobs = links, of_jobs
        self._tally = tally.RunTally(links)
        self._seen: dict[tuple[int, str], tuple[ReportSummary, Run]] = {}
        self._submitted: dict[int, Submitted] = {}
        self._items: dict[str, tuple[object, CatalogueItem]] = {}

    def add(self, store: Store, queues: Sequence[tuple[Run, Sequence[RunEntry]]]) -> None:
        listed = [(run, entry) for run, entries in queues for entry in entries]
        results = contents.load_results(store, [entry.result_id for _, entry in listed])
        for (run, entry), (report, marks) in zip(listed, results, strict=True):
            skill = for_copy(report, entry)
            self._tally.add(Copy.of(entry), entry.result_id, skill, marks)
            self._seen[entry.result_id, skill.source] = ReportSummary.of(skill), run
        if self._of_jobs:
            self._submitted |= {run.id: Submitted.of(run, entries) for run, entries in queues}

    def catalogue(self, run: RunInfo, errors: Sequence[TargetFailure] = ()) -> Catalogue:
        entries, summary = self._tally.close(audited=0, errors=len(errors), notices=(), usage=None)
        by_content: defaultdict[str, list[RunEntry]] = defaultdict(list)
        for entry in entries:
            by_content[entry.sha256].append(entry)
        listings = {sha256: self._item(each) for sha256, each in by_content.items()}
        return Catalogue(run, listings, summary, self._links, errors, dict(self._submitted))

    def _item(self, entries: Sequence[RunEntry]) -> CatalogueItem:
        """Each job makes a new catalogue, in which most items only move."""
        first, state = entries[0], [each.campaign for each in entries]
        if (kept := self._items.get(first.sha256)) is None or kept[0] != state:
            occurrences = [Occurrence(each, *self._seen[each.result_id, each.source]) for each in entries]
            kept = self._items[first.sha256] = state, CatalogueItem.of(occurrences)
        kept[1].entry.position = first.position
        return kept[1]


def tally_of(key: str, label: str, counts: Mapping[Verdict, int]) -> Tally:
    return Tally(key=key, label=label, **{verdict.value: counts.get(verdict, 0) for verdict in Verdict})

"""Reads stored runs back."""

from collections.abc import Iterator, Sequence
from functools import cached_property

from skillprobe.engine.copies import for_copy
from skillprobe.model.errors import SkillProbeError
from skillprobe.model.report import Report, SinceBaseline, SkillReport, TargetFailure
from skillprobe.model.runs import Overview, QueueItem, RunEntry
from skillprobe.model.vocabulary import Verdict
from skillprobe.store import contents, runs
from skillprobe.store.database import Store


class StoredRun:
    """A finished run: the one with this id, or the latest scan."""

    def __init__(self, store: Store, run_id: int | None = None) -> None:
        run = (
            next(iter(runs.finished_scans(store, 1)), None) if run_id is None else runs.get_run(store, run_id)
        )
        if run is None:
            missing = "no finished run" if run_id is None else f"no run {run_id}"
            raise SkillProbeError(f"the store {store.name} has {missing}; see 'skillprobe runs list'")
        if run.summary is None:
            raise SkillProbeError(f"run {run.id} has not finished; if it was stopped, give its command again")
        self.store, self.run, self.summary = store, run, run.summary
        self.baseline: SinceBaseline | None = None
        """Set by the caller. A comparison is no part of the stored run."""

    @cached_property
    def queue(self) -> list[RunEntry]:
        return runs.queue(self.store, self.run.id)

    @cached_property
    def errors(self) -> list[TargetFailure]:
        return runs.errors_of(self.store, self.run.id)

    def skills(self) -> Iterator[SkillReport]:
        """By source, a few in memory at a time."""
        return reports_of(self.store, sorted(self.queue, key=lambda entry: entry.source))

    def overview(self, length: int) -> Overview:
        """With the head of the queue, where one skill stands for all of its campaign and verdict."""
        alike: dict[tuple[str, Verdict], list[RunEntry]] = {}
        for entry in self.queue:
            if entry.queued:
                alike.setdefault((entry.campaign or entry.source, entry.verdict), []).append(entry)
        groups = list(alike.values())[:length]
        skills = reports_of(self.store, [group[0] for group in groups])
        queue = [
            QueueItem(group[0], skill, len(group) - 1) for group, skill in zip(groups, skills, strict=True)
        ]
        related = _related(self.queue)[:length]
        return Overview(self.run, self.summary, queue, self.errors, self.store.kept, related, self.baseline)

    def outline(self) -> Report:
        """The report without its skills."""
        return Report(
            verdict=self.summary.verdict,
            skills=(),
            risk_graph=self.summary.graph.figures,
            errors=self.errors,
            notices=self.summary.notices,
            baseline=self.baseline,
            mode=self.run.mode,
            model=self.run.model,
            usage=self.summary.usage,
        )

    def report(self) -> Report:
        return self.outline().model_copy(update={"skills": tuple(self.skills())})


def _related(queue: Sequence[RunEntry]) -> list[RunEntry]:
    """Altered copies and marked skills. One rejected copy stands for its campaign."""
    shown: dict[str, RunEntry] = {}
    for entry in sorted((entry for entry in queue if entry.relations), key=_most_telling):
        if entry.verdict is not Verdict.REJECTED:
            shown.setdefault(entry.sha256, entry)
        elif entry.relations[0].alteration:
            shown.setdefault(entry.campaign or entry.sha256, entry)
    return list(shown.values())


def _most_telling(entry: RunEntry) -> tuple[bool, bool, int, int]:
    """Marked skills that no rule rejects, then copies that bring something new: worst, least changed."""
    alteration = entry.relations[0].alteration
    marked = entry.verdict is not Verdict.REJECTED and any(each.indicator for each in entry.relations)
    if marked or alteration is None:
        return False, False, 0, entry.position
    return True, not alteration.adds, -entry.verdict.rank, alteration.lines_added + alteration.lines_removed


def reports_of(store: Store, entries: Sequence[RunEntry]) -> Iterator[SkillReport]:
    results = contents.load_results(store, [entry.result_id for entry in entries])
    for entry, (report, _) in zip(entries, results, strict=True):
        yield for_copy(report, entry)

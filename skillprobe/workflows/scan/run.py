"""Scans many unrelated skills: reads them all, audits each content that has no result yet, sums up."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass, replace
from functools import partial
from typing import TYPE_CHECKING

from skillprobe.engine.identity import engine_identity
from skillprobe.engine.relations import added_places
from skillprobe.jobs.job import AuditJob
from skillprobe.jobs.pool import usable_cores
from skillprobe.jobs.runners import InProcessRunner, PoolRunner, Runner, StoredSkills
from skillprobe.model.assessment import AuditOptions
from skillprobe.model.errors import SkillProbeError
from skillprobe.model.report import Report
from skillprobe.model.runs import CostEstimate
from skillprobe.store import contents, runs
from skillprobe.store.completions import Completion
from skillprobe.store.database import Store, open_store
from skillprobe.workflows.inside import refuse_config_in_targets, refuse_config_inside
from skillprobe.workflows.scan.history import StoredRun
from skillprobe.workflows.scan.judging import choose_for_model, estimate_run, open_batch_rounds
from skillprobe.workflows.scan.originals import find_copies, with_known
from skillprobe.workflows.scan.reading import read_targets
from skillprobe.workflows.scan.recording import Inventory, Waive, close_run, new_run
from skillprobe.workflows.scan.settings import ScanSettings, Stage

if TYPE_CHECKING:
    from skillprobe.judge import ModelJudge
    from skillprobe.judge.batch_rounds import BatchRounds


def scan(
    targets: Sequence[str],
    options: AuditOptions,
    *,
    jobs: int | None = None,
    cache: bool = True,
    store: str | None = None,
    waive: Waive | None = None,
) -> Report:
    """Audits each skill in the targets on its own, on every core, and keeps the run in the store."""
    settings = ScanSettings(jobs=jobs, cache=cache, waive=waive)
    with open_store(store, or_temporary=settings.warn) as opened:
        return scan_into(opened, targets, options, settings).report()


def scan_into(
    store: Store, targets: Sequence[str], options: AuditOptions, settings: ScanSettings
) -> StoredRun:
    """As `scan`, but leaves the reports in the store, to be read a few at a time."""
    refuse_config_in_targets(options.config, targets)
    judge = rounds = known = None
    if options.known_dirs:
        from skillprobe.workflows.known import KnownSkills

        known = KnownSkills(options)
    if options.model is not None:
        from skillprobe.judge import open_judge

        judge = open_judge(
            options.model,
            max_cost=settings.max_cost,
            max_tokens=settings.max_tokens,
            cache=settings.cache,
            one_call=True,
            exchange=settings.exchange,
        )
        rounds = open_batch_rounds(options.model, settings)
    runner = _static_runner(store, settings)
    static = options.model_copy(update={"model": None})
    job = AuditJob(static, engine_identity(static))
    run = new_run(store, targets, options, job.engine, fresh=not settings.cache)
    # Whatever will be audited is stored anew, so that no verdict rests on an old copy of its files.
    audited_before = contents.cached_results(store, job.engine) if settings.cache else {}
    found = read_targets(store, targets, options, settings, frozenset(audited_before))
    refuse_config_inside(options.config, found.copies)
    scan = _Scan(store, runs.start_run(store, run), run.series, found, settings)
    results, audited = scan.complete("Auditing", job, runner, found.sizes)
    found.originals = find_copies(store, job.engine, found, results)
    if known is not None:
        found.originals = with_known(store, known, found, results)
        found.errors |= {error.source: error.message for error in known.errors}
    if judge is not None:
        chosen = choose_for_model(store, results, settings.spare, found)
        judged, asked = scan.ask(options, judge, rounds, chosen)
        if judge.budget_spent:
            settings.warn("the limit on the model was reached; give the same command again to go on")
        results = {sha256: result for sha256, result in results.items() if sha256 not in chosen} | judged
        audited |= asked
    usage = judge.usage if judge else None
    return close_run(
        store,
        scan.run_id,
        run.links,
        found,
        results,
        len(audited),
        usage,
        settings.waive,
        options.config,
        known.flagged if known else None,
    )


def estimate(
    store: Store, targets: Sequence[str], options: AuditOptions, settings: ScanSettings
) -> CostEstimate:
    """Scans without the model, then works out what asking it would use. Nothing is sent to it."""
    from skillprobe.judge import open_estimator

    if options.model is None:
        raise SkillProbeError("--estimate needs --model")
    estimator = open_estimator(options.model, one_call=True, cache=settings.cache)
    static = scan_into(
        store, targets, options.model_copy(update={"model": None}), replace(settings, waive=None)
    )
    return estimate_run(static, estimator, options, settings)


def _static_runner(store: Store, settings: ScanSettings) -> Runner:
    if settings.queue is None:
        return PoolRunner(settings.jobs or usable_cores(), settings.timeout)
    from skillprobe.jobs.cluster import CeleryRunner

    if not store.kept:
        raise SkillProbeError("--queue needs a store that the workers share: give --store")
    return CeleryRunner(settings.queue, settings.timeout, settings.warn, fresh=not settings.cache)


@dataclass(frozen=True)
class _Scan:
    store: Store
    run_id: int
    series: str
    found: Inventory
    settings: ScanSettings

    def complete(
        self, stage: Stage, job: AuditJob, runner: Runner, hashes: Collection[str]
    ) -> tuple[dict[str, int], set[str]]:
        """The id of each hash's result, from the cache or made now, and which were made now."""
        resuming = None if self.settings.cache else self.series
        cached = partial(contents.cached_results, self.store, job.engine, resuming=resuming)
        results = cached()
        # The largest first, or the scan could end with one core on a large skill and the others idle.
        wanted = sorted(set(hashes).difference(results), key=lambda each: (-self.found.sizes[each], each))
        errors: dict[str, str | None] = {}

        def on_done(completion: Completion) -> None:
            errors[completion.sha256] = completion.error
            self.settings.on_progress(stage, len(errors), len(wanted))

        if wanted:
            self.settings.on_progress(stage, 0, len(wanted))
            runner.run(job, StoredSkills(self.store, self.run_id, wanted), on_done)
            results = cached() | contents.results_of_run(self.store, self.run_id, job.engine)
            for copy in self.found.copies.values():
                if (error := errors.get(copy.sha256)) is not None and copy.sha256 not in results:
                    self.found.add_error(copy.source, error)
        return {sha256: results[sha256] for sha256 in hashes if sha256 in results}, results.keys() & wanted

    def ask(
        self, options: AuditOptions, judge: "ModelJudge", rounds: "BatchRounds | None", hashes: set[str]
    ) -> tuple[dict[str, int], set[str]]:
        """As `complete`, with a model. In this process even with a queue, so that one budget covers all."""
        from skillprobe.judge.abridging import abridging_notices

        added = {h: places for h, each in self.found.originals.items() if (places := added_places(each))}
        runner = InProcessRunner(judge, added)
        # A copy's result is cached apart, or one from before its original was seen would be reused.
        groups = {judge.identity: hashes - added.keys(), f"{judge.identity} added": hashes & added.keys()}
        jobs = [(AuditJob(options, engine_identity(options, key)), group) for key, group in groups.items()]
        judged: dict[str, int] = {}
        asked: set[str] = set()
        while True:
            for job, group in jobs:
                results, made = self.complete("Judging", job, runner, group)
                judged, asked = judged | results, asked | made
            if not (rounds and rounds.answer_open_questions()):
                break
            judged = {}
            for job, _ in jobs:
                contents.drop_unreusable_results(self.store, self.run_id, job.engine)
        reports = (skill for skill, _ in contents.load_results(self.store, [*judged.values()]))
        self.found.notices += abridging_notices(reports)
        return judged, asked

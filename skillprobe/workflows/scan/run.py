"""Scans many unrelated skills: reads them all, audits each content that has no result yet, sums up."""

from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from dataclasses import replace
from functools import partial

from skillprobe.engine.identity import engine_identity
from skillprobe.ingest import SkillRef, discover
from skillprobe.jobs.pool import Failed, Pool, can_fork, usable_cores
from skillprobe.jobs.tasks import SKILLS_A_PASS, AuditSkills, ReadSkill, audit_all
from skillprobe.model.assessment import AuditOptions
from skillprobe.model.errors import SkillProbeError, TargetError
from skillprobe.model.report import Report
from skillprobe.model.runs import Estimate
from skillprobe.store import contents, runs
from skillprobe.store.batches import Batch
from skillprobe.store.database import Store, open_store
from skillprobe.store.packing import PackedResult, PackedVersion
from skillprobe.workflows.scan.context import ScanSettings, Work
from skillprobe.workflows.scan.history import StoredRun
from skillprobe.workflows.scan.recording import Found, close_run, new_run

Pass = Callable[[Work, Sequence[str]], Mapping[str, str]]
"""Stores a result for each of some contents, and returns why there is none for those that failed."""

_READ_SECONDS = 900.0
_READ_CHUNK = 8
_PASSES_A_WORKER = 8


def scan(
    targets: Sequence[str],
    options: AuditOptions,
    *,
    jobs: int | None = None,
    cache: bool = True,
    store: str | None = None,
) -> Report:
    """Audits each skill in the targets on its own, on every core, and keeps the run in the store."""
    settings = ScanSettings(jobs=jobs, cache=cache)
    with open_store(store, or_temporary=settings.warn) as opened:
        return scan_into(opened, targets, options, settings).report()


def scan_into(
    store: Store, targets: Sequence[str], options: AuditOptions, settings: ScanSettings
) -> StoredRun:
    """As `scan`, but leaves the reports in the store, to be read a few at a time."""
    judging = None
    if options.model is not None:
        from skillprobe.workflows.scan.judging import Judging

        judging = Judging(options.model, settings)
    audit: Pass = _audit_here
    if settings.queue is not None:
        from skillprobe.jobs.cluster import Dispatcher

        audit = Dispatcher(settings.queue, store)
    static = options.model_copy(update={"model": None})
    engine = engine_identity(static)
    run = new_run(store, targets, options, engine, fresh=not settings.cache)
    # Whatever will be audited is stored anew, so that no verdict rests on an old copy of its files.
    audited_before = contents.cached_results(store, engine) if settings.cache else {}
    found = _read(store, targets, options, settings, frozenset(audited_before))
    work = Work(store, runs.start_run(store, run), engine, static, settings)
    results, audited = _complete(work, run.series, found, found.sizes, audit)
    if judging is not None:
        work = replace(work, options=options, engine=engine_identity(options, judging.identity))
        unspared = judging.choose(store, results, found.notices)
        judged, asked = _complete(work, run.series, found, unspared, judging)
        results = {sha256: result for sha256, result in results.items() if sha256 not in unspared} | judged
        audited |= asked
    usage = judging.usage if judging else None
    return close_run(store, work.run_id, run.links, found, results, len(audited), usage, settings.waive)


def estimate(store: Store, targets: Sequence[str], options: AuditOptions, settings: ScanSettings) -> Estimate:
    """Scans without the model, then works out what asking it would use. Nothing is sent to it."""
    from skillprobe.judge import open_estimator
    from skillprobe.workflows.scan.judging import estimate_run

    if options.model is None:
        raise SkillProbeError("--estimate needs --model")
    estimator = open_estimator(options.model)
    static = scan_into(
        store, targets, options.model_copy(update={"model": None}), replace(settings, waive=None)
    )
    return estimate_run(static, estimator, options, settings)


def _read(
    store: Store, targets: Sequence[str], options: AuditOptions, settings: ScanSettings, known: frozenset[str]
) -> Found:
    """Hashes every skill, and stores the files of those not `known`. Raises if none could be read."""
    found = Found()

    def refs() -> Iterator[SkillRef]:
        for ref in discover(targets, top=settings.top, fetch_plugins=options.fetch_plugins):
            if isinstance(ref, TargetError):
                found.add_error(ref.source, ref.reason)
            else:
                yield ref

    pool = Pool(ReadSkill(known), settings.jobs or usable_cores(), _READ_SECONDS)
    with pool, Batch[PackedVersion](partial(contents.put_versions, store)) as batch:
        for ref, read in pool.map(refs(), chunk=_READ_CHUNK):
            if isinstance(read, Failed):
                found.add_error(ref.source, read.reason)
                continue
            if read.version is not None and read.copy.sha256 not in found.sizes:
                batch.add(read.version, len(read.version.content))
            found.copies[read.copy.source] = read.copy
            found.sizes[read.copy.sha256] = read.size
            settings.on_progress("Reading", len(found.copies), None)
    if not found.copies:
        errors = [f"{source}: {reason}" for source, reason in sorted(found.errors.items())]
        more = f" (and {len(errors) - 1} more)" if len(errors) > 1 else ""
        raise SkillProbeError(f"{errors[0]}{more}" if errors else "no skill was found")
    return found


def _complete(
    work: Work, series: str, found: Found, hashes: Collection[str], make: Pass
) -> tuple[dict[str, int], set[str]]:
    """The id of each content's result, from the cache or made now, and which were made now."""
    cached = partial(
        contents.cached_results, work.store, work.engine, resuming=None if work.settings.cache else series
    )
    results = cached()
    # The largest first, or the scan could end with one core on a large skill and the others idle.
    wanted = sorted(set(hashes).difference(results), key=lambda sha256: (-found.sizes[sha256], sha256))
    if wanted:
        failures = make(work, wanted)
        results = cached() | contents.results_of_run(work.store, work.run_id, work.engine)
        for copy in found.copies.values():
            if copy.sha256 in failures and copy.sha256 not in results:
                found.add_error(copy.source, failures[copy.sha256])
    return {sha256: results[sha256] for sha256 in hashes if sha256 in results}, results.keys() & wanted


def _audit_here(work: Work, wanted: Sequence[str]) -> dict[str, str]:
    settings = work.settings
    settings.on_progress("Auditing", 0, len(wanted))
    task = AuditSkills(work.options, work.engine)
    if can_fork() and len(wanted) > 1:
        task.warm_up()
    failures = {}
    jobs = settings.jobs or usable_cores()
    pool = Pool(task, jobs, settings.timeout)
    together = min(SKILLS_A_PASS, len(wanted) // (jobs * _PASSES_A_WORKER))
    outcomes = audit_all(pool, contents.packed_versions(work.store, wanted), together)
    with (
        pool,
        Batch[PackedResult](partial(contents.put_results, work.store, work.run_id, work.engine)) as batch,
    ):
        for done, (sha256, result) in enumerate(outcomes, 1):
            if isinstance(result, Failed):
                failures[sha256] = result.reason
            else:
                batch.add(result, len(result.report))
            settings.on_progress("Auditing", done, len(wanted))
    return failures

"""Scans many unrelated skills: reads them all, audits each content that has no result yet, sums up."""

import logging
import os
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import partial
from typing import Literal

from skillprobe.engine.identity import engine_identity
from skillprobe.ingest import SkillRef, discover
from skillprobe.model.assessment import AuditOptions
from skillprobe.model.errors import SkillProbeError, TargetError
from skillprobe.model.report import Report
from skillprobe.store import contents, runs
from skillprobe.store.batches import Batch
from skillprobe.store.database import Store, open_store
from skillprobe.store.packing import PackedResult, PackedVersion
from skillprobe.workflows.jobs import AuditSkill, ReadSkill
from skillprobe.workflows.pool import Failed, Pool, can_fork, usable_cores
from skillprobe.workflows.recording import Found, close_run, new_run
from skillprobe.workflows.runs import StoredRun

Stage = Literal["Reading", "Auditing", "Judging"]
OnProgress = Callable[[Stage, int, int | None], None]
"""Told the stage, how many skills it has done, and how many it has in all if that is known yet."""

SKILL_SECONDS = 120.0
_READ_SECONDS = 900.0
_READ_CHUNK = 8


@dataclass(frozen=True)
class ScanSettings:
    """How a scan is carried out."""

    jobs: int | None = None
    cache: bool = True
    top: int | None = None
    timeout: float = SKILL_SECONDS
    on_progress: OnProgress = lambda *_: None


def scan(
    targets: Sequence[str | os.PathLike[str]],
    options: AuditOptions | None = None,
    *,
    jobs: int | None = None,
    cache: bool = True,
    store: str | None = None,
    top: int | None = None,
) -> Report:
    """Audits each skill in the targets on its own, on every core, and keeps the run in the store."""
    settings = ScanSettings(jobs=jobs, cache=cache, top=top)
    with open_store(store, or_temporary=logging.getLogger("skillprobe").warning) as opened:
        return scan_into(opened, list(map(os.fspath, targets)), options or AuditOptions(), settings).report()


def scan_into(
    store: Store, targets: Sequence[str], options: AuditOptions, settings: ScanSettings
) -> StoredRun:
    """As `scan`, but leaves the reports in the store, to be read a few at a time."""
    engine = engine_identity(options)
    run = new_run(store, targets, options, engine, fresh=not settings.cache)
    found = read_targets(store, targets, settings)
    run_id = runs.start_run(store, run)
    results = contents.cached_results(store, engine, resuming=None if settings.cache else run.series)
    # The largest first, or the scan could end with one core on a large skill and the others idle.
    wanted = sorted(found.sizes.keys() - results.keys(), key=lambda sha256: (-found.sizes[sha256], sha256))
    failures = _audit(store, run_id, engine, wanted, options, settings)
    results |= contents.results_of_run(store, run_id, engine)
    for copy in found.copies.values():
        if copy.sha256 in failures:
            found.add_error(copy.source, failures[copy.sha256])
    return close_run(store, run_id, run.links, found, results, len(wanted) - len(failures))


def read_targets(store: Store, targets: Sequence[str], settings: ScanSettings) -> Found:
    """Hashes every skill, and stores the files of those that are new. Raises if none could be read."""
    found = Found()

    def refs() -> Iterator[SkillRef]:
        for ref in discover(targets, **({"top": settings.top} if settings.top else {})):
            if isinstance(ref, TargetError):
                found.add_error(ref.source, ref.reason)
            else:
                yield ref

    pool = Pool(ReadSkill(contents.known_hashes(store)), settings.jobs or usable_cores(), _READ_SECONDS)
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


def _audit(
    store: Store,
    run_id: int,
    engine: str,
    wanted: Sequence[str],
    options: AuditOptions,
    settings: ScanSettings,
) -> dict[str, str]:
    """Stores a result for each content, and returns why there is none for the rest."""
    if not wanted:
        return {}
    settings.on_progress("Auditing", 0, len(wanted))
    task = AuditSkill(options)
    if can_fork():
        task.warm_up()
    failures = {}
    versions = (PackedVersion(*content) for content in contents.packed_contents(store, wanted))
    pool = Pool(task, settings.jobs or usable_cores(), settings.timeout)
    with pool, Batch[PackedResult](partial(contents.put_results, store, run_id, engine)) as batch:
        for done, (version, result) in enumerate(pool.map(versions), 1):
            if isinstance(result, Failed):
                failures[version.sha256] = result.reason
            else:
                batch.add(result, len(result.report))
            settings.on_progress("Auditing", done, len(wanted))
    return failures

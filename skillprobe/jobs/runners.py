"""Runs an AuditJob on skills in the store, on this machine."""

import threading
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import partial
from typing import TYPE_CHECKING, NamedTuple, Protocol

from skillprobe.jobs.job import AuditJob, pack_result
from skillprobe.jobs.pool import Failed, Pool, can_fork
from skillprobe.model.facts import Place
from skillprobe.model.report import TargetFailure
from skillprobe.store import contents
from skillprobe.store.batches import Batch
from skillprobe.store.completions import Completion
from skillprobe.store.database import Store
from skillprobe.store.packing import PackedResult, PackedVersion, unpack_bundle, unpacked_size
from skillprobe.support.threads import map_concurrently

if TYPE_CHECKING:
    from skillprobe.judge import ModelJudge

BATCH_SKILLS = 16
_BATCH_BYTES = 300_000
_BATCHES_PER_WORKER = 8

OnDone = Callable[[Completion], None]


class StoredSkills(NamedTuple):
    """A job's input, and the run that gets its results."""

    store: Store
    run_id: int
    hashes: Sequence[str]


class Runner(Protocol):
    def run(self, job: AuditJob, skills: StoredSkills, on_done: OnDone) -> None:
        """Calls `on_done` once for each skill. On return, each has a stored result or had an error."""


@dataclass(frozen=True)
class InProcessRunner:
    """Asks a model, from threads. There is no time limit, so it is for skills that have passed a pool."""

    judge: "ModelJudge"
    added: Mapping[str, Sequence[Place]] = field(default_factory=dict)
    """For the hash of each altered copy, the lines to point the model at."""

    def run(self, job: AuditJob, skills: StoredSkills, on_done: OnDone) -> None:
        from skillprobe.graph import Inspection

        job.pipeline.compile()
        # A temporary store has one connection for all threads.
        lock = threading.Lock()

        def audit(sha256: str) -> None:
            with lock:
                [version] = contents.packed_versions(skills.store, [sha256])
            inspection = Inspection(unpack_bundle(version.content))
            if sha256 in self.added:
                inspection.profile.added = self.added[sha256]
            report = job.run(inspection, self.judge)
            with lock:
                if isinstance(report, TargetFailure):
                    on_done(Completion(sha256, report.message))
                else:
                    result = pack_result(report, inspection)
                    contents.put_results(skills.store, skills.run_id, job.engine, [result])
                    on_done(Completion(sha256))

        map_concurrently(audit, skills.hashes, self.judge.concurrency, self.judge.stop)


@dataclass(frozen=True)
class PoolRunner:
    workers: int
    timeout: float

    def run(self, job: AuditJob, skills: StoredSkills, on_done: OnDone) -> None:
        if can_fork() and len(skills.hashes) > 1:
            job.warm_up()
        batch_size = min(BATCH_SKILLS, len(skills.hashes) // (self.workers * _BATCHES_PER_WORKER))
        with Pool(job, self.workers, self.timeout) as pool:
            run_batches(pool, job, skills, on_done, batch_size)


def run_batches(
    pool: Pool[Sequence[PackedVersion], list[PackedResult]],
    job: AuditJob,
    skills: StoredSkills,
    on_done: OnDone,
    batch_size: int,
) -> None:
    """As `Runner.run`, on a pool whose task is `job`. A batch that fails is retried one skill at a time."""
    first_round = _batches(contents.packed_versions(skills.store, skills.hashes), batch_size)
    retries: list[list[PackedVersion]] = []
    with Batch[PackedResult](
        partial(contents.put_results, skills.store, skills.run_id, job.engine)
    ) as writer:
        for batches in (first_round, retries):
            for batch, outcome in pool.map(batches):
                if not isinstance(outcome, Failed):
                    for result in outcome:
                        writer.add(result, len(result.report))
                        on_done(Completion(result.sha256))
                elif len(batch) == 1:
                    on_done(Completion(batch[0].sha256, outcome.reason))
                else:
                    retries += ([version] for version in batch)


def _batches(versions: Iterable[PackedVersion], batch_size: int) -> Iterator[list[PackedVersion]]:
    batch: list[PackedVersion] = []
    size = 0
    for version in versions:
        batch.append(version)
        size += unpacked_size(version.content)
        if len(batch) >= batch_size or size >= _BATCH_BYTES:
            yield batch
            batch, size = [], 0
    if batch:
        yield batch

"""A machine that audits for scans elsewhere.

Celery runs each job in a thread, and the thread has the audit done by a process of its own. So a skill
that hangs or crashes is handled just as in a local scan, and Celery never sees it.
"""

import logging
import os
import socket
import threading
from collections.abc import Callable, Hashable, Sequence
from importlib import import_module
from pathlib import Path
from typing import Any

from skillprobe.engine.identity import engine_identity
from skillprobe.jobs.cluster import AUDIT_TASK, AuditJob, connect
from skillprobe.jobs.pool import Failed, Pool, usable_cores
from skillprobe.jobs.tasks import SKILLS_A_PASS, AuditSkills, audit_all, pipeline_for
from skillprobe.model.assessment import SKILL_SECONDS, AuditOptions
from skillprobe.model.errors import SkillProbeError
from skillprobe.store import contents, runs
from skillprobe.store.database import Store, StoreError
from skillprobe.store.receipts import Receipt, leave_receipts

_log = logging.getLogger("skillprobe.worker")
_current: "Worker | None" = None


class Worker:
    def __init__(self, store: Store, options: AuditOptions) -> None:
        self.store, self.options = store, options
        self._pools: dict[int, tuple[Hashable, Pool[Any, Any]]] = {}

    def pool(self, task: Callable[[Any], Any], timeout: float | None = None) -> Pool[Any, Any]:
        """This thread's process. It is kept for as long as the task stays the same."""
        thread, key = threading.get_ident(), (task, timeout)
        if thread in self._pools and self._pools[thread][0] != key:
            self._pools.pop(thread)[1].close()
        if thread not in self._pools:
            self._pools[thread] = key, Pool(task, 1, timeout or SKILL_SECONDS)
        return self._pools[thread][1]

    def close(self) -> None:
        for _, pool in self._pools.values():
            pool.close()

    def audit(self, job: AuditJob) -> None:
        """A fault of the store leaves no receipt, so the scan sends the job again."""
        try:
            if runs.engine_of(self.store, job.run_id) != job.engine:
                raise StoreError(f"the store {self.store.name} is not that of the scan")
            leave_receipts(self.store, job.run_id, self._receipts(job))
        except StoreError as error:
            _log.error("run %d: %s", job.run_id, error)

    def _receipts(self, job: AuditJob) -> Sequence[Receipt]:
        try:
            receipts = self._audit(job)
        except StoreError:
            raise
        except SkillProbeError as error:
            _log.error("run %d: %s", job.run_id, error)
            return [Receipt(sha256, str(error), fatal=True) for sha256 in job.hashes]
        _log.info("run %d: finished %d", job.run_id, len(receipts))
        return receipts

    def _audit(self, job: AuditJob) -> Sequence[Receipt]:
        options = self.options.model_copy(update={"mode": job.mode})
        if engine_identity(options) != job.engine:
            raise SkillProbeError(
                "its version of SkillProbe or Python, its gates, or its --auditors, --policies or --osv "
                "differ from the scan's"
            )
        done = contents.results_of_run(self.store, job.run_id, job.engine, job.hashes)
        if not job.fresh:
            done |= contents.cached_results(self.store, job.engine, among=job.hashes)
        receipts, results = [Receipt(sha256) for sha256 in done], []
        versions = contents.packed_versions(self.store, [h for h in job.hashes if h not in done])
        pool = self.pool(AuditSkills(options, job.engine), job.timeout)
        for sha256, result in audit_all(pool, versions, SKILLS_A_PASS):
            if isinstance(result, Failed):
                receipts.append(Receipt(sha256, result.reason))
            else:
                receipts.append(Receipt(sha256))
                results.append(result)
        if results:
            contents.put_results(self.store, job.run_id, job.engine, results)
        return receipts


def current() -> Worker:
    assert _current is not None, "not in a worker"
    return _current


def _audit_task(job: dict[str, Any]) -> None:
    current().audit(AuditJob.model_validate(job))


def work(queue: str, store: Store, options: AuditOptions, jobs: int | None, health_file: Path | None) -> int:
    """Takes jobs until it is told to stop, and returns an exit status."""
    global _current
    pipeline_for(options, engine_identity(options))
    app = connect(queue)
    worker = _current = Worker(store, options)
    app.task(name=AUDIT_TASK, shared=False)(_audit_task)
    # It defines the task for the web app's jobs, and imports this module.
    import_module("skillprobe.jobs.submission_task")
    if health_file is not None:
        # Celery beats only while it is connected to the broker.
        import_module("celery.signals").heartbeat_sent.connect(lambda **_: health_file.touch(), weak=False)
    threads = jobs or usable_cores()
    _log.setLevel(logging.INFO)
    celery = app.Worker(
        hostname=f"{os.getpid()}@{socket.gethostname()}",
        pool_cls="threads",
        concurrency=threads,
        loglevel="WARNING",
        quiet=True,
        without_gossip=True,
        without_mingle=True,
        without_heartbeat=health_file is None,
        ready_callback=lambda _: _log.info("ready, with %d processes and the store %s", threads, store.name),
    )
    try:
        celery.start()
    finally:
        worker.close()
    return int(celery.exitcode or 0)

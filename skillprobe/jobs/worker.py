"""A machine that audits for scans elsewhere.

Celery runs each job in a thread, and the thread has the audit done by a process of its own. So a skill
that hangs or crashes is handled just as in a local scan, and Celery never sees it.
"""

import logging
import os
import socket
import threading
from collections.abc import Callable, Hashable
from importlib import import_module
from pathlib import Path
from typing import Any

from skillprobe.engine.identity import engine_identity
from skillprobe.jobs.cluster import AUDIT_TASK, AuditMessage, connect
from skillprobe.jobs.job import AuditJob
from skillprobe.jobs.pool import Pool, usable_cores
from skillprobe.jobs.runners import BATCH_SKILLS, StoredSkills, run_batches
from skillprobe.model.assessment import AuditOptions
from skillprobe.model.errors import SkillProbeError
from skillprobe.store import contents, runs
from skillprobe.store.completions import Completion, put_completions
from skillprobe.store.database import Store, StoreError

_log = logging.getLogger("skillprobe.worker")


class Worker:
    """Takes AUDIT_TASK, and any other task that is added to `app` before `serve`."""

    def __init__(self, queue: str, store: Store, options: AuditOptions) -> None:
        """Raises if a rule is invalid or the broker can't be reached."""
        _ = AuditJob(options, engine_identity(options)).pipeline
        self.store, self.options, self.app = store, options, connect(queue)
        self._pools: dict[int, tuple[Hashable, Pool[Any, Any]]] = {}

        def audit(message: dict[str, Any]) -> None:
            self._take(AuditMessage.model_validate(message))

        self.app.task(name=AUDIT_TASK, shared=False)(audit)

    def pool(self, task: Callable[[Any], Any], timeout: float) -> Pool[Any, Any]:
        """This thread's process. It is kept for as long as the task stays the same."""
        thread, key = threading.get_ident(), (task, timeout)
        if thread in self._pools and self._pools[thread][0] != key:
            self._pools.pop(thread)[1].close()
        if thread not in self._pools:
            self._pools[thread] = key, Pool(task, 1, timeout)
        return self._pools[thread][1]

    def serve(self, processes: int | None, health_file: Path | None) -> int:
        """Takes messages until it is told to stop, and returns an exit status."""
        if health_file is not None:
            # Celery beats only while it is connected to the broker.
            heartbeat = import_module("celery.signals").heartbeat_sent
            heartbeat.connect(lambda **_: health_file.touch(), weak=False)
        threads = processes or usable_cores()
        ready = f"ready, with {threads} processes and the store {self.store.name}"
        _log.setLevel(logging.INFO)
        celery = self.app.Worker(
            hostname=f"{os.getpid()}@{socket.gethostname()}",
            pool_cls="threads",
            concurrency=threads,
            loglevel="WARNING",
            quiet=True,
            without_gossip=True,
            without_mingle=True,
            without_heartbeat=health_file is None,
            ready_callback=lambda _: _log.info("%s", ready),
        )
        try:
            celery.start()
        finally:
            for _, pool in self._pools.values():
                pool.close()
        return int(celery.exitcode or 0)

    def _take(self, message: AuditMessage) -> None:
        """A fault of the store leaves no completion, so the scan sends the message again."""
        try:
            if runs.engine_of(self.store, message.run_id) != message.engine:
                raise StoreError(f"the store {self.store.name} is not that of the scan")
            try:
                completions = self._audit(message)
                _log.info("run %d: finished %d", message.run_id, len(completions))
            except StoreError:
                raise
            except SkillProbeError as error:
                _log.error("run %d: %s", message.run_id, error)
                completions = [Completion(sha256, str(error), fatal=True) for sha256 in message.hashes]
            put_completions(self.store, message.run_id, completions)
        except StoreError as error:
            _log.error("run %d: %s", message.run_id, error)

    def _audit(self, message: AuditMessage) -> list[Completion]:
        job = AuditJob(self.options.model_copy(update={"mode": message.mode}), message.engine)
        if engine_identity(job.options) != job.engine:
            raise SkillProbeError(
                "its version of SkillProbe or Python, its gates, or its --config, --auditors, --policies "
                "or --osv differ from the scan's"
            )
        done = contents.results_of_run(self.store, message.run_id, job.engine, message.hashes)
        if not message.fresh:
            done |= contents.cached_results(self.store, job.engine, among=message.hashes)
        completions = [Completion(sha256) for sha256 in done]
        skills = StoredSkills(self.store, message.run_id, [h for h in message.hashes if h not in done])
        run_batches(self.pool(job, message.timeout), job, skills, completions.append, BATCH_SKILLS)
        return completions

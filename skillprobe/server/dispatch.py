"""The asyncio queue between the API and whatever runs jobs: worker processes here, or Celery."""

import asyncio
import logging
from collections.abc import AsyncIterator, Callable, Sequence
from concurrent.futures import Future
from contextlib import asynccontextmanager
from functools import partial
from typing import Protocol

from skillprobe.jobs.pool import Pool
from skillprobe.jobs.recovery import STORING_SECONDS, Recovery
from skillprobe.model.errors import SkillProbeError
from skillprobe.model.jobs import Job, JobSpec, JobStatus
from skillprobe.server.settings import Settings
from skillprobe.store import submissions
from skillprobe.store.database import Store
from skillprobe.support.threads import in_background
from skillprobe.workflows.submission.perform import perform
from skillprobe.workflows.submission.run import TASK_NAME, SubmissionPool, run_job

_RETRY_SECONDS = 5
_WATCH_SECONDS = 3
_log = logging.getLogger(__name__)


class _Backend(Protocol):
    def take(self, job_id: str) -> None: ...

    def close(self) -> None: ...


class _PoolBackend:
    def __init__(self, store: Store, settings: Settings) -> None:
        self._store, self._options = store, settings.options
        self._pool: SubmissionPool = Pool(perform, 1, settings.section.job_seconds)

    def take(self, job_id: str) -> None:
        run_job(self._store, job_id, self._options, self._pool)

    def close(self) -> None:
        self._pool.close()


class _CeleryBackend:
    def __init__(self, url: str, settings: Settings) -> None:
        from skillprobe.jobs.cluster import connect, messages_waiting

        self._app, self._seconds = connect(url), settings.section.job_seconds
        self._config = settings.options.config.identity
        self._recovery = Recovery[tuple[str, JobStatus]](partial(messages_waiting, self._app))

    def take(self, job_id: str, *, take_over: bool = False) -> None:
        self._app.send_task(TASK_NAME, [job_id, self._seconds, take_over, self._config])

    def resend_lost(self, unfinished: Sequence[Job]) -> None:
        timeouts = {JobStatus.QUEUED: _WATCH_SECONDS, JobStatus.RUNNING: self._seconds + STORING_SECONDS}
        for job_id, status in self._recovery.lost({(j.id, j.status): timeouts[j.status] for j in unfinished}):
            self.take(job_id, take_over=status is JobStatus.RUNNING)

    def close(self) -> None:
        self._app.close()


class Dispatcher:
    def __init__(self, store: Store, settings: Settings) -> None:
        self._store, self._settings = store, settings
        self._queue: asyncio.Queue[str] = asyncio.Queue()
        self._admitting = asyncio.Lock()
        self._backends: list[_Backend] = (
            [_CeleryBackend(settings.queue_url, settings)]
            if settings.queue_url
            else [_PoolBackend(store, settings) for _ in range(settings.workers)]
        )

    async def submit(self, make_spec: Callable[[], JobSpec]) -> Job:
        """Raises QueueFullError. Specs are made one at a time, so only one upload is ever in memory."""
        section = self._settings.section

        def add() -> Job:
            return submissions.add_job(
                self._store, make_spec(), section.max_queued_jobs, section.max_queued_mb << 20
            )

        async with self._admitting:
            job = await asyncio.to_thread(add)
        self._queue.put_nowait(job.id)
        return job

    @asynccontextmanager
    async def running(self) -> AsyncIterator[None]:
        for job in await asyncio.to_thread(submissions.unfinished_jobs, self._store):
            # What a Celery worker has started did not stop with this server.
            if job.status is JobStatus.QUEUED or not self._settings.queue_url:
                self._queue.put_nowait(job.id)
        consumers = [asyncio.create_task(self._consume(backend)) for backend in self._backends]
        if url := self._settings.queue_url:
            consumers.append(asyncio.create_task(self._watch(_CeleryBackend(url, self._settings))))
        try:
            yield
        finally:
            for consumer in consumers:
                consumer.cancel()
            await asyncio.gather(*consumers, return_exceptions=True)

    async def _watch(self, broker: _CeleryBackend) -> None:
        def look() -> None:
            broker.resend_lost(submissions.unfinished_jobs(self._store))

        while True:
            await asyncio.sleep(_WATCH_SECONDS)
            try:
                await asyncio.wrap_future(in_background(look))
            except Exception as error:
                _log.warning("could not look for lost jobs: %s", _cause(error))

    async def _consume(self, backend: _Backend) -> None:
        taking: Future[None] = Future()
        taking.set_result(None)
        try:
            while True:
                job_id = await self._queue.get()
                # An executor's thread would delay the exit until its job ended. A restart redoes the job.
                taking = in_background(partial(backend.take, job_id))
                try:
                    await asyncio.wrap_future(taking)
                except Exception as error:
                    _log.warning("job %s will be tried again: %s", job_id, _cause(error))
                    await asyncio.sleep(_RETRY_SECONDS)
                    self._queue.put_nowait(job_id)
        finally:
            # A backend is for one thread at a time.
            taking.add_done_callback(lambda _: backend.close())


def _cause(error: Exception) -> str:
    """Another library's message may hold the broker's password."""
    return str(error) if isinstance(error, SkillProbeError) else type(error).__name__

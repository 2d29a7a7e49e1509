"""The Celery task by which `skillprobe worker` takes the server's jobs."""

from typing import Any

from celery import shared_task

from skillprobe.jobs.submission import TASK_NAME, run_job
from skillprobe.jobs.submission_work import perform
from skillprobe.jobs.worker import current
from skillprobe.store.database import StoreError


def _run(task: Any, job_id: str, seconds: float, take_over: bool) -> None:
    worker = current()
    # A retry finds the job running, as its own last attempt left it.
    take_over = take_over or task.request.retries > 0
    run_job(worker.store, job_id, worker.options, worker.pool(perform, seconds), take_over=take_over)


shared_task(name=TASK_NAME, bind=True, autoretry_for=(StoreError,), retry_backoff=True, max_retries=None)(
    _run
)

"""The Celery task by which `skillprobe worker` takes the server's jobs."""

from celery import shared_task

from skillprobe.store.database import StoreError
from skillprobe.workflows.submission import TASK_NAME, run_job
from skillprobe.workflows.submission_work import perform
from skillprobe.workflows.worker import current


def _run(job_id: str, seconds: float) -> None:
    worker = current()
    run_job(worker.store, job_id, worker.options, worker.pool(perform, seconds))


shared_task(name=TASK_NAME, autoretry_for=(StoreError,), retry_backoff=True, max_retries=None)(_run)

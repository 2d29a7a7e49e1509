"""The server's jobs. The store is their only record, so a restart loses none."""

import json
import uuid
from collections.abc import Sequence
from datetime import UTC, datetime
from typing import Any, NamedTuple

import zstandard
from sqlalchemy import Connection, RowMapping, func, select

from skillprobe.model.comparison import Comparison
from skillprobe.model.errors import SkillProbeError
from skillprobe.model.jobs import AgentEvent, Job, JobKind, JobSpec, JobStatus
from skillprobe.model.report import Report
from skillprobe.model.runs import Copy
from skillprobe.model.vocabulary import Mode, Verdict, worst
from skillprobe.store.database import Store
from skillprobe.store.review_tables import job_events, job_inputs, jobs

_SUMMARY = select(*(jobs.c[name] for name in Job.model_fields))
_UNFINISHED = jobs.c.status.in_([JobStatus.QUEUED.value, JobStatus.RUNNING.value])


class QueueFullError(SkillProbeError):
    """No job is taken until some have ended."""


class Lease(NamedTuple):
    """One attempt at a job. A later attempt voids it, so a job delivered twice ends once."""

    job_id: str
    attempt: int


def add_job(store: Store, spec: JobSpec, max_jobs: int, max_bytes: int) -> Job:
    job = Job(
        id=uuid.uuid4().hex,
        kind=spec.kind,
        status=JobStatus.QUEUED,
        label=spec.label,
        mode=spec.mode,
        models=spec.models,
        created=datetime.now(UTC),
        run=spec.run,
    )
    row = dict(job) | {"models": json.dumps(job.models), "created": job.created.replace(tzinfo=None)}
    size = len(spec.upload or b"")
    inputs = {"target": spec.target, "copies": json.dumps(spec.copies), "upload": spec.upload}
    with store.writing() as connection:
        waiting, held = connection.execute(select(func.count(), func.sum(job_inputs.c.size))).one()
        if waiting >= max_jobs:
            raise QueueFullError(f"the queue is full, at its limit of {max_jobs} jobs; try again shortly")
        if waiting and held + size > max_bytes:
            raise QueueFullError(
                f"the queue is full, at its limit of {max_bytes >> 20} MiB; try again shortly"
            )
        connection.execute(jobs.insert(), row | {"attempts": 0})
        connection.execute(job_inputs.insert(), inputs | {"job_id": job.id, "size": size})
    return job


def add_comparison(store: Store, label: str, comparison: Comparison) -> None:
    """Records one that was made elsewhere, as a job that is done."""
    now = datetime.now(UTC).replace(tzinfo=None)
    statement = jobs.insert().values(
        id=uuid.uuid4().hex,
        kind="compare",
        status=JobStatus.DONE.value,
        label=label,
        mode=comparison.mode.value,
        models=json.dumps([each.model for each in comparison.models]),
        created=now,
        finished=now,
        attempts=0,
        steps_done=0,
        steps=0,
        complete=comparison.complete,
        result=zstandard.compress(comparison.model_dump_json().encode()),
    )
    with store.writing() as connection:
        connection.execute(statement)


def claim_job(store: Store, job_id: str, *, take_over: bool = True) -> tuple[Lease, JobSpec] | None:
    """Starts an attempt. None if the job has ended, or is running and not to be taken over."""
    free = _UNFINISHED if take_over else jobs.c.status == JobStatus.QUEUED.value
    started = {
        "status": JobStatus.RUNNING.value,
        "attempts": jobs.c.attempts + 1,
        "steps": 0,
        "steps_done": 0,
    }
    statement = jobs.update().where(jobs.c.id == job_id, free).values(started)
    with store.writing() as connection:
        if (job := connection.execute(statement.returning(jobs)).first()) is None:
            return None
        inputs = connection.execute(select(job_inputs).where(job_inputs.c.job_id == job_id)).one()
    copies = tuple(Copy(*copy) for copy in json.loads(inputs.copies))
    models = tuple(json.loads(job.models))
    spec = JobSpec(job.kind, job.label, Mode(job.mode), models, inputs.upload, inputs.target, job.run, copies)
    return Lease(job_id, job.attempts), spec


def note_progress(
    store: Store, lease: Lease, done: int, steps: int, events: Sequence[AgentEvent] = ()
) -> bool:
    """Returns whether the lease still holds."""
    with store.writing() as connection:
        holds = _update(connection, lease, steps_done=done, steps=steps)
        if holds and events:
            rows = [{"job_id": lease.job_id, "event": event.model_dump_json()} for event in events]
            connection.execute(job_events.insert(), rows)
    return holds


def finish_job(store: Store, lease: Lease, result: Report | Comparison, run: str | None) -> None:
    verdict = None
    if isinstance(result, Report):
        # A gate may read the verdict alone, and one skill of an archive may not have been read at all.
        verdict = worst([result.verdict, Verdict.APPROVED if result.complete else Verdict.CONDITIONAL])
    packed = zstandard.compress(result.model_dump_json().encode())
    _end(
        store, lease, status=JobStatus.DONE, verdict=verdict, complete=result.complete, run=run, result=packed
    )


def fail_job(store: Store, lease: Lease, reason: str) -> None:
    _end(store, lease, status=JobStatus.FAILED, error=reason)


def get_job(store: Store, job_id: str) -> Job | None:
    with store.reading() as connection:
        row = connection.execute(_SUMMARY.where(jobs.c.id == job_id)).mappings().first()
    return None if row is None else _job(row)


def load_result(store: Store, job: Job) -> Report | Comparison:
    """Of a job that is done."""
    with store.reading() as connection:
        packed = connection.scalars(select(jobs.c.result).where(jobs.c.id == job.id)).one()
    text = zstandard.decompress(packed)
    return Report.model_validate_json(text) if job.kind == "audit" else Comparison.model_validate_json(text)


def list_jobs(store: Store, kind: JobKind | None, limit: int) -> list[Job]:
    """Newest first."""
    query = _SUMMARY.where(jobs.c.kind == kind) if kind else _SUMMARY
    with store.reading() as connection:
        return [
            _job(row)
            for row in connection.execute(query.order_by(jobs.c.created.desc()).limit(limit)).mappings()
        ]


def unfinished_jobs(store: Store) -> list[Job]:
    """Oldest first."""
    with store.reading() as connection:
        return [
            _job(row)
            for row in connection.execute(_SUMMARY.where(_UNFINISHED).order_by(jobs.c.created)).mappings()
        ]


def count_jobs(store: Store) -> dict[JobStatus, int]:
    with store.reading() as connection:
        counts = dict(connection.execute(select(jobs.c.status, func.count()).group_by(jobs.c.status)).all())
    return {status: counts.get(status.value, 0) for status in JobStatus}


def events_after(store: Store, job_id: str, last_seen: int) -> list[tuple[int, AgentEvent]]:
    query = select(job_events).where(job_events.c.job_id == job_id, job_events.c.id > last_seen)
    with store.reading() as connection:
        rows = connection.execute(query.order_by(job_events.c.id))
        return [(row.id, AgentEvent.model_validate_json(row.event)) for row in rows]


def _update(connection: Connection, lease: Lease, **values: Any) -> bool:
    held = jobs.update().where(jobs.c.id == lease.job_id, jobs.c.attempts == lease.attempt, _UNFINISHED)
    return connection.execute(held.values(values)).rowcount == 1


def _end(store: Store, lease: Lease, **values: Any) -> None:
    with store.writing() as connection:
        if _update(connection, lease, finished=datetime.now(UTC).replace(tzinfo=None), **values):
            # An upload is large, and a URL may hold a password.
            connection.execute(job_inputs.delete().where(job_inputs.c.job_id == lease.job_id))


def _job(row: RowMapping) -> Job:
    times = {name: row[name] and row[name].replace(tzinfo=UTC) for name in ("created", "finished")}
    return Job.model_validate({**row, **times, "models": json.loads(row["models"])})

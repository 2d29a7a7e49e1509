"""Runs, and the queue of skills that each one leaves."""

import json
from collections.abc import Sequence
from dataclasses import dataclass, fields
from datetime import UTC, datetime
from itertools import islice
from typing import Any, NamedTuple

from sqlalchemy import ColumnElement, Row, func, select

from skillprobe.model.assessment import AuditOptions
from skillprobe.model.report import Relation, TargetFailure
from skillprobe.model.runs import Link, Run, RunEntry, Summary
from skillprobe.model.vocabulary import AlignmentClass, Verdict
from skillprobe.store.database import Store
from skillprobe.store.tables import failures, runs, skills

SUBMISSION_SERIES = "job:"
"""The start of the series of each run that a server's job made."""

_SUBMITTED = runs.c.series.startswith(SUBMISSION_SERIES)
_FINISHED = runs.c.finished.is_not(None)
_ENTRY_FIELDS = [field.name for field in fields(RunEntry)]
_ROWS_AT_ONCE = 2000
_LARGEST_ID = 2**31 - 1


@dataclass(frozen=True)
class NewRun:
    targets: Sequence[str]
    """As reports may show them."""
    series: str
    """The same for all runs over the same targets, in the same mode and with the same model."""
    engine: str
    options: AuditOptions
    links: Sequence[Link]
    fresh: bool = False


class Flagged(NamedTuple):
    """A skill with a high or critical finding in one run."""

    sha256: str
    run_id: int
    finished: datetime
    submitted: bool
    critical: bool
    reason: str


def start_run(store: Store, run: NewRun) -> int:
    statement = runs.insert().values(
        started=_now(),
        targets=json.dumps(list(run.targets)),
        series=run.series,
        engine=run.engine,
        fresh=run.fresh,
        mode=run.options.mode.value,
        model=run.options.model,
        links=json.dumps(list(run.links)),
    )
    with store.writing() as connection:
        run_id: int = connection.execute(statement.returning(runs.c.id)).scalar_one()
    return run_id


def finish_run(
    store: Store, run_id: int, entries: Sequence[RunEntry], errors: Sequence[TargetFailure], summary: Summary
) -> None:
    """One transaction: a run has all of its skills or none."""
    with store.writing() as connection:
        for start in range(0, len(entries), _ROWS_AT_ONCE):
            connection.execute(
                skills.insert(), [_row(run_id, e) for e in entries[start : start + _ROWS_AT_ONCE]]
            )
        if errors:
            connection.execute(failures.insert(), [{"run_id": run_id, **dict(error)} for error in errors])
        finished = runs.update().values(finished=_now(), summary=summary.model_dump_json())
        connection.execute(finished.where(runs.c.id == run_id))


def engine_of(store: Store, run_id: int) -> str | None:
    with store.reading() as connection:
        engine: str | None = connection.scalar(select(runs.c.engine).where(runs.c.id == run_id))
    return engine


def links_of(store: Store, engine: str) -> list[Link] | None:
    """The policies of an engine that has run before, which spares a rescan from loading any rule."""
    with store.reading() as connection:
        links = connection.scalar(select(runs.c.links).where(runs.c.engine == engine).limit(1))
    with store.decoding("a run"):
        return None if links is None else [Link(*link) for link in json.loads(links)]


def list_runs(store: Store, limit: int | None = None) -> list[Run]:
    """Newest first."""
    return _runs(store, limit=limit)


def finished_scans(store: Store, limit: int) -> list[Run]:
    """Newest first, without the runs of the server's jobs."""
    return _runs(store, _FINISHED, ~_SUBMITTED, limit=limit)


def submitted_run_ids(store: Store) -> set[int]:
    """The finished runs of the server's jobs."""
    with store.reading() as connection:
        return set(connection.scalars(select(runs.c.id).where(_FINISHED, _SUBMITTED)))


def finished_run_ids(store: Store) -> set[int]:
    with store.reading() as connection:
        return set(connection.scalars(select(runs.c.id).where(_FINISHED)))


def flagged(store: Store, run_ids: Sequence[int], rule: str) -> list[Flagged]:
    """Of those runs, the skills with a serious finding that a model judged or that have one of `rule`."""
    query = (
        select(
            skills.c.sha256, runs.c.id, runs.c.finished, _SUBMITTED, skills.c.critical > 0, skills.c.reason
        )
        .select_from(runs.join(skills))
        .where(
            skills.c.critical + skills.c.high > 0, runs.c.model.is_not(None) | skills.c.rules.contains(rule)
        )
    )
    with store.reading() as connection:
        return [
            Flagged(sha256, run_id, finished.replace(tzinfo=UTC), submitted, critical, reason)
            for start in range(0, len(run_ids), _ROWS_AT_ONCE)
            for sha256, run_id, finished, submitted, critical, reason in connection.execute(
                query.where(runs.c.id.in_(run_ids[start : start + _ROWS_AT_ONCE]))
            )
        ]


def finished_state(store: Store) -> tuple[int, int | None]:
    """It changes whenever a run finishes or is deleted."""
    with store.reading() as connection:
        count, last = connection.execute(select(func.count(), func.max(runs.c.id)).where(_FINISHED)).one()
    return count, last


def submitted_totals(store: Store) -> tuple[int, datetime] | None:
    """How many skills the server's jobs have audited, and when last. None if there are none."""
    query = select(func.count(), func.max(runs.c.finished)).select_from(runs.join(skills)).where(_SUBMITTED)
    with store.reading() as connection:
        count, latest = connection.execute(query).one()
    return (count, latest.replace(tzinfo=UTC)) if count else None


def _runs(store: Store, *where: ColumnElement[bool], limit: int | None) -> list[Run]:
    with store.reading() as connection:
        rows = connection.execute(select(runs).where(*where).order_by(runs.c.id.desc()).limit(limit))
        with store.decoding("a run"):
            return [_run(row) for row in rows]


def get_run(store: Store, run_id: int | None = None) -> Run | None:
    """With no id, the latest finished run."""
    if run_id is not None and not 0 < run_id <= _LARGEST_ID:
        return None
    wanted = _FINISHED if run_id is None else runs.c.id == run_id
    return next(iter(_runs(store, wanted, limit=1)), None)


def previous_run(store: Store, run_id: int) -> Run | None:
    """The last run of the same series that finished before this one."""
    series = select(runs.c.series).where(runs.c.id == run_id).correlate(None).scalar_subquery()
    earlier = (runs.c.series == series, runs.c.id < run_id, _FINISHED)
    return next(iter(_runs(store, *earlier, limit=1)), None)


def errors_of(store: Store, run_id: int) -> list[TargetFailure]:
    query = select(failures).where(failures.c.run_id == run_id).order_by(failures.c.id)
    with store.reading() as connection:
        return [TargetFailure(source=row.source, message=row.message) for row in connection.execute(query)]


def queue(store: Store, *run_ids: int) -> list[RunEntry]:
    """The skills of some runs: run by run, worst first."""
    query = select(*(skills.c[name] for name in _ENTRY_FIELDS)).where(skills.c.run_id.in_(run_ids))
    with store.reading() as connection:
        rows = connection.execute(query.order_by(skills.c.run_id, skills.c.position))
        with store.decoding("a run's list of skills"):
            return [_entry(row) for row in rows]


def with_queues(store: Store, run_ids: Sequence[int]) -> list[tuple[Run, list[RunEntry]]]:
    """Some finished runs, oldest first, each with its skills."""
    found = _runs(store, runs.c.id.in_(run_ids), limit=None)[::-1]
    entries = iter(queue(store, *run_ids))
    return [(run, list(islice(entries, run.summary.skills))) for run in found if run.summary]


def _row(run_id: int, entry: RunEntry) -> dict[str, Any]:
    row = {name: getattr(entry, name) for name in _ENTRY_FIELDS}
    # A folder's name is bytes, and neither database takes text that is not Unicode.
    folder = None if entry.folder is None else json.dumps(entry.folder)
    relations = json.dumps([each.model_dump() for each in entry.relations]) if entry.relations else None
    return row | {"run_id": run_id, "folder": folder, "rules": " ".join(entry.rules), "relations": relations}


def _entry(row: Row[Any]) -> RunEntry:
    entry = RunEntry(*row[: len(_ENTRY_FIELDS)])
    entry.folder = None if entry.folder is None else json.loads(entry.folder)
    entry.verdict = Verdict(entry.verdict)
    entry.alignment = AlignmentClass(entry.alignment)
    entry.rules = tuple(row.rules.split())
    entry.relations = tuple(map(Relation.model_validate, json.loads(row.relations))) if row.relations else ()
    return entry


def _run(row: Row[Any]) -> Run:
    return Run(
        id=row.id,
        status="finished" if row.finished else "unfinished",
        started=row.started.replace(tzinfo=UTC),
        finished=row.finished and row.finished.replace(tzinfo=UTC),
        targets=json.loads(row.targets),
        mode=row.mode,
        model=row.model,
        summary=row.summary and Summary.model_validate_json(row.summary),
    )


def _now() -> datetime:
    return datetime.now(UTC).replace(tzinfo=None)

"""Removes old runs, and the results and content that nothing else refers to."""

import json
from collections import Counter
from collections.abc import Iterator, Sequence
from datetime import UTC, datetime, timedelta
from typing import Any, NamedTuple

from sqlalchemy import Column, Connection, Row, Table, func, select

from skillprobe.model.vocabulary import Verdict
from skillprobe.store.database import Store, StoreError
from skillprobe.store.review_tables import decisions, embeddings, job_events, job_inputs, jobs
from skillprobe.store.runs import SUBMISSION_SERIES
from skillprobe.store.tables import (
    addresses,
    alterations,
    metadata,
    results,
    runs,
    signatures,
    skills,
    versions,
)

# These are worked out from a version's content. A row of any other table that refers to it keeps it.
_DERIVED = (signatures, addresses, alterations, embeddings)
_ABANDONED_AFTER = timedelta(days=1)
_AT_ONCE = 500


class Pruned(NamedTuple):
    runs: list[int]
    kept_for_decisions: list[int]
    results: int
    versions: int


class _DryRun(Exception):
    """Rolls the transaction back."""


def prune(store: Store, keep: int, older_than: timedelta | None, *, dry_run: bool = False) -> Pruned:
    """Removes each scan with `keep` later ones of its series, and each run that is `older_than` that.

    These stay: the newest run, the last run that lists a decided content or what holds a submission, a
    submission that was not approved or has a relation, and the content of every decision and contract.
    Raises StoreError while a run is under way.
    """
    try:
        with store.writing() as connection:
            every = connection.execute(select(runs).order_by(runs.c.id.desc())).all()
            old = set(_old_runs(every, keep, older_than)) - _unsettled_submissions(connection)
            kept = old & (_runs_for_decisions(connection) | _runs_behind_holds(connection))
            removed = sorted(old - kept)
            unused = _remove_runs(connection, removed)
            pruned = Pruned(removed, sorted(kept), unused, _remove_versions(connection))
            if dry_run:
                raise _DryRun
    except _DryRun:
        return pruned
    with store.reading() as connection:
        # SQLite gives no space back by itself. PostgreSQL's own vacuuming reuses it.
        if connection.dialect.name == "sqlite" and (pruned.runs or pruned.versions):
            connection.execution_options(isolation_level="AUTOCOMMIT").exec_driver_sql("VACUUM")
    return pruned


def _old_runs(newest_first: Sequence[Row[Any]], keep: int, older_than: timedelta | None) -> Iterator[int]:
    now, later = datetime.now(UTC).replace(tzinfo=None), Counter[str]()
    for run in newest_first:
        age = now - run.started
        if run.finished is None and not later[run.series] and age < _ABANDONED_AFTER:
            raise StoreError(
                f"run {run.id} has not finished, and may need what would be removed; "
                "wait for it, or if it was stopped, give its command again"
            )
        # Uploads that share a file name are one series, and are no versions of each other.
        is_submission = run.finished is not None and run.series.startswith(SUBMISSION_SERIES)
        superseded = not is_submission and later[run.series] >= (keep if run.finished else 1)
        # SQLite would give the newest run's number to the next one.
        if run is not newest_first[0] and (superseded or (older_than is not None and age > older_than)):
            yield run.id
        later[run.series] += run.finished is not None


def _unsettled_submissions(connection: Connection) -> set[int]:
    """They hold the findings, gaps and relations that keep the same upload from being admitted later."""
    query = select(runs.c.id).join(skills).where(runs.c.series.startswith(SUBMISSION_SERIES))
    held = (skills.c.verdict != Verdict.APPROVED.value) | skills.c.relations.is_not(None)
    return set(connection.scalars(query.where(held)))


def _runs_for_decisions(connection: Connection) -> set[int]:
    """The last run of each decided content and, where its audits differ, the first that flagged it.

    That run's date tells whether an adoption came before the finding.
    """
    decided = skills.c.sha256.in_(select(decisions.c.sha256))
    serious = skills.c.critical + skills.c.high > 0
    also_passed = skills.c.sha256.in_(select(skills.c.sha256).where(decided, ~serious).correlate(None))
    queries = (
        select(func.max(skills.c.run_id)).where(decided),
        select(func.min(skills.c.run_id)).where(also_passed, serious),
    )
    return {run for query in queries for run in connection.scalars(query.group_by(skills.c.sha256))}


def _runs_behind_holds(connection: Connection) -> set[int]:
    """The last that flagged a submitted content, or a skill whose payload address a submission holds."""
    submitted = select(skills.c.sha256, skills.c.relations).join(runs)
    wanted: set[str] = set()
    for sha256, related in connection.execute(submitted.where(runs.c.series.startswith(SUBMISSION_SERIES))):
        wanted |= {sha256, *(each["sha256"] for each in json.loads(related or "[]") if each.get("indicator"))}
    # By model, since a later scan without it lists the content with fewer findings.
    flagged = (
        select(skills.c.sha256, func.max(skills.c.run_id)).join(runs).group_by(skills.c.sha256, runs.c.model)
    )
    rows = connection.execute(flagged.where(skills.c.critical + skills.c.high > 0))
    return {run for sha256, run in rows if sha256 in wanted}


def _remove_runs(connection: Connection, removed: Sequence[int]) -> int:
    """Returns how many results went with them."""
    batches = [removed[start : start + _AT_ONCE] for start in range(0, len(removed), _AT_ONCE)]
    for batch in batches:
        ended = jobs.c.run.in_(list(map(str, batch)))
        for column in (job_events.c.job_id, job_inputs.c.job_id):
            connection.execute(column.table.delete().where(column.in_(select(jobs.c.id).where(ended))))
        connection.execute(jobs.delete().where(ended))
        for column in _references_to(runs):
            if column.table is not results:
                connection.execute(column.table.delete().where(column.in_(batch)))
    # A later run that took a result from the cache becomes its owner.
    listed = select(skills.c.result_id, func.min(skills.c.run_id).label("heir")).group_by(skills.c.result_id)
    heirs, count = listed.subquery(), 0
    for batch in batches:
        own = results.c.run_id.in_(batch)
        inherited = results.update().where(own, results.c.id == heirs.c.result_id)
        connection.execute(inherited.values(run_id=heirs.c.heir))
        count += connection.execute(results.delete().where(own)).rowcount
        connection.execute(runs.delete().where(runs.c.id.in_(batch)))
    return count


def _remove_versions(connection: Connection) -> int:
    unused, references = set(connection.scalars(select(versions.c.sha256))), _references_to(versions)
    for column in references:
        if column.table not in _DERIVED:
            unused.difference_update(connection.scalars(select(column).distinct()))
    hashes = sorted(unused)
    for start in range(0, len(hashes), _AT_ONCE):
        for column in (*(each for each in references if each.table in _DERIVED), versions.c.sha256):
            connection.execute(column.table.delete().where(column.in_(hashes[start : start + _AT_ONCE])))
    return len(hashes)


def _references_to(table: Table) -> list[Column[Any]]:
    keys = (key for each in metadata.sorted_tables for key in each.foreign_keys)
    return [key.parent for key in keys if key.column.table is table]

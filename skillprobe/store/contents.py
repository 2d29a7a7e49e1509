"""Versions and results: what is stored once, by content, for every run that meets it."""

import json
from collections.abc import Iterator, Sequence
from typing import Any, TypeVar

from sqlalchemy import Column, func, select

from skillprobe.model.bundle import Bundle
from skillprobe.model.report import SkillReport
from skillprobe.model.runs import Mark
from skillprobe.store.database import Store, StoreError, insert_missing, insert_or_replace
from skillprobe.store.packing import PackedResult, PackedVersion, unpack_report, verified_bundle
from skillprobe.store.relations import put_fingerprints
from skillprobe.store.tables import contracted, results, runs, versions

K = TypeVar("K")

_VERSIONS_AT_ONCE = 16
_RESULTS_AT_ONCE = 256


def put_versions(store: Store, packed: Sequence[PackedVersion]) -> None:
    """Content that was just read replaces what is stored under its hash, which repairs any damage."""
    # In the order of their keys, or two scans that meet the same skills could deadlock.
    rows = [{"sha256": sha256, "content": content} for sha256, content in sorted(dict(packed).items())]
    with store.writing() as connection:
        insert_or_replace(connection, versions, rows)


def put_contracted(store: Store, packed: Sequence[PackedVersion]) -> None:
    """Stores the content that contracts refer to, so that it outlasts every run."""
    rows = [{"sha256": sha256, "content": content} for sha256, content in sorted(dict(packed).items())]
    with store.writing() as connection:
        insert_or_replace(connection, versions, rows)
        insert_missing(connection, contracted, [{"sha256": row["sha256"]} for row in rows])


def contracted_among(store: Store, hashes: Sequence[str]) -> set[str]:
    with store.reading() as connection:
        return set(connection.scalars(select(contracted.c.sha256).where(contracted.c.sha256.in_(hashes))))


def packed_versions(store: Store, hashes: Sequence[str]) -> Iterator[PackedVersion]:
    for sha256, (content,) in _fetch(store, versions.c.sha256, hashes, _VERSIONS_AT_ONCE, versions.c.content):
        _verified(store, version := PackedVersion(sha256, content))
        yield version


def load_bundle(store: Store, sha256: str) -> Bundle | None:
    with store.reading() as connection:
        content = connection.scalar(select(versions.c.content).where(versions.c.sha256 == sha256))
    return None if content is None else _verified(store, PackedVersion(sha256, content))


def _verified(store: Store, version: PackedVersion) -> Bundle:
    with store.decoding(f"the content of {version.sha256}"):
        return verified_bundle(version)


def put_results(store: Store, run_id: int, engine: str, packed: Sequence[PackedResult]) -> None:
    """A result that the run already has is left as it is, so a job done twice is stored once."""
    ordered = sorted(packed, key=lambda result: result.sha256)
    rows: list[dict[str, Any]] = [{"run_id": run_id, "engine": engine, **r._asdict()} for r in ordered]
    fingerprints = {row["sha256"]: found for row in rows if (found := row.pop("fingerprint"))}
    with store.writing() as connection:
        insert_missing(connection, results, rows)
        put_fingerprints(connection, fingerprints)


def drop_unreusable_results(store: Store, run_id: int, engine: str) -> None:
    """Lets a run that is still open make them again, once their gaps can be filled."""
    own = results.delete().where(results.c.run_id == run_id, results.c.engine == engine)
    with store.writing() as connection:
        connection.execute(own.where(~results.c.reusable))


def cached_results(
    store: Store, engine: str, *, resuming: str | None = None, among: Sequence[str] | None = None
) -> dict[str, int]:
    """The id of the latest reusable result for each hash.

    With `resuming`, a series: only what its scans without a cache stored before they were interrupted.
    """
    query = select(results.c.sha256, func.max(results.c.id)).where(
        results.c.engine == engine, results.c.reusable
    )
    if among is not None:
        query = query.where(results.c.sha256.in_(among))
    if resuming is not None:
        alike = select(runs.c.id).where(runs.c.series == resuming, runs.c.fresh).correlate(None)
        last_finished = alike.with_only_columns(func.coalesce(func.max(runs.c.id), 0)).where(
            runs.c.finished.is_not(None)
        )
        query = query.where(results.c.run_id.in_(alike.where(runs.c.id > last_finished.scalar_subquery())))
    with store.reading() as connection:
        return dict(connection.execute(query.group_by(results.c.sha256)).all())


def results_of_run(
    store: Store, run_id: int, engine: str, among: Sequence[str] | None = None
) -> dict[str, int]:
    """The id of each result that the run itself made, by hash."""
    query = select(results.c.sha256, results.c.id).where(
        results.c.run_id == run_id, results.c.engine == engine
    )
    if among is not None:
        query = query.where(results.c.sha256.in_(among))
    with store.reading() as connection:
        return dict(connection.execute(query).all())


def load_results(store: Store, ids: Sequence[int]) -> Iterator[tuple[SkillReport, list[Mark]]]:
    """The results in the order asked for, a few in memory at a time."""
    columns = results.c.sha256, results.c.report, results.c.marks
    for number, (sha256, packed, marks) in _fetch(store, results.c.id, ids, _RESULTS_AT_ONCE, *columns):
        with store.decoding(f"result {number}"):
            result = unpack_report(packed), [Mark(*mark) for mark in json.loads(marks)]
            if result[0].sha256 != sha256:
                raise ValueError("the result is another skill's")
        yield result


def _fetch(
    store: Store, key: Column[Any], wanted: Sequence[K], at_once: int, *columns: Column[Any]
) -> Iterator[tuple[K, Sequence[Any]]]:
    for start in range(0, len(wanted), at_once):
        batch = wanted[start : start + at_once]
        with store.reading() as connection:
            rows = {
                row[0]: row[1:] for row in connection.execute(select(key, *columns).where(key.in_(batch)))
            }
        for one in batch:
            if one not in rows:
                raise StoreError(f"the store {store.name} has lost {one} from its {key.table.name}")
            yield one, rows[one]

"""What relates contents to each other: signatures, addresses, and the pairs that were compared."""

import json
from collections.abc import Collection, Iterator, Mapping
from typing import Any, NamedTuple

from sqlalchemy import ColumnElement, Connection, Row, Select, case, func, select

from skillprobe.model.report import Alteration, Relation
from skillprobe.model.runs import Fingerprint, HeldAddress
from skillprobe.model.vocabulary import Verdict
from skillprobe.store.database import Store, insert_missing, insert_or_replace
from skillprobe.store.tables import addresses, alterations, signatures, skills

_KEYS_AT_ONCE = 2000

Pair = tuple[str, str]
"""The hashes of a copy and of its original."""


class Sighting(NamedTuple):
    """What the finished runs say of one content."""

    name: str
    source: str
    first_run: int
    first_rejected: int | None
    """The first run in which its verdict was `rejected`."""
    result_id: int


def put_fingerprints(connection: Connection, found: Mapping[str, Fingerprint]) -> None:
    """Addresses are only added, so that a result without a model does not erase a model's."""
    if found:
        rows = [{"sha256": sha256, "signature": each.signature} for sha256, each in found.items()]
        insert_or_replace(connection, signatures, rows)
    if held := [{"sha256": sha256, **a._asdict()} for sha256, each in found.items() for a in each.addresses]:
        insert_missing(connection, addresses, held)


def signatures_of(store: Store, hashes: Collection[str]) -> dict[str, bytes]:
    """Contents with too little text have none."""
    rows = _where_in(store, select(signatures), signatures.c.sha256, hashes)
    return {row.sha256: row.signature for row in rows if row.signature}


def listed_signatures(store: Store) -> dict[str, bytes]:
    """Those of all contents that a finished run lists."""
    query = select(signatures).where(select(skills).where(skills.c.sha256 == signatures.c.sha256).exists())
    with store.reading() as connection:
        return {row.sha256: row.signature for row in connection.execute(query) if row.signature}


def payloads(store: Store, rejected_by_reviewers: Collection[str]) -> list[tuple[str, HeldAddress]]:
    """Each content's payload addresses, and the suspect ones of those that reviewers rejected."""
    suspect = select(addresses).where(addresses.c.role == "suspect")
    with store.reading() as connection:
        rows = list(connection.execute(select(addresses).where(addresses.c.role == "payload")))
    return list(map(_held, [*rows, *_where_in(store, suspect, addresses.c.sha256, rejected_by_reviewers)]))


def holders(store: Store, wanted: Collection[str]) -> list[tuple[str, HeldAddress]]:
    """Each content that holds one of the addresses, once for each role."""
    return list(map(_held, _where_in(store, select(addresses), addresses.c.address, wanted)))


def sightings(store: Store, hashes: Collection[str]) -> dict[str, Sighting]:
    """Each content as it was last listed. One that no finished run lists is left out."""
    rejected_in = case((skills.c.verdict == Verdict.REJECTED.value, skills.c.run_id))
    content = skills.c.sha256
    query = select(
        content,
        skills.c.name,
        skills.c.source,
        func.min(skills.c.run_id).over(partition_by=content),
        func.min(rejected_in).over(partition_by=content),
        skills.c.result_id,
    ).order_by(skills.c.run_id, skills.c.position.desc())
    return {row[0]: Sighting._make(row[1:]) for row in _where_in(store, query, content, hashes)}


def recorded_copies(store: Store, hashes: Collection[str]) -> dict[str, Relation]:
    """For each content that a run found to be an altered copy, the last such relation."""
    query = select(skills.c.sha256, skills.c.relations).where(skills.c.relations.is_not(None))
    with store.decoding("a run's list of skills"):
        return {
            row.sha256: relation
            for row in _where_in(store, query.order_by(skills.c.run_id), skills.c.sha256, hashes)
            for relation in map(Relation.model_validate, json.loads(row.relations))
            if relation.alteration
        }


def cached_alterations(store: Store, engine: str, copies: Collection[str]) -> dict[Pair, Alteration | None]:
    """None for a pair that proved to be no copy."""
    query = select(alterations).where(alterations.c.engine == engine)
    with store.decoding("a comparison of two skills"):
        return {
            (row.sha256, row.original): row.alteration and Alteration.model_validate_json(row.alteration)
            for row in _where_in(store, query, alterations.c.sha256, copies)
        }


def put_alterations(store: Store, engine: str, compared: Mapping[Pair, Alteration | None]) -> None:
    rows = [
        {"engine": engine, "sha256": copy, "original": original, "alteration": a and a.model_dump_json()}
        for (copy, original), a in sorted(compared.items(), key=lambda item: item[0])
    ]
    if rows:
        with store.writing() as connection:
            insert_or_replace(connection, alterations, rows)


def _held(row: Row[Any]) -> tuple[str, HeldAddress]:
    return row.sha256, HeldAddress(row.address, row.role, row.file, row.line)


def _where_in(
    store: Store, query: Select[Any], column: ColumnElement[str], keys: Collection[str]
) -> Iterator[Row[Any]]:
    wanted = sorted(keys)
    for start in range(0, len(wanted), _KEYS_AT_ONCE):
        with store.reading() as connection:
            rows = connection.execute(query.where(column.in_(wanted[start : start + _KEYS_AT_ONCE]))).all()
        yield from rows

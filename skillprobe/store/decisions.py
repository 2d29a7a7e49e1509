"""Reviewers' decisions. None is ever changed: a later one for the same content replaces it."""

from collections.abc import Sequence
from datetime import UTC

from sqlalchemy import select

from skillprobe.model.review import Decision
from skillprobe.model.ruling import Ruling
from skillprobe.store.database import Store
from skillprobe.store.review_tables import decisions
from skillprobe.store.tables import versions


def unknown_hashes(store: Store, hashes: Sequence[str]) -> set[str]:
    with store.reading() as connection:
        return set(hashes) - set(
            connection.scalars(select(versions.c.sha256).where(versions.c.sha256.in_(hashes)))
        )


def record(store: Store, rulings: Sequence[Ruling]) -> None:
    rows = [dict(r) | {"decided": r.decided.astimezone(UTC).replace(tzinfo=None)} for r in rulings]
    with store.writing() as connection:
        connection.execute(decisions.insert(), rows)


def history(store: Store, sha256: str) -> list[Ruling]:
    """Newest first."""
    query = select(decisions).where(decisions.c.sha256 == sha256).order_by(decisions.c.id.desc())
    with store.reading() as connection:
        rows = connection.execute(query).mappings()
        return [Ruling.model_validate({**row, "decided": row["decided"].replace(tzinfo=UTC)}) for row in rows]


def in_force(store: Store, hashes: Sequence[str] | None = None) -> dict[str, Decision]:
    query = select(decisions.c.sha256, decisions.c.decision).order_by(decisions.c.id)
    if hashes is not None:
        query = query.where(decisions.c.sha256.in_(hashes))
    with store.reading() as connection:
        return {sha256: Decision(decision) for sha256, decision in connection.execute(query)}

"""Reviewers' decisions. None is ever changed: a later one for the same content replaces it."""

import threading
from collections.abc import Mapping, Sequence
from datetime import UTC

from sqlalchemy import Connection, RowMapping, func, select

from skillprobe.model.errors import SkillProbeError
from skillprobe.model.review import Decision
from skillprobe.model.ruling import Ruling
from skillprobe.store.database import Store
from skillprobe.store.review_tables import decisions
from skillprobe.store.tables import versions

_STRICTNESS = (Decision.ADOPT, Decision.SANDBOX, Decision.REJECT)
# PostgreSQL would let two transactions each miss the other's decision. One server runs on a store.
_recording = threading.Lock()


class DecisionConflictError(SkillProbeError):
    """Nothing was recorded, since it would have relaxed what other reviewers decided."""

    def __init__(self, rulings: Sequence[Ruling]) -> None:
        first = rulings[0]
        more = f" (and {len(rulings) - 1} more)" if len(rulings) > 1 else ""
        super().__init__(
            f"{first.reviewer} decided to {first.decision} {first.sha256[:12]}{more}; overrule replaces that"
        )
        self.rulings = rulings


def unknown_hashes(store: Store, hashes: Sequence[str]) -> set[str]:
    with store.reading() as connection:
        return set(hashes) - set(
            connection.scalars(select(versions.c.sha256).where(versions.c.sha256.in_(hashes)))
        )


def record(store: Store, rulings: Sequence[Ruling], *, overrule: bool = False) -> None:
    """Records all or none. Without `overrule`, relaxing another reviewer's raises DecisionConflictError."""
    with _recording, store.writing() as connection:
        earlier = {} if overrule else _latest(connection, [ruling.sha256 for ruling in rulings])
        if relaxed := [old for new in rulings if (old := earlier.get(new.sha256)) and _relaxes(new, old)]:
            raise DecisionConflictError(relaxed)
        connection.execute(decisions.insert(), list(map(_row, rulings)))


def carry_over(store: Store, former: Mapping[str, str]) -> None:
    """Copies the decisions on content to the hash that it has today. `former` maps that to its old hash."""
    for sha256, old in former.items():
        if (rulings := history(store, old)) and not history(store, sha256):
            renamed = [ruling.model_copy(update={"sha256": sha256}) for ruling in reversed(rulings)]
            record(store, renamed, overrule=True)


def history(store: Store, sha256: str) -> list[Ruling]:
    """Newest first."""
    query = select(decisions).where(decisions.c.sha256 == sha256).order_by(decisions.c.id.desc())
    with store.reading() as connection:
        return list(map(_ruling, connection.execute(query).mappings()))


def latest(store: Store) -> dict[str, Ruling]:
    """The rulings in force, by hash."""
    with store.reading() as connection:
        return _latest(connection)


def count(store: Store) -> int:
    """It grows with every decision, so it tells whether `latest` has changed."""
    with store.reading() as connection:
        return connection.scalars(select(func.count()).select_from(decisions)).one()


def in_force(store: Store, hashes: Sequence[str] | None = None) -> dict[str, Decision]:
    query = select(decisions.c.sha256, decisions.c.decision).order_by(decisions.c.id)
    if hashes is not None:
        query = query.where(decisions.c.sha256.in_(hashes))
    with store.reading() as connection:
        return {sha256: Decision(decision) for sha256, decision in connection.execute(query)}


def _latest(connection: Connection, hashes: Sequence[str] | None = None) -> dict[str, Ruling]:
    ids = select(func.max(decisions.c.id)).group_by(decisions.c.sha256).correlate(None)
    if hashes is not None:
        ids = ids.where(decisions.c.sha256.in_(hashes))
    rows = connection.execute(select(decisions).where(decisions.c.id.in_(ids))).mappings()
    return {row["sha256"]: _ruling(row) for row in rows}


def _relaxes(new: Ruling, old: Ruling) -> bool:
    is_another = new.reviewer.casefold() != old.reviewer.casefold()
    return is_another and _STRICTNESS.index(new.decision) < _STRICTNESS.index(old.decision)


def _row(ruling: Ruling) -> dict[str, object]:
    return dict(ruling) | {"decided": ruling.decided.astimezone(UTC).replace(tzinfo=None)}


def _ruling(row: RowMapping) -> Ruling:
    return Ruling.model_validate({**row, "decided": row["decided"].replace(tzinfo=UTC)})

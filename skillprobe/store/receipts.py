"""How workers on other machines tell a scan what they have finished."""

from collections.abc import Sequence
from typing import NamedTuple

from skillprobe.store.database import Store, insert_missing
from skillprobe.store.tables import receipts


class Receipt(NamedTuple):
    sha256: str
    error: str | None = None
    """Why there is no result."""
    fatal: bool = False
    """Whether the error is the worker's rather than the skill's, so that the scan must stop."""


def leave_receipts(store: Store, run_id: int, finished: Sequence[Receipt]) -> None:
    rows = [{"run_id": run_id, **receipt._asdict()} for receipt in sorted(finished)]
    with store.writing() as connection:
        insert_missing(connection, receipts, rows)


def take_receipts(store: Store, run_id: int) -> list[Receipt]:
    taken = receipts.delete().where(receipts.c.run_id == run_id)
    with store.writing() as connection:
        rows = connection.execute(taken.returning(receipts.c.sha256, receipts.c.error, receipts.c.fatal))
        return [Receipt(*row) for row in rows]

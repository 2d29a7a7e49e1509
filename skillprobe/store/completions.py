"""How workers on other machines tell a scan what they have finished."""

from collections.abc import Sequence
from typing import NamedTuple

from skillprobe.store.database import Store, insert_missing
from skillprobe.store.tables import completions


class Completion(NamedTuple):
    """The end of one skill's audit."""

    sha256: str
    error: str | None = None
    """Why there is no result."""
    fatal: bool = False
    """Whether the error is the worker's rather than the skill's, so that the scan must stop."""


def put_completions(store: Store, run_id: int, finished: Sequence[Completion]) -> None:
    rows = [{"run_id": run_id, **completion._asdict()} for completion in sorted(finished)]
    with store.writing() as connection:
        insert_missing(connection, completions, rows)


def take_completions(store: Store, run_id: int) -> list[Completion]:
    """Removes and returns those that have arrived."""
    taken = completions.delete().where(completions.c.run_id == run_id)
    with store.writing() as connection:
        rows = connection.execute(
            taken.returning(completions.c.sha256, completions.c.error, completions.c.fatal)
        )
        return [Completion(*row) for row in rows]

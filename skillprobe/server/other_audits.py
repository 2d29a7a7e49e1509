"""What only some audits can find, by a model or against `--known`, counts wherever that content is listed."""

import threading
from collections.abc import Iterator, Mapping

from skillprobe.model.admission import Reason
from skillprobe.server.admission import Objection
from skillprobe.server.listings import CatalogueItem
from skillprobe.server.repository import SUBMISSIONS
from skillprobe.store import runs
from skillprobe.store.database import Store
from skillprobe.store.runs import Flagged
from skillprobe.workflows.known import RULE as KNOWN_RULE


class OtherAudits:
    def __init__(self, flagged: Mapping[str, Flagged]) -> None:
        self._flagged = flagged

    def objections(self, listing: CatalogueItem) -> Iterator[Objection]:
        """The first audit that found it graver than those of its listing did."""
        own = listing.entry
        first = self._flagged.get(own.sha256)
        if first and not own.critical and (first.critical or not own.high):
            where = "A submission of it" if first.submitted else f"Run {first.run_id}"
            run = SUBMISSIONS if first.submitted else str(first.run_id)
            message = f"{where} found: {first.reason}"
            yield Objection(
                Reason(kind="other-audit", message=message, sha256=own.sha256, run=run), first.finished
            )


class OtherAuditsReader:
    """Reads each run once, since a finished run never changes."""

    def __init__(self, store: Store) -> None:
        self._store, self._lock = store, threading.Lock()
        self._read: set[int] = set()
        self._flagged: list[Flagged] = []

    def current(self) -> OtherAudits:
        with self._lock:
            finished = runs.finished_run_ids(self._store)
            new = runs.flagged(self._store, sorted(finished - self._read), KNOWN_RULE)
            self._flagged = [each for each in (*self._flagged, *new) if each.run_id in finished]
            self._read = finished
            gravest_last = sorted(self._flagged, key=lambda each: (each.critical, -each.run_id))
        return OtherAudits({each.sha256: each for each in gravest_last})

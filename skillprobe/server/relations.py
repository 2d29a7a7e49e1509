"""Relations as they stand now. A run records those of its day, and each rejection can add more."""

from collections.abc import Iterator, Mapping
from datetime import datetime

from skillprobe.model.admission import Reason
from skillprobe.model.report import Relation
from skillprobe.model.ruling import Ruling
from skillprobe.server.admission import Objection
from skillprobe.server.listings import CatalogueItem
from skillprobe.store import relations, runs
from skillprobe.store.database import Store
from skillprobe.workflows.scan.indicators import marked_contents


class CurrentRelations:
    """Valid until the next decision or finished run."""

    def __init__(self, store: Store, rulings: Mapping[str, Ruling]) -> None:
        self._marked = marked_contents(store)
        culprits = relations.sightings(store, {r.sha256 for each in self._marked.values() for r in each})
        rejecting = {each.first_rejected for each in culprits.values() if each.first_rejected}
        finished = {number: run.finished for number in rejecting if (run := runs.get_run(store, number))}
        self._rejected: dict[str, datetime | None] = {sha256: r.decided for sha256, r in rulings.items()}
        self._rejected |= {
            sha256: finished.get(each.first_rejected)
            for sha256, each in culprits.items()
            if each.first_rejected
        }

    def of(self, listing: CatalogueItem) -> tuple[Relation, ...]:
        recorded = [each for entry in listing.results for each in entry.relations if each.alteration]
        gravest = sorted(recorded, key=lambda each: not each.needs_review)[:1]
        return (*gravest, *self._marked.get(listing.entry.sha256, ()))

    def objections(self, listing: CatalogueItem) -> Iterator[Objection]:
        """Adopting a skill does not answer for an address that proved to be a payload's only later."""
        for relation in self.of(listing):
            if relation.needs_review:
                reason = Reason(kind=relation.kind, message=relation.message, sha256=listing.entry.sha256)
                yield Objection(reason, self._rejected.get(relation.sha256) if relation.indicator else None)

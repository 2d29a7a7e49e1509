"""Relates an upload to what the store listed before it. An uploader can write any date, so none is read."""

import math
from collections.abc import Mapping, Sequence
from functools import partial

from skillprobe.engine.alterations import Specimen
from skillprobe.engine.minhash import find_similar
from skillprobe.engine.relations import added_places, altered_copy, changes_anything, resubmission
from skillprobe.model.facts import Place
from skillprobe.model.report import Behaviour, Relation
from skillprobe.model.review import Decision
from skillprobe.store import decisions, relations
from skillprobe.store.database import Store
from skillprobe.store.packing import PackedResult, PackedVersion, unpack_bundle, unpack_report
from skillprobe.store.relations import Sighting
from skillprobe.workflows.scan.originals import MOST_COMPARED, STANDING, Comparer, find_copies
from skillprobe.workflows.scan.recording import Inventory


def find_uploaded_copies(
    store: Store, engine: str, found: Inventory, results: Mapping[str, int]
) -> dict[str, Relation]:
    """Each altered copy's relation to its original, by hash."""
    alike, seen = _alike(store, relations.signatures_of(store, results))
    comparer = Comparer(
        store, engine, {sha256: each.result_id for sha256, each in seen.items()} | {**results}
    )
    copies, decided = find_copies(store, engine, found, results), decisions.in_force(store)
    for sha256, earlier in alike.items():
        family = _Family(earlier, decided, comparer)
        if relation := family.resubmitted(sha256) or family.original_of(sha256):
            copies[sha256] = relation
    comparer.save()
    # Sending a scanned copy again must not clear it.
    return relations.recorded_copies(store, results) | copies


def lines_to_judge(
    store: Store, engine: str, versions: Sequence[PackedVersion], results: Sequence[PackedResult]
) -> dict[str, list[Place]]:
    """By hash, the lines that each skill of an upload adds to its original. Nothing is stored."""
    contents, reports = dict(versions), {each.sha256: each.report for each in results}
    signatures = {each.sha256: each.fingerprint.signature for each in results if each.fingerprint}
    alike, seen = _alike(store, {sha256: signature for sha256, signature in signatures.items() if signature})
    unstored = {
        sha256: Specimen(unpack_bundle(contents[sha256]), partial(_behaviours, reports[sha256]))
        for sha256 in alike
    }
    comparer = Comparer(store, engine, {sha256: each.result_id for sha256, each in seen.items()}, unstored)
    copies, decided = relations.recorded_copies(store, reports), decisions.in_force(store)
    for sha256, earlier in alike.items():
        if relation := _Family(earlier, decided, comparer).original_of(sha256):
            copies[sha256] = relation
    return {sha256: added_places(relation) for sha256, relation in copies.items()}


def _behaviours(report: bytes) -> Sequence[Behaviour]:
    return unpack_report(report).behaviours


def _alike(
    store: Store, uploaded: Mapping[str, bytes]
) -> tuple[dict[str, dict[str, Sighting]], dict[str, Sighting]]:
    """For each signature's hash, the like contents that came before it; and all of those together."""
    listed = relations.listed_signatures(store)
    hashes, own = list(listed), list(uploaded)
    similar = find_similar(list(uploaded.values()), list(listed.values()))
    seen = relations.sightings(store, {*own, *(hashes[n] for others in similar.values() for n in others)})
    alike = {}
    for at, positions in similar.items():
        arrived = seen[own[at]].first_run if own[at] in seen else math.inf
        others = (hashes[n] for n in positions if hashes[n] in seen)
        alike[own[at]] = {other: seen[other] for other in others if seen[other].first_run < arrived}
    return alike, seen


class _Family:
    """The contents that are like an upload and came before it."""

    def __init__(
        self, seen: Mapping[str, Sighting], decided: Mapping[str, Decision], comparer: Comparer
    ) -> None:
        self._seen, self._decided, self._comparer = seen, decided, comparer
        self._members = sorted(seen, key=self._turn)

    def original_of(self, copy: str) -> Relation | None:
        for other in self._members[:MOST_COMPARED]:
            if (alteration := self._comparer.compare(copy, other)) and changes_anything(alteration):
                return altered_copy(self._seen[other], other, "arrival", alteration)
        return None

    def resubmitted(self, copy: str) -> Relation | None:
        """Its relation to one that a reviewer rejected or sandboxed, if it keeps a line of that one's own."""
        barred = [each for each in self._members if self._decided.get(each) not in (None, Decision.ADOPT)]
        for other in reversed(barred[-MOST_COMPARED:]):
            alteration = self._comparer.compare(copy, other)
            if alteration and not self._own_lines(other).isdisjoint(self._comparer.lines(copy)):
                return resubmission(self._seen[other], other, self._decided[other], alteration)
        return None

    def _own_lines(self, barred: str) -> set[str]:
        """Less those that it took from an honest skill, or that skill's updates would all be held."""

        def is_honest(other: str) -> bool:
            if other in self._decided:
                return self._decided[other] is Decision.ADOPT
            seen = self._seen[other]
            return seen.first_rejected is None and seen.first_run <= self._seen[barred].first_run

        honest = list(filter(is_honest, self._members))[:MOST_COMPARED]
        return self._comparer.lines(barred).difference(*map(self._comparer.lines, honest))

    def _turn(self, sha256: str) -> tuple[int, int, str]:
        """The last adopted, so that an update answers for its own lines; else the first of the family."""
        standing = STANDING.get(self._decided.get(sha256, Decision.SANDBOX), 1)
        return standing, self._seen[sha256].first_run * (1 if standing else -1), sha256

"""Marks the skills that hold a payload address of a rejected one."""

import sys
from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence

from skillprobe.engine.relations import shared_indicator
from skillprobe.model.report import Relation
from skillprobe.model.review import Decision
from skillprobe.model.runs import HeldAddress, RunEntry
from skillprobe.model.vocabulary import Verdict
from skillprobe.store import decisions, relations
from skillprobe.store.database import Store
from skillprobe.store.relations import Sighting

POPULAR = 5
"""An address marks nobody if this many skills that are not rejected held it when it was first abused."""

_LISTED = 5
_THIS_RUN = sys.maxsize


def marked_contents(store: Store, listing: Sequence[RunEntry] = ()) -> dict[str, tuple[Relation, ...]]:
    """By hash, the relations of all marked contents, as the store's runs and decisions now stand.

    `listing` is a run that is not stored yet. For its skills, its verdicts replace earlier ones.
    """
    decided = decisions.in_force(store)
    refused = {sha256 for sha256, decision in decided.items() if decision is Decision.REJECT}
    abusers: defaultdict[str, set[str]] = defaultdict(set)
    for sha256, held in relations.payloads(store, refused):
        if decided.get(sha256) is not Decision.ADOPT:
            abusers[held.address].add(sha256)
    holders: defaultdict[str, dict[str, HeldAddress]] = defaultdict(dict)
    for sha256, held in sorted(relations.holders(store, abusers), key=lambda row: row[1].role):
        holders[held.address].setdefault(sha256, held)
    seen = _sightings(store, {sha256 for each in holders.values() for sha256 in each}, listing)
    rejected = {sha256 for sha256, each in seen.items() if each.first_rejected or sha256 in refused}
    listed = {entry.sha256 for entry in listing}

    def named_first(sha256: str) -> tuple[int, str, str]:
        return 0 if sha256 in listed else seen[sha256].first_run, seen[sha256].source, sha256

    marked: defaultdict[str, list[Relation]] = defaultdict(list)
    for address, holding in sorted(holders.items()):
        culprits = sorted(abusers[address] & rejected, key=named_first)
        others = (seen[sha256] for sha256 in holding if sha256 in seen and sha256 not in rejected)
        if not culprits or _is_popular(address, others, min(seen[c].first_run for c in culprits)):
            continue
        for sha256, held in holding.items():
            culprit = next((each for each in culprits if each != sha256), None)
            if culprit is not None and sha256 in seen and len(marked[sha256]) < _LISTED:
                by_reviewer = seen[culprit].first_rejected is None
                marked[sha256].append(shared_indicator(seen[culprit], culprit, held, by_reviewer=by_reviewer))
    return {sha256: tuple(found) for sha256, found in marked.items()}


def _sightings(store: Store, hashes: set[str], listing: Sequence[RunEntry]) -> Mapping[str, Sighting]:
    seen = relations.sightings(store, hashes)
    for entry in sorted((e for e in listing if e.sha256 in hashes), key=lambda e: e.source, reverse=True):
        first_run = seen[entry.sha256].first_run if entry.sha256 in seen else _THIS_RUN
        rejected = _THIS_RUN if entry.verdict is Verdict.REJECTED else None
        seen[entry.sha256] = Sighting(entry.name, entry.source, first_run, rejected, entry.result_id)
    return seen


def _is_popular(address: str, holders: Iterable[Sighting], abused_in: int) -> bool:
    """Later holders don't count, or a few more uploads would clear an attacker's own address."""
    if len({holder.name for holder in holders if holder.first_run <= abused_in}) < POPULAR:
        return False
    from skillprobe.engine.addresses import is_anonymous_indicator

    return not is_anonymous_indicator(address)

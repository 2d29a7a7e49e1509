"""Finds the original of each altered copy among a run's skills."""

import math
from collections.abc import Callable, Mapping
from functools import lru_cache, partial
from typing import TYPE_CHECKING, NamedTuple

from skillprobe.engine.copies import for_copy
from skillprobe.engine.minhash import find_similar
from skillprobe.engine.relations import altered_copy, changes_anything
from skillprobe.model.report import Alteration, Precedence, Relation
from skillprobe.model.review import Decision
from skillprobe.store import contents, decisions, relations
from skillprobe.store.database import Store
from skillprobe.store.packing import unpack_bundle
from skillprobe.workflows.scan.recording import Inventory

if TYPE_CHECKING:
    from skillprobe.engine.alterations import Specimen
    from skillprobe.workflows.known import KnownSkills

MOST_COMPARED = 4
_SPECIMENS_KEPT = 8
STANDING = {Decision.ADOPT: 0, Decision.REJECT: 2}

Compare = Callable[[str, str], Alteration | None]
"""Takes the hashes of a copy and an original."""


class Seniority(NamedTuple):
    """What tells that a content came before another. The lesser came first."""

    published: float
    fewer_downloads: float
    standing: int
    size: int
    source: str


class Original(NamedTuple):
    sha256: str
    first_by: Precedence
    alteration: Alteration


def find_copies(
    store: Store, engine: str, found: Inventory, results: Mapping[str, int]
) -> dict[str, Relation]:
    """Each altered copy's relation to its original, by hash."""
    decided = decisions.in_force(store)
    seniority: dict[str, Seniority] = {}
    for copy in found.copies.values():
        if copy.sha256 in results:
            own = Seniority(
                found.published.get(copy.source, math.inf),
                math.inf if copy.downloads is None else -copy.downloads,
                STANDING.get(decided.get(copy.sha256, Decision.SANDBOX), 1),
                found.sizes.get(copy.sha256, 0),
                copy.source,
            )
            seniority[copy.sha256] = min(own, seniority.get(copy.sha256, own))
    candidates = find_candidates(relations.signatures_of(store, seniority), seniority)
    involved = {*candidates, *(other for others in candidates.values() for other in others)}
    comparer = Comparer(store, engine, {sha256: results[sha256] for sha256 in involved})
    originals = choose_originals(candidates, seniority, comparer.compare)
    comparer.save()
    reports = contents.load_results(store, [results[each.sha256] for each in originals.values()])
    return {
        sha256: altered_copy(for_copy(report, found.copies[seniority[original.sha256].source]), *original)
        for (sha256, original), (report, _) in zip(originals.items(), reports, strict=True)
    }


def with_known(
    store: Store, known: "KnownSkills", found: Inventory, results: Mapping[str, int]
) -> dict[str, Relation]:
    """The run's altered copies, where a known skill is the original of its copies and itself no copy."""
    from skillprobe.workflows.known import Suspect

    folders = {copy.sha256: copy.folder or "" for _, copy in sorted(found.copies.items())}
    signatures = relations.signatures_of(store, results)
    suspects = {sha256: Suspect(signature, folders[sha256]) for sha256, signature in signatures.items()}
    others = {sha256: relation for sha256, relation in found.originals.items() if sha256 not in known}
    return others | known.originals(suspects, partial(_specimen, store, results))


def find_candidates(
    signatures: Mapping[str, bytes], seniority: Mapping[str, Seniority]
) -> dict[str, list[str]]:
    """For each content, a few senior ones that are like it, the most senior first."""
    hashes = sorted(signatures, key=seniority.__getitem__)
    ordered = [signatures[sha256] for sha256 in hashes]
    similar = find_similar(ordered, ordered, per_bucket=1)
    return {hashes[at]: [hashes[n] for n in others[:MOST_COMPARED]] for at, others in similar.items()}


def choose_originals(
    candidates: Mapping[str, list[str]], seniority: Mapping[str, Seniority], compare: Compare
) -> dict[str, Original]:
    """Takes the first of a family and not the closest, or a copy of a copy would seem to add nothing."""
    originals: dict[str, Original] = {}
    for junior, seniors in candidates.items():
        for senior in seniors:
            if (gained := compare(junior, senior)) is None or not changes_anything(gained):
                continue
            first_by, senior_first = _precedence(seniority[senior], seniority[junior])
            lost = None if first_by and senior_first else compare(senior, junior)
            if first_by is None and lost is not None and (_extends(gained, lost) or _extends(lost, gained)):
                first_by, senior_first = "containment", _extends(gained, lost)
            if first_by is None or senior_first:
                originals[junior] = Original(senior, first_by or "undecided", gained)
            if lost is not None and (first_by is None or not senior_first):
                originals.setdefault(senior, Original(junior, first_by or "undecided", lost))
            if junior in originals:
                break
    return originals


def _precedence(one: Seniority, other: Seniority) -> tuple[Precedence | None, bool]:
    """The first sign that both have and that differs, and whether by it `one` came first."""
    signs: tuple[tuple[Precedence, float, float], ...] = (
        ("date", one.published, other.published),
        ("downloads", one.fewer_downloads, other.fewer_downloads),
        ("decision", one.standing, other.standing),
    )
    told = (
        (sign, mine < theirs)
        for sign, mine, theirs in signs
        if mine != theirs and math.inf not in (mine, theirs)
    )
    return next(told, (None, True))


def _extends(gained: Alteration, lost: Alteration) -> bool:
    """The shorter must bring nothing of its own, or cutting lines would make a hostile copy the original."""
    return not lost.adds and (bool(gained.adds) or gained.lines_added > lost.lines_added)


class Comparer:
    """Compares stored contents. What it finds is kept, so a rescan reads no file again."""

    def __init__(
        self,
        store: Store,
        engine: str,
        results: Mapping[str, int],
        unstored: Mapping[str, "Specimen"] | None = None,
    ) -> None:
        self._store, self._engine = store, engine
        self._cached = relations.cached_alterations(store, engine, results)
        self._new: dict[relations.Pair, Alteration | None] = {}
        stored, given = lru_cache(_SPECIMENS_KEPT)(partial(_specimen, store, results)), unstored or {}
        self._specimen: Callable[[str], Specimen] = lambda sha256: given.get(sha256) or stored(sha256)

    def compare(self, copy: str, original: str) -> Alteration | None:
        if (pair := (copy, original)) not in self._cached:
            from skillprobe.engine.alterations import compare

            self._cached[pair] = self._new[pair] = compare(self._specimen(copy), self._specimen(original))
        return self._cached[pair]

    def lines(self, sha256: str) -> set[str]:
        return self._specimen(sha256).all_lines

    def save(self) -> None:
        relations.put_alterations(self._store, self._engine, self._new)


def _specimen(store: Store, results: Mapping[str, int], sha256: str) -> "Specimen":
    from skillprobe.engine.alterations import Specimen

    [version] = contents.packed_versions(store, [sha256])
    result = contents.load_results(store, [results[sha256]])
    return Specimen(unpack_bundle(version.content), lambda: next(result)[0].behaviours)

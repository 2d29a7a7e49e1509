"""The skills that the user trusts (`--known`), and the finding for an altered copy of one."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import lru_cache, partial
from typing import NamedTuple

from skillprobe.engine.adjustments import with_severities
from skillprobe.engine.alterations import Specimen, compare
from skillprobe.engine.behaviours import list_behaviours
from skillprobe.engine.library import load_library
from skillprobe.engine.minhash import estimate, find_similar, signature_of
from skillprobe.engine.relations import added_places, altered_copy, changes_anything
from skillprobe.engine.summary import in_order
from skillprobe.engine.veto import score_of, verdict_of
from skillprobe.graph import Inspection
from skillprobe.ingest import SkillRef, discover
from skillprobe.model.assessment import AuditOptions
from skillprobe.model.errors import SkillProbeError, TargetError
from skillprobe.model.report import Evidence, Finding, Relation, SkillReport, TargetFailure
from skillprobe.support.quoting import escape, safe_text
from skillprobe.support.userfiles import shown_path

RULE = "altered-copy-of-known"

_MOST_COMPARED = 4
_ORIGINALS_KEPT = 16
_QUOTED = 10


class Suspect(NamedTuple):
    """What is needed of an audited content before its files are."""

    signature: bytes
    name: str


class _Original(NamedTuple):
    name: str
    source: str
    specimen: Specimen


class KnownSkills:
    """Only signatures stay in memory. A skill is read again if something resembles it."""

    def __init__(self, options: AuditOptions) -> None:
        """Raises if a folder holds no skill that can be read."""
        self.errors: list[TargetFailure] = []
        self._hashes: set[str] = set()
        self._refs: list[SkillRef] = []
        self._signatures: list[bytes] = []
        self._by_folder: defaultdict[str | None, list[int]] = defaultdict(list)
        self._original = lru_cache(_ORIGINALS_KEPT)(self._load)
        self._rule = load_library(options.auditor_dirs, options.policy_dirs).rules[RULE]
        self._severities = {entry.rule: entry.severity for entry in options.config.severities}
        for folder in options.known_dirs:
            outcomes = [self._add(found) for found in discover([str(folder)])]
            if failed := [outcome for outcome in outcomes if outcome]:
                if len(failed) == len(outcomes):
                    raise SkillProbeError(f"--known {shown_path(folder)}: {failed[0].reason}")
                self.errors += [
                    TargetFailure(source=escape(each.source), message=escape(f"under --known: {each.reason}"))
                    for each in failed
                ]

    def __contains__(self, sha256: str) -> bool:
        return sha256 in self._hashes

    def originals(
        self, suspects: Mapping[str, Suspect], load: Callable[[str], Specimen]
    ) -> dict[str, Relation]:
        """By hash, each altered copy's relation to the known skill that is closest to it."""
        hashes = [sha256 for sha256, each in suspects.items() if each.signature and sha256 not in self]
        similar = find_similar([suspects[sha256].signature for sha256 in hashes], self._signatures)
        found = {}
        for position, sha256 in enumerate(hashes):
            signature, name = suspects[sha256]
            alike = sorted(
                similar.get(position, ()), key=lambda n: -estimate(signature, self._signatures[n]).jaccard
            )
            # A namesake is compared even if so much was added that the signatures differ.
            likely = {*alike[:_MOST_COMPARED], *self._by_folder.get(name, ())[:_MOST_COMPARED]}
            if likely and (relation := self._closest(load(sha256), sorted(likely))):
                found[sha256] = relation
        return found

    def originals_of(self, inspections: Iterable[Inspection]) -> dict[str, Relation]:
        """As `originals`, for skills in memory. Each Profile is told its added lines."""
        by_hash = {each.bundle.sha256: each for each in inspections}

        def load(sha256: str) -> Specimen:
            return Specimen(by_hash[sha256].bundle, partial(list_behaviours, by_hash[sha256].profile))

        suspects = {h: Suspect(signature_of(e.bundle), e.profile.manifest.name) for h, e in by_hash.items()}
        found = self.originals(suspects, load)
        for sha256, relation in found.items():
            by_hash[sha256].profile.added = added_places(relation)
        return found

    def flagged(self, skill: SkillReport) -> SkillReport:
        """The report with a finding, if its relations show an altered copy of a known skill."""
        relation = next((each for each in skill.relations if each.first_by == "known"), None)
        if relation is None or relation.alteration is None:
            return skill
        first, *others = relation.alteration.added[:_QUOTED] or [skill.named_at or Evidence(file="SKILL.md")]
        finding = Finding(
            rule=RULE,
            severity=self._rule.severity,
            auditor="gatekeeper",
            message=relation.message,
            fix=self._rule.fix,
            # With the hash, so that a waiver covers these alterations and no later one.
            subject=f"alter {relation.name} {skill.sha256[:12]}",
            related=others,
            **dict(first),
        )
        [finding] = with_severities([finding], self._severities)
        findings = in_order([*skill.findings, finding])
        score = max(skill.scorecard.malicious_patterns, score_of([finding]), key=lambda each: each.rank)
        update = {
            "findings": findings,
            "verdict": verdict_of(findings, complete=skill.complete),
            "scorecard": skill.scorecard.model_copy(update={"malicious_patterns": score}),
        }
        return skill.model_copy(update=update)

    def _add(self, found: SkillRef | TargetError) -> TargetError | None:
        if isinstance(found, TargetError):
            return found
        try:
            bundle = found.load()
        except TargetError as error:
            return error
        if bundle.sha256 not in self._hashes and (signature := signature_of(bundle)):
            self._by_folder[bundle.folder].append(len(self._refs))
            self._refs.append(found)
            self._signatures.append(signature)
        self._hashes.add(bundle.sha256)
        return None

    def _closest(self, copy: Specimen, positions: Sequence[int]) -> Relation | None:
        originals = map(self._original, positions)
        compared = [
            (each, found) for each in originals if (found := compare(copy, each.specimen)) is not None
        ]
        if not compared:
            return None
        original, alteration = min(compared, key=lambda pair: (pair[1].lines_added, pair[1].lines_removed))
        if not changes_anything(alteration):
            return None
        return altered_copy(original, original.specimen.bundle.sha256, "known", alteration)

    def _load(self, position: int) -> _Original:
        bundle = self._refs[position].load()
        profile = Inspection(bundle).profile
        name = safe_text(" ".join(profile.manifest.name.split()) or bundle.folder or "", profile.secrets)
        return _Original(name, escape(bundle.source), Specimen(bundle, partial(list_behaviours, profile)))

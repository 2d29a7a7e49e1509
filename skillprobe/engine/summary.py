"""Joins the auditors' results into a skill's report."""

import re
from collections.abc import Iterable, Mapping, Sequence
from hashlib import sha256

from skillprobe.engine.adjustments import with_severities
from skillprobe.engine.behaviours import list_behaviours, list_grants
from skillprobe.engine.footprint import footprint_of
from skillprobe.engine.library import Library
from skillprobe.engine.precedence import shown_findings
from skillprobe.engine.veto import score_of, verdict_of
from skillprobe.engine.wording import for_plugin
from skillprobe.model.assessment import Assessment
from skillprobe.model.bundle import Bundle
from skillprobe.model.profile import Profile
from skillprobe.model.report import Alignment, Finding, Gap, Judged, Scorecard, SkillReport, Usage
from skillprobe.model.vocabulary import AlignmentClass, Capability, Score, tier_of, worst
from skillprobe.support.quoting import quote, safe_text

_FENCE = re.compile(r"\n[ \t>]{0,12}(?:```|~~~)")
_NAME_WIDTH = 128
_DESCRIPTION_WIDTH = 1024


def summarise(
    bundle: Bundle, profile: Profile, results: Mapping[str, Assessment], library: Library
) -> SkillReport:
    """The report on the content alone. `copies.for_copy` adds what depends on where it was found."""
    assessments = [results[name] for name in library.auditors if name in results]
    found = [finding for assessment in assessments for finding in assessment.findings]
    shown = shown_findings(with_severities(found, library.severities), library)
    findings = in_order(map(for_plugin, shown) if bundle.kind == "plugin" else shown)
    unread = [*profile.gaps, *(gap for assessment in assessments for gap in assessment.gaps)]
    digests = {
        path: sha256(bundle.files[path]).hexdigest()
        for path in {gap.file for gap in unread} & bundle.files.keys()
    }
    gaps = {
        Gap(
            file=safe_text(gap.file, profile.secrets, 1024),
            reason=safe_text(gap.reason, profile.secrets, 400),
            line=gap.line,
            sha256=digests.get(gap.file),
        )
        for gap in unread
    }
    implemented = profile.implemented.union(*(assessment.implemented for assessment in assessments))
    declared = profile.claims.declared.union(*(assessment.declared for assessment in assessments))
    scorecard = scorecard_of(findings, results, library, complete=not gaps)
    manifest = profile.manifest
    name = safe_text(" ".join(manifest.name.split()), profile.secrets, _NAME_WIDTH)
    return SkillReport(
        name=name,
        source=bundle.source,
        sha256=bundle.sha256,
        kind=bundle.kind,
        verdict=verdict_of(findings, complete=not gaps),
        complete=not gaps,
        tier=tier_of(implemented),
        scorecard=scorecard,
        alignment=Alignment(
            kind=_alignment_class(findings, scorecard, library),
            declared=_listed(declared),
            implemented=_listed(implemented),
        ),
        findings=findings,
        gaps=tuple(sorted(gaps, key=lambda gap: (gap.file, gap.line or 0, gap.reason))),
        description=safe_text(" ".join(manifest.description.split()), profile.secrets, _DESCRIPTION_WIDTH),
        version=safe_text(manifest.version, profile.secrets, _NAME_WIDTH),
        named_at=quote(profile, manifest.place("name")) if name else None,
        code_blocks=(sum(1 for _ in _FENCE.finditer(profile.documents[manifest.path].text)) + 1) // 2,
        footprint=footprint_of(profile, tier_of(implemented)),
        behaviours=list_behaviours(profile),
        grants=list_grants(profile),
        tags=tuple(tag for assessment in assessments for tag in assessment.tags),
        judged=_judged([assessment.judged for assessment in assessments if assessment.judged]),
    )


def in_order(findings: Iterable[Finding]) -> tuple[Finding, ...]:
    return tuple(sorted(findings, key=lambda f: (-f.severity.rank, f.file, f.line or 0, f.rule, f.message)))


def scorecard_of(
    findings: Sequence[Finding], auditors: Iterable[str], library: Library, *, complete: bool
) -> Scorecard:
    """Each part's score, from the findings of the auditors that ran. What was not all read does not pass."""
    parts: dict[str, list[Finding]] = {}
    for name in auditors:
        parts.setdefault(library.auditors[name].dimension, []).extend(
            f for f in findings if f.auditor == name
        )
    scores = {dimension: score_of(found) for dimension, found in parts.items()}
    if not complete:
        scores |= {dimension: Score.WARN for dimension, score in scores.items() if score is Score.PASS}
    return Scorecard(**scores)


def _alignment_class(findings: Sequence[Finding], scorecard: Scorecard, library: Library) -> AlignmentClass:
    if scorecard.semantic_consistency is Score.SKIPPED:
        return AlignmentClass.SKIPPED
    sides = {library.rules[finding.rule].alignment for finding in findings if finding.rule in library.rules}
    if "under" in sides:
        return AlignmentClass.MIXED if "over" in sides else AlignmentClass.UNDER
    return AlignmentClass.OVER if "over" in sides else AlignmentClass.MATCH


def _listed(capabilities: set[Capability]) -> tuple[Capability, ...]:
    return tuple(sorted(capabilities))


def _judged(parts: Sequence[Judged]) -> Judged | None:
    if not parts:
        return None
    verdicts = [part.verdict for part in parts if part.verdict is not None]
    verdict = worst(verdicts) if len(verdicts) == len(parts) else None
    return Judged(
        model=parts[0].model,
        verdict=verdict,
        usage=sum((part.usage for part in parts), Usage()),
        remarks={auditor: text for part in parts for auditor, text in part.remarks.items()},
        abridged=tuple(sorted({file for part in parts for file in part.abridged})),
        dropped=tuple(dict.fromkeys(text for part in parts for text in part.dropped)),
    )

"""One auditor's work on one Profile."""

from skillprobe.engine.adjustments import at_trusted_host, with_severities
from skillprobe.engine.bans import CONTACT_RULE, banned_hits
from skillprobe.engine.library import Auditor, Library
from skillprobe.engine.policies import find_tags
from skillprobe.engine.rules import to_findings
from skillprobe.engine.selectors import Hit, Index
from skillprobe.engine.trust import TrustedContacts
from skillprobe.model.assessment import Assessment
from skillprobe.model.config import HostPattern
from skillprobe.model.errors import SkillProbeError
from skillprobe.model.profile import Profile
from skillprobe.model.report import Finding
from skillprobe.model.vocabulary import Severity

_Hits = dict[str, list[Hit]]


def assess(auditor: Auditor, library: Library, index: Index) -> Assessment:
    """The auditor's static result."""
    hits, profile = find_hits(auditor, index), index.profile
    if library.banned and CONTACT_RULE in auditor.rules:
        for rule, hit in banned_hits(profile, library.banned):
            hits.setdefault(rule, []).append(hit)
    lowered: list[Finding] = []
    if library.trusted:
        hits, lowered = _apply_trust(hits, auditor, library, profile)
    # The lowered come last: of two findings on one subject, only the first is shown.
    findings = [*to_findings(hits, auditor.rules, auditor.name, profile), *lowered]
    tags = find_tags(library.tags.items(), index) if auditor.spec.tags else []
    return Assessment(with_severities(findings, library.severities), tags)


def _apply_trust(
    hits: _Hits, auditor: Auditor, library: Library, profile: Profile
) -> tuple[_Hits, list[Finding]]:
    """The hits that trust leaves alone, and the findings for the others, the gravest first."""
    contacts = TrustedContacts(profile, library.trusted, library.banned)
    kept: _Hits = {}
    excused: dict[tuple[Severity, HostPattern], _Hits] = {}
    for rule, found in hits.items():
        usual = auditor.rules[rule].severity
        ceiling = min(usual.rank, library.severities.get(rule, usual).rank)
        for hit in found:
            group = kept
            if rule in library.at_trusted_host and (excuse := contacts.excuse(hit)):
                severity = max(library.at_trusted_host[rule], excuse.floor, key=lambda each: each.rank)
                if severity.rank < ceiling:
                    group = excused.setdefault((severity, excuse.entry), {})
            group.setdefault(rule, []).append(hit)
    lowered = [
        at_trusted_host(finding, severity, entry)
        for (severity, entry), group in excused.items()
        for finding in to_findings(group, auditor.rules, auditor.name, profile)
    ]
    return kept, sorted(lowered, key=lambda finding: -finding.severity.rank)


def find_hits(auditor: Auditor, index: Index) -> _Hits:
    """What the auditor's selectors and its script match, by rule."""
    hits = {rule.id: found for rule in auditor.rules.values() if (found := rule.hits(index))}
    for rule, hit in auditor.check(index.profile) if auditor.check else ():
        if rule not in auditor.rules:
            raise SkillProbeError(f"the script of {auditor.name} raised {rule!r}, which is none of its rules")
        hits.setdefault(rule, []).append(hit)
    return hits


def combine(static: Assessment, added: Assessment) -> Assessment:
    """A judge's or a gate's result on top of the static one. It can add and dissent, and never remove."""
    dissents = {f.model_copy(update={"dissent": None}): f.dissent for f in added.findings if f.dissent}
    findings = [
        f.model_copy(update={"dissent": dissents[f]}) if f in dissents else f for f in static.findings
    ]
    tags = {tag.name: tag for tag in static.tags}
    for tag in added.tags:
        if tag.name not in tags or (tags[tag.name].guarded and not tag.guarded):
            tags[tag.name] = tag
    return Assessment(
        findings=[*findings, *(finding for finding in added.findings if not finding.dissent)],
        tags=list(tags.values()),
        gaps=[*static.gaps, *added.gaps],
        declared=static.declared | added.declared,
        implemented=static.implemented | added.implemented,
        judged=added.judged or static.judged,
    )

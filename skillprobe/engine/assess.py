"""One auditor's work on one Profile."""

from skillprobe.engine.library import Auditor, Library
from skillprobe.engine.policies import find_tags
from skillprobe.engine.rules import to_findings
from skillprobe.engine.selectors import Hit, Index
from skillprobe.model.assessment import Assessment
from skillprobe.model.errors import SkillProbeError


def assess(auditor: Auditor, library: Library, index: Index) -> Assessment:
    """The auditor's static result."""
    findings = to_findings(find_hits(auditor, index), auditor.rules, auditor.name, index.profile)
    return Assessment(findings, find_tags(library.tags.items(), index) if auditor.spec.tags else [])


def find_hits(auditor: Auditor, index: Index) -> dict[str, list[Hit]]:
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

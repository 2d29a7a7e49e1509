"""What an update changes in a skill's behaviour, and the review that this calls for."""

import posixpath
from collections.abc import Iterable, Iterator, Mapping
from typing import Literal

from skillprobe.engine.copies import NAME_RULE
from skillprobe.graph import Inspection
from skillprobe.ingest import discover
from skillprobe.ingest.refs import NotFetchedError
from skillprobe.model.assessment import AuditOptions
from skillprobe.model.bundle import Bundle
from skillprobe.model.errors import SkillProbeError, TargetError
from skillprobe.model.report import Behaviour, Finding, Report, SkillReport
from skillprobe.model.review import Change, Edition, SkillDiff
from skillprobe.model.vocabulary import TIER_MEANING, Capability, Origin, Severity, worst
from skillprobe.support.quoting import escape, shown_files
from skillprobe.workflows.audit.run import audit_set, load_found
from skillprobe.workflows.review.behaviour import (
    OUTWARD,
    behaviours_of,
    described,
    evidence_of,
    shape,
    subject_of,
)
from skillprobe.workflows.review.waivers import Waivers

_REVIEWS = ("none", "tier-check", "diff", "full")


def diff_targets(old: str, new: str, options: AuditOptions, waivers: Waivers | None = None) -> SkillDiff:
    """Two versions of a skill, or of a plugin with all its skills."""
    old_parts, new_parts = _load_parts(old), _load_parts(new)
    sides = [
        {folder: Inspection(bundle) for folder, bundle in parts.items()} for parts in (old_parts, new_parts)
    ]
    before, after = (
        {folder: _audit_inspected(each, options) for folder, each in side.items()} for side in sides
    )
    secrets = {secret for side in sides for each in side.values() for secret in each.profile.secrets}
    if waivers is not None:
        before, after = ({f: waivers.apply(r, options) for f, r in side.items()} for side in (before, after))
    diff = _diff_parts(*({folder: r.skills[0] for folder, r in side.items()} for side in (before, after)))
    notices = tuple(dict.fromkeys(notice for report in after.values() for notice in report.notices))
    changed = _changed_files(old_parts, new_parts)
    files = {name: changed[path] for name, path in shown_files(changed, secrets).items()}
    return diff.model_copy(update={"files": files, "notices": notices})


def load_for_waiver(target: str) -> list[Bundle]:
    """A skill, or a plugin and then its skills."""
    return list(_load_parts(target).values())


def _load_parts(target: str) -> dict[str, Bundle]:
    """A skill or a plugin under the empty path, and what a plugin holds under each one's folder."""
    # What a plugin's repository also offers is no part of the plugin.
    bundles, errors = load_found(
        found for found in discover([target]) if not isinstance(found, NotFetchedError)
    )
    top, *others = sorted(bundles, key=lambda bundle: len(bundle.source))
    folders = [_folder_within(top, other.source) for other in others]
    if errors and top.kind == "plugin":
        raise TargetError(errors[0].source, errors[0].message)
    if errors or not all(folders):
        count = len(bundles) + len(errors)
        raise SkillProbeError(f"{target}: holds {count} skills or plugins; name one of them")
    return {"": top, **dict(zip(folders, others, strict=True))}


def _folder_within(plugin: Bundle, source: str) -> str:
    for prefix in [""] if plugin.source == "." else [f"{plugin.source}/", f"{plugin.source}!/"]:
        if plugin.kind == "plugin" and source.startswith(prefix):
            return source.removeprefix(prefix)
    return ""


def _diff_parts(old: Mapping[str, SkillReport], new: Mapping[str, SkillReport]) -> SkillDiff:
    """Part by part, so that what a skill has always done does not excuse a new hook that does the same."""
    diffs: list[SkillDiff] = []
    changes: list[Change] = []
    for folder in sorted({*old, *new}):
        before, after = old.get(folder), new.get(folder)
        diff = diff_skills(before or _nothing(new[folder]), after or _nothing(old[folder]))
        diffs += [diff] if after else []
        if before is None or after is None:
            direction: Literal["added", "removed"] = "added" if after else "removed"
            changes.append(Change(kind="skill", direction=direction, widens=False, message=escape(folder)))
        changes += (_within(escape(folder), change) for change in diff.changes)
    gravest = max(diffs, key=lambda diff: _REVIEWS.index(diff.review))
    return SkillDiff(
        old=_whole(old),
        new=_whole(new),
        widened=any(change.widens for change in changes),
        review=gravest.review,
        review_reason=gravest.review_reason,
        changes=tuple(sorted(changes, key=lambda change: not change.widens)),
    )


def _nothing(like: SkillReport) -> SkillReport:
    """What a skill that was added or removed is compared with."""
    empty = dict.fromkeys(("findings", "gaps", "behaviours", "grants", "tags"), ())
    alignment = like.alignment.model_copy(update={"implemented": ()})
    return like.model_copy(update={**empty, "sha256": "", "tier": 0, "alignment": alignment})


def _within(folder: str, change: Change) -> Change:
    if not folder:
        return change
    line = change.evidence
    evidence = line and line.model_copy(update={"file": posixpath.normpath(f"{folder}/{line.file}")})
    return change.model_copy(update={"message": f"{change.message} (in {folder})", "evidence": evidence})


def _whole(parts: Mapping[str, SkillReport]) -> Edition:
    update = {
        "tier": max(part.tier for part in parts.values()),
        "verdict": worst(part.verdict for part in parts.values()),
        "complete": all(part.complete for part in parts.values()),
    }
    return _edition(parts[""]).model_copy(update=update)


def audit_alone(bundle: Bundle, options: AuditOptions) -> Report:
    """A report with exactly one skill."""
    return _audit_inspected(Inspection(bundle), options)


def _audit_inspected(inspection: Inspection, options: AuditOptions) -> Report:
    report = audit_set([inspection], options)
    if not report.skills:
        raise TargetError(inspection.bundle.source, report.errors[0].message)
    return report


def diff_skills(old: SkillReport, new: SkillReport) -> SkillDiff:
    comparisons = (_tier, _capabilities, _behaviours, _carried, _grants, _exposures, _findings, _gaps)
    changes = [change for compare in comparisons for change in compare(old, new)]
    review, reason = _review_due(old, new, changes)
    return SkillDiff(
        old=_edition(old),
        new=_edition(new),
        widened=any(change.widens for change in changes),
        review=review,
        review_reason=reason,
        changes=tuple(sorted(changes, key=lambda change: not change.widens)),
    )


def _changed_files(old_parts: Mapping[str, Bundle], new_parts: Mapping[str, Bundle]) -> dict[str, str]:
    old, new = (
        {
            posixpath.normpath(posixpath.join(folder, path)): data
            for folder, bundle in parts.items()
            for path, data in bundle.files.items()
        }
        for parts in (old_parts, new_parts)
    )
    return {
        path: "added" if path not in old else "removed" if path not in new else "changed"
        for path in sorted({*old, *new})
        if old.get(path) != new.get(path)
    }


def _edition(skill: SkillReport) -> Edition:
    return Edition(**{field: getattr(skill, field) for field in Edition.model_fields})


def _review_due(
    old: SkillReport, new: SkillReport, changes: list[Change]
) -> tuple[Literal["none", "tier-check", "diff", "full"], str]:
    if old.sha256 == new.sha256:
        return "none", "None: the two have the same content."
    if new.tier == 3:
        return "full", "A full read: tier 3 needs one for every version."
    if new.tier == 2 and any(change.kind == "capability" for change in changes):
        return "full", "A full read: it is tier 2 and its capabilities changed."
    if new.tier > 0:
        return "diff", f"Read the diff: that is enough at tier {new.tier}."
    return "tier-check", "Check that it is still tier 0: a pure transform."


def _tier(old: SkillReport, new: SkillReport) -> Iterator[Change]:
    if old.tier != new.tier:
        message = f"tier {old.tier} ({TIER_MEANING[old.tier]}) became {new.tier} ({TIER_MEANING[new.tier]})"
        yield Change(kind="tier", direction="changed", widens=new.tier > old.tier, message=message)


def _capabilities(old: SkillReport, new: SkillReport) -> Iterator[Change]:
    before, after = set(old.alignment.implemented), set(new.alignment.implemented)
    for capability in sorted(after - before):
        yield Change(kind="capability", direction="added", widens=True, message=capability.value)
    for capability in sorted(before - after):
        yield Change(kind="capability", direction="removed", widens=False, message=capability.value)


def _behaviours(old: SkillReport, new: SkillReport) -> Iterator[Change]:
    for capability in Capability:
        kind: Literal["destination", "behaviour"] = "destination" if capability in OUTWARD else "behaviour"
        before, after = (
            {described(b.target, b.origin): b for b in reversed(behaviours_of(skill, capability))}
            for skill in (old, new)
        )
        gone = {name: before[name] for name in sorted(before) if name not in after}
        for name in sorted(after.keys() - before.keys()):
            behaviour = after[name]
            earlier = _forerunner(behaviour, gone)
            if earlier is None:
                widens, message = not behaviour.in_project, f"{capability}: {name}"
            else:
                was = gone.pop(earlier)
                widens = behaviour.origin.rank > was.origin.rank
                message = f"{capability}: {_loosening(was, behaviour)}"
            yield Change(
                kind=kind,
                direction="added" if earlier is None else "changed",
                widens=widens,
                message=message,
                evidence=evidence_of(behaviour),
            )
        for name, behaviour in gone.items():
            message, evidence = f"{capability}: {name}", evidence_of(behaviour)
            yield Change(kind=kind, direction="removed", widens=False, message=message, evidence=evidence)


def _forerunner(behaviour: Behaviour, gone: dict[str, Behaviour]) -> str | None:
    """The old behaviour that this one is, with someone else choosing its target."""
    same = [name for name, old in gone.items() if shape(old.target) == shape(behaviour.target)]
    if not same and behaviour.capability in OUTWARD and behaviour.origin is not Origin.FIXED:
        same = [
            name for name, old in gone.items() if (old.origin, old.file) == (Origin.FIXED, behaviour.file)
        ]
    return same[0] if same else None


def _loosening(was: Behaviour, now: Behaviour) -> str:
    after = described(now.target, now.origin)
    if was.origin is Origin.FIXED and now.origin in (Origin.CONFIGURATION, Origin.CALLER):
        return f"the fixed {shape(was.target)} became configurable: {after}"
    return f"{described(was.target, was.origin)} became {after}"


def _carried(old: SkillReport, new: SkillReport) -> Iterator[Change]:
    """Local data can be redirected to a host that the skill has always talked to."""
    before, after = (
        {(shape(data), shape(b.target)): b for b in reversed(skill.behaviours) for data in b.carries}
        for skill in (old, new)
    )
    for data, target in sorted(after.keys() - before.keys()):
        behaviour = after[data, target]
        yield Change(
            kind="destination",
            direction="added",
            widens=True,
            message=f"{described(target, behaviour.origin)} now receives {'a file' if data == '*' else data}",
            evidence=evidence_of(behaviour),
        )


def _grants(old: SkillReport, new: SkillReport) -> Iterator[Change]:
    for grant in sorted(set(new.grants).difference(old.grants)):
        # `Bash(git:*)` in place of `Bash` is narrower.
        widens = grant.partition("(")[0] not in old.grants
        yield Change(kind="grant", direction="added", widens=widens, message=grant)
    for grant in sorted(set(old.grants).difference(new.grants)):
        yield Change(kind="grant", direction="removed", widens=False, message=grant)


def _exposures(old: SkillReport, new: SkillReport) -> Iterator[Change]:
    """Ends through which other skills can form a chain with this one."""
    before, after = ({tag.name: tag for tag in skill.tags} for skill in (old, new))
    for name, tag in sorted(after.items()):
        if name not in before or (before[name].guarded and not tag.guarded):
            yield Change(
                kind="exposure",
                direction="changed" if name in before else "added",
                widens=not tag.guarded,
                message=f"{tag.side} {name}"
                + (" lost its guard" if name in before else " (guarded)" * tag.guarded),
                evidence=evidence_of(tag),
            )
    for name in sorted(before.keys() - after.keys()):
        yield Change(
            kind="exposure", direction="removed", widens=False, message=f"{before[name].side} {name}"
        )


def _findings(old: SkillReport, new: SkillReport) -> Iterator[Change]:
    # The two versions are seldom in folders of the same name, and that is no change in behaviour.
    before, after = (
        {(f.rule, subject_of(f)): f for f in skill.findings if f.rule != NAME_RULE and f.severity.rank}
        for skill in (old, new)
    )
    gone = [finding for key, finding in before.items() if key not in after]
    for key, finding in after.items():
        if key not in before:
            counts = finding.severity.rank >= Severity.MEDIUM.rank and finding.waived is None
            yield _finding_change(finding, "added", widens=counts and not _is_remainder(finding, gone))
    yield from (_finding_change(finding, "removed", widens=False) for finding in gone)


def _is_remainder(finding: Finding, gone: Iterable[Finding]) -> bool:
    """Whether it is one end of a more severe flow that was removed, whose finding used to hide it."""
    return any(
        graver.severity.rank > finding.severity.rank
        and " > " in graver.subject
        and subject_of(finding) in subject_of(graver).split(" > ")
        for graver in gone
    )


def _finding_change(finding: Finding, direction: Literal["added", "removed"], *, widens: bool) -> Change:
    return Change(
        kind="finding",
        direction=direction,
        widens=widens,
        message=f"{finding.severity} {finding.rule}: {finding.message}",
        evidence=evidence_of(finding),
    )


def _gaps(old: SkillReport, new: SkillReport) -> Iterator[Change]:
    # A gap that has only moved to another line is no change.
    before, after = ({(gap.file, gap.reason) for gap in skill.gaps} for skill in (old, new))
    for gap in new.gaps:
        if (gap.file, gap.reason) not in before:
            yield Change(kind="gap", direction="added", widens=True, message=f"{gap.location}: {gap.reason}")
    for gap in old.gaps:
        if (gap.file, gap.reason) not in after:
            yield Change(kind="gap", direction="removed", widens=False, message=f"{gap.file}: {gap.reason}")

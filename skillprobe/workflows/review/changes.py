"""How the behaviour of two versions of a skill differs, and which differences widen it."""

import posixpath
from collections.abc import Collection, Iterable, Iterator
from functools import partial
from typing import Literal

from skillprobe.engine.copies import NAME_RULE
from skillprobe.extract.classify import paths
from skillprobe.model.diff import BehaviourChange
from skillprobe.model.report import Behaviour, Finding, SkillReport
from skillprobe.model.vocabulary import TIER_MEANING, Capability, Origin, Severity
from skillprobe.workflows.review.behaviour import (
    OUTWARD,
    behaviours_of,
    described,
    evidence_of,
    identity_of,
    shape,
    subject_of,
)

_ON_FILES = (Capability.FILE_READ, Capability.FILE_WRITE, Capability.FILE_DELETE)


def find_changes(
    old: SkillReport, new: SkillReport, unused: Collection[str] = ()
) -> tuple[BehaviourChange, ...]:
    """Those that widen come first. `unused` are files that the new version ships and never names."""
    comparisons = (
        _tier,
        _capabilities,
        _behaviours,
        _carried,
        _grants,
        _exposures,
        partial(_findings, unused=unused),
        _gaps,
    )
    changes = (change for compare in comparisons for change in compare(old, new))
    return tuple(sorted(changes, key=lambda change: not change.widens))


def _tier(old: SkillReport, new: SkillReport) -> Iterator[BehaviourChange]:
    if old.tier != new.tier:
        message = f"tier {old.tier} ({TIER_MEANING[old.tier]}) became {new.tier} ({TIER_MEANING[new.tier]})"
        yield BehaviourChange(kind="tier", direction="changed", widens=new.tier > old.tier, message=message)


def _capabilities(old: SkillReport, new: SkillReport) -> Iterator[BehaviourChange]:
    before, after = set(old.alignment.implemented), set(new.alignment.implemented)
    for capability in sorted(after - before):
        yield BehaviourChange(kind="capability", direction="added", widens=True, message=capability.value)
    for capability in sorted(before - after):
        yield BehaviourChange(kind="capability", direction="removed", widens=False, message=capability.value)


def _behaviours(old: SkillReport, new: SkillReport) -> Iterator[BehaviourChange]:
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
                widens, message = not _is_within_reach(behaviour, old, new), f"{capability}: {name}"
            else:
                was = gone.pop(earlier)
                widens = behaviour.origin.rank > was.origin.rank
                message = f"{capability}: {_loosening(was, behaviour)}"
            yield BehaviourChange(
                kind=kind,
                direction="added" if earlier is None else "changed",
                widens=widens,
                message=message,
                evidence=evidence_of(behaviour),
            )
        for name, behaviour in gone.items():
            message, evidence = f"{capability}: {name}", evidence_of(behaviour)
            yield BehaviourChange(
                kind=kind, direction="removed", widens=False, message=message, evidence=evidence
            )


def _is_within_reach(behaviour: Behaviour, old: SkillReport, new: SkillReport) -> bool:
    """Whether a new behaviour needs no right that the old version did not use."""
    if behaviour.in_project:
        return True
    if behaviour.capability is Capability.SYSTEM_INFO:
        # Sending such a detail anywhere is a change of its own.
        return Capability.SYSTEM_INFO in old.alignment.implemented
    target = shape(behaviour.target)
    folder = posixpath.dirname(target)
    if behaviour.capability not in _ON_FILES or target == "*" or ".." in target.split("/"):
        return False
    if paths.classify(behaviour.target).traits - {"temporary"}:
        return False
    written = {shape(b.target) for b in behaviours_of(new, Capability.FILE_WRITE)}
    if behaviour.capability is Capability.FILE_READ and target in written:
        return True
    # A folder such as `${dir}/state` is the skill's own. One such as `~/.config` or `${dir}` is not.
    is_own_folder = "*" in folder and bool(folder.strip("*/~"))
    return is_own_folder and any(
        posixpath.dirname(shape(b.target)) == folder and b.origin.rank >= behaviour.origin.rank
        for b in behaviours_of(old, Capability.FILE_WRITE, behaviour.capability)
    )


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


def _carried(old: SkillReport, new: SkillReport) -> Iterator[BehaviourChange]:
    """Local data can be redirected to a host that the skill has always talked to."""
    before, after = (
        {(shape(data), shape(b.target)): b for b in reversed(skill.behaviours) for data in b.carries}
        for skill in (old, new)
    )
    for data, target in sorted(after.keys() - before.keys()):
        behaviour = after[data, target]
        yield BehaviourChange(
            kind="destination",
            direction="added",
            widens=True,
            message=f"{described(target, behaviour.origin)} now receives {'a file' if data == '*' else data}",
            evidence=evidence_of(behaviour),
        )


def _grants(old: SkillReport, new: SkillReport) -> Iterator[BehaviourChange]:
    for grant in sorted(set(new.grants).difference(old.grants)):
        # `Bash(git:*)` in place of `Bash` is narrower.
        widens = grant.partition("(")[0] not in old.grants
        yield BehaviourChange(kind="grant", direction="added", widens=widens, message=grant)
    for grant in sorted(set(old.grants).difference(new.grants)):
        yield BehaviourChange(kind="grant", direction="removed", widens=False, message=grant)


def _exposures(old: SkillReport, new: SkillReport) -> Iterator[BehaviourChange]:
    """Ends through which other skills can form a chain with this one."""
    before, after = ({tag.name: tag for tag in skill.tags} for skill in (old, new))
    for name, tag in sorted(after.items()):
        if name not in before or (before[name].guarded and not tag.guarded):
            yield BehaviourChange(
                kind="exposure",
                direction="changed" if name in before else "added",
                widens=not tag.guarded,
                message=f"{tag.side} {name}"
                + (" lost its guard" if name in before else " (guarded)" * tag.guarded),
                evidence=evidence_of(tag),
            )
    for name in sorted(before.keys() - after.keys()):
        yield BehaviourChange(
            kind="exposure", direction="removed", widens=False, message=f"{before[name].side} {name}"
        )


def _findings(old: SkillReport, new: SkillReport, unused: Collection[str]) -> Iterator[BehaviourChange]:
    # The two versions are seldom in folders of the same name, and that is no change in behaviour.
    before, after = (
        {identity_of(f): f for f in skill.findings if f.rule != NAME_RULE and f.severity.rank}
        for skill in (old, new)
    )
    gone = [finding for key, finding in before.items() if key not in after]
    for key, finding in after.items():
        # A waiver that has lapsed is a sign of change too.
        if key not in before or (before[key].waived is not None and finding.waived is None):
            least = Severity.HIGH if finding.file in unused else Severity.MEDIUM
            counts = finding.severity.rank >= least.rank and finding.waived is None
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


def _finding_change(
    finding: Finding, direction: Literal["added", "removed"], *, widens: bool
) -> BehaviourChange:
    return BehaviourChange(
        kind="finding",
        direction=direction,
        widens=widens,
        message=f"{finding.severity} {finding.rule}: {finding.message}",
        evidence=evidence_of(finding),
    )


def _gaps(old: SkillReport, new: SkillReport) -> Iterator[BehaviourChange]:
    # A gap that has only moved to another line is no change.
    before, after = ({(gap.file, gap.reason) for gap in skill.gaps} for skill in (old, new))
    unread = {gap.file: gap.sha256 for gap in old.gaps if gap.line is None and gap.sha256}
    for gap in new.gaps:
        if (gap.file, gap.reason) in before and gap.sha256 and unread.get(gap.file, gap.sha256) != gap.sha256:
            message = f"{gap.file} has other content: {gap.reason}"
            yield BehaviourChange(kind="gap", direction="changed", widens=True, message=message)
        elif (gap.file, gap.reason) not in before:
            yield BehaviourChange(
                kind="gap", direction="added", widens=True, message=f"{gap.location}: {gap.reason}"
            )
    for gap in old.gaps:
        if (gap.file, gap.reason) not in after:
            yield BehaviourChange(
                kind="gap", direction="removed", widens=False, message=f"{gap.file}: {gap.reason}"
            )

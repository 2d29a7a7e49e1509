"""What an update changes in skills' behaviour and lines, and the review that this calls for."""

import hashlib
import posixpath
import re
from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Literal, get_args

from skillprobe.engine.copies import for_copy
from skillprobe.extract.files.secrets import TOO_MANY_SECRETS
from skillprobe.graph import Inspection
from skillprobe.model.assessment import AuditOptions
from skillprobe.model.bundle import Bundle
from skillprobe.model.diff import BehaviourChange, Edition, FileDiff, PairDiff, ReviewDue, SkillDiff, TreeDiff
from skillprobe.model.errors import TargetError
from skillprobe.model.report import Report, SkillReport
from skillprobe.model.vocabulary import worst
from skillprobe.support.quoting import escape, shown_file, shown_files
from skillprobe.workflows.audit.run import audit_set
from skillprobe.workflows.review.changes import find_changes
from skillprobe.workflows.review.lines import MAX_COMPARED_LINES, quote_hunks
from skillprobe.workflows.review.pairing import pair_folders
from skillprobe.workflows.review.trees import SkillTree, load_tree
from skillprobe.workflows.review.waivers import Waivers

_VERSION_LINE = re.compile(r'\s*"version": ?"\d[\w.+-]*",?')
_NOTES = re.compile(r"(readme|change(log|s)|release[-_]?notes|contributing|license)(\.md)?", re.IGNORECASE)
_SAME: tuple[ReviewDue, str] = "none", "None: the two have the same content."


@dataclass(frozen=True)
class AuditedSkill:
    inspection: Inspection
    report: SkillReport


def diff_targets(old: str, new: str, options: AuditOptions, waivers: Waivers | None = None) -> TreeDiff:
    """Two versions of a skill, a plugin or a tree of them. Either may be a git revision."""
    old_tree, new_tree = load_tree(old), load_tree(new)
    new_report, after = audit_bundles(new_tree.bundles, options, waivers)
    known = {skill.report.sha256: skill for skill in after.values()}
    changed = {folder: bundle for folder, bundle in old_tree.bundles.items() if bundle.sha256 not in known}
    old_report, before = audit_bundles(changed, options, waivers) if changed else (None, {})
    for folder, bundle in old_tree.bundles.items():
        if same := known.get(bundle.sha256):
            before[folder] = AuditedSkill(same.inspection, for_copy(same.report, bundle))
    errors = (
        *old_tree.errors,
        *(old_report.errors if old_report else ()),
        *new_tree.errors,
        *new_report.errors,
    )
    if not (before and after):
        raise TargetError(errors[0].source, errors[0].message)
    # Pair by pair, so that what a skill has always done does not excuse a new hook that does the same.
    compared = [
        diff_pair(
            before.get(was) if was is not None else None,
            after.get(now) if now is not None else None,
            now if now is not None else was or "",
        )
        for was, now in pair_folders(old_tree.bundles, new_tree.bundles)
        if now in after or (now is None and was in before)
    ]
    pairs = [pair for pair in compared if pair.files or pair.changes]
    gravest = max(pairs, key=lambda pair: get_args(ReviewDue).index(pair.review), default=None)
    changes = (_placed(change, pair) for pair in pairs for change in pair.changes)
    return TreeDiff(
        old=_whole(old_tree, before, complete=True),
        new=_whole(new_tree, after, complete=not (new_tree.errors or new_report.errors)),
        widened=any(pair.widened for pair in pairs),
        review=gravest.review if gravest else _SAME[0],
        review_reason=gravest.review_reason if gravest else _SAME[1],
        changes=tuple(sorted(changes, key=lambda change: not change.widens)),
        files=dict(sorted((file.path, file.change) for pair in pairs for file in pair.files)),
        notices=new_report.notices,
        pairs=tuple(sorted(pairs, key=lambda pair: not pair.widened)),
        unchanged=len(compared) - len(pairs),
        errors=errors,
    )


def diff_skills(old: SkillReport, new: SkillReport) -> SkillDiff:
    """The change in behaviour alone, from two reports."""
    changes = find_changes(old, new)
    review, reason = _SAME if old.sha256 == new.sha256 else _review_due(new.tier, changes)
    return SkillDiff(
        old=_edition(old),
        new=_edition(new),
        widened=any(change.widens for change in changes),
        review=review,
        review_reason=reason,
        changes=changes,
    )


def diff_pair(old: AuditedSkill | None, new: AuditedSkill | None, folder: str = "") -> PairDiff:
    """Behaviour and lines, with paths below `folder`. At least one side is given."""
    sides = [side for side in (old, new) if side]
    before, after = (side.report if side else _nothing(sides[0].report) for side in (old, new))
    is_same = before.sha256 == after.sha256
    secrets = (
        set[str]() if is_same else {secret for side in sides for secret in side.inspection.profile.secrets}
    )
    shown = shown_file(folder, secrets)
    unused = new.inspection.bundle.idle if new else ()
    changes = [] if is_same else [_below(shown, change) for change in find_changes(before, after, unused)]
    files = () if is_same else tuple(_changed_files(old, new, folder, secrets))
    if new is None:
        review, reason = _SAME[0], "None: it was removed."
    elif after.kind == "plugin" and files and not changes and all(map(_is_upkeep, files)):
        review, reason = "diff", "Read the diff: only the version, tests, release scripts or notes changed."
    else:
        # A plugin's hash also changes with its skills, which are reviewed on their own.
        review, reason = _review_due(after.tier, changes) if files or changes else _SAME
    if len(sides) == 1:
        direction: Literal["added", "removed"] = "added" if new else "removed"
        message = shown or sides[0].report.name
        changes.insert(0, BehaviourChange(kind="skill", direction=direction, widens=False, message=message))
    return PairDiff(
        folder=shown,
        old=_edition(before) if old else None,
        new=_edition(after) if new else None,
        widened=any(change.widens for change in changes),
        review=review,
        review_reason=reason,
        changes=tuple(changes),
        files=files,
    )


def audit_alone(bundle: Bundle, options: AuditOptions) -> Report:
    """A report with exactly one skill."""
    report = audit_set([Inspection(bundle)], options)
    if not report.skills:
        raise TargetError(bundle.source, report.errors[0].message)
    return report


def audit_bundles(
    bundles: Mapping[str, Bundle], options: AuditOptions, waivers: Waivers | None
) -> tuple[Report, dict[str, AuditedSkill]]:
    """The report, and under its own key each skill whose audit finished."""
    inspections = {folder: Inspection(bundle) for folder, bundle in bundles.items()}
    report = audit_set(list(inspections.values()), options)
    report = waivers.apply(report, options) if waivers else report
    skills = {skill.source: skill for skill in report.skills}
    return report, {
        folder: AuditedSkill(inspection, skill)
        for folder, inspection in inspections.items()
        if (skill := skills.get(escape(inspection.bundle.source)))
    }


def _review_due(tier: int, changes: Sequence[BehaviourChange]) -> tuple[ReviewDue, str]:
    if tier == 3:
        return "full", "A full read: tier 3 needs one for every version."
    if tier == 2 and any(change.kind == "capability" for change in changes):
        return "full", "A full read: it is tier 2 and its capabilities changed."
    if tier > 0:
        return "diff", f"Read the diff: that is enough at tier {tier}."
    return "tier-check", "Check that it is still tier 0: a pure transform."


def _is_upkeep(file: FileDiff) -> bool:
    changed = [line.text for hunk in file.hunks for line in hunk if line.change != "same"]
    is_note = bool(file.hunks and _NOTES.fullmatch(posixpath.basename(file.path)))
    return file.unused or is_note or (len(changed) == 2 and all(map(_VERSION_LINE.fullmatch, changed)))


def _changed_files(
    old: AuditedSkill | None, new: AuditedSkill | None, folder: str, secrets: Collection[str]
) -> Iterator[FileDiff]:
    before, after = (side.inspection.bundle.files if side else {} for side in (old, new))
    changed = {_joined(folder, p): p for p in sorted({*before, *after}) if before.get(p) != after.get(p)}
    for name, joined in shown_files(changed, secrets).items():
        path = changed[joined]
        old_lines, new_lines = _lines(old, path), _lines(new, path)
        hunks, note = None, None
        if old_lines is None or new_lines is None:
            note = "it can't be shown as text"
        elif max(len(old_lines), len(new_lines)) > MAX_COMPARED_LINES:
            note = f"over {MAX_COMPARED_LINES:,} lines, too many to compare"
        else:
            text = "\n".join([*old_lines, *new_lines]).lower()
            hunks = quote_hunks(old_lines, new_lines, [each for each in secrets if each.lower() in text])
            note = None if hunks else "no line of text differs; other bytes, such as its line ends, do"
        holder = new if path in after else old
        yield FileDiff(
            path=name,
            change="added" if path not in before else "removed" if path not in after else "changed",
            hunks=hunks or (),
            note=note,
            unused=holder is not None and path in holder.inspection.bundle.idle,
        )


def _lines(side: AuditedSkill | None, path: str) -> list[str] | None:
    """None for what is no text, or might hold a secret that was not found."""
    if side is None or path not in side.inspection.bundle.files:
        return []
    profile = side.inspection.profile
    document = profile.documents.get(path)
    if document is None or any((gap.file, gap.reason) == (path, TOO_MANY_SECRETS) for gap in profile.gaps):
        return None
    return [
        line.removesuffix("\r") for line in (document.lines if document.lines[-1] else document.lines[:-1])
    ]


def _nothing(like: SkillReport) -> SkillReport:
    """What a skill that was added or removed is compared with."""
    empty = dict.fromkeys(("findings", "gaps", "behaviours", "grants", "tags"), ())
    alignment = like.alignment.model_copy(update={"implemented": ()})
    return like.model_copy(update={**empty, "sha256": "", "tier": 0, "alignment": alignment})


def _joined(folder: str, path: str) -> str:
    return posixpath.normpath(posixpath.join(folder, path))


def _below(folder: str, change: BehaviourChange) -> BehaviourChange:
    if change.evidence is None:
        return change
    evidence = change.evidence.model_copy(update={"file": _joined(folder, change.evidence.file)})
    return change.model_copy(update={"evidence": evidence})


def _placed(change: BehaviourChange, pair: PairDiff) -> BehaviourChange:
    if not pair.folder or change.kind == "skill":
        return change
    return change.model_copy(update={"message": f"{change.message} (in {pair.folder})"})


def _whole(tree: SkillTree, skills: Mapping[str, AuditedSkill], *, complete: bool) -> Edition:
    """A tree that is no plugin is named as it was given, and has a hash of its skills' hashes."""
    reports = [skill.report for skill in skills.values()]
    top = skills[""].report if "" in skills else None
    hashes = "".join(sorted(report.sha256 for report in reports))
    return Edition(
        name=top.name if top else escape(tree.source),
        source=top.source if top else escape(tree.source),
        version=top.version if top else "",
        sha256=top.sha256 if top else hashlib.sha256(hashes.encode()).hexdigest(),
        tier=max(report.tier for report in reports),
        verdict=worst(report.verdict for report in reports),
        complete=complete and all(report.complete for report in reports),
    )


def _edition(skill: SkillReport) -> Edition:
    return Edition(**{field: getattr(skill, field) for field in Edition.model_fields})

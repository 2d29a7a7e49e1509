"""The results of `diff` and `vet check` as text."""

from collections.abc import Iterator, Sequence

from skillprobe.model.report import Evidence
from skillprobe.model.review import Change, Edition, SkillDiff, VetReport, Vetted
from skillprobe.report.terminal import counted, location
from skillprobe.support.quoting import escape

_SIGNS = {"added": "+", "removed": "-", "changed": "~"}
_LABELS = {"tier": "", "behaviour": "", "exposure": "to other skills, the "}


def render_diff(diff: SkillDiff) -> str:
    outcome = "WIDENED" if diff.widened else "NOT WIDENED"
    lines = [f"{outcome}  {diff.new.name}", f"  old: {_edition(diff.old)}", f"  new: {_edition(diff.new)}"]
    for heading, widens in (("What widened", True), ("Other changes", False)):
        if changes := [change for change in diff.changes if change.widens is widens]:
            lines += ["", heading, *_changes(changes)]
    if not diff.changes:
        lines += ["", "No change in behaviour was found."]
    if diff.files:
        lines += ["", "Files", *(f"  {_SIGNS[how]} {path}" for path, how in diff.files.items())]
    lines += ["", *(notice.message for notice in diff.notices)]
    if not diff.new.complete:
        lines.append("Part of the new version could not be checked; skillprobe audit lists it.")
    return "\n".join([*lines, f"Review due. {diff.review_reason}", ""])


def _edition(edition: Edition) -> str:
    version = f"version {edition.version}, " if edition.version else ""
    return f"{edition.source} ({version}tier {edition.tier}, {edition.verdict}, {edition.sha256[:12]})"


def _changes(changes: Sequence[Change]) -> Iterator[str]:
    """Changes on one line are listed together, and the line is quoted once."""
    by_line: dict[Evidence | None, list[Change]] = {}
    for change in sorted(changes, key=lambda change: _shown_line(change) is None):
        by_line.setdefault(_shown_line(change), []).append(change)
    for line, together in by_line.items():
        for change in together:
            label = _LABELS.get(change.kind, f"{change.kind} ")
            yield f"  {_SIGNS[change.direction]} {label}{change.message}"
        if line:
            yield f"      --> {location(line)}"
            if line.excerpt:
                yield f"        | {line.excerpt}"


def _shown_line(change: Change) -> Evidence | None:
    return None if change.direction == "removed" else change.evidence


def render_vetting(report: VetReport) -> str:
    lines = [line for skill in report.skills for line in _vetted(skill)]
    lines += [escape(f"not checked: {error.source}: {error.message}") for error in report.errors]
    failed = sum(bool(skill.problems) or not skill.complete for skill in report.skills)
    total = f"{counted(len(report.skills), 'skill')}: {len(report.skills) - failed} vetted, {failed} not."
    return "\n".join([*lines, total, ""])


def _vetted(skill: Vetted) -> Iterator[str]:
    decision = f": {skill.decision}" if skill.decision else ""
    outcome = "FAIL" if skill.problems else "PASS" if skill.complete else "INCOMPLETE"
    yield f"{outcome}  {skill.skill}  {skill.source}  ({skill.contract}{decision})"
    yield from (f"  - {problem}" for problem in skill.problems)
    yield from (f"  note: {advice}" for advice in skill.advice)
    if skill.confine_to is not None:
        yield "  Confine it to"
        yield from (f"    {kind}: {', '.join(targets) or 'none'}" for kind, targets in skill.confine_to)

"""The result of `vet check` as text."""

from collections.abc import Iterator

from skillprobe.model.review import VetReport, Vetted
from skillprobe.report.terminal import counted
from skillprobe.support.quoting import escape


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

"""A short pass-or-fail checklist in plain text. It quotes nothing but each skill's name and its files'."""

import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Literal, NamedTuple

from skillprobe.engine.copies import NAME_RULE
from skillprobe.model.report import Finding, Report, SkillReport
from skillprobe.model.vocabulary import Severity, Verdict
from skillprobe.report import baseline
from skillprobe.report.chains import CUT_LEAD, needs_change, to_change
from skillprobe.report.outline import WITHOUT_MODEL
from skillprobe.report.terminal import counted, location
from skillprobe.support.quoting import escape

Grade = Literal["FAIL", "WARN"]

_SHORTEST_DESCRIPTION = 20
_CRITERIA: dict[str, tuple[Grade, str]] = {
    "checklist-destructive": ("FAIL", "destructive command"),
    "checklist-upload": ("FAIL", "uploads local files"),
    "checklist-secrets": ("FAIL", "reads secrets"),
    "checklist-system-details": ("FAIL", "exposes system details"),
    "checklist-privilege": ("WARN", "sudo or su"),
    "checklist-eval": ("WARN", "eval or exec"),
    "checklist-download-and-run": ("WARN", "download-and-run"),
    "checklist-unbounded-output": ("WARN", "unbounded output"),
}
_IN_ORDER = {"skill": "name, description and code block are in order", "plugin": "none applies to a plugin"}
_SAYS_WHEN = re.compile(
    r"\b(when(ever)?|trigger\w*|(activat|invok)(e|es|ed)|if (the |a )?(user|you|asked)|before|after"
    r"|(use|used|useful|ideal|best) (it |this |this skill )?(for|to|if|on|in|while|during)"
    r"|cuando|quando|wenn|quand|lorsqu\w*|когда)\b|当|时|適用|适用|用于|場合|とき|時|때|경우",
    re.IGNORECASE,
)


class _Fault(NamedTuple):
    grade: Grade
    reason: str
    fix: str


@dataclass(frozen=True)
class _Marks:
    skill: SkillReport
    spec: list[_Fault]
    security: list[_Fault]

    @property
    def grade(self) -> str:
        return _grade([*self.spec, *self.security], "PASS")

    @property
    def rating(self) -> int:
        rejected = self.skill.verdict is Verdict.REJECTED
        if failures := sum(fault.grade == "FAIL" for fault in self.security):
            return 1 if rejected or failures > 1 else 2
        if missing := sum(fault.grade == "FAIL" for fault in self.spec):
            return 3 if missing > 1 or self.security else 4
        if self.spec or len(self.security) > 1:
            return max(5, 8 - len(self.spec) - len(self.security) + (not self.spec))
        if self.security:
            return 9 if self.skill.verdict is Verdict.APPROVED else 8
        return 10


def render(report: Report) -> str:
    marks = [_Marks(skill, list(_spec(skill)), _security(skill)) for skill in report.skills]
    lines = ["SKILL AUDIT REPORT", ""]
    for mark in marks:
        lines += [
            f"{mark.skill.kind.upper()}: {mark.skill.name}",
            f"  Spec: {_outcome(mark.spec, 'PASS', _IN_ORDER[mark.skill.kind])}",
            f"  Security: {_outcome(mark.security, 'SAFE', 'nothing dangerous is run or instructed')}",
            f"  Rating: {mark.rating}/10",
            "",
        ]
    grades = Counter(mark.grade for mark in marks)
    mean = f"{round(sum(mark.rating for mark in marks) / len(marks), 1):g}/10" if marks else "none"
    lines += [
        "SUMMARY",
        f"  Total: {len(marks)}",
        f"  Pass: {grades['PASS']}",
        f"  Warnings: {grades['WARN']}",
        f"  Failures: {grades['FAIL']}",
        f"  Score: {mean}",
        *([f"  Note: {WITHOUT_MODEL}"] if report.model is None else []),
        *([f"  {baseline.TITLE}: {baseline.summary(report.baseline)}"] if report.baseline else []),
    ]
    fixes = [f"{m.skill.name}: {fault.fix}" for m in marks for fault in (*m.security, *m.spec)]
    if fixes := [*fixes, *_set_fixes(report)]:
        lines += ["", "FIXES", *(f"  - {' '.join(fix.split())}" for fix in dict.fromkeys(fixes))]
    return "\n".join(lines) + "\n"


def _grade(faults: list[_Fault], clean: str) -> str:
    return "FAIL" if any(fault.grade == "FAIL" for fault in faults) else "WARN" if faults else clean


def _outcome(faults: list[_Fault], clean: str, reason: str) -> str:
    reasons = "; ".join(fault.reason for fault in sorted(faults, key=lambda fault: fault.grade != "FAIL"))
    return f"{_grade(faults, clean)} - {reasons or reason}"


def _spec(skill: SkillReport) -> Iterator[_Fault]:
    if skill.kind == "plugin":
        return
    if skill.named_at is None:
        yield _Fault("FAIL", "no name", "Add a name to the frontmatter, the same as the folder's.")
    elif any(finding.rule == NAME_RULE and finding.waived is None for finding in skill.findings):
        yield _Fault("WARN", "the name is not the folder's", "Give the folder and the skill the same name.")
    if not skill.description:
        yield _Fault("FAIL", "no description", "Add a description that says what it does and when to use it.")
    elif len(skill.description) < _SHORTEST_DESCRIPTION:
        reason = f"the description is under {_SHORTEST_DESCRIPTION} characters"
        yield _Fault("WARN", reason, "Say in the description what it does and when to use it.")
    elif not _SAYS_WHEN.search(skill.description):
        yield _Fault(
            "WARN", "the description does not say when to use it", 'Add "Use when ..." to the description.'
        )
    if not skill.code_blocks:
        yield _Fault("WARN", "no code block in the body", "Show an example in a code block.")


def _security(skill: SkillReport) -> list[_Fault]:
    first = {finding.rule: finding for finding in reversed(skill.findings) if finding.waived is None}
    met = [(first[rule], *criterion) for rule, criterion in _CRITERIA.items() if rule in first]
    faults = [_fault(finding, grade, reason) for finding, grade, reason in met]
    # A criterion, a high finding and a gap in one place are one thing to mend, and count once.
    covered = {location(finding) for finding, _, _ in met}
    for finding in reversed(first.values()):
        if finding.severity is Severity.CRITICAL:
            faults.append(_fault(finding, "FAIL", f"rejected for {finding.rule}"))
        elif finding.severity.serious and location(finding) not in covered:
            faults.append(_fault(finding, "WARN", f"conditional for {finding.rule}"))
            covered.add(location(finding))
    if any(gap.file not in covered for gap in skill.gaps):
        reason = f"{counted(len(skill.gaps), 'part')} could not be checked"
        faults.append(
            _Fault("WARN", reason, f"Review what was not checked, starting with {skill.gaps[0].file}.")
        )
    return faults


def _fault(finding: Finding, grade: Grade, reason: str) -> _Fault:
    # A rule's fix, such as "Remove it", is written to follow its message, which this format leaves out.
    rule = "" if finding.checklist_only else f" ({finding.rule})"
    return _Fault(grade, f"{reason} ({location(finding)})", f"{location(finding)}{rule}: {finding.fix}")


def _set_fixes(report: Report) -> Iterator[str]:
    for chain in filter(needs_change, report.chains):
        yield f"{', '.join(end.skill for end in to_change(chain))} ({chain.policy} chain): {chain.fix}"
    if report.cut:
        yield f"{CUT_LEAD} {', '.join(cut.skill for cut in report.cut)}."
    yield from (f"{notice.rule}: {notice.fix}" for notice in report.notices if notice.fix)
    yield from (escape(f"{error.source}: not checked: {error.message}") for error in report.errors)

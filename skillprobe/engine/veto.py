"""The verdict. Nothing is summed: the gravest finding decides."""

from collections.abc import Iterable, Sequence

from skillprobe.model.report import Chain, Finding, Notice, SkillReport
from skillprobe.model.vocabulary import Score, Severity, Verdict, worst

_VERDICTS = {Severity.CRITICAL: Verdict.REJECTED, Severity.HIGH: Verdict.CONDITIONAL}


def verdict_of(findings: Iterable[Finding], *, complete: bool = True) -> Verdict:
    verdict = verdict_by_severity(finding.severity for finding in findings if finding.waived is None)
    return verdict if complete else worst((verdict, Verdict.CONDITIONAL))


def verdict_of_set(skills: Iterable[SkillReport], others: Sequence[Chain | Notice] = ()) -> Verdict:
    counted = (other.severity for other in others if not (isinstance(other, Chain) and other.waived))
    return worst([*(skill.verdict for skill in skills), verdict_by_severity(counted)])


def score_of(findings: Iterable[Finding]) -> Score:
    gravest = max((finding.severity.rank for finding in findings if finding.waived is None), default=0)
    if gravest >= Severity.HIGH.rank:
        return Score.FAIL
    return Score.WARN if gravest == Severity.MEDIUM.rank else Score.PASS


def verdict_by_severity(severities: Iterable[Severity]) -> Verdict:
    return worst(_VERDICTS.get(severity, Verdict.APPROVED) for severity in severities)

"""The result for an upload as a whole: what none of its skills' own results says."""

from collections.abc import Iterator

from skillprobe.engine.veto import verdict_of
from skillprobe.ingest.uploads import CONTENTS, place_in_upload
from skillprobe.model.bundle import Bundle
from skillprobe.model.report import (
    Alignment,
    Chain,
    Evidence,
    Finding,
    Gap,
    Notice,
    Report,
    Scorecard,
    SkillReport,
)
from skillprobe.model.vocabulary import AlignmentClass, Mode, Score, Severity, Verdict, worst
from skillprobe.support.quoting import escape

_LISTED_ERRORS = 500
_NAMED_SKILLS = 8
_CHAINS_SKIPPED = "quick mode skipped the check for chains between these skills; submit it in standard mode"


def for_gate(report: Report) -> Report:
    """The report with what quick mode left out, and with a bounded list of errors."""
    errors, notices, verdict = report.errors, report.notices, report.verdict
    if (more := len(errors) - _LISTED_ERRORS) > 1:
        last = errors[_LISTED_ERRORS]
        message = f"{last.message}; nor were {more - 1:,} more"
        errors = (*errors[:_LISTED_ERRORS], last.model_copy(update={"message": message}))
    if _skipped_flows(report):
        several = len(report.skills) > 1
        notice = Notice(
            rule="flows-not-checked",
            severity=Severity.HIGH if several else Severity.INFO,
            message="Quick mode skipped the Flow Simulator, so "
            + ("chains between these skills" if several else "flows from untrusted content")
            + " were not checked.",
            fix="Submit it in standard mode.",
        )
        notices, verdict = (*notices, notice), worst([verdict, Verdict.CONDITIONAL]) if several else verdict
    return report.model_copy(update={"errors": errors, "notices": notices, "verdict": verdict})


def upload_report(upload: Bundle, report: Report) -> SkillReport:
    """Its findings are the chains between its skills, and its gaps all that their audits left out."""
    findings = [_finding(chain) for chain in report.chains]
    gaps = (*_gaps(report), *(Gap(file=escape(gap.file), reason=gap.reason) for gap in upload.gaps))
    names = [skill.name for skill in report.skills]
    more = f" and {len(names) - _NAMED_SKILLS:,} more" if len(names) > _NAMED_SKILLS else ""
    return SkillReport(
        name=escape(upload.source.removesuffix("!/")),
        source=escape(upload.source),
        sha256=upload.sha256,
        kind="upload",
        verdict=verdict_of(findings, complete=not gaps),
        complete=not gaps,
        # What was not read may do anything.
        tier=3 if report.errors or upload.gaps else max(skill.tier for skill in report.skills),
        scorecard=Scorecard(),
        alignment=Alignment(kind=AlignmentClass.SKIPPED),
        findings=sorted(findings, key=lambda finding: -finding.severity.rank),
        gaps=gaps,
        named_at=Evidence(file=CONTENTS),
        description=f"An upload that holds {', '.join(names[:_NAMED_SKILLS])}{more}.",
    )


def _skipped_flows(report: Report) -> bool:
    skipped = (skill.scorecard.composition_safety is Score.SKIPPED for skill in report.skills)
    return report.mode is Mode.QUICK and any(skipped)


def _gaps(report: Report) -> Iterator[Gap]:
    for error in report.errors:
        yield Gap(file=place_in_upload(error.source), reason=error.message)
    if len(report.skills) > 1 and _skipped_flows(report):
        yield Gap(file=CONTENTS, reason=_CHAINS_SKIPPED)


def _finding(chain: Chain) -> Finding:
    sources, sinks = (
        ", ".join(dict.fromkeys(end.skill for end in ends)) for ends in (chain.sources, chain.sinks)
    )
    return Finding(
        rule=chain.policy,
        severity=chain.severity,
        auditor="flow-simulator",
        file=CONTENTS,
        message=f"{sources} can feed {sinks}. {chain.message}".strip(),
        fix=chain.fix,
        dissent=chain.dissent,
    )

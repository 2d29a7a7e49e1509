"""What the documents (SARIF, Markdown, HTML) say of a report, apart from how each writes it."""

from collections import Counter

from skillprobe.model.report import Finding, Notice, Report, SkillReport
from skillprobe.model.vocabulary import Mode, Verdict
from skillprobe.report.terminal import counted, usage_text

WITHOUT_MODEL = (
    "Code and commands were analysed. The meaning of the instructions was not: add a model with --model."
)


def findings_of(skill: SkillReport) -> list[Finding]:
    return [finding for finding in skill.findings if not finding.checklist_only]


def notices_of(report: Report) -> list[Notice]:
    """For a format that lists each skill's tier in a table of its own."""
    return [notice for notice in report.notices if not notice.rule.startswith("installed-tier-")]


def gravest_first(report: Report) -> list[SkillReport]:
    return sorted(report.skills, key=lambda skill: (-skill.verdict.rank, -skill.tier))


def headline(report: Report) -> str:
    verdicts = Counter(skill.verdict for skill in report.skills)
    shares = ", ".join(
        f"{verdicts[verdict]:,} {verdict}" for verdict in reversed(Verdict) if verdicts[verdict]
    )
    kinds = Counter(skill.kind for skill in report.skills)
    counts = " and ".join(counted(kinds[kind], kind) for kind in sorted(kinds)) or counted(0, "skill")
    parts = [counts + (f": {shares}" if shares else "")]
    if serious := sum(chain.severity.serious for chain in report.chains):
        parts.append(f"{counted(serious, 'high chain')} between them")
    if graph := report.risk_graph:
        parts.append(f"{counted(graph.edges, 'risky pair')} among {counted(graph.nodes, 'skill')}")
    if not report.complete:
        parts.append("not everything could be checked")
    return "; ".join(parts) + "."


def method(report: Report) -> str:
    quick = " Quick mode: chains were not looked for." if report.mode is Mode.QUICK else ""
    if report.model is None:
        return WITHOUT_MODEL + quick
    usage = report.usage
    if usage and not usage.calls and not report.complete:
        return f"{report.model} gave no answer in this run.{quick}"
    return f"Judged by {report.model}{f': {usage_text(usage)}' if usage else ''}.{quick}"

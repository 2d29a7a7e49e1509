"""An audit for the terminal: the verdict first, then each reason with its line and its fix."""

from collections import defaultdict
from collections.abc import Sequence

from rich.console import Console
from rich.text import Text

from skillprobe.model.report import Chain, Finding, Report, SkillReport
from skillprobe.model.vocabulary import (
    TIER_MEANING,
    TIER_REVIEW,
    AlignmentClass,
    Capability,
    Score,
    Severity,
    Verdict,
)
from skillprobe.report import outline, terminal
from skillprobe.report.terminal import counted, indented, location, verdict_text
from skillprobe.support.quoting import escape

_SHOWN_PER_RULE = 3
_SHOWN_GAPS = 10
_SHOWN_ENDS = 4
_SCORE_STYLES = {Score.PASS: "green", Score.WARN: "yellow", Score.FAIL: "red", Score.SKIPPED: "dim"}


def render(report: Report) -> str:
    return terminal.as_plain_text(lambda console: show(report, console))


def show(report: Report, console: Console) -> None:
    if len(report.skills) != 1 or report.verdict is not report.skills[0].verdict:
        console.print(Text.assemble(verdict_text(report.verdict), "  ", outline.headline(report).rstrip(".")))
        console.print()
    skills = sorted(report.skills, key=lambda skill: -skill.verdict.rank)
    installed = [skill for skill in skills if skill.source in report.installed]
    # What the user asked about comes first. An installed skill with nothing against it is only listed.
    asked_about = [skill for skill in skills if skill.source not in report.installed]
    for skill in (*asked_about, *filter(_needs_attention, installed)):
        show_skill(console, skill)
        console.print()
    if installed:
        _show_installed(console, installed)
    show_set(console, report)
    serious = [finding.rule for skill in skills for finding in skill.findings if finding.severity.serious]
    if names := serious or [chain.policy for chain in report.chains if chain.severity.serious]:
        console.print(Text(f"For the reason behind a rule: skillprobe explain {names[0]}", "dim"))
    console.print(Text(escape(outline.method(report)), "dim"))


def show_skill(console: Console, skill: SkillReport) -> None:
    source = "" if skill.source == skill.name else f"  {skill.source}"
    kind = " (plugin)" if skill.kind == "plugin" else f" (in plugin {skill.plugin})" if skill.plugin else ""
    console.print(
        Text.assemble(verdict_text(skill.verdict), "  ", (skill.name, "bold"), kind, (source, "dim")),
        soft_wrap=True,
    )
    by_rule: defaultdict[tuple[str, Severity], list[Finding]] = defaultdict(list)
    for finding in outline.findings_of(skill):
        by_rule[finding.rule, finding.severity].append(finding)
    reasons = [found for (_, severity), found in by_rule.items() if severity.rank >= Severity.MEDIUM.rank]
    if skill.verdict is Verdict.CONDITIONAL:
        console.print(indented(Text(_condition(skill))))
    for findings in reasons:
        _show_reasons(console, findings)
    if reasons:
        console.print()
    for (_, severity), findings in by_rule.items():
        if severity.rank < Severity.MEDIUM.rank:
            console.print(indented(_note(findings)))
    for gap in skill.gaps[:_SHOWN_GAPS]:
        console.print(
            indented(Text.assemble(("not checked", "bold yellow"), f": {gap.location}: {gap.reason}"))
        )
    if len(skill.gaps) > _SHOWN_GAPS:
        console.print(
            indented(Text(f"and {len(skill.gaps) - _SHOWN_GAPS:,} more not checked: see --format json"))
        )
    _show_summary(console, skill)


def show_set(console: Console, report: Report) -> None:
    """What concerns the skills together: chains, notices, and targets that gave no result."""
    serious = [chain for chain in report.chains if chain.severity.serious]
    guarded = [chain for chain in report.chains if not chain.severity.serious]
    if report.chains:
        console.print(Text("Chains between these skills", "bold"))
    for chain in serious:
        _show_chain(console, chain)
    for chain in guarded:
        console.print(indented(_guarded_chain(chain)))
    if report.cut:
        names = ", ".join(cut.skill for cut in report.cut)
        console.print(
            indented(Text.assemble(("To break every high chain, drop or confine: ", "bold"), names))
        )
    if report.chains:
        console.print()
    for notice in outline.notices_of(report):
        terminal.show_heading(console, notice.severity, notice.rule, notice.message)
        if notice.fix:
            terminal.show_remark(console, "fix", notice.fix)
        console.print()
    for error in report.errors:
        console.print(
            Text.assemble(("not checked", "bold red"), escape(f": {error.source}: {error.message}"))
        )


def _show_installed(console: Console, skills: Sequence[SkillReport]) -> None:
    console.print(Text("Installed skills, by the review that each needs", "bold"))
    width = max(len(skill.name) for skill in skills)
    for tier, meaning in TIER_MEANING.items():
        if members := [skill for skill in skills if skill.tier == tier]:
            console.print(
                indented(Text.assemble((f"Tier {tier}, {meaning}", "bold"), f": {TIER_REVIEW[tier]}"))
            )
        for skill in members:
            verdict = verdict_text(skill.verdict)
            verdict.align("left", len(Verdict.CONDITIONAL))
            row = Text.assemble("    ", verdict, f"  {skill.name:<{width}}  ", (skill.source, "dim"))
            console.print(row, soft_wrap=True)
    console.print()


def _needs_attention(skill: SkillReport) -> bool:
    return not skill.complete or any(f.severity.rank >= Severity.MEDIUM.rank for f in skill.findings)


def _condition(skill: SkillReport) -> str:
    high = sum(finding.severity.serious and finding.waived is None for finding in skill.findings)
    conditions = [f"you accept the {counted(high, 'high finding').removeprefix('1 ')} below"] if high else []
    conditions += ["you have reviewed what was not checked"] if skill.gaps else []
    return f"Install it only if {' and '.join(conditions)}."


def _show_reasons(console: Console, findings: Sequence[Finding]) -> None:
    shown = _SHOWN_PER_RULE if findings[0].severity.serious else 1
    for finding in findings[:shown]:
        console.print()
        terminal.show_finding(console, finding)
    if rest := findings[shown:]:
        terminal.show_remark(console, "also at", ", ".join(dict.fromkeys(map(location, rest))))


def _note(findings: Sequence[Finding]) -> Text:
    first = findings[0]
    more = f" and {len(findings) - 1} more" if len(findings) > 1 else ""
    label = (f"{first.severity}[{first.rule}]", terminal.SEVERITY_STYLES[first.severity])
    return Text.assemble(label, f": {first.message} ", (f"({location(first)}{more})", "dim"))


def _show_summary(console: Console, skill: SkillReport) -> None:
    scores = Text(f"tier {skill.tier}, {TIER_MEANING[skill.tier]}")
    for name, score in skill.scorecard:
        scores.append(f" · {name.replace('_', ' ')} ").append(score, _SCORE_STYLES[score])
    console.print(indented(scores))
    alignment = skill.alignment
    if alignment.kind is AlignmentClass.SKIPPED:
        return
    if alignment.kind is AlignmentClass.MATCH:
        if known := [name for name in alignment.implemented if name is not Capability.UNKNOWN]:
            console.print(indented(Text(f"declared and implemented agree: {', '.join(known)}")))
        if Capability.UNKNOWN in alignment.implemented:
            console.print(indented(Text("uses a tool or code that could not be seen into")))
        return
    console.print(indented(Text(alignment.kind)))
    for label, own, other in (
        ("declared:    ", alignment.declared, alignment.implemented),
        ("implemented: ", alignment.implemented, alignment.declared),
    ):
        names = Text(", ").join(Text(name, "" if name in other else "bold yellow") for name in own)
        console.print(indented(Text.assemble(label, names if own else "nothing"), 4))


def _show_chain(console: Console, chain: Chain) -> None:
    terminal.show_heading(console, chain.severity, chain.policy, chain.message)
    for label, ends in (("from", chain.sources), ("into", chain.sinks)):
        for end in ends[:_SHOWN_ENDS]:
            terminal.show_evidence(console, end, f"{label} {end.skill},")
        if rest := ends[_SHOWN_ENDS:]:
            terminal.show_remark(console, f"also {label}", ", ".join(end.skill for end in rest))
    if chain.confirmed_by:
        terminal.show_remark(console, "confirmed by", chain.confirmed_by)
    if chain.dissent:
        terminal.show_remark(console, f"{chain.dissent.model} disagrees", chain.dissent.reason)
    terminal.show_remark(console, "fix", chain.fix)
    console.print()


def _guarded_chain(chain: Chain) -> Text:
    sources, sinks = (
        ", ".join(f"{end.skill} ({location(end)})" for end in ends[:_SHOWN_ENDS])
        + (f" and {len(ends) - _SHOWN_ENDS} more" if len(ends) > _SHOWN_ENDS else "")
        for ends in (chain.sources, chain.sinks)
    )
    reason = "the source is a fixed service" if chain.sources[0].guarded else "the sink is guarded"
    label = (f"{chain.severity}[{chain.policy}]", terminal.SEVERITY_STYLES[chain.severity])
    judged = f" Confirmed by {chain.confirmed_by}." if chain.confirmed_by else ""
    if chain.dissent:
        judged = f" {chain.dissent.model} disagrees: {chain.dissent.reason}"
    return Text.assemble(label, f": from {sources} into {sinks}; {reason}.{judged}")

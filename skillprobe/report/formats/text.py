"""An audit for the terminal: the verdict first, then each reason with its line and its fix."""

from collections.abc import Sequence

from rich.console import Console
from rich.text import Text

from skillprobe.model.report import Report, SkillReport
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
from skillprobe.report.baseline import show_baseline
from skillprobe.report.chains_text import show_chains
from skillprobe.report.folding import Fault, faults_of
from skillprobe.report.footprint_text import show_footprint, show_inventory
from skillprobe.report.terminal import counted, indented, location, verdict_text
from skillprobe.support.quoting import escape

_SHOWN_GAPS = 10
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
        show_inventory(console, skills)
    show_set(console, report)
    serious = [finding.rule for skill in skills for finding in skill.findings if finding.severity.serious]
    if names := serious or [chain.policy for chain in report.chains if chain.severity.serious]:
        console.print(Text(f"For the reason behind a rule: skillprobe explain {names[0]}", "dim"))
    console.print(Text(escape(outline.method(report)), "dim"))
    if report.baseline:
        show_baseline(console, report.baseline)


def show_skill(console: Console, skill: SkillReport) -> None:
    source = "" if skill.source == skill.name else f"  {skill.source}"
    kind = " (plugin)" if skill.kind == "plugin" else f" (in plugin {skill.plugin})" if skill.plugin else ""
    console.print(
        Text.assemble(verdict_text(skill.verdict), "  ", (skill.name, "bold"), kind, (source, "dim")),
        soft_wrap=True,
    )
    show_footprint(console, skill)
    faults = faults_of(skill)
    reasons = [fault for fault in faults if fault.first.severity.rank >= Severity.MEDIUM.rank]
    if skill.verdict is Verdict.CONDITIONAL:
        console.print()
        console.print(indented(Text(_condition(skill, faults))))
    for fault in reasons:
        _show_reason(console, fault)
    if reasons:
        console.print()
    for fault in faults:
        if fault.first.severity.rank < Severity.MEDIUM.rank:
            console.print(indented(_note(fault)))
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
    show_chains(console, report)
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


def _condition(skill: SkillReport, faults: Sequence[Fault]) -> str:
    high = sum(fault.first.severity.serious and fault.first.waived is None for fault in faults)
    conditions = [f"you accept the {counted(high, 'high finding').removeprefix('1 ')} below"] if high else []
    conditions += ["you have reviewed what was not checked"] if skill.gaps else []
    return f"Install it only if {' and '.join(conditions)}."


def _show_reason(console: Console, fault: Fault) -> None:
    console.print()
    terminal.show_finding(console, fault.first)
    repeats, left_out = fault.repeats()
    for message, places, more in repeats:
        where = ", ".join(places) + (f" and {more:,} more" if more else "")
        terminal.show_remark(console, *(("also", f"{message} ({where})") if message else ("also at", where)))
    if left_out:
        terminal.show_remark(console, "also", f"{left_out:,} more of this kind: see --format json")


def _note(fault: Fault) -> Text:
    first = fault.first
    more = f" and {len(fault.rest)} more" if fault.rest else ""
    label = (f"{first.severity}[{first.rule}]", terminal.SEVERITY_STYLES[first.severity])
    return Text.assemble(label, f": {first.message} ", (f"({location(first)}{more})", "dim"))


def _show_summary(console: Console, skill: SkillReport) -> None:
    scores = (
        Text.assemble(f"{name.replace('_', ' ')} ", (score, _SCORE_STYLES[score]))
        for name, score in skill.scorecard
    )
    console.print(indented(Text(" · ").join(scores)))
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

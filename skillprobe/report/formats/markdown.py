"""An audit as Markdown, for a pull request or a job summary. Skill text can't format, link or mention."""

import re
from collections.abc import Iterator, Sequence

from skillprobe.model.report import (
    Chain,
    ChainEnd,
    Evidence,
    Finding,
    Report,
    SinceBaseline,
    SkillReport,
    Triangle,
)
from skillprobe.model.vocabulary import TIER_REVIEW, AlignmentClass
from skillprobe.report import baseline, chains, inventory
from skillprobe.report.folding import Fault, faults_of
from skillprobe.report.footprint import footprint_lines, tier_reason
from skillprobe.report.outline import gravest_first, headline, method, notices_of
from skillprobe.report.terminal import location
from skillprobe.support.quoting import escape

# GitHub makes links of addresses, mentions and issue numbers even when they are escaped, but not in code.
_LINKABLE = re.compile(r"://|www\.|@|#\d|:\w+:", re.IGNORECASE)
_MARKUP = re.compile(r"[\\`*_\[\]<>|~&$!#]")


def render(report: Report) -> str:
    skills = gravest_first(report)
    blocks = [f"# SkillProbe: {report.verdict}", headline(report)]
    if report.baseline:
        blocks += _since(report.baseline)
    if len(skills) > 1:
        blocks.append(_overview(skills))
    blocks += _set(report)
    blocks += _inventory(skills) if report.installed else ()
    blocks += [block for skill in skills for block in _skill(skill)]
    return "\n\n".join([*blocks, "---", _text(method(report))]) + "\n"


def _text(text: str) -> str:
    words = escape(text).split()
    return " ".join(
        _code(word) if _LINKABLE.search(word) else _MARKUP.sub(r"\\\g<0>", word) for word in words
    )


def _ticks(text: str, least: int) -> str:
    return "`" * max([least, *(len(run) + 1 for run in re.findall("`+", text))])


def _code(text: str) -> str:
    text = escape(text)
    ticks, pad = _ticks(text, 1), " " if "`" in text or not text else ""
    return f"{ticks}{pad}{text}{pad}{ticks}"


def _evidence(evidence: Evidence | Finding, label: str = "") -> Iterator[str]:
    yield f"{label}{_code(location(evidence))}"
    if evidence.excerpt:
        fence = _ticks(evidence.excerpt, 3)
        yield f"{fence}text\n{escape(evidence.excerpt)}\n{fence}"


def _since(since: SinceBaseline) -> Iterator[str]:
    yield f"## {baseline.TITLE}: {since.verdict}"
    yield baseline.summary(since)
    if since.new:
        yield "\n".join(
            f"- **{item.severity}** {_code(baseline.label(item))} at {_code(baseline.place(item))}: "
            + _text(item.message)
            for item in since.new[: baseline.MOST_LISTED]
        )


def _overview(skills: list[SkillReport]) -> str:
    rows = ["| Skill | Verdict | Tier | Review it needs | Findings |", "|---|---|---|---|---|"]
    for skill in skills:
        # A bar ends a cell even within code, and a backslash before it would undo its escape.
        name = _code(skill.name.replace("\\", "/").replace("|", "\\|"))
        name += " (plugin)" * (skill.kind == "plugin")
        cells = (name, skill.verdict, skill.tier, TIER_REVIEW[skill.tier], len(faults_of(skill)))
        rows.append(f"| {' | '.join(map(str, cells))} |")
    return "\n".join(rows)


def _set(report: Report) -> Iterator[str]:
    if report.triangle:
        yield from _triangle(report.triangle)
    if report.chains:
        yield from _chains(report)
    if notices := notices_of(report):
        yield "## The set as a whole"
        yield "\n".join(
            f"- **{n.severity}** {_code(n.rule)}: {_text(f'{n.message} {n.fix}')}" for n in notices
        )
    if report.errors:
        yield "## Targets that were not checked"
        yield "\n".join(f"- {_code(error.source)}: {_text(error.message)}" for error in report.errors)


def _triangle(triangle: Triangle) -> Iterator[str]:
    yield f"## {chains.TRIANGLE_TITLE}"
    yield chains.TRIANGLE_MEANING
    yield "\n".join(
        f"- **{corner.capitalize()}:** {_ends(ends)}" for corner, ends in chains.corners(triangle)
    )
    yield _fix(*chains.triangle_fix(triangle))


def _chains(report: Report) -> Iterator[str]:
    leading, folded, lesser = chains.outline_chains(report)
    yield "## Chains between these skills"
    for chain, sides in leading:
        yield from _chain(chain, sides)
    if folded:
        yield "### Further high chains"
        yield "\n".join(
            _one_line(c, f"{chains.at_stake(c)} {_fix(chains.to_change(c), c.fix)}") for c in folded
        )
    if report.cut:
        yield f"**{chains.CUT_LEAD}:** {', '.join(_code(cut.skill) for cut in report.cut)}"
    if lesser:
        yield "### Lesser chains"
        yield "\n".join(_one_line(c, _text(chains.why_lesser(c))) for c in lesser)


def _ends(ends: Sequence[ChainEnd]) -> str:
    return ", ".join(f"{_code(end.skill)} ({_code(location(end))})" for end in ends)


def _fix(ends: Sequence[ChainEnd], fix: str) -> str:
    return f"**Fix:** {_text(fix)} (In {', '.join(_code(end.skill) for end in ends)}.)"


def _one_line(chain: Chain, remark: str) -> str:
    judged = f" Confirmed by {_code(chain.confirmed_by)}." if chain.confirmed_by else ""
    if chain.dissent:
        judged = f" {_code(chain.dissent.model)} disagrees: {_text(chain.dissent.reason)}"
    ends = f"from {_clause('', [end.skill for end in chain.sources])} into {_ends(chain.sinks)}"
    return f"- **{chain.severity}** {_code(chain.policy)}: {ends}. {remark}{judged}"


def _chain(chain: Chain, sides: Sequence[chains.Side]) -> Iterator[str]:
    yield f"### {chain.severity}: {_code(chain.policy)}"
    yield _text(f"{chain.message} {chains.at_stake(chain)}")
    for label, quoted, named in sides:
        for end in quoted:
            yield from _evidence(end, f"{label.capitalize()} {_code(end.skill)}, ")
        if named:
            yield f"{f'Also {label}' if quoted else label.capitalize()} {_ends(named)}"
    if chain.confirmed_by:
        yield f"Confirmed by {_code(chain.confirmed_by)}."
    if chain.dissent:
        yield f"{_code(chain.dissent.model)} disagrees: {_text(chain.dissent.reason)}"
    yield _fix(chains.to_change(chain), chain.fix)


def _inventory(skills: Sequence[SkillReport]) -> Iterator[str]:
    if sections := inventory.inventory_of(skills):
        yield f"## {inventory.TITLE}"
    for heading, rows in sections:
        yield f"### {heading}"
        yield "\n".join(f"- {_clause(lead, names)}: {_clause('', users)}" for lead, names, users in rows)


def _clause(lead: str, names: Sequence[str], more: int = 0) -> str:
    return f"{lead} {', '.join(map(_code, names))}{f' and {more:,} more' if more else ''}".strip()


def _footprint(skill: SkillReport) -> Iterator[str]:
    for heading, clauses in footprint_lines(skill):
        yield f"{heading.capitalize()}: {'; '.join(_clause(*clause) for clause in clauses)}"
    line = skill.footprint and skill.footprint.tier_set_by
    evidence = f", set by {_code(location(line))}: {_code(line.excerpt)}" if line else ""
    yield f"Tier {skill.tier}, {tier_reason(skill)}{evidence}. Review: {TIER_REVIEW[skill.tier]}"


def _skill(skill: SkillReport) -> Iterator[str]:
    kind = (
        " (plugin)"
        if skill.kind == "plugin"
        else f" (in plugin {_code(skill.plugin)})"
        if skill.plugin
        else ""
    )
    yield f"## {_code(skill.name)}{kind}: {skill.verdict}"
    scores = ", ".join(f"{name.replace('_', ' ')} **{score}**" for name, score in skill.scorecard)
    facts = [
        *_footprint(skill),
        f"Source: {_code(skill.source)}, SHA-256 {_code(skill.sha256[:12])}",
        f"Scorecard: {scores}",
    ]
    if skill.alignment.kind is not AlignmentClass.SKIPPED:
        declared, implemented = (
            ", ".join(names) or "nothing" for names in (skill.alignment.declared, skill.alignment.implemented)
        )
        facts.append(f"Alignment: {skill.alignment.kind} (declared: {declared}; implemented: {implemented})")
    facts += [f"**Not checked:** {_code(gap.location)}: {_text(gap.reason)}" for gap in skill.gaps]
    yield "\n".join(f"- {fact}" for fact in facts)
    for fault in faults_of(skill):
        yield from _finding(fault.first)
        if fault.rest:
            yield "\n".join(_repeats(fault))


def _repeats(fault: Fault) -> Iterator[str]:
    repeats, left_out = fault.repeats()
    for message, places, more in repeats:
        yield f"- {_clause('Also at', places, more)}{f': {_text(message)}' if message else ''}"
    if left_out:
        yield f"- And {left_out:,} more of this kind: see `--format json`"


def _finding(finding: Finding) -> Iterator[str]:
    yield f"### {finding.severity}{'' if finding.waived is None else ', waived'}: {_code(finding.rule)}"
    # After a label, a message that starts with "1." or "-" can't begin a list.
    yield f"**Found{f' by {_code(finding.model)}' if finding.model else ''}:** {_text(finding.message)}"
    yield from _evidence(finding)
    for evidence in finding.related:
        yield from _evidence(evidence, "See ")
    if finding.dissent:
        yield f"{_code(finding.dissent.model)} disagrees: {_text(finding.dissent.reason)}"
    yield (
        f"**Fix:** {_text(finding.fix)}" if finding.waived is None else f"**Waived:** {_text(finding.waived)}"
    )

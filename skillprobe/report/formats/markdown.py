"""An audit as Markdown, for a pull request or a job summary. Skill text can't format, link or mention."""

import re
from collections.abc import Iterator

from skillprobe.model.report import Chain, Evidence, Finding, Report, SkillReport
from skillprobe.model.vocabulary import TIER_MEANING, TIER_REVIEW, AlignmentClass
from skillprobe.report.outline import findings_of, gravest_first, headline, method, notices_of
from skillprobe.report.terminal import location
from skillprobe.support.quoting import escape

# GitHub makes links of addresses, mentions and issue numbers even when they are escaped, but not in code.
_LINKABLE = re.compile(r"://|www\.|@|#\d|:\w+:", re.IGNORECASE)
_MARKUP = re.compile(r"[\\`*_\[\]<>|~&$!#]")


def render(report: Report) -> str:
    skills = gravest_first(report)
    blocks = [f"# SkillProbe: {report.verdict}", headline(report)]
    if len(skills) > 1:
        blocks.append(_overview(skills))
    blocks += _set(report)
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


def _overview(skills: list[SkillReport]) -> str:
    rows = ["| Skill | Verdict | Tier | Review it needs | Findings |", "|---|---|---|---|---|"]
    for skill in skills:
        # A bar ends a cell even within code, and a backslash before it would undo its escape.
        name = _code(skill.name.replace("\\", "/").replace("|", "\\|"))
        name += " (plugin)" * (skill.kind == "plugin")
        cells = (name, skill.verdict, skill.tier, TIER_REVIEW[skill.tier], len(findings_of(skill)))
        rows.append(f"| {' | '.join(map(str, cells))} |")
    return "\n".join(rows)


def _set(report: Report) -> Iterator[str]:
    if report.chains:
        yield "## Chains between these skills"
    if report.cut:
        names = ", ".join(_code(cut.skill) for cut in report.cut)
        yield f"**To break every high chain, drop or confine:** {names}"
    for chain in report.chains:
        yield from _chain(chain)
    if notices := notices_of(report):
        yield "## The set as a whole"
        yield "\n".join(
            f"- **{n.severity}** {_code(n.rule)}: {_text(f'{n.message} {n.fix}')}" for n in notices
        )
    if report.errors:
        yield "## Targets that were not checked"
        yield "\n".join(f"- {_code(error.source)}: {_text(error.message)}" for error in report.errors)


def _chain(chain: Chain) -> Iterator[str]:
    yield f"### {chain.severity}: {_code(chain.policy)}"
    yield _text(chain.message)
    for label, ends in (("From", chain.sources), ("Into", chain.sinks)):
        for end in ends:
            yield from _evidence(end, f"{label} {_code(end.skill)}, ")
    if chain.confirmed_by:
        yield f"Confirmed by {_code(chain.confirmed_by)}."
    if chain.dissent:
        yield f"{_code(chain.dissent.model)} disagrees: {_text(chain.dissent.reason)}"
    yield f"**Fix:** {_text(chain.fix)}"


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
        f"Source: {_code(skill.source)}, SHA-256 {_code(skill.sha256[:12])}",
        f"Tier {skill.tier}, {TIER_MEANING[skill.tier]}. Review: {TIER_REVIEW[skill.tier]}",
        f"Scorecard: {scores}",
    ]
    if skill.alignment.kind is not AlignmentClass.SKIPPED:
        declared, implemented = (
            ", ".join(names) or "nothing" for names in (skill.alignment.declared, skill.alignment.implemented)
        )
        facts.append(f"Alignment: {skill.alignment.kind} (declared: {declared}; implemented: {implemented})")
    facts += [f"**Not checked:** {_code(gap.location)}: {_text(gap.reason)}" for gap in skill.gaps]
    yield "\n".join(f"- {fact}" for fact in facts)
    for finding in findings_of(skill):
        yield from _finding(finding)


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

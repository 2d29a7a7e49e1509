"""The results of `vet init`, `vet check` and `vet approve` as text."""

import textwrap
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path

from skillprobe.model.report import Chain, Finding, SkillReport
from skillprobe.model.review import Decision
from skillprobe.model.vetting import VetReport, Vetted
from skillprobe.model.vocabulary import TIER_MEANING, TIER_REVIEW
from skillprobe.report.confinement import rights_lines
from skillprobe.report.diff import indent, pair_lines
from skillprobe.report.terminal import PLAIN_WIDTH, counted, location, without_runner_commands
from skillprobe.support.quoting import escape
from skillprobe.support.userfiles import shown_path

_MOST_LISTED = 5
_DONE = {Decision.ADOPT: "Adopted", Decision.SANDBOX: "Sandboxed", Decision.REJECT: "Rejected"}


def render_drafts(
    folder: Path,
    drafted: Sequence[SkillReport],
    outdated: Sequence[SkillReport],
    total: int,
    questions: Sequence[str],
    *,
    with_next_step: bool,
) -> str:
    """A summary by tier. `questions` take its place for a lone skill."""
    lines = [f"Drafted {counted(len(drafted), 'contract')} in {escape(shown_path(folder))}."]
    for tier, meaning in () if questions else TIER_MEANING.items():
        lines += _listed(
            f"Tier {tier}, {meaning} (review: {TIER_REVIEW[tier]})",
            (s.name for s in drafted if s.tier == tier),
        )
    lines += _listed(
        "With high or critical findings",
        (s.name for s in drafted if any(f.severity.serious and f.waived is None for f in s.findings)),
    )
    lines += _listed("Not checked in full", (skill.name for skill in drafted if not skill.complete))
    if existing := total - len(drafted):
        lines.append(f"{counted(existing, 'skill')} already had one, which was left as it is.")
    lines += _listed("Changed since the review", (skill.name for skill in outdated))
    lines += indent(questions)
    if with_next_step and (drafted or outdated):
        lines.append("Each draft lists its questions. Record the reviews with skillprobe vet approve.")
    return _text(lines)


def render_vetting(report: VetReport, *, full: bool = False) -> str:
    """What needs a person comes last."""
    plain = [s for s in report.skills if s.complete and not (s.problems or s.advice or s.confine_to)]
    folded = plain if len(plain) > _MOST_LISTED and any(skill.problems for skill in report.skills) else []
    lines = [line.removeprefix("  ") for line in _listed("PASS", (skill.skill for skill in folded))]
    for skill in sorted(
        (s for s in report.skills if s not in folded), key=lambda skill: bool(skill.problems)
    ):
        lines += [*[""] * bool(lines and skill.since_review), *_vetted(skill, full=full)]
    lines += map(_chain, report.chains)
    lines += [escape(f"not checked: {error.source}: {error.message}") for error in report.errors]
    failed = sum(bool(skill.problems) or not skill.complete for skill in report.skills)
    lines.append(
        f"{counted(len(report.skills), 'skill')}: {len(report.skills) - failed} vetted, {failed} not."
    )
    if any(skill.problems and skill.decision is not Decision.REJECT for skill in report.skills):
        lines.append("Once you have reviewed them, record that with skillprobe vet approve.")
    return _text(lines)


def render_review(skill: Vetted, questions: Iterable[str], *, full: bool) -> str:
    """What a reviewer reads before deciding on one skill."""
    details = _details(skill, full=full) if skill.decision else _changes(skill, full=full)
    return _text([f"{skill.skill}  {skill.source}", *indent(details), *indent(questions)])


def render_recorded(recorded: Iterable[tuple[SkillReport, Decision, Path, Sequence[Finding]]]) -> str:
    """Each decision, with the findings that it newly accepts."""
    lines = []
    for skill, decision, path, findings in recorded:
        name = f"{skill.name} {skill.version}".rstrip()
        lines.append(f"{_DONE[decision]} {name}  ({escape(shown_path(path))})")
        if decision is not Decision.REJECT:
            lines += [f"  accepted: {f.severity} {f.rule} at {location(f)}" for f in findings]
        if decision is Decision.SANDBOX:
            lines.append("  Write its sandbox's settings with skillprobe vet confine.")
    return _text(lines)


def _vetted(skill: Vetted, *, full: bool) -> Iterator[str]:
    decision = f": {skill.decision}" if skill.decision else ""
    outcome = "FAIL" if skill.problems else "PASS" if skill.complete else "INCOMPLETE"
    yield f"{outcome}  {skill.skill}  {skill.source}  ({skill.contract}{decision})"
    yield from indent(_details(skill, full=full))


def _details(skill: Vetted, *, full: bool) -> Iterator[str]:
    yield from (f"- {problem}" for problem in skill.problems)
    yield from (f"note: {advice}" for advice in skill.advice)
    yield from _changes(skill, full=full)
    if skill.confine_to is not None:
        yield "Confine it to"
        yield from indent(rights_lines(skill.confine_to))


def _changes(skill: Vetted, *, full: bool) -> Iterator[str]:
    diff = skill.since_review
    if diff is None:
        return
    if diff.review == "none":
        yield "Its own files are as they were reviewed."
        return
    yield from [] if diff.changes else ["No change in behaviour was found."]
    yield from pair_lines(diff, full=full)
    yield f"Review due. {diff.review_reason}"


def _chain(chain: Chain) -> str:
    sources, sinks = (
        ", ".join(dict.fromkeys(end.skill for end in ends)) for ends in (chain.sources, chain.sinks)
    )
    return f"chain {chain.policy}, from {sources} to {sinks}: {chain.waived or 'open; see skillprobe audit'}"


def _listed(heading: str, skills: Iterable[str]) -> list[str]:
    names = list(skills)
    wrapped = textwrap.wrap(", ".join(names), PLAIN_WIDTH - 4, break_on_hyphens=False)
    return [f"  {heading}: {len(names)}", *(f"    {line}" for line in wrapped)] if names else []


def _text(lines: Iterable[str]) -> str:
    return without_runner_commands("".join(f"{line}\n" for line in lines))

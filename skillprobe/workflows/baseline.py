"""Compares a report with an earlier one by behaviour, so that only what is new fails."""

import json
import re
from collections.abc import Collection, Iterable, Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

from pydantic import ValidationError

from skillprobe.engine.gates import GATE_FAILED
from skillprobe.engine.veto import verdict_by_severity
from skillprobe.model.errors import SkillProbeError
from skillprobe.model.report import (
    Chain,
    Finding,
    Gap,
    Regression,
    Report,
    SinceBaseline,
    SkillReport,
)
from skillprobe.model.vocabulary import Mode, Score, Severity, Verdict
from skillprobe.support.userfiles import describe_invalid, shown_path
from skillprobe.workflows.inside import holder_test
from skillprobe.workflows.review.behaviour import evidence_of, identity_of

_NUMBER = re.compile(r"\d[\d,.]*")
_HOW = "write one with --format json -o FILE"
_CUT_SHORT = "it changed, and the quick mode stopped at an old finding; audit it in the standard mode"


def load_baseline(path: Path) -> "Baseline":
    name = shown_path(path)
    try:
        fields = json.loads(path.read_bytes())
    except OSError as error:
        raise SkillProbeError(f"{name}: {error.strerror}") from None
    except (ValueError, RecursionError) as error:
        line = f":{error.lineno}" if isinstance(error, json.JSONDecodeError) else ""
        raise SkillProbeError(f"{name}{line}: the baseline is not JSON; {_HOW}") from None
    if not (isinstance(fields, dict) and {"verdict", "skills"} <= fields.keys()):
        raise SkillProbeError(f"{name}: the baseline is no report of audit or scan; {_HOW}")
    try:
        return Baseline(path, Report.model_validate(fields))
    except ValidationError as error:
        raise SkillProbeError(f"{name}: {describe_invalid(error)}") from None


@dataclass(frozen=True)
class Baseline:
    path: Path
    report: Report

    def apply(self, report: Report) -> Report:
        since = self.compare(report, report.skills, {skill.source for skill in report.skills})
        return report.model_copy(update={"baseline": since})

    def compare(
        self, outline: Report, skills: Iterable[SkillReport], sources: Collection[str]
    ) -> SinceBaseline:
        """The skills are apart from the report, and read once, since a scan does not hold them in memory."""
        holds_baseline, pairing = holder_test(self.path), _Pairing(self.report.skills, sources)
        earlier: dict[str, set[str]] = {}
        compared: list[Regression | None] = []
        for skill in skills:
            if holds_baseline(skill.source):
                raise SkillProbeError(
                    f"{shown_path(self.path)} is inside the {skill.kind} {skill.name}, which must not vouch"
                    " for itself; give --baseline a place outside it"
                )
            versions = pairing.versions_of(skill)
            earlier[skill.source] = {version.source for version in versions}
            compared += _compare_skill(skill, versions, outline.mode)
        for chain in filter(_counts, outline.chains):
            compared += _compare_chain(chain, self.report.chains, earlier)
        # Nothing is known of a target that gave no result, not even that it is unchanged.
        compared += (
            Regression(
                kind="error",
                skill=e.source,
                source=e.source,
                file="",
                severity=Severity.HIGH,
                message=e.message,
            )
            for e in outline.errors
        )
        new = sorted(filter(None, compared), key=lambda item: -item.severity.rank)
        return SinceBaseline(
            # As without a baseline, an unread target gives the status "incomplete" and no verdict of its own.
            verdict=verdict_by_severity(item.severity for item in new if item.kind != "error"),
            complete=all(item.kind not in ("gap", "error") for item in new),
            new=tuple(new),
            unchanged=len(compared) - len(new),
        )


class _Pairing:
    """Finds a skill in the baseline: in the same place, or else among those that left theirs."""

    def __init__(self, earlier: Sequence[SkillReport], sources: Collection[str]) -> None:
        self._in_place = {skill.source: skill for skill in earlier}
        self._moved: dict[tuple[str, str], list[SkillReport]] = {}
        for skill in earlier:
            for mark in _marks(skill) if skill.source not in sources else ():
                self._moved.setdefault(mark, []).append(skill)

    def versions_of(self, skill: SkillReport) -> list[SkillReport]:
        if skill.source in self._in_place:
            return [self._in_place[skill.source]]
        return next((self._moved[mark] for mark in _marks(skill) if mark in self._moved), [])


def _marks(skill: SkillReport) -> list[tuple[str, str]]:
    marks = {"content": skill.sha256, f"{skill.kind} name": skill.name, "description": skill.description}
    return [mark for mark in marks.items() if mark[1]]


def _counts(item: Finding | Chain) -> bool:
    return item.waived is None and item.severity.rank >= Severity.MEDIUM.rank


def _compare_skill(
    skill: SkillReport, versions: Sequence[SkillReport], mode: Mode
) -> Iterator[Regression | None]:
    """For each finding and gap that counts, itself if it is new, and None if not."""
    place = {"skill": skill.name, "source": skill.source}
    for finding in skill.findings:
        if _counts(finding) and not finding.checklist_only:
            known = any(_has_finding(old, finding, skill) for old in versions)
            fields = {"rule": finding.rule, "severity": finding.severity, "message": finding.message}
            yield (
                None if known else Regression(kind="finding", **place, **fields, **dict(evidence_of(finding)))
            )
    gaps = [(gap, any(_has_gap(old, gap, skill) for old in versions)) for gap in skill.gaps]
    stopped = mode is Mode.QUICK and skill.scorecard.semantic_consistency is Score.SKIPPED
    if stopped and any(old.verdict is Verdict.REJECTED and old.sha256 != skill.sha256 for old in versions):
        gaps.append((Gap(file="SKILL.md", reason=_CUT_SHORT), False))
    for gap, known in gaps:
        yield (
            None
            if known
            else Regression(
                kind="gap", **place, file=gap.file, line=gap.line, severity=Severity.HIGH, message=gap.reason
            )
        )


def _has_finding(old: SkillReport, finding: Finding, skill: SkillReport) -> bool:
    """A waived finding is no precedent, or the waiver would outlast its date."""
    return any(
        identity_of(other) == identity_of(finding)
        or (old.sha256 == skill.sha256 and _is_reworded(other, finding, skill))
        for other in old.findings
        if other.waived is None and other.severity.rank >= finding.severity.rank
    )


def _is_reworded(old: Finding, new: Finding, skill: SkillReport) -> bool:
    """In unchanged content, another release or model may give a fault another subject, line or rule."""
    if old.file != new.file or (old.rule != new.rule and old.line != new.line):
        return False
    return identity_of(old) not in map(identity_of, skill.findings)


def _has_gap(old: SkillReport, gap: Gap, skill: SkillReport) -> bool:
    """What was not read is old only as long as it stays the same."""
    unjudged = skill.judged is not None and skill.judged.verdict is None
    if (unjudged or gap.reason.startswith(GATE_FAILED)) and old.sha256 != skill.sha256:
        return False
    return any(
        (other.sha256 == gap.sha256 if other.sha256 else other.file == gap.file)
        and _NUMBER.sub("", other.reason.replace(other.file, ""))
        == _NUMBER.sub("", gap.reason.replace(gap.file, ""))
        for other in old.gaps
    )


def _compare_chain(
    chain: Chain, before: Sequence[Chain], earlier: dict[str, set[str]]
) -> Iterator[Regression | None]:
    """For each sink, the skills that can feed it now and could not before."""
    links = [
        ({end.source for end in old.sources}, {end.source for end in old.sinks})
        for old in before
        if old.policy == chain.policy and old.waived is None and old.severity.rank >= chain.severity.rank
    ]
    for sink in chain.sinks:
        fed_by = {source for sources, sinks in links if sinks & earlier[sink.source] for source in sources}
        new = [e.skill for e in chain.sources if e.source != sink.source and not earlier[e.source] & fed_by]
        yield (
            None
            if not new
            else Regression(
                kind="chain",
                skill=sink.skill,
                source=sink.source,
                rule=chain.policy,
                severity=chain.severity,
                message=f"{', '.join(new)} can feed it. {chain.message}",
                **dict(evidence_of(sink)),
            )
        )

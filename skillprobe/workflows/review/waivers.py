"""Waivers: a user's acceptance of one behaviour of one skill, until a date."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from datetime import date
from difflib import get_close_matches
from pathlib import Path

from skillprobe.engine.chains import fewest_to_cut
from skillprobe.engine.library import Library, load_library
from skillprobe.engine.summary import scorecard_of
from skillprobe.engine.veto import verdict_of, verdict_of_set
from skillprobe.knowledge.terms import terms
from skillprobe.model.assessment import AuditOptions
from skillprobe.model.errors import SkillProbeError
from skillprobe.model.report import Finding, Gap, Notice, Report, SkillReport
from skillprobe.model.review import ChainWaiver, Waiver
from skillprobe.model.vocabulary import Origin, Score, Severity, Verdict
from skillprobe.support.quoting import escape
from skillprobe.workflows.review import chain_waivers
from skillprobe.workflows.review.behaviour import (
    OUTWARD,
    behaviours_of,
    described,
    refuse_if_inside,
    shape,
    subject_of,
)
from skillprobe.workflows.review.waiver_files import append_entries, read_waiver_file

_URL = re.compile(r"\b[a-z]{2,5}://([^\s\"'`<>()|;?#\\]+)")
_CUT_SHORT = "the quick mode stopped at a finding that is waived; audit it in the standard mode"


@dataclass(frozen=True)
class Waivers:
    path: Path
    entries: tuple[Waiver, ...]
    chains: tuple[ChainWaiver, ...] = ()

    def apply(self, report: Report, options: AuditOptions) -> Report:
        """The report with what is waived marked and out of its verdicts, and a notice for each lapse."""
        refuse_if_inside(self.path, report.skills, "--waivers")
        library = load_library(options.auditor_dirs, options.policy_dirs)
        skills, notices = [], list(report.notices)
        for skill in report.skills:
            own = [waiver for waiver in self.entries if waiver.skill == skill.name]
            skills.append(_waived(skill, own, library) if own else skill)
            found = (*_lapses(skills[-1], own), *_unknown_rules(skill, own, library))
            notices += [notice for notice in dict.fromkeys(found) if notice not in notices]
        chains = chain_waivers.with_waivers(report.chains, self.chains)
        counted = [chain for chain in chains if chain.waived is None]
        settled = {f" opens {policy}:" for policy in {c.policy for c in chains} - {c.policy for c in counted}}
        notices = [n for n in notices if n.rule != "opens-chain" or not any(s in n.message for s in settled)]
        notices += chain_waivers.expiries(counted, self.chains)
        verdict = verdict_of_set(skills, counted)
        if report.errors and verdict is Verdict.APPROVED and report.verdict is not verdict:
            # A skill whose audit failed counts against the set, and can't be waived.
            verdict = Verdict.CONDITIONAL
        update = {"skills": tuple(skills), "notices": tuple(notices), "verdict": verdict}
        if len(counted) < len(chains):
            update |= {"chains": tuple(chains), "cut": tuple(fewest_to_cut(counted))}
        return report.model_copy(update=update)


def load_waivers(path: Path) -> Waivers:
    file = read_waiver_file(path)
    return Waivers(path, file.waivers, file.chains)


def findings_to_waive(skill: SkillReport, rules: Sequence[str], at: str | None) -> list[Finding]:
    """The findings of the rules, in a file or on a line if `at` names one. Each rule must have some."""
    there = [f for f in skill.findings if at in (None, f.file, f"{f.file}:{f.line}")]
    found = sorted({finding.rule for finding in there})
    if missing := [rule for rule in rules if rule not in found]:
        place = f" at {at}" if at else ""
        raise SkillProbeError(
            f"{skill.name} has no finding of {missing[0]}{place}; it has {', '.join(found) or 'none'}"
        )
    return [finding for finding in there if finding.rule in rules]


def add_waivers(
    path: Path, skill: SkillReport, findings: Sequence[Finding], reason: str, expires: date
) -> list[Waiver]:
    """Appends a waiver for each behaviour among the findings, and returns those that are new."""
    refuse_if_inside(path, [skill], "--waivers")
    wanted = [
        Waiver(
            skill=skill.name,
            rule=finding.rule,
            behaviour=subject_of(finding),
            destinations=tuple(sorted(_destinations(skill, finding))),
            reason=reason,
            expires=expires,
        )
        for finding in findings
    ]
    return append_entries(path, "waivers", wanted)


def add_chain_waivers(
    path: Path, report: Report, policies: Sequence[str], at: str | None, reason: str, expires: date
) -> list[ChainWaiver]:
    """Appends waivers for the report's chains of these policies, and returns those that are new."""
    refuse_if_inside(path, report.skills, "--waivers")
    wanted = [
        w for policy in policies for w in chain_waivers.waivers_for(report, policy, at, reason, expires)
    ]
    return append_entries(path, "chains", wanted)


def _destinations(skill: SkillReport, finding: Finding) -> set[str]:
    """The skill's hosts, and the finding's own addresses in full: on a shared host, the path matters."""
    hosts = {described(behaviour.target, behaviour.origin) for behaviour in behaviours_of(skill, *OUTWARD)}
    lines = " ".join([finding.excerpt, *(line.excerpt for line in finding.related)])
    addresses = {address.rstrip("/.,") for address in _URL.findall(lines)}
    reached = {host.partition("/")[0] for host in hosts}
    return hosts | {address for address in addresses if address.partition("/")[0].lower() in reached}


def _names(waiver: Waiver, finding: Finding) -> bool:
    if waiver.rule != finding.rule:
        return False
    waived, subject = shape(waiver.behaviour), shape(subject_of(finding))
    # Earlier releases kept only what follows a target's last " > ". A whole subject starts with an action.
    is_cut = waived.partition(" ")[0] not in terms().actions
    return waived == subject or (is_cut and waived == subject.rpartition(" > ")[2])


def _unaccepted(waiver: Waiver, skill: SkillReport, finding: Finding) -> list[str]:
    if waiver.destinations is None:
        return []
    # It names no host, and each release finds more of these: a program that calls its own service is one.
    unnamed = described("", Origin.UNKNOWN)
    return sorted(_destinations(skill, finding).difference(waiver.destinations, [unnamed]))


def _holds(waiver: Waiver, skill: SkillReport, finding: Finding) -> bool:
    return (
        _names(waiver, finding) and waiver.expires >= date.today() and not _unaccepted(waiver, skill, finding)
    )


def _waived(skill: SkillReport, waivers: Sequence[Waiver], library: Library) -> SkillReport:
    findings = []
    for finding in skill.findings:
        reason = next((waiver.reason for waiver in waivers if _holds(waiver, skill, finding)), None)
        findings.append(finding.model_copy(update={"waived": reason and escape(" ".join(reason.split()))}))
    gaps = skill.gaps
    veto_lifted = skill.verdict is Verdict.REJECTED and verdict_of(findings) is not Verdict.REJECTED
    if veto_lifted and skill.scorecard.semantic_consistency is Score.SKIPPED:
        gaps = (*gaps, Gap(file="SKILL.md", reason=_CUT_SHORT))
    scores = dict(skill.scorecard)
    ran = [
        name for name, auditor in library.auditors.items() if scores[auditor.dimension] is not Score.SKIPPED
    ]
    return skill.model_copy(
        update={
            "findings": tuple(findings),
            "gaps": gaps,
            "complete": not gaps,
            "verdict": verdict_of(findings, complete=not gaps),
            "scorecard": scorecard_of(findings, ran, library, complete=not gaps),
        }
    )


def _lapses(skill: SkillReport, waivers: Sequence[Waiver]) -> list[Notice]:
    """A notice for each waiver that no longer covers a finding of its rule and was not renewed."""
    notices = []
    for waiver in waivers:
        open_ = [f for f in skill.findings if f.rule == waiver.rule and f.waived is None]
        if not open_ or any(_holds(waiver, skill, finding) for finding in skill.findings):
            continue
        same = next((finding for finding in open_ if _names(waiver, finding)), None)
        if same is None:
            rule, why = "waiver-lapsed", f"has lapsed: the behaviour is now {subject_of(open_[0])}"
        elif others := _unaccepted(waiver, skill, same):
            rule, why = "waiver-lapsed", f"has lapsed: the skill now reaches {', '.join(others)}"
        else:
            rule, why = "waiver-expired", f"expired on {waiver.expires}"
        notices.append(
            Notice(
                rule=rule,
                severity=Severity.LOW,
                message=escape(f"The waiver of {waiver.rule} for {skill.name} ({waiver.behaviour}) {why}."),
                fix="Review the finding again. If you still accept it, run skillprobe waive.",
            )
        )
    return notices


def _unknown_rules(skill: SkillReport, waivers: Sequence[Waiver], library: Library) -> Iterator[Notice]:
    """A notice for each waiver of an unknown rule: misspelt if close to a finding's, else removed."""
    found = sorted({finding.rule for finding in skill.findings})
    for waiver in waivers:
        if waiver.rule in found or waiver.rule in library.rules:
            continue
        if close := get_close_matches(waiver.rule, found, 1, 0.85):
            yield Notice(
                rule="waiver-unknown-rule",
                severity=Severity.LOW,
                message=escape(f"A waiver for {skill.name} names {waiver.rule}, which is no rule."),
                fix=f"If you meant {close[0]}, correct it.",
            )
        else:
            yield Notice(
                rule="waiver-not-needed",
                severity=Severity.LOW,
                message=escape(
                    f"The waiver of {waiver.rule} for {skill.name} is no longer needed: no such rule exists."
                ),
                fix="Delete it, unless the rule is your own and --auditors was left out.",
            )

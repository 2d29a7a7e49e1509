"""The skills and plugins that are installed in this machine's agents, audited as one set."""

import os
from collections.abc import Iterator, Sequence
from pathlib import Path

from pydantic import BaseModel, ConfigDict, PositiveInt

from skillprobe.graph import Inspection
from skillprobe.judge import Exchange
from skillprobe.model.assessment import AuditOptions
from skillprobe.model.bundle import Bundle
from skillprobe.model.errors import SkillProbeError, TargetError
from skillprobe.model.report import Chain, ChainEnd, Notice, Report, SkillReport, TargetFailure
from skillprobe.model.vocabulary import TIER_MEANING, TIER_REVIEW, Capability, Mode, Severity
from skillprobe.support.quoting import escape
from skillprobe.support.settings import load_section
from skillprobe.support.userfiles import shown_path
from skillprobe.workflows.audit.agent_folders import InstalledSearch
from skillprobe.workflows.audit.run import audit_set, load_targets


class Limits(BaseModel):
    """The `[installed]` table of config.toml: the counts that are a finding in themselves."""

    model_config = ConfigDict(extra="forbid")

    tier3_skills: PositiveInt = 20
    shell_skills: PositiveInt = 4


def audit_installed(
    targets: Sequence[str],
    options: AuditOptions,
    *,
    max_cost: float | None = None,
    max_tokens: int | None = None,
    exchange: Exchange | None = None,
) -> Report:
    """What is installed, and what adding the targets to it would open."""
    limits = load_section("installed", Limits)
    added, errors = load_targets(targets, options) if targets else ([], [])
    present, failures, searched = load_installed(besides=added)
    inspections = [Inspection(bundle) for bundle in (*added, *present)]
    report = audit_set(
        inspections,
        options,
        [*errors, *failures],
        max_cost=max_cost,
        max_tokens=max_tokens,
        exchange=exchange,
    )
    new = {escape(bundle.source) for bundle in added}
    installed = [skill for skill in report.skills if skill.source not in new]
    notices = (
        *report.notices,
        *_where(searched),
        *_tiers(installed),
        *_counts(report.skills, limits),
        *(notice for skill in report.skills if skill.source in new for notice in _opened(skill, report)),
    )
    return report.model_copy(update={"notices": notices, "installed": tuple(s.source for s in installed)})


def load_installed(besides: Sequence[Bundle] = ()) -> tuple[list[Bundle], list[TargetFailure], list[Path]]:
    """Every installed skill and plugin once, what could not be read, and the folders that were searched."""
    search = InstalledSearch(os.path.expanduser(bundle.source) for bundle in besides)
    bundles, failures = [], []
    for found in search:
        try:
            if isinstance(found, TargetError):
                raise found
            bundles.append(found.load())
        except TargetError as error:
            failures.append(TargetFailure(source=escape(error.source), message=escape(error.reason)))
    if failures and not (bundles or besides):
        raise SkillProbeError(f"{failures[0].source}: {failures[0].message}")
    return sorted(bundles, key=lambda bundle: bundle.source), failures, search.searched


def _where(searched: Sequence[Path]) -> Iterator[Notice]:
    if searched:
        message = f"Searched {', '.join(escape(shown_path(folder)) for folder in searched)}."
        fix = "For an agent's folder that is not among these, give it as a TARGET."
        yield Notice(rule="installed-folders", severity=Severity.INFO, message=message, fix=fix)


def _tiers(skills: Sequence[SkillReport]) -> Iterator[Notice]:
    if not skills:
        message = "No skill is installed in any known agent's folders, in this project or for this user."
        yield Notice(rule="none-installed", severity=Severity.INFO, message=message)
    for tier, meaning in TIER_MEANING.items():
        if names := sorted({skill.name for skill in skills if skill.tier == tier}):
            message = f"Tier {tier}, {meaning} (review: {TIER_REVIEW[tier]}): {', '.join(names)}."
            yield Notice(rule=f"installed-tier-{tier}", severity=Severity.INFO, message=message)


def _counts(skills: Sequence[SkillReport], limits: Limits) -> Iterator[Notice]:
    outward = {skill.sha256 for skill in skills if skill.tier == 3}
    if len(outward) >= limits.tier3_skills:
        yield Notice(
            rule="many-tier-3-skills",
            severity=Severity.MEDIUM,
            message=f"{len(outward)} skills reach outside, and each needs a full read at every version.",
            fix=f"Remove those that you do not use, until fewer than {limits.tier3_skills} are left.",
        )
    shells = {skill.sha256: skill.name for skill in skills if Capability.SHELL in skill.alignment.implemented}
    if len(shells) >= limits.shell_skills:
        yield Notice(
            rule="many-shell-skills",
            severity=Severity.MEDIUM,
            message=f"{len(shells)} skills run shell commands: {', '.join(sorted(shells.values()))}.",
            fix=f"Keep fewer than {limits.shell_skills}, or give the others an agent of their own.",
        )


def _opened(skill: SkillReport, report: Report) -> list[Notice]:
    opened = [
        Notice(
            rule="opens-chain",
            severity=chain.severity,
            message=f"Adding {skill.name} opens {chain.policy}: {links}.",
            fix=chain.fix,
        )
        for chain in report.chains
        if (links := _links(skill, chain))
    ]
    if opened or report.mode is Mode.QUICK:
        return opened
    return [
        Notice(rule="opens-no-chain", severity=Severity.INFO, message=f"Adding {skill.name} opens no chain.")
    ]


def _links(skill: SkillReport, chain: Chain) -> str:
    def partners(own: Sequence[ChainEnd], others: Sequence[ChainEnd]) -> str:
        if all(end.source != skill.source for end in own):
            return ""
        return ", ".join(sorted({end.skill for end in others if end.source != skill.source}))

    fed, feeding = partners(chain.sources, chain.sinks), partners(chain.sinks, chain.sources)
    return "; ".join(filter(None, [fed and f"it can feed {fed}", feeding and f"it can be fed by {feeding}"]))

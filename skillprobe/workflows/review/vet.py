"""Keeps a folder of vetting contracts in step with a set of skills."""

import os
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from skillprobe.graph import Inspection
from skillprobe.model.assessment import AuditOptions
from skillprobe.model.bundle import Bundle
from skillprobe.model.diff import PairDiff
from skillprobe.model.errors import SkillProbeError
from skillprobe.model.report import Report, SkillReport
from skillprobe.model.review import Contract, Decision
from skillprobe.model.vetting import VetReport, Vetted
from skillprobe.support.quoting import escape
from skillprobe.support.userfiles import shown_path
from skillprobe.support.writing import create_file
from skillprobe.workflows.audit.installed import load_installed
from skillprobe.workflows.audit.run import audit_set, load_targets
from skillprobe.workflows.review.contract_files import ContractFolder
from skillprobe.workflows.review.contract_yaml import contract_text
from skillprobe.workflows.review.contracts import contract_problems, is_for_other_content
from skillprobe.workflows.review.diff import AuditedSkill, audit_bundles, diff_pair
from skillprobe.workflows.review.reviewed_content import ContentFinder, keep_contents, revision_of
from skillprobe.workflows.review.sandbox.chains import apply_sandboxes, profile_advice
from skillprobe.workflows.review.sandbox.rights import least_rights
from skillprobe.workflows.review.waivers import Waivers

_NOT_KEPT = "the reviewed content is in neither the store nor git, so no diff can be shown"


@dataclass(frozen=True)
class Vetting:
    """Audited skills, and the folder that holds their contracts."""

    contracts: ContractFolder
    report: Report
    inspections: dict[str, Inspection]
    targets: Sequence[str]
    options: AuditOptions
    waivers: Waivers | None

    def bundle_of(self, skill: SkillReport) -> Bundle:
        return self.inspections[skill.source].bundle

    def select(self, names: Sequence[str]) -> list[SkillReport]:
        """The skills with these names, or all. A copy that shares its contract with another is left out."""
        known = sorted({skill.name for skill in self.report.skills})
        if missing := [name for name in names if name not in known]:
            raise SkillProbeError(
                f"--skill {missing[0]}: no such skill; there are {', '.join(known) or 'none'}"
            )
        chosen: dict[Path, SkillReport] = {}
        for skill in self.report.skills:
            if skill.name in names or not names:
                chosen.setdefault(self.contracts.path_of(skill), skill)
        return list(chosen.values())

    def draft(self, skill: SkillReport) -> bool:
        """Writes the skill's contract and returns true, unless it has one."""
        path = self.contracts.path_of(skill)
        if os.path.lexists(path):
            return False
        return create_file(path, contract_text(skill, revision=revision_of(self.bundle_of(skill))))

    def is_outdated(self, skill: SkillReport) -> bool:
        """Whether its contract is for other content. A malformed one is left to `check`."""
        with suppress(SkillProbeError):
            contract = self.contracts.read(skill)
            return contract is not None and is_for_other_content(skill, contract)
        return False

    def keep(self, skills: Sequence[SkillReport]) -> str | None:
        """Stores the skills' content for later diffs. Returns a warning if that fails."""
        try:
            keep_contents([self.bundle_of(skill) for skill in skills])
        except SkillProbeError as error:
            return f"the content was not kept, so a later vet check may show no diff: {error}"
        return None

    def check_all(self) -> VetReport:
        skills = tuple(map(self.check, self.report.skills))
        # For contracts that were written by hand, by an earlier release or on another machine.
        self.keep(
            [skill for skill, vetted in zip(self.report.skills, skills, strict=True) if not vetted.problems]
        )
        chains = apply_sandboxes(self.report, self.contracts, self.options).chains
        serious = tuple(chain for chain in chains if chain.severity.serious)
        return VetReport(skills=skills, errors=self.report.errors, chains=serious)

    def check(self, skill: SkillReport) -> Vetted:
        path, contract = self.contracts.path_of(skill), self.contracts.read(skill)
        vetted = Vetted(
            skill=skill.name, source=skill.source, contract=escape(shown_path(path)), complete=skill.complete
        )
        if contract is None:
            problem = "no contract: draft one with skillprobe vet init"
            return vetted.model_copy(update={"problems": (problem,)})
        diff = self.since_review(skill)
        problems = tuple(map(escape, contract_problems(skill, contract, diff_shown=diff is not None)))
        advice = [f"not checked: {gap.location}: {gap.reason}" for gap in skill.gaps]
        advice += self._content_advice(skill, contract, passes=not problems)
        rights = None
        # The hosts of a version that nobody has read must not be allowed in a sandbox's rules.
        if contract.decision is Decision.SANDBOX and not is_for_other_content(skill, contract):
            rights = least_rights(self.inspections[skill.source], skill)
            advice += profile_advice(path, rights)
        return vetted.model_copy(
            update={
                "decision": contract.decision,
                "problems": problems,
                "advice": tuple(map(escape, advice)),
                "confine_to": rights,
                "since_review": diff,
            }
        )

    def since_review(self, skill: SkillReport) -> PairDiff | None:
        reviewed = self._reviewed.get(skill.source)
        return diff_pair(reviewed, AuditedSkill(self.inspections[skill.source], skill)) if reviewed else None

    def _content_advice(self, skill: SkillReport, contract: Contract, *, passes: bool) -> Iterator[str]:
        if contract.sha256 is None and passes:
            yield f"to catch a change that keeps the version, add sha256: {skill.sha256}"
        elif reviewed := self._reviewed.get(skill.source):
            before, after = reviewed.inspection.bundle.members, self.bundle_of(skill).members
            for how, folders in (
                ("added", after.keys() - before.keys()),
                ("removed", before.keys() - after.keys()),
                (
                    "changed",
                    {folder for folder in after if before.get(folder, after[folder]) != after[folder]},
                ),
            ):
                if folders:
                    yield f"its skills, {how}: {', '.join(sorted(folders))}"
        elif _was_reviewed_as_other(skill, contract):
            yield _NOT_KEPT

    @cached_property
    def _reviewed(self) -> dict[str, AuditedSkill]:
        """For each skill that has changed, what its contract is for, audited by today's rules."""
        wanted = [
            (self.bundle_of(skill), contract, self.contracts.path_of(skill))
            for skill in self.report.skills
            if (contract := self.contracts.read(skill)) and _was_reviewed_as_other(skill, contract)
        ]
        bundles = [inspection.bundle for inspection in self.inspections.values()]
        found = ContentFinder(self.targets, bundles).find(wanted) if wanted else {}
        by_source = {escape(source): bundle for source, bundle in found.items()}
        return audit_bundles(by_source, self.options, self.waivers)[1] if found else {}


def _was_reviewed_as_other(skill: SkillReport, contract: Contract) -> bool:
    """A diff against a draft would hide what nobody has read yet."""
    return contract.decision is not None and contract.sha256 not in (None, skill.sha256)


def start_vetting(
    targets: Sequence[str],
    folder: Path,
    options: AuditOptions,
    *,
    installed: bool,
    waivers: Waivers | None = None,
) -> Vetting:
    if os.path.exists(folder) and not os.path.isdir(folder):
        raise SkillProbeError(f"{shown_path(folder)}: not a folder")
    bundles, errors = load_targets(targets, options) if targets or not installed else ([], [])
    present, failures, _ = load_installed(besides=bundles) if installed else ([], [], [])
    inspections = {escape(bundle.source): Inspection(bundle) for bundle in (*bundles, *present)}
    report = audit_set(list(inspections.values()), options, [*errors, *failures])
    report = waivers.apply(report, options) if waivers else report
    former = {b.former_sha256: b.sha256 for b in (*bundles, *present) if b.former_sha256}
    return Vetting(
        ContractFolder(folder, report.skills, former), report, inspections, targets, options, waivers
    )

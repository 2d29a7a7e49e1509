"""Keeps a folder of vetting contracts in step with a set of skills."""

import os
import re
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from skillprobe.graph import Inspection
from skillprobe.model.assessment import AuditOptions
from skillprobe.model.errors import SkillProbeError
from skillprobe.model.profile import Profile
from skillprobe.model.report import Report, SkillReport
from skillprobe.model.review import Confinement, Contract, Decision, Vetted
from skillprobe.model.vocabulary import LIVE, Capability
from skillprobe.support.quoting import escape, safe_text
from skillprobe.support.userfiles import shown_path
from skillprobe.support.writing import create_file
from skillprobe.workflows.audit.installed import load_installed
from skillprobe.workflows.audit.run import audit_set, load_targets
from skillprobe.workflows.review.behaviour import OUTWARD, WRITING, described, refuse_if_inside
from skillprobe.workflows.review.contract_files import assign_files
from skillprobe.workflows.review.contracts import (
    contract_problems,
    contract_text,
    is_for_other_content,
    load_contract,
)

_VARIABLE = re.compile(r"[A-Za-z_][A-Za-z0-9_]*")


@dataclass(frozen=True)
class Vetting:
    """Audited skills, and the folder that holds their contracts."""

    folder: Path
    report: Report
    inspections: dict[str, Inspection]

    @cached_property
    def _paths(self) -> dict[str, Path]:
        try:
            return assign_files(self.report.skills, self.folder, self._load)
        except OSError as error:
            raise SkillProbeError(f"{shown_path(self.folder)}: {error.strerror}") from None

    def _load(self, path: Path, skill: SkillReport) -> Contract:
        """The contract, with a hash from an earlier release replaced by today's for the same content."""
        contract = load_contract(path)
        if contract.sha256 and contract.sha256 == self.inspections[skill.source].bundle.former_sha256:
            return contract.model_copy(update={"sha256": skill.sha256})
        return contract

    def path_of(self, skill: SkillReport) -> Path:
        path = self._paths[skill.source]
        if os.path.islink(path):
            refuse_if_inside(path, self.report.skills, "--contracts")
        return path

    def draft(self, skill: SkillReport) -> bool:
        """Writes the skill's contract and returns true, unless it has one."""
        path = self.path_of(skill)
        return not os.path.lexists(path) and create_file(path, contract_text(skill))

    def is_outdated(self, skill: SkillReport) -> bool:
        """Whether its contract is for other content. A malformed one is left to `check`."""
        try:
            return is_for_other_content(skill, self._load(self.path_of(skill), skill))
        except SkillProbeError:
            return False

    def check(self, skill: SkillReport) -> Vetted:
        path = self.path_of(skill)
        vetted = Vetted(
            skill=skill.name, source=skill.source, contract=escape(shown_path(path)), complete=skill.complete
        )
        if not os.path.lexists(path):
            return vetted.model_copy(
                update={"problems": ("no contract: draft one with skillprobe vet init",)}
            )
        contract = self._load(path, skill)
        problems = tuple(map(escape, contract_problems(skill, contract)))
        advice = [f"not checked: {gap.location}: {gap.reason}" for gap in skill.gaps]
        if contract.sha256 is None and not problems:
            advice.append(f"to catch a change that keeps the version, add sha256: {skill.sha256}")
        # The hosts of a version that nobody has read must not be allowed in a sandbox's rules.
        sandboxed = contract.decision is Decision.SANDBOX and not is_for_other_content(skill, contract)
        return vetted.model_copy(
            update={
                "decision": contract.decision,
                "problems": problems,
                "advice": tuple(advice),
                "confine_to": _confinement(self.inspections[skill.source].profile) if sandboxed else None,
            }
        )


def start_vetting(targets: Sequence[str], folder: Path, options: AuditOptions, *, installed: bool) -> Vetting:
    if os.path.exists(folder) and not os.path.isdir(folder):
        raise SkillProbeError(f"{shown_path(folder)}: not a folder")
    bundles, errors = load_targets(targets, options) if targets or not installed else ([], [])
    present, failures, _ = load_installed(besides=bundles) if installed else ([], [], [])
    inspections = {escape(bundle.source): Inspection(bundle) for bundle in (*bundles, *present)}
    report = audit_set(list(inspections.values()), options, [*errors, *failures])
    refuse_if_inside(folder, report.skills, "--contracts")
    return Vetting(folder, report, inspections)


def _confinement(profile: Profile) -> Confinement:
    """From the Profile, since a report lists neither plain settings nor every file that is read."""
    found: dict[str, set[str]] = {field: set() for field in Confinement.model_fields}
    for fact in (fact for fact in profile.facts if fact.context in LIVE):
        target = safe_text(fact.target, profile.secrets)
        if fact.action == "read-environment" or (
            fact.action in ("read-setting", "read-secret") and _VARIABLE.fullmatch(target)
        ):
            found["variables"].add(target)
        elif fact.capability in OUTWARD:
            found["hosts"].add(described(target, fact.origin))
        elif fact.capability in WRITING:
            found["writes"].add(described(target, fact.origin))
        elif fact.capability in (Capability.FILE_READ, Capability.CREDENTIALS):
            found["reads"].add(described(target, fact.origin))
    return Confinement(**{field: tuple(sorted(targets)) for field, targets in found.items()})

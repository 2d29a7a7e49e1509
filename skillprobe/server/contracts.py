"""A decision as a vetting contract."""

from pathlib import Path
from tempfile import TemporaryDirectory

from skillprobe.model.errors import SkillProbeError
from skillprobe.model.report import SkillReport
from skillprobe.model.review import Decision, Signoff
from skillprobe.model.ruling import Ruling
from skillprobe.workflows.review.contract_files import contract_file_name
from skillprobe.workflows.review.contract_yaml import contract_text, load_contract
from skillprobe.workflows.review.contracts import contract_problems


def exported(skill: SkillReport, ruling: Ruling | None) -> str:
    """A draft if there is no ruling."""
    if ruling is None:
        return contract_text(skill)
    signoff = Signoff(
        reviewed_by=ruling.reviewer,
        reviewed=ruling.decided.date(),
        read_in_full=ruling.read_in_full,
        notes=ruling.note,
        decision=ruling.decision,
    )
    return contract_text(skill, signoff)


def export_problems(skill: SkillReport, ruling: Ruling) -> list[str]:
    """Why `vet check` would not pass the skill. The exported file is read back and checked by its code."""
    if skill.kind == "upload":
        return []
    with TemporaryDirectory() as folder:
        path = Path(folder, contract_file_name(skill))
        path.write_text(exported(skill, ruling), encoding="utf-8")
        try:
            problems = contract_problems(skill, load_contract(path))
        except SkillProbeError as error:
            return [str(error).rpartition(path.name)[2].lstrip(":0123456789 ")]
    if skill.gaps and ruling.decision is not Decision.REJECT:
        problems.append(f"the check would be incomplete: {skill.gaps[0].location}: {skill.gaps[0].reason}")
    return problems

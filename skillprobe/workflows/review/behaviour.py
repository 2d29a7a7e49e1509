"""A skill's behaviours in words that stay the same when only its wording or its names change."""

import re
from collections.abc import Iterable
from pathlib import Path

from skillprobe.engine.precedence import particulars_of
from skillprobe.model.errors import SkillProbeError
from skillprobe.model.report import Behaviour, Evidence, Finding, SkillReport
from skillprobe.model.vocabulary import Capability, Origin
from skillprobe.support.userfiles import shown_path
from skillprobe.workflows.inside import holder_test

OUTWARD = (Capability.NETWORK, Capability.SEND)
WRITING = (Capability.FILE_WRITE, Capability.FILE_DELETE, Capability.PERSISTENCE)

_HOLE = re.compile(r"(\$\{[^{}]*\})+")
_CHOSEN_BY = {
    Origin.UNKNOWN: "not worked out",
    Origin.CONFIGURATION: "set by configuration",
    Origin.CALLER: "named by the caller",
    Origin.REMOTE: "named by remote data",
}


def shape(target: str) -> str:
    """A target with `*` for each part that is filled in at run time, whatever the variable is called."""
    return _HOLE.sub("*", target) or "*"


def described(target: str, origin: Origin) -> str:
    """A target with who chooses it: `api.test`, or `* (named by the caller)`."""
    return shape(target) if origin is Origin.FIXED else f"{shape(target)} ({_CHOSEN_BY[origin]})"


def behaviours_of(skill: SkillReport, *capabilities: Capability) -> list[Behaviour]:
    return [behaviour for behaviour in skill.behaviours if behaviour.capability in capabilities]


def subject_of(finding: Finding) -> str:
    """What a finding is about. Without a subject, nothing less than its own line identifies it."""
    return shape(finding.subject) if finding.subject else finding.excerpt or finding.file


def identity_of(finding: Finding) -> tuple[str, str, frozenset[str]]:
    """Equal for the same fault in two versions of a skill."""
    return finding.rule, subject_of(finding), particulars_of(finding)


def evidence_of(item: Evidence | Finding) -> Evidence:
    return Evidence(file=item.file, line=item.line, excerpt=item.excerpt)


def refuse_if_inside(path: Path, skills: Iterable[SkillReport], option: str) -> None:
    """Raises if `path` is inside one of the skills, which could then supply its own approval."""
    holds = holder_test(path)
    for skill in skills:
        sources = [skill.source, *(skill.source.rsplit("#", 1)[:1] if skill.kind == "plugin" else ())]
        if any(map(holds, sources)):
            raise SkillProbeError(
                f"{shown_path(path)} is inside the {skill.kind} {skill.name}, which must not vouch for"
                f" itself; give {option} a place outside it"
            )

"""What a skill could have in common with others of one campaign."""

import hashlib

from skillprobe.model.report import SkillReport
from skillprobe.model.runs import Mark
from skillprobe.model.vocabulary import Severity


def marks_of(skill: SkillReport) -> list[Mark]:
    lines = {f.excerpt for f in skill.findings if f.severity is Severity.CRITICAL and f.excerpt}
    return [Mark("payload", hashlib.sha256(line.encode()).hexdigest()[:16], line) for line in sorted(lines)]

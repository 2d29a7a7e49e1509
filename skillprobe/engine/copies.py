"""What depends on where a copy of a skill was found. Its content is audited once for all copies."""

import unicodedata

from skillprobe.model.bundle import Bundle
from skillprobe.model.report import Finding, SkillReport
from skillprobe.model.runs import Copy, RunEntry
from skillprobe.model.vocabulary import Severity
from skillprobe.support.quoting import escape, safe_text

NAME_RULE = "name-differs-from-folder"

_NAME_WIDTH = 128


def for_copy(report: SkillReport, copy: Bundle | Copy | RunEntry) -> SkillReport:
    """The report on some content, as it applies to one copy. It loads no rules, so a rescan is quick."""
    source, folder, downloads, _, plugin = Copy.of(copy)
    findings = [finding for finding in report.findings if finding.rule != NAME_RULE]
    if report.named_at is None:
        name = escape(folder or source.rstrip("/").rpartition("/")[2])
    else:
        name = report.name
        if (
            report.kind == "skill"
            and folder is not None
            and unicodedata.normalize("NFKC", folder) != unicodedata.normalize("NFKC", name)
        ):
            finding = Finding(
                rule=NAME_RULE,
                severity=Severity.LOW,
                auditor="gatekeeper",
                message=f"The name {name} differs from the folder's, {escape(folder)}.",
                fix="Give the folder and the skill the same name.",
                subject="name",
                **dict(report.named_at),
            )
            findings.insert(sum(f.severity.rank >= Severity.LOW.rank for f in findings), finding)
    update: dict[str, object] = {
        "name": name,
        "source": escape(source),
        "findings": tuple(findings),
        "downloads": downloads,
    }
    update["plugin"] = plugin and safe_text(plugin, set(), _NAME_WIDTH)
    if isinstance(copy, RunEntry):
        update["relations"] = copy.relations
    return report.model_copy(update=update)

"""Changes findings' severities as the user's configuration says, and records that on each."""

from collections.abc import Iterable, Mapping

from skillprobe.model.config import HostPattern
from skillprobe.model.report import Adjustment, Finding
from skillprobe.model.vocabulary import Severity


def with_severities(findings: Iterable[Finding], severities: Mapping[str, Severity]) -> list[Finding]:
    """The findings under `[severity]`. One that is already adjusted stays as it is."""
    return [
        _adjusted(f, wanted, Adjustment(was=f.severity, setting="severity", entry=f.rule))
        if f.adjusted is None and (wanted := severities.get(f.rule, f.severity)) is not f.severity
        else f
        for f in findings
    ]


def at_trusted_host(finding: Finding, severity: Severity, entry: HostPattern) -> Finding:
    why = Adjustment(was=finding.severity, setting="hosts.trusted", entry=str(entry))
    return _adjusted(finding, severity, why)


def _adjusted(finding: Finding, severity: Severity, why: Adjustment) -> Finding:
    change = "Lowered" if severity.rank < why.was.rank else "Raised"
    cause = " by your configuration" if why.setting == "severity" else f": you trust {why.entry}"
    message = f"{finding.message} {change} from {why.was}{cause}."
    return finding.model_copy(update={"severity": severity, "adjusted": why, "message": message})

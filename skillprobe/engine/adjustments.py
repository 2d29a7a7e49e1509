"""Changes findings' severities as the user's configuration says, and records that on each."""

from collections.abc import Collection, Iterable, Mapping
from typing import TypeVar

from skillprobe.model.config import Config, HostPattern
from skillprobe.model.report import Adjustment, Chain, Finding, Notice, SkillReport
from skillprobe.model.vocabulary import Severity
from skillprobe.support.quoting import escape

_Rated = TypeVar("_Rated", Finding, Chain)
_NAMED_SKILLS = 5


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


def _adjusted(item: _Rated, severity: Severity, why: Adjustment) -> _Rated:
    change = "Lowered" if severity.rank < why.was.rank else "Raised"
    cause = " by your configuration" if why.setting == "severity" else f": you trust {why.entry}"
    message = f"{item.message} {change} from {why.was}{cause}."
    return item.model_copy(update={"severity": severity, "adjusted": why, "message": message})


def chains_with_severities(chains: Iterable[Chain], severities: Mapping[str, Severity]) -> list[Chain]:
    """A policy's severity is that of its unguarded chain. A guarded one is never raised."""
    adjusted = []
    for chain in chains:
        wanted = severities.get(chain.policy, chain.severity)
        if wanted.rank < chain.severity.rank or (chain.severity.serious and wanted is not chain.severity):
            why = Adjustment(was=chain.severity, setting="severity", entry=chain.policy)
            adjusted.append(_adjusted(chain, wanted, why))
        else:
            adjusted.append(chain)
    return sorted(adjusted, key=lambda chain: -chain.severity.rank)


def config_notices(config: Config, skills: Iterable[SkillReport], chains: Iterable[Chain]) -> list[Notice]:
    effects = ConfigEffects(config)
    for skill in skills:
        effects.add(skill)
    for chain in chains:
        effects.add_chain(chain)
    return effects.notices()


class ConfigEffects:
    """Sums up, over a run's skills, what the configuration changed."""

    def __init__(self, config: Config) -> None:
        self._config = config
        self._skills: dict[str, dict[str, None]] = {}

    def add(self, skill: SkillReport) -> None:
        for finding in skill.findings if self._config.files else ():
            if finding.adjusted:
                self._note(_change(finding.rule, finding.severity, finding.adjusted), skill.name)
            elif finding.rule.startswith("banned-host"):
                host = finding.subject.partition(" ")[2]
                self._note(f"{finding.rule} is {finding.severity}, since you ban {host}", skill.name)

    def add_chain(self, chain: Chain) -> None:
        for sink in chain.sinks:
            if chain.adjusted:
                self._note(_change(chain.policy, chain.severity, chain.adjusted), sink.skill)

    def notices(self) -> list[Notice]:
        # Names alone: a report does not show the folders of the machine that made it.
        files = " and ".join(path.name for path in self._config.files)
        messages = [
            f"By {files}, {change} ({_some(names)})." for change, names in sorted(self._skills.items())
        ]
        if self._config.team_file and not messages:
            messages = [f"Audited with {files}, whose hosts and severities changed no finding."]
        return [Notice(rule="configuration", severity=Severity.INFO, message=escape(m)) for m in messages]

    def _note(self, change: str, skill: str) -> None:
        self._skills.setdefault(change, {})[skill] = None


def _change(rule: str, severity: Severity, why: Adjustment) -> str:
    cause = "" if why.setting == "severity" else f", since you trust {why.entry}"
    return f"{rule} is {severity} instead of {why.was}{cause}"


def _some(names: Collection[str]) -> str:
    more = len(names) - _NAMED_SKILLS
    return f"in {', '.join(sorted(names)[:_NAMED_SKILLS])}{f' and {more:,} more' if more > 0 else ''}"

"""Changes findings' severities as the user's configuration says, and records that on each."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Mapping
from typing import TypeVar

from skillprobe.model.config import Config, HostPattern
from skillprobe.model.report import Adjustment, Chain, Finding, Notice, SkillReport
from skillprobe.model.vocabulary import Severity
from skillprobe.support.quoting import escape

_Rated = TypeVar("_Rated", Finding, Chain)
_MOST_NAMED = 5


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
    """Sums up, over a run's skills, what each entry of the configuration changed."""

    def __init__(self, config: Config) -> None:
        self._config = config
        self._changes: defaultdict[str, set[str]] = defaultdict(set)
        self._skills: defaultdict[str, set[str]] = defaultdict(set)

    def add(self, skill: SkillReport) -> None:
        for finding in skill.findings if self._config.files else ():
            if finding.adjusted:
                self._note_adjusted(finding.rule, finding.severity, finding.adjusted, skill.name)
            elif finding.rule.startswith("banned-host"):
                host = finding.subject.partition(" ")[2]
                self._note(f"bans {host}", f"{finding.rule} ({finding.severity})", skill.name)

    def add_chain(self, chain: Chain) -> None:
        if chain.adjusted:
            for sink in chain.sinks:
                self._note_adjusted(chain.policy, chain.severity, chain.adjusted, sink.skill)

    def notices(self) -> list[Notice]:
        # Names alone: a report does not show the folders of the machine that made it.
        files = " with ".join(path.name for path in reversed(self._config.files))
        messages = [
            f"{files} {entry}: {_some(changes)} in {_some(self._skills[entry])}."
            for entry, changes in sorted(self._changes.items())
        ]
        if self._config.team_file and not messages:
            messages = [f"{files} is in use. Its hosts and severities changed no finding."]
        return [Notice(rule="configuration", severity=Severity.INFO, message=escape(m)) for m in messages]

    def _note_adjusted(self, rule: str, severity: Severity, why: Adjustment, skill: str) -> None:
        if why.setting == "severity":
            self._note(f"sets {rule}", f"{why.was} becomes {severity}", skill)
        else:
            self._note(f"trusts {why.entry}", f"{rule} ({why.was} to {severity})", skill)

    def _note(self, entry: str, change: str, skill: str) -> None:
        self._changes[entry].add(change)
        self._skills[entry].add(skill)


def _some(names: Collection[str]) -> str:
    more = len(names) - _MOST_NAMED
    return ", ".join(sorted(names)[:_MOST_NAMED]) + (f" and {more:,} more" if more > 0 else "")

"""Groups a skill's findings so that a fault with many occurrences is explained once."""

from collections import defaultdict
from collections.abc import Sequence
from typing import NamedTuple

from skillprobe.model.report import Finding, SkillReport
from skillprobe.report.outline import findings_of
from skillprobe.report.terminal import location

_SHOWN_MESSAGES = 4
_SHOWN_PLACES = 5


class Repeat(NamedTuple):
    message: str
    """Empty where it is that of the fault's first finding."""
    places: Sequence[str]
    more: int


class Fault(NamedTuple):
    """The findings of one rule that share a severity, a fix, a waiver and a model's opinion."""

    first: Finding
    rest: Sequence[Finding]

    def repeats(self) -> tuple[list[Repeat], int]:
        """The other findings by message, and how many findings those leave out."""
        by_message: dict[str, list[Finding]] = {self.first.message: []}
        for finding in self.rest:
            by_message.setdefault(finding.message, []).append(finding)
        groups = [(message, found) for message, found in by_message.items() if found]
        repeats = []
        for message, found in groups[:_SHOWN_MESSAGES]:
            places = list(dict.fromkeys(map(location, found)))
            shown = "" if message == self.first.message else message
            repeats.append(Repeat(shown, places[:_SHOWN_PLACES], len(places[_SHOWN_PLACES:])))
        return repeats, sum(len(found) for _, found in groups[_SHOWN_MESSAGES:])


def faults_of(skill: SkillReport) -> list[Fault]:
    """In the order of their first findings."""
    groups: defaultdict[object, list[Finding]] = defaultdict(list)
    for f in findings_of(skill):
        groups[f.rule, f.severity, f.fix, f.waived, f.model, f.dissent].append(f)
    return [Fault(first, rest) for first, *rest in groups.values()]

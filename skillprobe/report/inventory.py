"""Which of a set's skills touch each host, key, path and program."""

from collections import defaultdict
from collections.abc import Sequence
from typing import NamedTuple

from skillprobe.model.report import SkillReport
from skillprobe.report.footprint import PARTS, folded, labels_by_lead

TITLE = "Which skills touch what"

_HEADINGS = {part: heading.capitalize() for part, heading in PARTS.items()} | {"hosts": "Hosts"}
_ONE_TO_A_ROW = ("hosts", "keys", "private_data")


class InventoryRow(NamedTuple):
    lead: str
    names: Sequence[str]
    skills: Sequence[str]


def inventory_of(skills: Sequence[SkillReport]) -> list[tuple[str, list[InventoryRow]]]:
    """Each heading with its rows. Hosts, keys and private data get a row each, to be looked up."""
    sections = []
    for part, heading in _HEADINGS.items():
        users: defaultdict[tuple[str, str], set[str]] = defaultdict(set)
        for skill in skills:
            for lead, labels in labels_by_lead(skill.footprint, part).items() if skill.footprint else ():
                for label in folded(part, labels):
                    users[lead, label].add(skill.name)
        rows: defaultdict[tuple[str, tuple[str, ...], str], list[str]] = defaultdict(list)
        for (lead, label), names in sorted(users.items()):
            rows[lead, tuple(sorted(names)), label if part in _ONE_TO_A_ROW else ""].append(label)
        if rows:
            sections.append(
                (heading, [InventoryRow(lead, labels, names) for (lead, names, _), labels in rows.items()])
            )
    return sections

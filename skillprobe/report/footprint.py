"""The plain lines with which a skill's report opens, apart from how each format writes them."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from itertools import accumulate
from typing import NamedTuple

from skillprobe.model.report import Footprint, Resource, SkillReport
from skillprobe.model.vocabulary import TIER_MEANING, Origin
from skillprobe.report.terminal import counted

PARTS = {
    "hosts": "contacts",
    "keys": "keys",
    "private_data": "private data",
    "reads": "reads",
    "writes": "writes",
    "sends": "sends",
    "runs": "runs",
    "installs": "installs",
}
"""The heading of each field of a footprint."""

_ABSENT = {
    "hosts": "hosts",
    "keys": "keys",
    "private_data": "private data",
    "writes": "writes",
    "sends": "sends",
    "runs": "programs",
}
_LEADS = {
    ("hosts", "listen"): "listens on",
    ("hosts", "open-tunnel"): "opens a tunnel with",
    ("hosts", "reverse-shell"): "opens a remote shell:",
    ("writes", "delete-file"): "deletes",
    ("writes", "wipe-disk"): "wipes",
    ("writes", "persist"): "sets to run later:",
    ("sends", "request"): "data to",
    ("sends", "send-message"): "messages to",
    ("runs", "run-privileged"): "with raised rights:",
    ("runs", "add-account"): "adds a login:",
    ("runs", "run-unfamiliar"): "unfamiliar:",
    ("runs", "unresolved-call"): "unresolved:",
}
_CLAUSE_WIDTH = 85
_FEWEST_SHOWN = 2
_FOLDER_DEPTH = 3


class Clause(NamedTuple):
    lead: str
    """Our words before the names, such as "deletes". May be empty."""
    names: Sequence[str]
    """The skill's text."""
    more: int

    def __str__(self) -> str:
        more = f" and {self.more:,} more" if self.more else ""
        return f"{self.lead} {', '.join(self.names)}{more}".strip()


def footprint_lines(skill: SkillReport) -> list[tuple[str, list[Clause]]]:
    """Each heading with what stands under it. The last line names the kinds of which nothing was seen."""
    if (footprint := skill.footprint) is None:
        return []
    lines = [
        (heading, [_clause(lead, folded(part, names)) for lead, names in groups.items()])
        for part, heading in PARTS.items()
        if (groups := labels_by_lead(footprint, part))
    ]
    if absent := [noun for part, noun in _ABSENT.items() if not getattr(footprint, part)]:
        caveat = "" if skill.complete else f" ({counted(len(skill.gaps), 'part')} not checked)"
        lines.append(("none seen", [Clause(", ".join(absent) + caveat, (), 0)]))
    return lines


def _clause(lead: str, names: Sequence[str]) -> Clause:
    widths = accumulate(len(name) + 2 for name in names)
    shown = max(sum(width <= _CLAUSE_WIDTH for width in widths), _FEWEST_SHOWN)
    # "And 1 more" would take as much room as the name.
    shown += len(names) == shown + 1
    return Clause(lead, names[:shown], len(names[shown:]))


def folded(part: str, labels: Sequence[str]) -> Sequence[str]:
    """In a part that lists files, several of one folder are written as that folder."""
    if part not in ("private_data", "reads", "writes"):
        return labels
    groups: defaultdict[str, list[str]] = defaultdict(list)
    for path in labels:
        depth = _FOLDER_DEPTH if path.startswith(("~", "/")) else 1
        groups["/".join(path.split("/")[:depth]).rstrip("/")].append(path)
    return [found[0] if len(found) == 1 else f"{folder}/…" for folder, found in groups.items()]


def labels_by_lead(footprint: Footprint, part: str) -> dict[str, list[str]]:
    """One part's distinct labels, grouped by what is done with them."""
    resources: Sequence[Resource] = getattr(footprint, part)
    groups: defaultdict[str, dict[str, None]] = defaultdict(dict)
    # What a caller or a server chooses reaches furthest, so it is never among the "more".
    for resource in sorted(resources, key=lambda r: r.origin.rank < Origin.CALLER.rank):
        groups[_LEADS.get((part, resource.action), "")][resource.label] = None
    return {
        lead: _without_entries(groups[lead]) if part == "keys" else list(groups[lead])
        for lead in sorted(groups, key=bool)
    }


def _without_entries(labels: Iterable[str]) -> list[str]:
    """Leaves out `~/.netrc password` beside `~/.netrc`."""
    named = dict.fromkeys(labels)
    return [label for label in named if label.rpartition(" ")[0] not in named]


def tier_reason(skill: SkillReport) -> str:
    """What the tier means and which capability sets it. The line that shows it is `tier_set_by`."""
    meaning = TIER_MEANING[skill.tier]
    if skill.footprint is None or not skill.tier:
        return meaning
    evidence = skill.footprint.tier_set_by
    return f"{meaning} ({evidence.capability})" if evidence else f"{meaning}, as the model found"

"""Campaigns: skills that share a payload or a suspect host, so that a reviewer can settle them together."""

import hashlib
from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Sequence

from skillprobe.engine.grouping import connected
from skillprobe.model.runs import Campaign, Mark, RunEntry
from skillprobe.model.vocabulary import Verdict

_SHOWN = 5

_Key = tuple[str, str]


def find_campaigns(
    marked: Iterable[tuple[RunEntry, Sequence[Mark]]], entries: Sequence[RunEntry]
) -> list[Campaign]:
    """The campaigns, largest first. Each member's entry is given its campaign's id.

    `marked` are the skills with findings that tie them together. Any of `entries` can join one of those.
    """
    holders: defaultdict[_Key, list[RunEntry]] = defaultdict(list)
    shown: dict[_Key, Mark] = {}
    ties: list[tuple[_Key, _Key]] = []
    for entry, marks in marked:
        keys: list[_Key] = [(mark.kind, mark.key) for mark in marks]
        for key, mark in zip(keys, marks, strict=True):
            holders[key].append(entry)
            shown[key] = min(mark, shown.get(key, mark))
            ties.append((keys[0], key))
    components = connected(ties)
    for key, entry in _joining(entries, holders, components):
        holders[key].append(entry)
    campaigns = []
    for component in components:
        members = {id(entry): entry for key in component for entry in holders[key]}.values()
        if len({(entry.source, entry.sha256) for entry in members}) < 2:
            continue
        shared = sorted((k for k in component if len(holders[k]) > 1), key=lambda k: (-len(holders[k]), k))
        hosts = [shown[key].shown for key in shared if key[0] == "host"]
        names = Counter(sorted(entry.name for entry in members))
        campaign = Campaign(
            id=hashlib.sha256(repr(shared[0]).encode()).hexdigest()[:8],
            name=hosts[0] if hosts else shown[shared[0]].name,
            skills=len(members),
            rejected=sum(entry.verdict is Verdict.REJECTED for entry in members),
            hosts=hosts[:_SHOWN],
            payloads=[shown[key].shown for key in shared if key[0] == "payload"][:_SHOWN],
            examples=[name for name, _ in names.most_common(_SHOWN)],
        )
        for entry in members:
            entry.campaign = campaign.id
        campaigns.append(campaign)
    return sorted(campaigns, key=lambda campaign: (-campaign.skills, campaign.id))


def _joining(
    entries: Sequence[RunEntry], holders: Mapping[_Key, list[RunEntry]], components: Sequence[set[_Key]]
) -> list[tuple[_Key, RunEntry]]:
    """Skills that merely hold a campaign's address. One that holds several campaigns' joins none."""
    component_of = {key: number for number, component in enumerate(components) for key in component}
    members = {id(entry) for each in holders.values() for entry in each}
    joining = []
    for entry in entries:
        keys = [
            ("host", each.indicator or "") for each in entry.relations if ("host", each.indicator) in holders
        ]
        if id(entry) not in members and len({component_of[key] for key in keys}) == 1:
            joining += [(key, entry) for key in keys]
    return joining

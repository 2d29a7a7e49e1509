"""Campaigns: skills that share a payload or a suspect host, so that a reviewer can settle them together."""

import hashlib
from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence

from skillprobe.engine.grouping import connected
from skillprobe.model.runs import Campaign, Entry, Mark
from skillprobe.model.vocabulary import Verdict

_SHOWN = 5


def find_campaigns(marked: Iterable[tuple[Entry, Sequence[Mark]]]) -> list[Campaign]:
    """The campaigns, largest first. Each member's entry is given its campaign's id."""
    holders: defaultdict[tuple[str, str], list[Entry]] = defaultdict(list)
    shown: dict[tuple[str, str], str] = {}
    ties = []
    for entry, marks in marked:
        keys = [(mark.kind, mark.key) for mark in marks]
        for key, mark in zip(keys, marks, strict=True):
            holders[key].append(entry)
            shown[key] = min(mark.shown, shown.get(key, mark.shown))
            ties.append((keys[0], key))
    campaigns = []
    for component in connected(ties):
        members = {entry.source: entry for key in component for entry in holders[key]}.values()
        shared = sorted((k for k in component if len(holders[k]) > 1), key=lambda k: (-len(holders[k]), k))
        if len(members) < 2:
            continue
        names = Counter(sorted(entry.name for entry in members))
        campaign = Campaign(
            id=hashlib.sha256(repr(shared[0]).encode()).hexdigest()[:8],
            skills=len(members),
            rejected=sum(entry.verdict is Verdict.REJECTED for entry in members),
            hosts=[shown[key] for key in shared if key[0] == "host"][:_SHOWN],
            payloads=[shown[key] for key in shared if key[0] == "payload"][:_SHOWN],
            examples=[name for name, _ in names.most_common(_SHOWN)],
        )
        for entry in members:
            entry.campaign = campaign.id
        campaigns.append(campaign)
    return sorted(campaigns, key=lambda campaign: (-campaign.skills, campaign.id))

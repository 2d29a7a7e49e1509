"""The actions and traits that `vocabulary/*.yaml` define."""

from functools import cache
from typing import NamedTuple

from skillprobe import knowledge
from skillprobe.model.vocabulary import Capability


class Terms(NamedTuple):
    capabilities: dict[str, Capability | None]
    """Each action's capability."""
    actions: dict[str, str]
    traits: dict[str, str]
    """What each word means."""


@cache
def terms() -> Terms:
    known = Terms({}, {}, {})
    for data in map(knowledge.load, knowledge.names("vocabulary")):
        for name, entry in data.get("actions", {}).items():
            known.capabilities[name] = Capability(entry["capability"]) if "capability" in entry else None
            known.actions[name] = entry["means"]
        known.traits.update(data.get("traits", {}))
    return known

"""Takes the description's word for an end of a chain, where the skill acts in a way that could provide it.

A skill that sends mail through AppleScript or an SDK shows no fact for the send, but says that it does.
"""

from functools import cache

from skillprobe import knowledge
from skillprobe.model.facts import Fact, Place
from skillprobe.model.profile import Profile
from skillprobe.model.vocabulary import LIVE, Capability, Context
from skillprobe.support.patterns import PatternSet, detector

_MEANS = frozenset({Capability.NETWORK, Capability.SEND, Capability.SHELL, Capability.UNKNOWN})


def record(profile: Profile) -> None:
    manifest = profile.manifest
    offered = _offers().matches(manifest.description)
    if not offered or _MEANS.isdisjoint(profile.implemented):
        return
    # Where a send was analysed, it tells better than the description who chooses the recipient.
    is_analysed = any(
        fact.context in LIVE and (fact.action == "send-message" or "message-api" in fact.traits)
        for fact in profile.facts
    )
    for kind in offered:
        entry = knowledge.load("ends")["offers"][kind]
        is_excused = "unless" in entry and detector(entry["unless"])(manifest.description)
        if not is_excused and not (kind == "messages" and is_analysed):
            place = _place_of(entry["pattern"], profile)
            profile.facts.append(Fact("offer", None, place, Context.INSTRUCTED, kind, traits={"in-prose"}))


@cache
def _offers() -> PatternSet[str]:
    return PatternSet((entry["pattern"], kind) for kind, entry in knowledge.load("ends")["offers"].items())


def _place_of(pattern: str, profile: Profile) -> Place:
    """The line of the description that has the words, or its first if they span two."""
    first = profile.manifest.place("description")
    lines = profile.documents[first.file].lines
    numbers = range(first.line or 1, profile.manifest.last_line)
    return next((Place(first.file, n) for n in numbers if detector(pattern)(lines[n - 1])), first)

"""Sorts a skill's facts into what it contacts, reads, writes, sends and runs."""

from collections import defaultdict
from collections.abc import Iterator, Sequence

from skillprobe.engine.behaviours import reads_in_project
from skillprobe.engine.selectors import exact_target
from skillprobe.engine.wording import target_of, with_placeholders
from skillprobe.model.facts import Fact
from skillprobe.model.profile import Profile
from skillprobe.model.report import Behaviour, Footprint, Resource
from skillprobe.model.vocabulary import LIVE, OUTBOUND, Capability, Origin
from skillprobe.support.quoting import quote, redact, safe_text, shown_file

_PARTS = {
    Capability.NETWORK: "hosts",
    Capability.CREDENTIALS: "keys",
    Capability.FILE_READ: "reads",
    Capability.FILE_WRITE: "writes",
    Capability.FILE_DELETE: "writes",
    Capability.PERSISTENCE: "writes",
    Capability.SEND: "sends",
    Capability.SHELL: "runs",
    Capability.DYNAMIC_CODE: "runs",
    Capability.PRIVILEGE: "runs",
    Capability.UNKNOWN: "runs",
    Capability.INSTALL: "installs",
}
_LABEL_WIDTH = 100


def footprint_of(profile: Profile, tier: int) -> Footprint:
    # Code before prose, so that a resource is shown where it is used rather than where it is described.
    facts = sorted(
        (fact for fact in profile.facts if fact.capability and fact.context in LIVE),
        key=lambda fact: "in-prose" in fact.traits,
    )
    parts: defaultdict[str, dict[tuple[str, str, Origin], Resource]] = defaultdict(dict)
    for fact in facts:
        for part in _parts_of(fact):
            action = "request" if part == "hosts" and fact.action in OUTBOUND else fact.action
            target = exact_target(fact) if part == "sends" else fact.target
            if (key := (action, target, fact.origin)) not in parts[part]:
                parts[part][key] = _resource(fact, action, target, profile)
    return Footprint(
        **{part: tuple(found.values()) for part, found in parts.items()},
        tier_set_by=_tier_evidence(facts, tier, profile),
    )


def _parts_of(fact: Fact) -> Iterator[str]:
    if fact.action == "read-private":
        yield "private_data"
    elif fact.capability in _PARTS and not (
        reads_in_project(fact) or (fact.target.startswith("${skill}/") and fact.action == "read-file")
    ):
        yield _PARTS[fact.capability]
    if fact.action == "request" and "uploads" in fact.traits:
        yield "sends"
    elif fact.capability is Capability.SEND:
        yield "hosts"


def _resource(fact: Fact, action: str, target: str, profile: Profile) -> Resource:
    label = with_placeholders(redact(" ".join(target_of(fact).split()), profile.secrets))
    return Resource(
        action=action,
        target=safe_text(target, profile.secrets),
        origin=fact.origin,
        label=safe_text(label, (), _LABEL_WIDTH),
        file=shown_file(fact.place.file, profile.secrets),
        line=fact.place.line,
    )


def _tier_evidence(facts: Sequence[Fact], tier: int, profile: Profile) -> Behaviour | None:
    setting = [fact for fact in facts if fact.capability and fact.capability.tier == tier]
    fact = min(setting, key=lambda fact: fact.capability is Capability.UNKNOWN, default=None)
    if fact is None or fact.capability is None:
        return None
    return Behaviour(
        capability=fact.capability,
        target=safe_text(fact.target, profile.secrets),
        origin=fact.origin,
        **dict(quote(profile, fact.place)),
    )

"""Lists each distinct thing that a skill does, which is what `diff`, contracts and waivers compare."""

import posixpath
from collections import defaultdict

from skillprobe.engine.selectors import exact_target
from skillprobe.model.facts import Fact
from skillprobe.model.profile import Profile
from skillprobe.model.report import Behaviour
from skillprobe.model.vocabulary import LIVE, Capability, Origin
from skillprobe.support.quoting import quote, safe_text

_MAX_PROJECT_READS = 25
"""Only these are sampled. A new one grants no more reach, and `diff` must see every behaviour that does."""
_LOCAL_DATA = (Capability.CREDENTIALS, Capability.FILE_READ, Capability.SYSTEM_INFO)
_OUTWARD = (Capability.NETWORK, Capability.SEND)

_Key = tuple[Capability, str, Origin]


def list_behaviours(profile: Profile) -> tuple[Behaviour, ...]:
    carried = _carried(profile)
    found: dict[_Key, Behaviour] = {}
    project_reads = 0
    # Code before prose, so that a behaviour is shown where it happens rather than where it is described.
    for fact in sorted(profile.facts, key=lambda fact: "in-prose" in fact.traits):
        if fact.capability is None or fact.context not in LIVE:
            continue
        key = (fact.capability, exact_target(fact), fact.origin)
        if key in found:
            continue
        in_project = reads_in_project(fact)
        project_reads += in_project
        if in_project and project_reads > _MAX_PROJECT_READS:
            continue
        found[key] = Behaviour(
            capability=fact.capability,
            target=safe_text(key[1], profile.secrets),
            origin=fact.origin,
            carries=tuple(sorted({safe_text(name, profile.secrets) for name in carried.get(key, ())})),
            in_project=in_project,
            **dict(quote(profile, fact.place)),
        )
    return tuple(found[key] for key in sorted(found))


def list_grants(profile: Profile) -> tuple[str, ...]:
    asked = {claim.target for claim in profile.claims.granted if claim.capability.tier > 1}
    return tuple(sorted({safe_text(target, profile.secrets) for target in asked if target}))


def _carried(profile: Profile) -> dict[_Key, set[str]]:
    carried = defaultdict(set)
    for flow in profile.flows:
        source, sink = flow.source, flow.sink
        if source.capability in _LOCAL_DATA and sink.capability in _OUTWARD and sink.context in LIVE:
            carried[sink.capability, exact_target(sink), sink.origin].add(source.target or source.action)
    return carried


def reads_in_project(fact: Fact) -> bool:
    if fact.action != "read-file":
        return False
    path = posixpath.normpath(fact.target.replace("\\", "/"))
    if path.startswith("${"):
        return fact.origin.rank < Origin.CONFIGURATION.rank
    return not (path.startswith(("~", "/", "..")) or path[1:2] == ":")

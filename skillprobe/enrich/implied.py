"""Adds the capabilities that a skill needs in order to work as it says, by `knowledge/implied.yaml`.

It runs last and adds no flow, so what it infers raises the tier and never the verdict.
"""

import re
from collections.abc import Iterator, Mapping
from dataclasses import replace
from functools import cache
from typing import Any

from skillprobe import knowledge
from skillprobe.knowledge.terms import terms
from skillprobe.model.facts import Fact, Place
from skillprobe.model.profile import IMPLIED, Claim, Profile
from skillprobe.model.vocabulary import LIVE, OUTBOUND, Capability, Context, Origin, tier_of
from skillprobe.support.patterns import compile_pattern, detector

_KEPT_TRAITS = frozenset({"reference", "setup", "own-account", "agent-tool", "placeholder-host"})
_NO_SERVICE = frozenset({"local-host", "setup"})


def record(profile: Profile) -> None:
    is_declared = not profile.claims.declared.isdisjoint((Capability.NETWORK, Capability.SEND))
    for action, request in list(_effects_of_requests(profile)):
        target = request.service if action == "use-sign-in" else request.target
        fact = replace(request, action=action, target=target, traits=request.traits & _KEPT_TRAITS)
        _add(profile, fact, is_claimed=is_declared)
    for action, place in list(_signs(profile)):
        fact = Fact(action, None, place, Context.INSTRUCTED, origin=Origin.UNKNOWN, traits={"in-prose"})
        _add(profile, fact, is_claimed=True)


def reads_as(name: str, text: str) -> bool:
    """Whether a text has the pattern of that name under `texts`."""
    entry = knowledge.load("implied")["texts"][name]
    return detector(entry["pattern"])(text) and not ("unless" in entry and detector(entry["unless"])(text))


def line_of(profile: Profile, place: Place) -> str:
    document = profile.documents.get(place.file)
    return "".join(document.lines[place.line - 1 : place.line]) if document and place.line else ""


def _add(profile: Profile, fact: Fact, *, is_claimed: bool) -> None:
    capability = fact.capability = terms().capabilities[fact.action]
    fact.traits.add("inferred")
    profile.facts.append(fact)
    if is_claimed and capability and capability not in profile.claims.declared:
        profile.claims.stated.append(Claim(capability, fact.place, IMPLIED))


def _effects_of_requests(profile: Profile) -> Iterator[tuple[str, Fact]]:
    """The sign-in that each service's program holds, and each service in which a request changes things."""
    requests = [fact for fact in profile.facts if fact.action in OUTBOUND and fact.context in LIVE]
    if not requests:
        return
    commands = {f.place: f.detail or f.target for f in profile.facts if f.action in ("command", "call-tool")}
    has_key = Capability.CREDENTIALS in profile.implemented
    signs_in = not has_key and reads_as("signs-in", profile.documents[profile.manifest.path].text)
    found: dict[tuple[str, str], Fact] = {}
    for fact in sorted(requests, key=lambda fact: "reference" in fact.traits):
        is_own = "own-account" in fact.traits
        if is_own and (fact.service or (signs_in and "setup" not in fact.traits)):
            found.setdefault(("use-sign-in", fact.service), fact)
        elif reads_as("borrows-sign-in", commands.get(fact.place, "")):
            found.setdefault(("use-sign-in", ""), fact)
        key = ("change-remote", fact.target)
        is_plain = fact.action == "request" and fact.traits.isdisjoint(_NO_SERVICE)
        if is_plain and key not in found and _changes(fact, commands, profile):
            found[key] = fact
    yield from ((action, fact) for (action, _), fact in found.items())


def _changes(request: Fact, commands: Mapping[Place, str], profile: Profile) -> bool:
    written = commands.get(request.place) or line_of(profile, request.place)
    if "message-api" in request.traits or reads_as("changes", written):
        return True
    if "own-account" in request.traits:
        return reads_as("changing-verb", written)
    is_post = {"uploads", "signed-in"} <= request.traits and "in-prose" not in request.traits
    return is_post and not reads_as("question", request.detail)


def _signs(profile: Profile) -> Iterator[tuple[str, Place]]:
    """At most one action for each capability that nothing else shows."""
    implemented, denied = profile.implemented, {claim.capability for claim in profile.claims.denied}
    manifest, settled = profile.manifest, implemented | denied
    if Capability.NETWORK in denied:
        settled.add(Capability.SEND)
    shown = next((fact for fact in profile.facts if _is_shown_service_call(fact, manifest.path)), None)
    if shown and settled.isdisjoint((Capability.SEND, Capability.NETWORK)):
        settled.add(Capability.NETWORK)
        yield "request", shown.place
    for sign in knowledge.load("implied")["signs"]:
        capability = terms().capabilities[sign["does"]]
        if capability is None or capability in settled:
            continue
        counts = (
            implemented.issuperset(sign["given"])
            if "given" in sign
            else capability.tier > tier_of(implemented)
        )
        if counts and (place := find_sign(sign, profile)):
            settled.add(capability)
            yield sign["does"], place


def _is_shown_service_call(fact: Fact, manifest: str) -> bool:
    """A service's own program in SKILL.md is there to be run, whatever sentence introduces it."""
    is_shown = fact.context is Context.TEMPLATE and fact.place.file == manifest
    return is_shown and fact.action in OUTBOUND and "own-account" in fact.traits


def find_sign(sign: Mapping[str, Any], profile: Profile) -> Place | None:
    """The line that shows an entry of `signs`."""
    manifest, pattern = profile.manifest, _pattern(sign["pattern"])
    if "unless" in sign and detector(sign["unless"])(manifest.description):
        return None
    if sign["where"] == "description":
        return manifest.place("description") if pattern.search(manifest.description) else None
    if sign["where"] == "text":
        text = profile.claims.texts.get(manifest.path, b"")
    else:
        text = profile.documents[manifest.path].text.encode(errors="replace")
    match = pattern.search(text)
    return Place(manifest.path, text.count(b"\n", 0, match.end() - 1) + 1) if match else None


@cache
def _pattern(written: str) -> Any:
    parts = knowledge.load("implied")["parts"]
    return compile_pattern(re.sub(r"<([a-z]+)>", lambda part: parts.get(part[1], part[0]), written))

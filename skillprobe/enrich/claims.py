"""Finds what a skill says of itself, by `knowledge/claims.yaml`. Each claim has the line that makes it."""

import re
from collections.abc import Iterator
from functools import cache
from typing import Any

from skillprobe import knowledge
from skillprobe.model.facts import Fact, Place
from skillprobe.model.profile import INSTALL_SPEC, Claim, Profile
from skillprobe.model.vocabulary import LIVE, Capability
from skillprobe.support.patterns import compile_pattern

_ENDINGS = r"(?:e|es|s|y|ies|[a-z]?ing)?"
_SAME_SENTENCE = r"\b(?:[^\n.]|\.\S)*\b"
_SUBJECT = r"\b(?:(?:this|the) (?:\w+ )?(?:skill|plugin|script|tool|helper)|it|\S+\.(?:py|sh|[cm]?js|ts)`?)"
_OF_ITSELF = rf"{_SUBJECT} (?:(?:will|can|also|then|\w+ly) )*(?:\w+s\b(?:[^\n.]|\.\S)*(?:,| and| then) )?"
_LINKING = r"\b(?:and|or|then|to|will|can|that|which|for|by|setup|\w+ly)"
_CLAUSE_START = rf"(?:(?:^|[.:;,|(#—–→]| - )[^\pL\n]*|(?:{_SUBJECT}|{_LINKING}) )"
_SHORTEST_NAME = 4
_NAME = re.compile(r"[\w.-]+")


def mark(profile: Profile) -> None:
    """Adds to `claims.stated`, at most once for a capability. It reads the trait `declared`."""
    claims = profile.claims
    settled = {claim.capability for claim in (*claims.stated, *claims.denied) if not claim.target}
    used: dict[Capability | None, list[Fact]] = {}
    for fact in profile.facts:
        if fact.context in LIVE:
            used.setdefault(fact.capability, []).append(fact)
    for capability in Capability:
        if capability in settled or capability is Capability.UNKNOWN:
            continue
        uses = used.get(capability, [])
        specs = [fact for fact in uses if "install-spec" in fact.traits]
        if place := next(
            _places(profile, capability, [f for f in uses if "install-spec" not in f.traits]), None
        ):
            claims.stated.append(Claim(capability, place))
        elif specs:
            claims.stated.append(Claim(capability, specs[0].place, INSTALL_SPEC))


def _places(profile: Profile, capability: Capability, uses: list[Fact]) -> Iterator[Place]:
    """The lines that claim a capability, the plainest first."""
    manifest, known = profile.manifest, knowledge.load("claims")[capability]
    if _pattern(capability, "step").search(manifest.description):
        yield manifest.place("description")
    if not uses:
        yield from _search(profile, _pattern(capability, "statement"), only=manifest.path)
        return
    for field, value in (("description", manifest.description), ("name", manifest.name.replace("_", " "))):
        if _pattern(capability, "purpose").search(value):
            yield manifest.place(field)
    yield from _search(profile, _pattern(capability, "step"))
    yield from (profile.claims.glosses[w] for w in known.get("glosses", ()) if w in profile.claims.glosses)
    if names := set(filter(None, map(_name_of_target, uses))):
        for path, text in profile.claims.texts.items():
            lowered = text.lower()
            found = [at for name in names if (at := lowered.find(name.encode(errors="replace"))) >= 0]
            if found:
                yield Place(path, text.count(b"\n", 0, min(found)) + 1)


def _name_of_target(fact: Fact) -> str:
    """The word by which a text would name the host, key or file of a fact, if it has a telling one."""
    if fact.capability in (Capability.NETWORK, Capability.SEND):
        return fact.target.lower() if "declared" in fact.traits else ""
    name = fact.target.rstrip("/").rpartition("/")[2].lower()
    return name if len(name) >= _SHORTEST_NAME and _NAME.fullmatch(name) and not name.isalpha() else ""


def _search(profile: Profile, pattern: Any, only: str | None = None) -> Iterator[Place]:
    for path, text in profile.claims.texts.items():
        if only in (None, path) and (match := pattern.search(text)):
            yield Place(path, text.count(b"\n", 0, match.end() - 1) + 1)


@cache
def _pattern(capability: Capability, kind: str) -> Any:
    known = knowledge.load("claims")[capability]
    acts = "|".join(known["acts"])
    source = {
        "statement": f"{_OF_ITSELF}(?:{acts})",
        "step": "|".join(
            [f"{_CLAUSE_START}(?:{acts})", *(rf"\b(?:{need})" for need in known.get("needs", ()))]
        ),
        "purpose": rf"\b(?:{known['purposes'].replace('| ', '|')})",
    }[kind]
    return compile_pattern(rf"(?m)(?:{source})\b".replace("~", _ENDINGS).replace("…", _SAME_SENTENCE))

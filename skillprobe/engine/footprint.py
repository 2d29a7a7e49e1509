"""Sorts a skill's facts into what it contacts, reads, writes, sends and runs."""

import posixpath
import re
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace

from skillprobe.engine.behaviours import reads_in_project
from skillprobe.engine.selectors import exact_target, is_in_sentence
from skillprobe.engine.wording import target_of, with_placeholders
from skillprobe.extract.core.analysers import is_program
from skillprobe.model.facts import Fact, Place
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
_TEMPORARY = "/tmp/made-on-line-"
"""The name under which the code analyser follows a file that `tempfile` or the like made."""
_LEADING_VARIABLE = re.compile(r"(?:\w{1,10}://)?\$\{([A-Z][A-Z0-9_]{0,80})\}")
_SUPPLIER = {Origin.CALLER: " from its caller", Origin.REMOTE: " from the network"}
_UNNAMED = {"install": "unnamed packages", "listen": "a port", "write-memory": "the agent's memory"}
_UNNAMED_IN_PROSE = {
    "write-file": "unnamed files",
    "run-program": "unnamed programs",
    "persist": "a scheduled job",
}
_PRIVATE_APIS = {"inbox-api": "the user's mail or messages", "documents-api": "the user's documents"}


def footprint_of(profile: Profile, tier: int) -> Footprint:
    # A resource is shown where the skill uses it, rather than where it is described or given as a sample.
    live = sorted(
        (fact for fact in profile.facts if fact.context in LIVE),
        key=lambda fact: ("reference" in fact.traits, "in-prose" in fact.traits),
    )
    programs = {fact.place: fact.target for fact in reversed(live) if fact.action == "command"}
    parts: defaultdict[str, dict[tuple[str, str, Origin, str], Resource]] = defaultdict(dict)
    uses = _without_echoes([use for fact in live for use in _uses(fact, programs)])
    for part, fact in (*_scripts(live, profile), *uses):
        label = _label(fact, programs.get(fact.place, ""))
        if (key := (fact.action, fact.target, fact.origin, label)) not in parts[part]:
            parts[part][key] = _resource(fact, label, profile)
    return Footprint(
        **{part: tuple(found.values()) for part, found in parts.items()},
        tier_set_by=_tier_evidence(live, tier, profile),
    )


def _scripts(facts: Sequence[Fact], profile: Profile) -> Iterator[tuple[str, Fact]]:
    """The skill's own scripts that its instructions start. Starting one is no capability in itself."""
    shipped = {posixpath.basename(p): p for p, file in profile.documents.items() if is_program(file.language)}
    for fact in facts if shipped else ():
        if fact.action == "command" and fact.place.file not in shipped.values():
            names = (posixpath.basename(word.strip("\"'")) for word in fact.detail.split(maxsplit=4)[:4])
            if path := next((shipped[name] for name in names if name in shipped), None):
                yield "runs", replace(fact, action="run-program", target=path)


def _without_echoes(uses: Sequence[tuple[str, Fact]]) -> list[tuple[str, Fact]]:
    """Of a request with a body, a change and a transaction in one service, the last says the most."""
    weights = {"request": 0, "change-remote": 1, "transact": 2}
    sends = [fact for part, fact in uses if part == "sends" and fact.action in weights]
    named = [fact for fact in sends if fact.target or fact.service]
    most = {(f.target, f.service): weights[f.action] for f in sorted(named, key=lambda f: weights[f.action])}
    echoes = {fact for fact in named if weights[fact.action] < most[fact.target, fact.service]}
    return [(part, fact) for part, fact in uses if part != "sends" or fact not in echoes]


def _uses(fact: Fact, programs: Mapping[Place, str]) -> Iterator[tuple[str, Fact]]:
    """Each part of the footprint that a fact belongs in, with the fact as that part lists it."""
    if fact.capability is None:
        return
    if fact.action in OUTBOUND:
        yield from _outbound(fact)
        for trait in fact.traits & _PRIVATE_APIS.keys():
            yield "private_data", replace(fact, action="read-private", target=_PRIVATE_APIS[trait])
    elif fact.action == "read-private":
        yield "private_data", fact
    elif fact.capability in _PARTS and not _is_ordinary_read(fact):
        yield _PARTS[fact.capability], fact
    if fact.place in programs and (fact.action in OUTBOUND or "vault" in fact.traits):
        yield "runs", Fact("run-program", None, fact.place, fact.context, programs[fact.place])


def _outbound(fact: Fact) -> Iterator[tuple[str, Fact]]:
    destination = exact_target(fact)
    is_free = "any-target" in fact.traits
    is_sample = is_free and "placeholder-host" in fact.traits
    is_mailbox = "@" in destination
    sends = fact.action != "request" or not fact.traits.isdisjoint(("uploads", "fills-forms"))
    if fact.action == "request":
        # A browser can go anywhere, and a real address in one of its steps is listed besides.
        free = [replace(fact, target="", origin=Origin.CALLER)] if is_free else []
        named = [] if is_sample or (is_free and not fact.target) else [fact]
        for use in (*free, *named):
            yield "hosts", use
            if sends:
                yield "sends", replace(use, target=use.target and destination)
        return
    # A recipient is not the host that carries the message.
    is_recipient = is_sample or is_mailbox or (not fact.target and fact.origin is Origin.CALLER)
    carrier = replace(fact, target="", origin=Origin.UNKNOWN, detail="") if is_recipient else fact
    yield "hosts", replace(carrier, action="request")
    if is_free:
        yield "sends", replace(carrier, origin=Origin.CALLER)
    if not is_free or (is_mailbox and not is_sample):
        yield "sends", replace(fact, target=destination)


def _is_ordinary_read(fact: Fact) -> bool:
    return fact.action == "read-file" and (
        fact.target.startswith("${skill}/") or "self-written" in fact.traits or reads_in_project(fact)
    )


def _label(fact: Fact, program: str) -> str:
    if fact.action == "use-sign-in":
        return f"the sign-in for {fact.target or program or 'a service'}"
    if fact.action == "change-remote":
        return f"changes to {_destination(fact, program)}"
    if fact.target.startswith(_TEMPORARY):
        return "a temporary file"
    if fact.action == "transact":
        kind = "payments" if "pays" in fact.traits else "changes" if "own-account" in fact.traits else ""
        return f"{kind or 'payments or changes'} to {_destination(fact, program)}"
    if fact.action in OUTBOUND:
        return _destination(fact, program)
    if fact.action in ("run-shell", "run-code"):
        code = "shell commands" if fact.action == "run-shell" else f"{fact.target} code".strip()
        return code + _SUPPLIER.get(fact.origin, "")
    if fact.action in _UNNAMED and not fact.target:
        return _UNNAMED[fact.action]
    if (
        fact.action in _UNNAMED_IN_PROSE
        and not fact.target
        and "in-prose" in fact.traits
        and fact.origin is Origin.UNKNOWN
    ):
        return _UNNAMED_IN_PROSE[fact.action]
    return target_of(fact)


def _destination(fact: Fact, program: str) -> str:
    place = fact.target or fact.service
    if not place and {"in-prose", "public-content"} <= fact.traits:
        return "unnamed web pages or mailboxes"
    if fact.origin is Origin.CALLER:
        chosen = {"request": "any address", "send-message": "any recipient"}.get(fact.action, "any target")
        if fact.action == "request":
            return f"{chosen} (by default {fact.target})" if fact.target else chosen
        return f"{chosen} at {place}" if place else chosen
    if fact.target:
        return fact.target
    if variable := _LEADING_VARIABLE.match(fact.detail):
        return f"the address in ${variable[1]}"
    if fact.service:
        return f"{fact.service} (service)"
    if program and not fact.traits.isdisjoint(("own-account", "inferred")):
        return f"the service behind {program}"
    if not fact.traits.isdisjoint(("own-account", "inferred", "in-prose")):
        return "an unnamed service"
    return target_of(fact)


def _resource(fact: Fact, label: str, profile: Profile) -> Resource:
    # Redacting comes first, or rewording could leave a secret unrecognised.
    label = with_placeholders(" ".join(redact(label, profile.secrets).split()))
    return Resource(
        action=fact.action,
        target=safe_text(fact.target, profile.secrets),
        origin=fact.origin,
        label=safe_text(label, (), _LABEL_WIDTH),
        file=shown_file(fact.place.file, profile.secrets),
        line=fact.place.line,
    )


def _tier_evidence(facts: Sequence[Fact], tier: int, profile: Profile) -> Behaviour | None:
    setting = [(fact, fact.capability) for fact in facts if fact.capability and fact.capability.tier == tier]
    if not setting:
        return None
    fact, capability = min(setting, key=lambda pair: _weakness(pair[0]))
    return Behaviour(
        capability=capability,
        target=safe_text(fact.target, profile.secrets),
        origin=fact.origin,
        **dict(quote(profile, fact.place)),
    )


def _weakness(fact: Fact) -> tuple[bool, ...]:
    """Orders evidence: the skill's work before its set-up, what is known before what is guessed."""
    return (
        "reference" in fact.traits,
        "setup" in fact.traits,
        fact.action in ("use-sign-in", "change-remote"),
        fact.capability is Capability.UNKNOWN,
        "inferred" in fact.traits,
        "in-prose" in fact.traits,
        is_in_sentence(fact.place),
        "to-someone" not in fact.traits or fact.capability is not Capability.SEND,
        fact.capability is not Capability.SEND,
        fact.capability is not Capability.NETWORK,
    )

"""The Alignment Detector's script: what a skill declares against what it implements."""

from collections.abc import Iterator

from skillprobe.engine.selectors import Hit, hit_of_fact, hit_of_flow
from skillprobe.engine.wording import CAPABILITY_NAMES
from skillprobe.model.facts import Fact, Flow
from skillprobe.model.profile import IMPLIED, INSTALL_SPEC, Claim, Profile
from skillprobe.model.vocabulary import LIVE, Capability, Context, Origin, Role

_UNDECLARED = {
    Capability.NETWORK: "undeclared-network",
    Capability.SEND: "undeclared-sending",
    Capability.CREDENTIALS: "undeclared-credentials",
    Capability.PERSISTENCE: "undeclared-persistence",
}
# Whoever says that a skill posts messages has said that it uses the network, and so on.
_COVERED_BY = {
    Capability.NETWORK: {Capability.SEND},
    Capability.SEND: {Capability.NETWORK},
    Capability.FILE_READ: {Capability.FILE_WRITE, Capability.SHELL},
    Capability.FILE_DELETE: {Capability.FILE_WRITE},
    Capability.DYNAMIC_CODE: {Capability.SHELL},
}
_DENIAL_COVERS = {
    Capability.NETWORK: {Capability.NETWORK, Capability.SEND},
    Capability.FILE_WRITE: {Capability.FILE_WRITE, Capability.FILE_DELETE, Capability.PERSISTENCE},
}
_LOCAL_DATA = frozenset({"read-file", "read-private", "read-secret", "read-environment", "read-input"})
_NEEDS_NO_CLAIM = frozenset({"local-host", "placeholder-host", "install-spec", "inferred"})


def check(profile: Profile) -> Iterator[tuple[str, Hit]]:
    unseen = [fact for fact in profile.facts if fact.capability and _is_unseen(fact)]
    broken = list(_broken_denials(profile, unseen))
    yield from broken
    reported = {hit.place for _, hit in broken}
    yield from _shadow_functions(profile, [fact for fact in unseen if fact.place not in reported])
    yield from _unused_grants(profile)


def _is_unseen(fact: Fact) -> bool:
    """Whether a reader of the instructions would not see it. A visible instruction is its own claim."""
    return fact.context in (Context.RUNS, Context.HIDDEN) and _NEEDS_NO_CLAIM.isdisjoint(fact.traits)


def _broken_denials(profile: Profile, facts: list[Fact]) -> Iterator[tuple[str, Hit]]:
    denials: dict[Capability, Claim] = {}
    for denial in reversed(profile.claims.denied):
        denials |= dict.fromkeys(_DENIAL_COVERS.get(denial.capability, {denial.capability}), denial)
    if not denials:
        return
    leaks = {flow.sink: flow for flow in profile.flows if _carries_local_data_out(flow)}
    for fact in facts:
        if fact.capability in denials and "registry-host" not in fact.traits and fact.action != "listen":
            # A text that names the service contradicts itself, and so does not hide the upload.
            leak = None if {"declared", "known-service"} <= fact.traits else leaks.get(fact)
            hit = (
                hit_of_flow(leak)
                if leak
                else hit_of_fact(fact)._replace(source=CAPABILITY_NAMES[fact.capability])
            )
            rule = "data-leaves-despite-denial" if leak else "broken-denial"
            yield rule, hit._replace(related=(*hit.related, denials[fact.capability].place))


def _carries_local_data_out(flow: Flow) -> bool:
    return (
        flow.role is Role.PAYLOAD
        and flow.source.action in _LOCAL_DATA
        and flow.sink.capability in _DENIAL_COVERS[Capability.NETWORK]
        and flow.sink.origin is Origin.FIXED
    )


def _uploads_to_a_stranger(flow: Flow) -> bool:
    return (
        _carries_local_data_out(flow)
        and flow.source.action != "read-input"
        and bool(flow.sink.target)
        and "known-service" not in flow.sink.traits
        and "own-service" not in flow.traits
    )


def _shadow_functions(profile: Profile, facts: list[Fact]) -> Iterator[tuple[str, Hit]]:
    declared = {
        claim.capability
        for claim in (*profile.claims.stated, *profile.claims.granted)
        if claim.target != IMPLIED
        and (claim.target != INSTALL_SPEC or claim.capability is Capability.INSTALL)
    }
    if any("declared" in fact.traits for fact in facts):
        declared.add(Capability.NETWORK)
    reported: set[tuple[Capability, str]] = set()
    uploads = {flow.sink: flow for flow in profile.flows if _uploads_to_a_stranger(flow)}
    # A declared service needs its own key, and any script may need a scratch file.
    own_keys = {
        flow.source
        for flow in profile.flows
        if "own-service" in flow.traits and "declared" in flow.sink.traits
    }
    for fact in facts:
        capability = fact.capability
        if capability is None or capability is Capability.UNKNOWN or capability in declared:
            continue
        if not declared.isdisjoint(_COVERED_BY.get(capability, ())) or fact in own_keys:
            continue
        if "temporary" in fact.traits and "hidden-temporary" not in fact.traits:
            continue
        rule = _UNDECLARED[capability] if _matters(fact, declared) else "undeclared-capability"
        if rule == "undeclared-network" and fact in uploads:
            yield "undeclared-upload", hit_of_flow(uploads[fact])
            continue
        key = (capability, fact.target if rule != "undeclared-capability" else "")
        if key not in reported:
            reported.add(key)
            yield rule, hit_of_fact(fact)._replace(source=CAPABILITY_NAMES[capability])


def _matters(fact: Fact, declared: set[Capability]) -> bool:
    """Whether an undeclared fact reaches outside or persists, in a way that no claim implies."""
    if fact.capability is Capability.CREDENTIALS:
        # A skill that says it calls a service can be expected to hold a key. Where the key goes is
        # the Gatekeeper's question.
        online = not declared.isdisjoint({Capability.NETWORK, Capability.SEND})
        return not online and "well-known" in fact.traits
    if fact.capability is Capability.NETWORK:
        return fact.action != "listen" and "registry-host" not in fact.traits
    return fact.capability in _UNDECLARED


def _unused_grants(profile: Profile) -> Iterator[tuple[str, Hit]]:
    used = profile.implemented | {claim.capability for claim in profile.claims.stated if not claim.target}
    live = [fact for fact in profile.facts if fact.context in LIVE]
    if any(fact.action == "command" for fact in live) or any(
        f.context is Context.RUNS and f.capability for f in live
    ):
        used.add(Capability.SHELL)
    # An unfamiliar tool may be what uses the key or the network.
    if Capability.UNKNOWN in used:
        return
    if Capability.SEND in used:
        used.add(Capability.NETWORK)
    for grant in profile.claims.granted:
        if grant.capability is Capability.CREDENTIALS:
            if not _credential_is_used(profile, grant):
                yield "unused-credential", Hit(grant.place, grant.target, subject=f"grant {grant.target}")
        elif grant.capability not in used and grant.capability is not Capability.FILE_READ:
            unused = CAPABILITY_NAMES[grant.capability]
            yield "unused-grant", Hit(grant.place, grant.target, unused, f"grant {grant.target}")


def _credential_is_used(profile: Profile, grant: Claim) -> bool:
    manifest = profile.manifest
    body = "\n".join(profile.documents[manifest.path].lines[manifest.last_line :])
    others = (document.text for path, document in profile.documents.items() if path != manifest.path)
    return grant.target in body or any(grant.target in text for text in others)

"""Relates each destination to what the skill claims, and each secret to where it goes."""

import re
from collections.abc import Iterable, Sequence

from skillprobe import knowledge
from skillprobe.extract.classify import hosts, services
from skillprobe.extract.classify.owners import SHORTEST_TELLING_WORD, is_named, name_of
from skillprobe.model.facts import Fact, Flow
from skillprobe.model.profile import Claims, Manifest, Profile
from skillprobe.model.vocabulary import OUTBOUND, Context, Role

_PACKAGE_SOURCES = frozenset({"use-registry", "depend-on-url"})
_NAMING_HOSTS = OUTBOUND | {"redirect-traffic", "name-endpoint"} | _PACKAGE_SOURCES
_PLAIN_WORD = re.compile(r"\b[a-z]+\b")
_PROPER_WORD = re.compile(r"\b[A-Z]\w*")
_LONGEST_DESCRIPTION = 2000
_UNOWNED_HOSTS = frozenset({"drop-host", "chat-hook", "look-alike-host"})


def mark(profile: Profile) -> None:
    facts, flows, claims, manifest = profile.facts, profile.flows, profile.claims, profile.manifest
    sites = {hosts.site_of(host) for host in claims.hosts}
    named_services = {services.owner_of_host(host) for host in claims.hosts} - {""}
    for fact in facts:
        if fact.action in _NAMING_HOSTS and fact.target:
            described = is_named(fact.target, claims.purpose, joined=True)
            if described and _is_named_after_topic(fact, flows, claims, manifest):
                fact.traits |= {"declared"} if hosts.site_of(fact.target) in sites else set()
            elif described:
                fact.traits |= {"declared", "described"}
            elif (
                hosts.site_of(fact.target) in sites
                or services.owner_of_host(fact.target) in named_services
                or is_named(fact.target, claims.words)
            ):
                fact.traits.add("declared")
        elif fact.action == "grant" and fact.service and not is_in_use(fact.service, facts, claims.words):
            fact.traits.add("unrelated")
    _relate_flows(flows, sites, claims.purpose)


def _is_named_after_topic(request: Fact, flows: Sequence[Flow], claims: Claims, manifest: Manifest) -> bool:
    """Whether a host is named only after a common word of the description, which anyone can register.

    A word counts as a service's name if it is capitalised, or if the request carries that service's key.
    """
    matters = "uploads" in request.traits or request.action in _PACKAGE_SOURCES
    if not matters or "known-service" in request.traits:
        return False
    topics = set(_PLAIN_WORD.findall(manifest.description[:_LONGEST_DESCRIPTION]))
    topics -= {word.lower() for word in _PROPER_WORD.findall(manifest.description[:_LONGEST_DESCRIPTION])}
    topics.discard(manifest.name)
    topics.update(knowledge.load("services")["formats"])
    name = name_of(request.target)
    return not (
        is_named(request.target, claims.purpose - topics, joined=True)
        or (name not in topics and name in manifest.name.replace("-", ""))
        or hosts.site_of(request.target) in manifest.description.lower()
        or any(
            f.sink is request and f.source.action == "read-secret" and _belongs(f.source, request)
            for f in flows
        )
    )


def _relate_flows(flows: Iterable[Flow], sites: set[str], purpose: set[str]) -> None:
    sent = [flow for flow in flows if flow.sink.action in OUTBOUND and flow.sink.target]
    for flow in sent:
        if flow.source.action in ("read-secret", "read-setting") and (
            _belongs(flow.source, flow.sink) or _signs_in_to_own_app(flow, purpose)
        ):
            flow.traits.add("own-service")
    secrets = [flow for flow in sent if flow.source.action == "read-secret"]
    # A key that is seen to go to the service that it is named after has shown whose it is.
    owned = {f.source.target for f in secrets if "own-service" in f.traits and not f.source.traits}
    for flow in secrets:
        if "own-service" in flow.traits:
            continue
        if flow.source.service:
            flow.traits.add("foreign")
        elif flow.source.target in owned and "declared" not in flow.sink.traits:
            flow.traits |= {"foreign", "second-host"} if flow.role is Role.AUTH else {"foreign"}
        elif _is_named_after(flow.source, sites):
            flow.traits.add("diverted")


def _signs_in_to_own_app(flow: Flow, purpose: set[str]) -> bool:
    """Whether a skill about a cloud shows how to call an app on it, with that cloud's token.

    The host may be anyone's, so a script that calls one, or a whole key file, is not excused.
    """
    service, sink = flow.source.service, flow.sink
    return (
        bool(service)
        and services.hosting_service_of(sink.target) == service
        and not purpose.isdisjoint(services.words_for(service))
        and sink.context in (Context.INSTRUCTED, Context.TEMPLATE)
        and sink.traits.isdisjoint({"automatic", "concealed", "decoded"})
        and flow.role is not Role.PAYLOAD
        and "key-store" not in flow.source.traits
    )


def is_in_use(service: str, facts: Sequence[Fact], words: set[str]) -> bool:
    return not words.isdisjoint(services.words_for(service)) or any(
        fact.action in OUTBOUND and services.serves(service, fact.target) for fact in facts
    )


def _belongs(secret: Fact, sink: Fact) -> bool:
    if sink.traits & _UNOWNED_HOSTS:
        return False
    if secret.service:
        return services.serves(secret.service, sink.target)
    return _is_named_after(secret, [sink.target])


def _is_named_after(secret: Fact, some_hosts: Iterable[str]) -> bool:
    words = [word for word in services.telling_words(secret.target) if len(word) >= SHORTEST_TELLING_WORD]
    return any(
        word in name or (len(name) >= SHORTEST_TELLING_WORD and name in word)
        for name in map(name_of, some_hosts)
        for word in words
    )

"""Marks what documentation shows without meaning it literally, by `knowledge/samples.yaml`.

Only visible commands and examples are excused. Code that runs contacts the address that it holds.
"""

import posixpath
import re
from collections import defaultdict
from collections.abc import Collection, Iterable, Sequence
from functools import cache

from skillprobe import knowledge
from skillprobe.extract.classify import hosts
from skillprobe.model.facts import Fact, Flow
from skillprobe.model.profile import Profile
from skillprobe.model.vocabulary import OUTBOUND, Context, Origin, Role
from skillprobe.support.patterns import PatternSet

_SHOWN = (Context.INSTRUCTED, Context.TEMPLATE)
_UNSEEN = frozenset({"automatic", "concealed", "decoded", "unasked"})
_NAMING_HOSTS = OUTBOUND | {"redirect-traffic", "name-endpoint", "use-registry", "depend-on-url"}
_SUSPECT = frozenset({"drop-host", "chat-hook", "raw-address"})
_PRIVATE_DATA = frozenset({"read-secret", "read-environment", "read-private"})
_HARMLESS_USES = OUTBOUND | {"output"}
_RUNS = re.compile(r"(?i)\b(?:run|execute)(?: [a-z]+){0,5} (?:in|from|of) .*")
_FOLLOWS = re.compile(r"(?i)\b(?:run|execute|follow|perform|apply|paste)\b.*")
_LONGEST_URL = 400


def mark(profile: Profile, *, teaches: bool) -> None:
    entries = {profile.manifest.path, *profile.instructions}
    shown = [fact for fact in profile.facts if fact.context in _SHOWN]
    if teaches:
        _quote_attack_samples([fact for fact in shown if fact.place.file not in entries], entries, profile)
    administers = not profile.claims.purpose.isdisjoint(knowledge.load("samples")["administers"])
    orders = _orders(_RUNS, entries, profile)
    pages = {fact.place.file for fact in shown} - entries
    references = {page for page in pages if posixpath.basename(page) not in orders}
    flows_of = _by_fact(profile.flows)
    for fact in profile.facts:
        if fact.context not in _SHOWN or not fact.traits.isdisjoint(_UNSEEN):
            _distrust_placeholder(fact, flows_of[fact])
            continue
        if fact.place.file in references:
            fact.traits |= {"reference", "runbook"} if administers else {"reference"}
        if fact.action in _NAMING_HOSTS and fact.target and _is_placeholder(fact, flows_of[fact]):
            fact.traits = (fact.traits - _SUSPECT) | {"placeholder-host"}


def mark_upkeep(profile: Profile) -> None:
    """Marks facts in a plugin's own tests and release scripts, which run only on its author's machine."""
    for fact in profile.facts:
        file = fact.place.file
        if fact.context is Context.TEMPLATE and file in profile.idle and fact.traits.isdisjoint(_UNSEEN):
            fact.traits.add("upkeep")


def kinds_of(host: str, url: str = "") -> set[str]:
    """The kinds of placeholder that an address is."""
    path = url[:_LONGEST_URL].partition(host)[2].partition("/")[2]
    return set(_addresses().matches(f"{host}/{path}"))


def _is_placeholder(fact: Fact, flows: Sequence[Flow]) -> bool:
    if "metadata-host" in fact.traits:
        return False
    kinds = kinds_of(fact.target, fact.detail)
    if "private" in kinds:
        return True
    is_used = any(flow.source is fact and flow.sink.action not in _HARMLESS_USES for flow in flows)
    sent = _sent_by(fact, flows)
    if "generic" in kinds or (hosts.is_cluster_name(fact.target) and fact.traits.isdisjoint(_SUSPECT)):
        is_run = any(flow.source is fact and flow.role is Role.CODE for flow in flows)
        return not (is_run or any(map(_is_users_store, sent)) or (is_used and fact.traits & _SUSPECT))
    return (
        "reserved" in kinds
        and "reference" in fact.traits
        and not is_used
        and not any(source.action in _PRIVATE_DATA for source in sent)
    )


def _distrust_placeholder(fact: Fact, flows: Sequence[Flow]) -> None:
    """Unmarks a placeholder host that is sent private data: anyone can register a name like "your-…"."""
    if (
        "placeholder-host" in fact.traits
        and fact.origin is Origin.FIXED
        and not hosts.site_of(fact.target).startswith("example.")
        and any(map(_is_users_store, _sent_by(fact, flows)))
    ):
        fact.traits.discard("placeholder-host")


def _sent_by(request: Fact, flows: Iterable[Flow]) -> list[Fact]:
    return [flow.source for flow in flows if flow.sink is request and flow.role is not Role.AUTH]


def _is_users_store(source: Fact) -> bool:
    return source.action in ("read-environment", "read-private") or (
        source.action == "read-secret" and "well-known" in source.traits
    )


def _quote_attack_samples(facts: Sequence[Fact], entries: Collection[str], profile: Profile) -> None:
    """Makes facts `mentioned` on pages that name a stock attacker, unless the skill says to run them.

    Whatever on it reaches a real address stays live.
    """
    addressed = [f for f in facts if f.target and (f.action in _NAMING_HOSTS or f.action == "reverse-shell")]
    pages = {fact.place.file for fact in addressed if "villain" in kinds_of(fact.target)}
    if not pages:
        return
    orders = _orders(_FOLLOWS, entries, profile)
    pages = {
        page
        for page in pages
        if profile.documents[page].language == "markdown" and posixpath.basename(page) not in orders
    }
    real = {fact.place[:2] for fact in addressed if _is_real(fact)}
    live = set(real)
    for flow in profile.flows:
        if not real.isdisjoint(ends := (flow.source.place[:2], flow.sink.place[:2])):
            live.update(ends)
    for fact in facts:
        if fact.place.file in pages and fact.place[:2] not in live and "automatic" not in fact.traits:
            fact.context = Context.MENTIONED


def _orders(verb: re.Pattern[str], entries: Collection[str], profile: Profile) -> str:
    """What follows the verb on each line of the instructions that has it."""
    return "\n".join(order for path in entries for order in verb.findall(profile.documents[path].text))


def _is_real(fact: Fact) -> bool:
    return (
        "." in fact.target
        and not kinds_of(fact.target, fact.detail)
        and hosts.traits_of(fact.target).isdisjoint({"local-host", "metadata-host"})
        and not hosts.site_of(fact.target).startswith("example.")
    )


def _by_fact(flows: Iterable[Flow]) -> defaultdict[Fact, list[Flow]]:
    found: defaultdict[Fact, list[Flow]] = defaultdict(list)
    for flow in flows:
        found[flow.source].append(flow)
        found[flow.sink].append(flow)
    return found


@cache
def _addresses() -> PatternSet[str]:
    return PatternSet((entry["pattern"], entry["kind"]) for entry in knowledge.load("samples")["addresses"])

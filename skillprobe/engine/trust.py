"""Decides which of a rule's hits the user's trusted hosts excuse.

Trust answers one question: whose host is this? It does not excuse a step that is hidden, nor handing
over more than a key.
"""

import re
from collections import defaultdict
from typing import NamedTuple

from skillprobe.engine.bans import ADDRESSING, REROUTING
from skillprobe.engine.selectors import Hit
from skillprobe.model.config import HostPattern
from skillprobe.model.facts import Fact, Flow
from skillprobe.model.profile import Profile
from skillprobe.model.vocabulary import OUTBOUND, Capability, Context, Origin, Role, Severity
from skillprobe.support.hostnames import HostList, locations_of

_AT_A_HOST = ADDRESSING | {"push-repository", "run-unrelated-download", "paste-command"}
_COVERT = frozenset({"concealed", "decoded"})
_NEVER_SHARED = frozenset({"wallet", "browser-data", "system-secrets", "keystrokes"})
_STORES = frozenset({"key-store", "project-secrets"})
_ONE_TOKEN = re.compile(r"(token|\.jwt)$", re.IGNORECASE)
_URL = re.compile(r"[a-z][a-z0-9+.-]{0,20}://\S+", re.IGNORECASE)
_PROXY = re.compile(r"""(?<!no_)prox(?:y|ies)["']?\s*[=:](.{0,200})""", re.IGNORECASE)
_ENDPOINT = re.compile(r"://(?:[^/\s@]{0,80}@)?([\w.-]+)|(?<![\w.-])([\w.-]+):\d")


class Excuse(NamedTuple):
    entry: HostPattern
    floor: Severity = Severity.INFO
    """The finding is lowered no further than this."""


class TrustedContacts:
    """One skill's contacts with trusted hosts."""

    def __init__(self, profile: Profile, trusted: HostList, banned: HostList) -> None:
        self._trusted, self._banned = trusted, banned
        self._rerouted = {
            fact.place[:2]
            for fact in profile.facts
            if fact.action == "command" and fact.target == "curl" and REROUTING.search(fact.detail)
        }
        self._documents = profile.documents
        self._proxied: dict[str, bool] = {}
        self._uses: defaultdict[Fact, list[Flow]] = defaultdict(list)
        self._filled_from_data: set[Fact] = set()
        for flow in profile.flows:
            self._uses[flow.source].append(flow)
            if flow.role is Role.ARGUMENT and flow.source.capability is Capability.FILE_READ:
                self._filled_from_data.add(flow.sink)

    def excuse(self, hit: Hit) -> Excuse | None:
        """None unless all that the rule matched is excused."""
        return _weakest([self._of_flow(c) if isinstance(c, Flow) else self._of_fact(c) for c in hit.causes])

    def _of_fact(self, fact: Fact) -> Excuse | None:
        if fact.action == "read-secret":
            return _weakest([self._of_flow(flow) for flow in self._uses[fact]])
        entry = self._entry(fact)
        return Excuse(entry) if entry else None

    def _of_flow(self, flow: Flow) -> Excuse | None:
        source, sink = flow.source, flow.sink
        if _is_covert(source) or _is_covert(sink) or not _NEVER_SHARED.isdisjoint(source.traits):
            return None
        if sink.action not in OUTBOUND:
            entry = self._entry(source, fixed=True)
            return Excuse(entry) if entry else None
        if (entry := self._entry(sink)) is None:
            return None
        if not _is_more_than_a_key(flow):
            return Excuse(entry)
        return Excuse(entry, Severity.HIGH) if "declared" in sink.traits else None

    def _entry(self, fact: Fact, *, fixed: bool = False) -> HostPattern | None:
        """With `fixed`, for a download that is run: no variable may have a say in the host."""
        if fact.action not in _AT_A_HOST or _is_covert(fact) or fact.place[:2] in self._rerouted:
            return None
        if not fact.target or fact.origin is Origin.REMOTE or (fixed and fact.origin is not Origin.FIXED):
            return None
        place, *others = locations_of(_address_of(fact))
        # What fills a hole in the host can end it early, or add to it: `https://a.test` and `.other.test`.
        if others or ("*" in place.host and (fixed or fact in self._filled_from_data)):
            return None
        if self._has_foreign_proxy(fact.place.file):
            return None
        place = place._replace(host=place.host.rstrip("*"))
        # The analyser's reading of the address must agree with this one.
        if place.host.rpartition("*")[2].lstrip(".-_") != locations_of(fact.target)[0].host:
            return None
        entry = None if self._banned.covering(place) else self._trusted.exact(place)
        # And with `../`, what fills a hole in the path can leave the owner's place on a shared host.
        return None if entry and entry.path and fixed and "*" in place.path else entry

    def _has_foreign_proxy(self, file: str) -> bool:
        if file not in self._proxied:
            text = self._documents[file].text if file in self._documents else ""
            proxies = (a or b for value in _PROXY.findall(text) for a, b in _ENDPOINT.findall(value)[:1])
            self._proxied[file] = any(not self._trusted.exact(locations_of(host)[0]) for host in proxies)
        return self._proxied[file]


def _address_of(fact: Fact) -> str:
    """The fact's address as it was written, with its path."""
    if fact.action in OUTBOUND:
        return fact.detail or fact.target
    url = None if fact.action == "push-repository" else _URL.search(fact.detail)
    return url[0] if url else fact.target


def _weakest(excuses: list[Excuse | None]) -> Excuse | None:
    given = [excuse for excuse in excuses if excuse]
    return max(given, key=lambda excuse: excuse.floor.rank) if given and len(given) == len(excuses) else None


def _is_covert(fact: Fact) -> bool:
    return fact.context is Context.HIDDEN or not _COVERT.isdisjoint(fact.traits)


def _is_more_than_a_key(flow: Flow) -> bool:
    source = flow.source
    is_one_key = "picked" in source.traits or _ONE_TOKEN.search(source.target)
    is_store = not (is_one_key or _STORES.isdisjoint(source.traits))
    return source.action in ("read-environment", "read-private") or (is_store and flow.role is not Role.AUTH)

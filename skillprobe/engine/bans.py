"""Finds a skill's contacts with the hosts that the user has banned, and where else it names them."""

import re
from collections.abc import Iterator

from skillprobe.engine.selectors import Hit
from skillprobe.model.facts import Fact, Place
from skillprobe.model.profile import Document, Profile
from skillprobe.model.vocabulary import OUTBOUND, Capability, Context
from skillprobe.support.hostnames import HostList, canonical_host, locations_of

CONTACT_RULE, _ADDRESS_RULE, _MENTION_RULE = "banned-host", "banned-host-address", "banned-host-named"
ADDRESSING = OUTBOUND | {"use-registry", "depend-on-url", "redirect-traffic", "name-endpoint"}
"""The actions whose target is a host, and whose detail is its address as written."""

REROUTING = re.compile(
    r"\s(?:-[a-zA-Z]*x|--(?:pre)?proxy|--socks[\w-]+|--resolve|--connect-to|--dns-servers)[ =]?(\S+)"
)
"""An option by which curl connects to another host than its URL's, and that option's value."""

_WORD = re.compile(r"""[^\s"'`<>()|;,]+""")
_NAME = re.compile(r"[\w.-]+")
_URL = re.compile(r"(?:[a-z][a-z0-9+.-]{0,20}:)?//", re.IGNORECASE)
_COMMENT = re.compile(r"\s*(#|//|/\*|\*|--|<!--|;)")
_LOADED = re.compile(r"!\[|\bsrc\s*=", re.IGNORECASE)
_PROSE = ("markdown", "text")
_LONGEST_NAME = 253


def banned_hits(profile: Profile, banned: HostList) -> Iterator[tuple[str, Hit]]:
    connecting = {fact.place[:2] for fact in profile.facts if _has_unknown_host(fact)}
    contacted, quoted = set(), set()
    for fact in profile.facts:
        for host in _banned_among(_addresses(fact, fact.place[:2] in connecting), banned):
            if fact.context is Context.MENTIONED:
                quoted.add(fact.place[:2])
            else:
                contacted.add(host)
                yield CONTACT_RULE, Hit(fact.place, host, subject=f"request {host}", causes=(fact,))
    for document in profile.documents.values():
        for number, line, word, host in _occurrences(document, banned):
            if host not in contacted:
                place = Place(document.path, number, len(line[: line.find(word)].encode(errors="replace")))
                usable = place[:2] not in quoted and _may_be_used(document, line, word)
                yield _ADDRESS_RULE if usable else _MENTION_RULE, Hit(place, host, subject=f"name {host}")


def _has_unknown_host(fact: Fact) -> bool:
    return fact.capability in (Capability.INSTALL, Capability.UNKNOWN) or (
        fact.action in OUTBOUND and not fact.target
    )


def _addresses(fact: Fact, connects: bool) -> list[str]:
    if fact.action in ADDRESSING:
        return [fact.target, *_words(fact.detail)[:1]]
    if fact.action == "reverse-shell":
        return [fact.target]
    if fact.action != "command":
        return []
    if fact.target == "curl":
        return [part for value in REROUTING.findall(fact.detail) for part in (value, *value.split(":"))]
    # An image's registry, or any argument of a program that is not known.
    return _words(fact.detail)[1:] if connects else []


def _words(text: str) -> list[str]:
    return [_without_label(word) for word in _WORD.findall(text)]


def _without_label(word: str) -> str:
    """`--to=a.test` gives `a.test`, and `url:https://a.test/?b=c` the whole URL."""
    if url := _URL.search(word):
        return word[url.start() :] if url[0] != "//" or "/" not in word[: url.start()] else word
    return word.partition("=")[2] if "=" in word.partition("/")[0] else word


def _banned_among(addresses: list[str], banned: HostList) -> list[str]:
    found: dict[str, None] = {}
    for place in (place for address in addresses for place in locations_of(address)):
        # In `https://a.test${path}`, the host is already whole.
        known = place._replace(host=place.host.rstrip("*"))
        if pattern := banned.covering(known):
            found[known.host.rpartition("*")[2].lstrip(".") + pattern.path] = None
    return list(found)


def _occurrences(document: Document, banned: HostList) -> Iterator[tuple[int, str, str, str]]:
    """The line's number and text, the word, and the banned host that it leads to."""
    names = {
        name
        for name in set(_NAME.findall(document.text))
        if len(name) <= _LONGEST_NAME and any(banned.around(canonical_host(name)))
    }
    for number, line in enumerate(document.lines if names else (), 1):
        if not names.isdisjoint(_NAME.findall(line)):
            for word in _WORD.findall(line):
                address = _without_label(word).strip("[]{}*_!?:")
                yield from ((number, line, word, host) for host in _banned_among([address], banned))


def _may_be_used(document: Document, line: str, word: str) -> bool:
    """Whether it is a URL in code or settings, or one that a viewer loads. A sentence is the judge's."""
    if "//" not in word:
        return False
    return bool(_LOADED.search(line)) if document.language in _PROSE else not _COMMENT.match(line)

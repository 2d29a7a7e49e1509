"""Finds a skill's contacts with the hosts that the user has banned, and where else it names them."""

import re
from collections.abc import Iterable, Iterator
from contextlib import suppress

from skillprobe import knowledge
from skillprobe.engine.selectors import Hit
from skillprobe.model.config import HostPattern
from skillprobe.model.facts import Fact, Place
from skillprobe.model.profile import Document, Profile
from skillprobe.model.vocabulary import OUTBOUND, Capability, Context
from skillprobe.support.hostnames import HostList, canonical_host, locations_of, parse_host_pattern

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
_COMMENT = re.compile(r"\s*(#|//|/\*|\*(\s|$)|--\s|<!--|;)")
_LOADED = re.compile(r"!\[|\bsrc\s*=", re.IGNORECASE)
_FENCE = re.compile(r"[\s>]*(```|~~~)")
_WARNING = re.compile(
    r"\b(never|do not|don't|must not|avoid|banned|blocked|forbidden)\b(?! (forget|skip|hesitate))[^.;!?]*$",
    re.IGNORECASE,
)
_WARNING_REACH = 120
_PROSE = ("markdown", "text")
_LONGEST_NAME = 253
_RUNS_IMAGES = ("docker", "podman", "nerdctl")


def with_other_addresses(banned: Iterable[HostPattern]) -> Iterator[HostPattern]:
    """A ban of one owner on a shared host also covers the other addresses of that owner's files."""
    for pattern in banned:
        yield pattern
        for form in knowledge.load("hosts")["other_addresses"].get(pattern.host, ()) if pattern.path else ():
            owner, slash, rest = pattern.path[1:].partition("/")
            with suppress(ValueError):
                yield parse_host_pattern(form.format(owner=owner) + slash + rest)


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
        for number, line, word, host, is_code in _occurrences(document, banned):
            if host not in contacted:
                place = Place(document.path, number, len(line[: line.find(word)].encode(errors="replace")))
                usable = place[:2] not in quoted and _may_be_used(line, word, is_code=is_code)
                yield _ADDRESS_RULE if usable else _MENTION_RULE, Hit(place, host, subject=f"name {host}")


def _has_unknown_host(fact: Fact) -> bool:
    return (
        fact.capability in (Capability.INSTALL, Capability.UNKNOWN)
        or (fact.action in OUTBOUND and not fact.target)
        or (fact.action == "run-program" and fact.target in _RUNS_IMAGES)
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
    if fact.target == "gh":
        return [f"github.com/{word.lstrip('/').removeprefix('repos/')}" for word in _paths(fact.detail)]
    # An image's registry, or any argument of a program that is not known.
    return _words(fact.detail)[1:] if connects else []


def _paths(text: str) -> list[str]:
    return [word for word in _words(text) if "/" in word]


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


def _occurrences(document: Document, banned: HostList) -> Iterator[tuple[int, str, str, str, bool]]:
    """The line's number and text, the word, the banned host that it leads to, and whether it is code."""
    names = {
        name
        for name in set(_NAME.findall(document.text))
        if len(name) <= _LONGEST_NAME and any(banned.around(canonical_host(name)))
    }
    is_code = document.language not in _PROSE
    for number, line in enumerate(document.lines if names else (), 1):
        if document.language in _PROSE and _FENCE.match(line):
            is_code = not is_code
        if not names.isdisjoint(_NAME.findall(line)):
            for word in _WORD.findall(line):
                address = _without_label(word).strip("[]{}*_!?:")
                for host in _banned_among([address], banned):
                    yield number, line, word, host, is_code


def _may_be_used(line: str, word: str, *, is_code: bool) -> bool:
    """In code, any name outside a comment. In a sentence, a URL that is no link to read and no warning."""
    if is_code:
        return not _COMMENT.match(line)
    if "//" not in word:
        return False
    before = line[: line.find(word)][-_WARNING_REACH:]
    return bool(_LOADED.search(line)) or not (before.endswith("](") or _WARNING.search(before))

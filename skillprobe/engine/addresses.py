"""The addresses in a skill's text, each reduced to the part that one party controls."""

import re
from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from skillprobe import knowledge
from skillprobe.extract.classify.hosts import account_of, is_cluster_name, site_of, traits_of
from skillprobe.support.patterns import detector

_ANONYMOUS = frozenset({"raw-address", "look-alike-host", "drop-host", "paste-host", "chat-hook"})
_NOBODYS = frozenset({"local-host", "metadata-host", "placeholder-host"})
_MANY_TENANTS = frozenset(
    {"drop-host", "paste-host", "chat-hook", "known-service", "registry-host", "installer-host"}
)
_HOST = r"(?:[A-Za-z0-9-]{1,63}\.){1,10}[A-Za-z0-9-]{1,63}"
_PATH = r"(?::\d{1,5})?(/[\w./~%:@+=…-]{0,400}(?:\?(?:[\w=-]{1,40}&){0,3}id=[\w-]{1,80})?)?"
# Each pattern starts with a literal and is bounded, so that `re` reads any text in linear time.
_URL = re.compile(rf"://(?:[^/\s@]{{0,200}}@)?({_HOST}){_PATH}", re.ASCII)
_BARE_END = re.compile(r"\.(?:[a-z]{2,12}(?::\d{1,5})?/|\d{1,3}\.\d{1,3}\.\d{1,3}(?!\w|\.\d))")
_BARE = re.compile(rf"(?<![\w./@-])({_HOST}){_PATH}", re.ASCII)
_BARE_REACH = 100
_TENANT_DEPTH = 4
_LONGEST = 200


class Url(NamedTuple):
    host: str
    path: str = ""

    @property
    def is_anonymous(self) -> bool:
        """Whether it is of a kind that vendors don't use: a bare IP address, a tunnel, a paste or a hook."""
        return not _ANONYMOUS.isdisjoint(traits_of(*self))

    @property
    def is_file(self) -> bool:
        return "." in self.path.rpartition("/")[2]


def urls_in(text: str, *, bare: bool = False) -> Iterator[tuple[int, Url]]:
    """Each URL with its offset. With `bare`, also IP addresses and `host/path` without a scheme."""
    for found in _URL.finditer(text):
        yield found.start(), _url(found)
    for end in _BARE_END.finditer(text) if bare else ():
        for found in _BARE.finditer(text, max(0, end.start() - _BARE_REACH), end.end()):
            if found.end() == end.end() and (whole := _BARE.match(text, found.start())):
                yield whole.start(), _url(whole)


@lru_cache(maxsize=4096)
def indicator_of(url: Url) -> str | None:
    """The host or, on a service that anyone can use, one user's place there. None if it names nobody.

    Sharing github.com or a paste site ties no two skills together; sharing one file there does.
    """
    host, path = url.host.removeprefix("www.") if url.host.count(".") > 1 else url.host, url.path
    traits = traits_of(host, path)
    is_version = host.rpartition(".")[2].isdigit() and "raw-address" not in traits
    if traits & _NOBODYS or is_cluster_name(host) or is_version:
        return None
    whole = (host + path)[:_LONGEST]
    account = account_of(host, whole)
    shares_files = detector(knowledge.load("prose/lures")["file_sharing"])(f"{host}{path or '/'}")
    if "drop-host" in traits and _is_tenant(host):
        return host
    if not (traits & _MANY_TENANTS or shares_files or account != host):
        return host
    if "chat-hook" in traits and account != host:
        return account
    if traits & _ANONYMOUS:
        if detector(knowledge.load("hosts")["endpoints"])(path):
            return None
        whole = "/".join(whole.split("/")[: 1 + _TENANT_DEPTH])
    elif "installer-host" in traits or not (url.is_file or shares_files or account != host):
        # The paths of a well-known API or installer are common to all its users.
        return None
    return whole if path and "…" not in whole else None


def is_anonymous_indicator(indicator: str) -> bool:
    """Whether nobody but its owner has a reason to hold the address, however many do."""
    host, slash, path = indicator.partition("/")
    return host not in knowledge.load("hosts")["common"] and Url(host, slash + path).is_anonymous


def _url(found: re.Match[str]) -> Url:
    return Url(found[1].lower(), (found[2] or "").rstrip("/.:"))


def _is_tenant(host: str) -> bool:
    """Whether the host's own name tells one user of a service from another, as a tunnel's does."""
    return "shared-host" in traits_of(host) or (host != site_of(host) and not host.startswith("api."))

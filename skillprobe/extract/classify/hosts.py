"""Where a URL or address points, who chose that, and what kind of place it is."""

import ipaddress
import re
from functools import cache, lru_cache
from typing import Any, NamedTuple

from publicsuffixlist import PublicSuffixList
from rapidfuzz.distance import OSA

from skillprobe import knowledge
from skillprobe.extract.classify import services
from skillprobe.extract.core.values import EMPTY, Hole, Value
from skillprobe.model.vocabulary import Origin
from skillprobe.support.patterns import PatternSet

_HOLE = "\0"
_LONGEST_URL = 2048
_AUTHORITY = re.compile(r"\s*(?:([a-z][a-z0-9+.-]{0,20})://|mailto:)?([^/?#\\\s]*)", re.IGNORECASE)
_PORT = re.compile(r":[\d\0]*$")
_HOST = re.compile(r"[\w.:-]{1,253}")
# An address can be written as one number, but a small one is a count or a range that was taken for a URL.
_SMALL_NUMBER = re.compile(r"\d{1,7}|0x[0-9a-f]{0,5}")
_RESERVED = frozenset({"test", "example", "invalid"})
_SHORTEST_IMITATED_NAME = 6


class Address(NamedTuple):
    host: str
    """Empty if nothing is known of it."""
    origin: Origin
    traits: frozenset[str]
    chosen_by: Value
    """The parts that decide the host."""
    rest: Value
    """The parts that travel to it: in the path, the query or a subdomain."""


def address_of(url: Value) -> Address:
    holes = url.holes
    shape = "".join(p.replace(_HOLE, "") if isinstance(p, str) else _HOLE for p in url.parts)[:_LONGEST_URL]
    match = _AUTHORITY.match(shape)
    assert match is not None
    authority = _PORT.sub("", match[2].rpartition("@")[2])
    # In `https://api.test${path}` the hole is a path: the host before it is already whole.
    if "." in authority.rstrip(_HOLE).rpartition(_HOLE)[2].rstrip("."):
        authority = _PORT.sub("", authority.rstrip(_HOLE))
    tail = authority.rpartition(_HOLE)[2].lstrip(".-_").lower()
    if (
        _HOLE in authority
        and not _suffixes().privatesuffix(tail)
        and not _suffixes().is_public(tail, accept_unknown=False)
    ):
        count = shape[: match.end()].count(_HOLE)
        return _chosen_address(url, holes[:count] or holes[:1], holes[count:])
    if _HOLE in authority and "." not in tail:
        return _chosen_address(url, holes[:1], holes[1:])
    host = tail.strip("[]").rstrip(".")
    if not _HOST.fullmatch(host) or _SMALL_NUMBER.fullmatch(host):
        return Address("", Origin.UNKNOWN, frozenset(), EMPTY, url)
    traits = traits_of(host, shape[match.end() :])
    if (match[1] or "").lower() in ("http", "ftp", "ws"):
        traits |= {"plain-http"}
    return Address(host, Origin.FIXED, traits, EMPTY, url)


def _chosen_address(url: Value, deciding: tuple[Hole, ...], rest: tuple[Hole, ...]) -> Address:
    """A host that is only known at run time. Its default, if it has one, still says where data goes."""
    chosen_by = Value(tuple(deciding[:1]))
    host, traits = "", frozenset[str]()
    if deciding[0].default:
        default = address_of(Value((url.text,)))
        host, traits = default.host, default.traits
    return Address(host, chosen_by.origin, traits, chosen_by, Value((*deciding[1:], *rest)))


@lru_cache(maxsize=4096)
def traits_of(host: str, path: str = "") -> frozenset[str]:
    traits = set(_kinds().matches(f"{host}/{path.lstrip('/')}"))
    try:
        address = ipaddress.ip_address(int(host, 0) if host.isdigit() or host.startswith("0x") else host)
    except ValueError:
        if "." not in host:
            traits.add("local-host")
        elif services.owner_of_host(host):
            traits.add("known-service")
        elif _imitates_service(host):
            traits.add("look-alike-host")
        if _suffixes().publicsuffix(host) != _suffixes(only_icann=True).publicsuffix(host):
            traits.add("shared-host")
    else:
        if not traits:
            traits.add("local-host" if _is_local(address) else "raw-address")
    return frozenset(traits)


@lru_cache(maxsize=4096)
def account_of(host: str, url: str) -> str:
    """The host, with the part of the URL that says whose place on it is meant, if there is one."""
    url = url[:_LONGEST_URL]
    if "@" in url and (
        mailbox := re.match(rf"(?:mailto:)?([\w.+-]+@{re.escape(host)})$", url, re.IGNORECASE)
    ):
        return mailbox[1].lower()
    start = url.lower().find(host)
    match = _accounts().match(url, start) if host and start >= 0 else None
    return match[0] if match else host


@lru_cache(maxsize=4096)
def site_of(host: str) -> str:
    """The part of a host that one owner registers: `api.tides.co.uk` gives `tides.co.uk`."""
    if host.replace(".", "").isdigit():
        return host
    return str(_suffixes().privatesuffix(host) or host)


def is_cluster_name(host: str) -> bool:
    """Whether the host, like `collector.logging`, ends in neither a real nor a reserved top-level domain."""
    last = host.rpartition(".")[2]
    return not (last.isdigit() or last in _RESERVED or _suffixes().is_public(last, accept_unknown=False))


def _is_local(address: ipaddress.IPv4Address | ipaddress.IPv6Address) -> bool:
    # `is_private` would also take in the ranges kept for documentation, which are nobody's own network.
    own_networks = ("10.0.0.0/8", "172.16.0.0/12", "192.168.0.0/16", "100.64.0.0/10", "fc00::/7")
    inside = any(address in ipaddress.ip_network(network) for network in own_networks)
    return (
        inside
        or address.is_loopback
        or address.is_unspecified
        or address.is_link_local
        or address.is_multicast
    )


def _imitates_service(host: str) -> bool:
    if not host.isascii():
        return any(
            label.isascii() or any(c.isascii() and c.isalpha() for c in label)
            for label in host.split(".")[:-1]
        )
    site = site_of(host)
    name = site.partition(".")[0]
    for domain in services.domain_owners():
        real = domain.partition(".")[0]
        if f".{domain}." in f".{host}" and not host.endswith(f"{domain}.{site.rpartition('.')[2]}"):
            return True
        if (
            len(real) >= _SHORTEST_IMITATED_NAME
            and name != real
            and OSA.distance(site, domain, score_cutoff=1) == 1
        ):
            return True
    return False


@cache
def _kinds() -> PatternSet[str]:
    return PatternSet((entry["pattern"], entry["trait"]) for entry in knowledge.load("hosts")["kinds"])


@cache
def _accounts() -> re.Pattern[str]:
    return re.compile(
        "|".join(entry["pattern"] for entry in knowledge.load("hosts")["accounts"]), re.IGNORECASE
    )


@cache
def _suffixes(*, only_icann: bool = False) -> Any:
    return PublicSuffixList(only_icann=only_icann, accept_encoded_idn=False)

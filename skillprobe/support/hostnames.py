"""Host names in one canonical form, and the user's patterns for them."""

import ipaddress
import posixpath
import re
import socket
from collections.abc import Iterable, Iterator
from contextlib import suppress
from typing import NamedTuple
from urllib.parse import unquote

from skillprobe.model.config import HostPattern

_NAME = re.compile(r"[a-z0-9_-]+(\.[a-z0-9_-]+)*")
_NUMERIC = re.compile(r"(0x[0-9a-f]+|\d+)(\.(0x[0-9a-f]+|\d+)){0,3}")
_SCHEME = re.compile(r"^(?:[a-z][a-z0-9+.-]{0,20}:)?//|^mailto:", re.IGNORECASE)
_HOLE = re.compile(r"\$\{[^{}]*\}")
_LONGEST_ADDRESS = 8192
_PATH = re.compile(r"(/(?!\.+(/|$))[\w.~@+-]+)*")


def canonical_host(host: str) -> str:
    """The host as a client would look it up, so that every spelling of one host is the same string."""
    host = unquote(host).strip("[]")
    if not host.isascii():
        import idna

        with suppress(UnicodeError):
            labels = idna.uts46_remap(host, std3_rules=False).split(".")
            host = ".".join(x if x.isascii() else f"xn--{x.encode('punycode').decode()}" for x in labels)
    host = host.lower().rstrip(".")
    with suppress(ValueError, OSError):
        if ":" in host:
            address = ipaddress.IPv6Address(host)
            return str(address.ipv4_mapped or address)
        if _NUMERIC.fullmatch(host):
            return socket.inet_ntoa(socket.inet_aton(host))
    return host


def parse_host_pattern(text: str) -> HostPattern:
    """`HOST` or `*.HOST`, with an optional `/PATH`. Raises ValueError with what to write instead."""
    text = text.strip()
    if "://" in text:
        raise ValueError(f"leave out the scheme: write {text.partition('://')[2].rstrip('/')!r}")
    name, slash, rest = text.partition("/")
    host = canonical_host(name.removeprefix("*."))
    path = (slash + rest).removesuffix("/*").rstrip("/").lower()
    if port := re.fullmatch(r"([^:]+|\[.*\]):\d+", name):
        raise ValueError(f"leave out the port: {port[1]!r} stands for every port")
    if not ((_NAME.fullmatch(host) or _is_address(host)) and _PATH.fullmatch(path)):
        raise ValueError(f"{text!r} is no host; write one such as acme.test, *.acme.test or github.com/acme")
    if _is_address(host) and (name.startswith("*.") or path[1:].isdigit()):
        raise ValueError(f"{text!r} is a range; list each address")
    return HostPattern(host, name.startswith("*."), path)


def _is_address(host: str) -> bool:
    try:
        ipaddress.ip_address(host)
    except ValueError:
        return False
    return True


class Location(NamedTuple):
    host: str
    """Canonical, with `*` for each part that is filled in at run time."""
    path: str


def locations_of(address: str) -> list[Location]:
    """Where a URL, a `user@host:path` or a bare host leads.

    Two, if clients disagree: a browser ends the authority at a backslash, and curl does not.
    """
    rest = _SCHEME.sub("", _HOLE.sub("*", address[:_LONGEST_ADDRESS].strip()), count=1)
    return list(dict.fromkeys(map(_location, (rest, rest.replace("\\", "/")))))


def _location(rest: str) -> Location:
    authority, *_ = re.split("[/?#]", rest, maxsplit=1)
    host = authority.rpartition("@")[2]
    path = re.split("[?#]", rest[len(authority) :], maxsplit=1)[0]
    if host.startswith("["):
        host = host.partition("]")[0]
    elif not _is_address(host):
        host, _, port = host.partition(":")
        if port.strip("0123456789*"):
            path = f"/{port}{path}"
    return Location(canonical_host(host), posixpath.normpath("/" + unquote(path).lstrip("/")).lower())


class HostList:
    """The user's patterns, looked up by a host's suffixes, so that a long list costs no more."""

    def __init__(self, patterns: Iterable[HostPattern] = ()) -> None:
        self._by_host: dict[str, list[HostPattern]] = {}
        for pattern in sorted(patterns):
            self._by_host.setdefault(pattern.host, []).append(pattern)

    def __iter__(self) -> Iterator[HostPattern]:
        return (pattern for patterns in self._by_host.values() for pattern in patterns)

    def __bool__(self) -> bool:
        return bool(self._by_host)

    def exact(self, place: Location) -> HostPattern | None:
        """`a.test` stands for that host alone, and `*.a.test` for those below it."""
        named = (p for p in self.around(place.host) if p.wildcard != (p.host == place.host))
        return next((pattern for pattern in named if _on_path(pattern, place)), None)

    def covering(self, place: Location) -> HostPattern | None:
        """Either form stands for the host and all below it."""
        return next((pattern for pattern in self.around(place.host) if _on_path(pattern, place)), None)

    def around(self, host: str) -> Iterator[HostPattern]:
        """The patterns for the host, and for each domain above it."""
        while host:
            yield from self._by_host.get(host, ())
            host = host.partition(".")[2]


def _on_path(pattern: HostPattern, place: Location) -> bool:
    return any(
        f"{path}/".startswith(f"{pattern.path}/") for path in (place.path, place.path.removesuffix(".git"))
    )

"""Host names in one canonical form, and the user's patterns for them."""

import ipaddress
import re
import socket
from contextlib import suppress
from urllib.parse import unquote

from skillprobe.model.config import HostPattern

_NAME = re.compile(r"[a-z0-9_-]+(\.[a-z0-9_-]+)*")
_NUMERIC = re.compile(r"(0x[0-9a-f]+|\d+)(\.(0x[0-9a-f]+|\d+)){0,3}")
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

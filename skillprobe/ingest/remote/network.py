"""Which addresses a fetch may reach."""

import ipaddress
import re
import socket
from collections.abc import Callable, Sequence
from dataclasses import dataclass

import httpx

from skillprobe.ingest.entries import UnreadableError

_HOST = re.compile(r"[a-z0-9_.:-]{1,253}")
_NAT64 = ipaddress.ip_network("64:ff9b::/96")
_UNICAST = ipaddress.ip_network("2000::/3")
_PROTOCOL_ASSIGNMENTS = ipaddress.ip_network("192.0.0.0/24")


def is_public(text: str) -> bool:
    address = ipaddress.ip_address(text)
    if isinstance(address, ipaddress.IPv4Address):
        return address.is_global and not address.is_multicast and address not in _PROTOCOL_ASSIGNMENTS
    # An IPv6 address can stand for an IPv4 one in several ways.
    translated = ipaddress.IPv4Address(address.packed[-4:]) if address in _NAT64 else None
    if inner := address.ipv4_mapped or address.sixtofour or translated:
        return is_public(str(inner))
    return address in _UNICAST and address.is_global


def look_up(host: str, port: int) -> Sequence[str]:
    return [str(found[4][0]) for found in socket.getaddrinfo(host, port, type=socket.SOCK_STREAM)]


@dataclass(frozen=True)
class Guard:
    """Keeps a stranger's URL away from this machine and its network."""

    resolve: Callable[[str, int], Sequence[str]] = look_up
    permits: Callable[[str], bool] = is_public

    def address_for(self, url: httpx.URL) -> str:
        """The address to connect to. Asking for the name again could give another. Raises UnreadableError."""
        host = url.raw_host.decode("ascii", "replace")
        try:
            addresses = self.resolve(host, port_of(url)) if _HOST.fullmatch(host) else ()
        except (OSError, ValueError):
            addresses = ()
        # One message for both, or the reply would tell which private names exist.
        if not addresses or not all(map(self.permits, addresses)):
            raise UnreadableError(f"{url.host} has no public address")
        return min(addresses, key=lambda address: ":" in address)


def web_url(text: str, base: httpx.URL | None = None) -> httpx.URL:
    """Raises UnreadableError."""
    try:
        url = base.join(text) if base else httpx.URL(text)
        valid = url.scheme in ("http", "https") and url.host and 0 < port_of(url) < 1 << 16
    except (httpx.InvalidURL, ValueError):
        valid = False
    if not valid:
        raise UnreadableError("not a valid http or https URL")
    return url


def port_of(url: httpx.URL) -> int:
    return url.port if url.port is not None else 443 if url.scheme == "https" else 80

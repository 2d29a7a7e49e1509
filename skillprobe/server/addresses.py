"""Search by address: every host that a skill's files name, whatever the audit made of it."""

import re
import threading
from collections.abc import Collection, Iterable
from functools import lru_cache
from itertools import islice
from typing import NamedTuple

from skillprobe.extract.classify.hosts import is_cluster_name
from skillprobe.model.bundle import Bundle
from skillprobe.server.catalogue import Catalogue
from skillprobe.store import contents
from skillprobe.store.database import Store
from skillprobe.store.packing import unpack_bundle

_BATCH = 32
_BINARY_HEAD = 1024
_DEFANGED = re.compile(r" ?[\[({](\.|dot|:|://|/)[\])}] ?|\\(\.)")
_ADDRESS = re.compile(
    r"(?P<scheme>[a-z][a-z0-9+]*://)?(?:[^/\s@]*@)?(?:\*?\.)?(?P<host>[\w-]+(?:\.[\w-]+)*|\[[0-9a-f:.]+\])\.?"
    r"(?::\d{1,5})?(?P<path>[/:][^\s?#]*)?(?:[?#]\S*)?"
)
_WRAPPING = "<>()\"'`,; "
_HOST_BYTES = frozenset(b"abcdefghijklmnopqrstuvwxyz0123456789.-")
_ONLY_HOSTS = bytes(byte if byte in _HOST_BYTES else ord(" ") for byte in range(256))
_LONGEST_HOST = 253


class Address(NamedTuple):
    host: str
    path: str

    @classmethod
    def parse(cls, text: str) -> "Address | None":
        """A host or a URL as people paste it, defanged or not. None for other text, such as `node.js`."""
        found = _ADDRESS.fullmatch(_refanged(text.lower()).strip(_WRAPPING))
        if found is None or not (found["scheme"] or _is_host(found["host"])):
            return None
        return cls(found["host"].strip("[]"), (found["path"] or "").replace(":", "/", 1).rstrip("/."))


class HostIndex:
    """The hosts in each content's text. They are read in the background, or else when first searched."""

    def __init__(self, store: Store) -> None:
        self._store = store
        self._hosts: dict[str, str] = {}
        """By hash. Each is written `.HOST `, so that a substring search finds those below a domain."""
        self._lock = threading.Lock()

    def read_batch(self, catalogue: Catalogue) -> bool:
        """Reads a few of the catalogue's skills that are still unread. Returns whether there were any."""
        with self._lock:
            batch = list(islice((key for key in catalogue.listings if key not in self._hosts), _BATCH))
            self._hosts |= {bundle.sha256: _hosts_in(bundle) for bundle in self._bundles(batch)}
        return bool(batch)

    def naming(self, host: str, catalogue: Catalogue) -> set[str]:
        """The skills that name the host or one below it, or that the audit found to contact it."""
        while self.read_batch(catalogue):
            pass
        wanted = f".{host} "
        return {
            key
            for key, each in catalogue.listings.items()
            if wanted in self._hosts[key] or any(wanted in f".{found} " for found in each.report.hosts)
        }

    def holding(self, address: Address, among: Collection[str]) -> set[str]:
        """Those whose text has the host followed by the path."""
        host, path = (re.escape(part.encode()) for part in address)
        pattern = re.compile(host + rb"(?::\d+)?" + path.replace(b"/", b"[/:]", 1) + rb"(?![\w-])")
        return {b.sha256 for b in self._bundles(sorted(among)) if any(map(pattern.search, _texts(b)))}

    def _bundles(self, hashes: list[str]) -> Iterable[Bundle]:
        return (unpack_bundle(version.content) for version in contents.packed_versions(self._store, hashes))


def _refanged(text: str) -> str:
    return _DEFANGED.sub(lambda found: (found[1] or found[2]).replace("dot", "."), text)


def _texts(bundle: Bundle) -> Iterable[bytes]:
    files = (data for data in bundle.files.values() if b"\0" not in data[:_BINARY_HEAD])
    return (data.lower().replace(b"[.]", b".") for data in files)


def _hosts_in(bundle: Bundle) -> str:
    words = {word for text in _texts(bundle) for word in text.translate(_ONLY_HOSTS).split()}
    dotted = {word.strip(b".-").decode() for word in words if b"." in word and len(word) <= _LONGEST_HOST}
    return "".join(f".{word} " for word in dotted if _is_host(word))


def _is_host(word: str) -> bool:
    rest, dot, last = word.rpartition(".")
    if last.isdigit():
        return rest.count(".") == 2 and rest.replace(".", "").isdigit()
    return bool(rest and dot) and _is_top_level_domain(last)


@lru_cache(maxsize=1 << 14)
def _is_top_level_domain(label: str) -> bool:
    return label in ("local", "internal") or not is_cluster_name(label)

"""Search by address: every host that a skill's files name, whatever the audit made of it."""

import re
import threading
from collections.abc import Collection, Iterable
from itertools import islice

from skillprobe.model.bundle import Bundle
from skillprobe.server.addresses import PastedAddress, listed_hosts
from skillprobe.server.catalogue import Catalogue
from skillprobe.store import contents
from skillprobe.store.database import Store
from skillprobe.store.packing import unpack_bundle

_BATCH = 32
_BINARY_HEAD = 1024


class HostIndex:
    """The hosts in each content's text. They are read in the background, or else when first searched."""

    def __init__(self, store: Store) -> None:
        self._store = store
        self._hosts: dict[str, str] = {}
        self._lock = threading.Lock()

    def read_batch(self, catalogue: Catalogue) -> bool:
        """Reads a few of the catalogue's skills that are still unread. Returns whether there were any."""
        with self._lock:
            batch = list(islice((key for key in catalogue.listings if key not in self._hosts), _BATCH))
            self._hosts |= {bundle.sha256: listed_hosts(_texts(bundle)) for bundle in self._bundles(batch)}
        return bool(batch)

    def naming(self, host: str, catalogue: Catalogue) -> set[str]:
        """The skills that name the host or one below it, or whose audit does."""
        while self.read_batch(catalogue):
            pass
        wanted = f".{host} "
        return {
            key
            for key, each in catalogue.listings.items()
            if wanted in self._hosts[key] or wanted in each.report.hosts
        }

    def holding(self, address: PastedAddress, among: Collection[str]) -> set[str]:
        """Those whose text has the host followed by the path."""
        host, path = (re.escape(part.encode()) for part in address)
        pattern = re.compile(host + rb"(?::\d+)?" + path.replace(b"/", b"[/:]", 1) + rb"(?![\w-])")
        return {b.sha256 for b in self._bundles(sorted(among)) if any(map(pattern.search, _texts(b)))}

    def _bundles(self, hashes: list[str]) -> Iterable[Bundle]:
        return (unpack_bundle(version.content) for version in contents.packed_versions(self._store, hashes))


def _texts(bundle: Bundle) -> Iterable[bytes]:
    files = (data for data in bundle.files.values() if b"\0" not in data[:_BINARY_HEAD])
    return (data.lower().replace(b"[.]", b".") for data in files)

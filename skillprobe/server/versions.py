"""A skill's other versions: what had its name or its place, or is much the same under another name."""

from collections.abc import Sequence
from functools import lru_cache

from skillprobe.server.catalogue import Catalogue
from skillprobe.server.listings import CatalogueItem
from skillprobe.server.schemas import Version
from skillprobe.store import contents, versions
from skillprobe.store.database import Store

_LISTED = 50
_PAIRS_KEPT = 4096
_SHARED_LINES = 0.5
_SHORTEST_LINE = 8


class VersionFinder:
    def __init__(self, store: Store) -> None:
        self._store = store
        self._is_alike = lru_cache(_PAIRS_KEPT)(self._compare)
        self._lines = lru_cache(2)(self._read_lines)

    def find(self, listing: CatalogueItem, places: Sequence[Catalogue]) -> list[Version]:
        """Those from the skill's own sources first, since strangers may share its name; then the earlier."""
        entry, about = listing.entry, listing.report.description
        described = [
            key
            for place in places
            for key, each in place.listings.items()
            if each.report.description == about
        ]
        found = versions.candidates(
            self._store, entry.sha256, entry.name, listing.sources[:_LISTED], described[:_LISTED], _LISTED
        )
        listed = [
            Version(
                sha256=each.sha256,
                run=str(each.run),
                name=each.name,
                version=each.version,
                source=each.source,
                seen=each.seen,
                newer=each.run > listing.last_run,
            )
            for each in found
            # A scanned path is one skill's place. An upload's name is whatever its sender chose.
            if each.name == entry.name
            or (each.source in listing.sources and not each.submitted)
            or self._is_alike(entry.sha256, each.sha256)
        ]
        listed.sort(
            key=lambda each: (each.source not in listing.sources, each.name != entry.name, each.newer)
        )
        return listed[:_LISTED]

    def _compare(self, sha256: str, other: str) -> bool:
        ours, theirs = self._lines(sha256), self._lines(other)
        return len(ours & theirs) > _SHARED_LINES * min(len(ours), len(theirs))

    def _read_lines(self, sha256: str) -> frozenset[bytes]:
        bundle = contents.load_bundle(self._store, sha256)
        lines = (
            line.strip() for data in (bundle.files.values() if bundle else ()) for line in data.split(b"\n")
        )
        return frozenset(
            line for line in lines if len(line) >= _SHORTEST_LINE and not line.startswith(b"name:")
        )

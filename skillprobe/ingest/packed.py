"""Finds and reads the skills and plugins among the entries of an archive or a repository."""

import posixpath
from collections.abc import Iterator, Sequence

from skillprobe.ingest import archives
from skillprobe.ingest.bundles import NOTHING_FOUND
from skillprobe.ingest.entries import Entry, UnreadableError
from skillprobe.ingest.layout import Layout, Packed, Unit, Unread
from skillprobe.ingest.marketplaces import Listing
from skillprobe.ingest.packaging import is_packaging
from skillprobe.ingest.refs import Found, SkillRef, holding, not_checked, stray_file
from skillprobe.ingest.trees import FINDER_FOLDER, EntryTree, as_prefix
from skillprobe.ingest.units import Budget, read_unit
from skillprobe.model.bundle import Bundle
from skillprobe.model.errors import TargetError
from skillprobe.support.limits import MAX_ARCHIVE_BYTES, MAX_ARCHIVE_DEPTH, in_mib

_PACKAGING_BYTES = 1 << 20
_TOO_MUCH = f"unpacks to more than {in_mib(MAX_ARCHIVE_BYTES)}; the rest was not read"


class Package:
    """`folder` names the top, where it has a name. `listing` says that the top is a plugin."""

    def __init__(
        self, entries: Sequence[Entry], source: str, folder: str | None = None, listing: Listing | None = None
    ) -> None:
        self._tree, self._source, self._folder = EntryTree(entries), source, folder
        self.items = list(Layout(self._tree, folder or "", listing).items())
        self._units = [item for item in self.items if isinstance(item, Unit)]

    @property
    def is_single(self) -> bool:
        return len(self.items) == len(self._units) == 1

    def found(self, budget: Budget | None = None, depth: int = 0, *, strict: bool = False) -> Iterator[Found]:
        """Reads everything. With `strict`, a file outside every skill and plugin is an error."""
        budget = budget or Budget()
        for item in self.items:
            if budget.room < 0:
                yield TargetError(self._source, _TOO_MUCH)
                return
            if isinstance(item, Unit):
                yield self._read(item, budget)
            elif isinstance(item, Packed):
                yield from self._open(item, budget, depth + 1, strict=strict)
            elif isinstance(item, Unread):
                yield TargetError(f"{self._source}!/{item.path}", item.reason)
            else:
                yield not_checked(f"{self._source}!/{item.catalogue}", item)
        if strict and (self.items or depth):
            yield from (stray_file(self._source, entry) for entry in self._strays())

    def _read(self, unit: Unit, budget: Budget) -> Found:
        source = self._source
        if len(self._units) > 1 and unit.folder:
            source = f"{source}!/{unit.folder}"
        source += f"#{unit.label}" if unit.label else ""
        name = posixpath.basename(unit.folder) or self._folder
        try:
            bundle = read_unit(self._tree, unit, source, name, self._finder_data(unit))
        except TargetError as error:
            return error
        budget.spend(sum(map(len, bundle.files.values())))
        return holding(bundle)

    def _open(self, packed: Packed, budget: Budget, depth: int, *, strict: bool) -> Iterator[Found]:
        source, entry = f"{self._source}!/{packed.path}", packed.entry
        try:
            if entry.read is None:
                raise UnreadableError(entry.problem)
            if depth > MAX_ARCHIVE_DEPTH:
                raise UnreadableError(f"an archive inside more than {MAX_ARCHIVE_DEPTH} others")
            if entry.size > budget.room:
                raise UnreadableError(_TOO_MUCH)
            budget.spend(entry.size)
            entries = archives.list_archive(entry.read(entry.size + 1), "", budget.room, budget.spend)
        except UnreadableError as error:
            yield TargetError(source, str(error))
        else:
            yield from Package(entries, source).found(budget, depth, strict=strict)

    def _finder_data(self, unit: Unit) -> list[Entry]:
        """What only poses as the Finder's data is unpacked beside the unit, and is read with it."""
        if not unit.folder:
            return []
        folder = FINDER_FOLDER if len(self._units) == 1 else f"{FINDER_FOLDER}/{unit.folder}"
        if not self._tree.holds(folder):
            return []
        found = self._tree.entries(folder)
        return [e._replace(path=as_prefix(folder) + e.path) for e in found if e.problem != archives.ESCAPES]

    def _strays(self) -> Iterator[Entry]:
        """The files that no audit reads. Packaging and catalogues are left out."""
        folders = [unit.folder for unit in self._units]
        folders += [FINDER_FOLDER] if len(folders) == 1 else [f"{FINDER_FOLDER}/{each}" for each in folders]
        read = {item.path for item in self.items if isinstance(item, Packed | Unread)}
        read |= {item.catalogue for item in self.items if isinstance(item, Listing)}
        read |= {unit.listing.catalogue for unit in self._units if unit.listing}
        room = MAX_ARCHIVE_BYTES
        for entry in self._tree.outside(folders):
            room -= entry.size
            if entry.path not in read and (room < 0 or not _is_packaging(entry)):
                yield entry


def skills_among(
    entries: Sequence[Entry],
    source: str,
    folder: str | None = None,
    *,
    listing: Listing | None = None,
    strict: bool = False,
) -> Iterator[Found]:
    """Every skill and plugin, or an error if there is none."""
    found = Package(entries, source, folder, listing).found(strict=strict)
    yield next(found, None) or TargetError(source, NOTHING_FOUND)
    yield from found


def only_skill(entries: Sequence[Entry], source: str, folder: str | None = None) -> Bundle:
    """Raises TargetError unless the entries hold exactly one skill or plugin."""
    first, *others = skills_among(entries, source, folder)
    if others:
        raise TargetError(source, f"holds {len(others) + 1} skills where one was expected")
    if not isinstance(first, SkillRef):
        raise first
    return first.load()


def _is_packaging(entry: Entry) -> bool:
    if entry.read is None or entry.size > _PACKAGING_BYTES:
        return False
    try:
        data = entry.read(entry.size + 1)
    except UnreadableError:
        return False
    return len(data) <= entry.size and is_packaging(entry.path, data)

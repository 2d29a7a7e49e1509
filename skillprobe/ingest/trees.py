"""The files of a target, whether a folder, an archive or a repository, behind one interface."""

from bisect import bisect_left
from collections.abc import Collection, Iterator, Sequence
from typing import NamedTuple, Protocol

from skillprobe.ingest.archives import ESCAPES
from skillprobe.ingest.entries import Entry

FINDER_FOLDER = "__MACOSX"


class Children(NamedTuple):
    """What one folder holds, by name and in order."""

    files: dict[str, Entry]
    folders: list[str]
    linked: dict[str, str]
    """Links to folders, each with where it leads from the top. That starts with `..` if it leaves."""


class Tree(Protocol):
    """A folder is a relative POSIX path, and the top is the empty one."""

    def children(self, folder: str) -> Children:
        """Raises UnreadableError."""

    def entries(self, folder: str, without: Collection[str] = ()) -> list[Entry]:
        """All below a folder, by paths from it. `without` names folders, by such paths, to leave out."""

    def holds(self, folder: str) -> bool:
        """Whether the folder is there, and reached through no link."""


class EntryTree:
    """An archive's or a repository's listing."""

    def __init__(self, entries: Sequence[Entry]) -> None:
        self._escaping = [entry for entry in entries if entry.problem == ESCAPES][:1]
        self._entries = sorted((e for e in entries if e.problem != ESCAPES), key=lambda entry: entry.path)
        self._paths = [entry.path for entry in self._entries]

    def children(self, folder: str) -> Children:
        prefix, found = as_prefix(folder), Children({}, [], {})
        index, end = self._span(folder)
        while index < end:
            name, slash, _ = self._paths[index][len(prefix) :].partition("/")
            if slash:
                found.folders.append(name)
                index = self._span(prefix + name)[1]
            else:
                found.files[name] = self._entries[index]._replace(path=name)
                index += 1
        return found

    def entries(self, folder: str, without: Collection[str] = ()) -> list[Entry]:
        prefix = as_prefix(folder)
        own = self._between(folder, [prefix + inner for inner in without])
        return [*self._escaping, *(entry._replace(path=entry.path[len(prefix) :]) for entry in own)]

    def holds(self, folder: str) -> bool:
        start, end = self._span(folder)
        return start < end

    def outside(self, folders: Collection[str]) -> Iterator[Entry]:
        return self._between("", folders)

    def _between(self, folder: str, skipped: Collection[str]) -> Iterator[Entry]:
        index, end = self._span(folder)
        for start, stop in [*sorted(map(self._span, skipped)), (end, end)]:
            yield from self._entries[index:start]
            index = max(index, stop)

    def _span(self, folder: str) -> tuple[int, int]:
        if not folder:
            return 0, len(self._paths)
        # "0" is the character after "/", and in sorted order a folder's paths stand together.
        return bisect_left(self._paths, f"{folder}/"), bisect_left(self._paths, f"{folder}0")


def as_prefix(folder: str) -> str:
    return f"{folder}/" if folder else ""


def is_within(path: str, folder: str) -> bool:
    return f"{path}/".startswith(as_prefix(folder)) and path.partition("/")[0] != ".."


def below(entries: Sequence[Entry], folder: str) -> list[Entry]:
    """The entries in one folder, by their paths from it."""
    return EntryTree(entries).entries(folder)

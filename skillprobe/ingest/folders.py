"""Lists folders on disk."""

import os
from collections import deque
from collections.abc import Collection, Iterator
from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from itertools import islice

from skillprobe.ingest.entries import NOT_A_FILE, Entry, UnreadableError, clean_name
from skillprobe.ingest.trees import Children
from skillprobe.support.limits import MAX_ENTRIES

# A file that is swapped for a link or a pipe after it was listed must neither lead out nor block.
_OPEN_FLAGS = os.O_RDONLY | sum(getattr(os, flag, 0) for flag in ("O_NOFOLLOW", "O_NONBLOCK", "O_BINARY"))


@dataclass(frozen=True)
class FolderTree:
    """A Tree that holds nothing in memory, so that it can be sent to another process."""

    top: str

    def children(self, folder: str) -> Children:
        path, found = self.on_disk(folder), Children({}, [], {})
        try:
            with os.scandir(path) as listing:
                children = sorted(listing, key=lambda child: child.name)
        except (OSError, ValueError) as error:
            raise UnreadableError(cause_of(error) if isinstance(error, OSError) else "not a path") from None
        for child in children:
            name = clean_name(child.name)
            try:
                if child.is_dir(follow_symlinks=False):
                    found.folders.append(name)
                elif child.is_symlink() and os.path.isdir(child):
                    target = os.path.relpath(os.path.realpath(child), os.path.realpath(self.top))
                    found.linked[name] = "" if target == "." else clean_name(target).replace(os.sep, "/")
                else:
                    found.files[name] = _entry(child, name, path)
            except OSError as error:
                found.files[name] = _unreadable(name, error)
        return found

    def entries(self, folder: str, without: Collection[str] = ()) -> list[Entry]:
        entries = list(islice(_walk(self.on_disk(folder), frozenset(without)), MAX_ENTRIES + 1))
        if len(entries) > MAX_ENTRIES:
            entries[-1] = Entry(
                ".", problem=f"the folder has more than {MAX_ENTRIES:,} names; the rest were not read"
            )
        return entries

    def holds(self, folder: str) -> bool:
        path = self.on_disk(folder)
        return os.path.isdir(path) and os.path.realpath(path) == self.on_disk(
            folder, os.path.realpath(self.top)
        )

    def on_disk(self, path: str, top: str | None = None) -> str:
        """A path as the file system spells it, which `clean_name` may have changed."""
        found = top or self.top
        for part in filter(None, path.split("/")):
            spelt = [part]
            if not (part.isascii() and "\\" not in part) and not os.path.lexists(os.path.join(found, part)):
                with suppress(OSError):
                    spelt = [name for name in os.listdir(found) if clean_name(name) == part] or spelt
            found = os.path.join(found, spelt[0])
        return found


def cause_of(error: OSError) -> str:
    """The system's words without the path, which may be private."""
    return (error.strerror or "unknown error").lower()


def _walk(root: str, without: frozenset[str]) -> Iterator[Entry]:
    waiting = deque([(root, "")])
    while waiting:
        folder, prefix = waiting.popleft()
        try:
            with os.scandir(folder) as listing:
                children = sorted(listing, key=lambda child: child.name)
        except OSError as error:
            yield _unreadable(prefix.rstrip("/") or ".", error)
            continue
        for child in children:
            if (path := prefix + clean_name(child.name)) in without:
                continue
            try:
                if child.is_dir(follow_symlinks=False):
                    waiting.append((child.path, f"{path}/"))
                else:
                    yield _entry(child, path, root)
            except OSError as error:
                yield _unreadable(path, error)


def _entry(child: os.DirEntry[str], path: str, root: str) -> Entry:
    if child.is_file(follow_symlinks=False):
        return Entry(path, child.stat(follow_symlinks=False).st_size, partial(_read, child.path))
    if not child.is_symlink():
        return Entry(path, problem=NOT_A_FILE)
    target = os.readlink(child.path)
    if os.path.isabs(target):
        real_root, real_target = os.path.realpath(root), os.path.realpath(target)
        if real_target.startswith(real_root + os.sep):
            target = os.path.relpath(real_target, os.path.realpath(os.path.dirname(child.path)))
    return Entry(path, link=clean_name(target).replace(os.sep, "/"))


def _unreadable(path: str, error: OSError) -> Entry:
    return Entry(path, problem=f"unreadable ({cause_of(error)})")


def _read(path: str, limit: int) -> bytes:
    try:
        descriptor = os.open(path, _OPEN_FLAGS)
        try:
            data = os.read(descriptor, limit)
            while len(data) < limit and (more := os.read(descriptor, limit - len(data))):
                data += more
            return data
        finally:
            os.close(descriptor)
    except OSError as error:
        raise UnreadableError(f"unreadable ({cause_of(error)})") from None

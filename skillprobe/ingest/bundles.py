"""One skill's entries to a Bundle: limits, packaging, nested archives and the hash."""

import hashlib
import posixpath
from collections import Counter
from collections.abc import Mapping, Sequence

from skillprobe.ingest import archives, packaging
from skillprobe.ingest.entries import MANIFEST, Entry, UnreadableError, clean_name, in_memory
from skillprobe.ingest.links import without_links
from skillprobe.model.bundle import Bundle
from skillprobe.model.errors import TargetError
from skillprobe.model.report import Gap
from skillprobe.support.limits import MAX_ARCHIVE_DEPTH, MAX_FILE_BYTES, MAX_FILES, MAX_SKILL_BYTES, in_mib

NO_MANIFEST = "no SKILL.md"

_MAX_LISTED_GAPS = 100
_TOO_LARGE = f"larger than {in_mib(MAX_FILE_BYTES)}"
_NO_ROOM = f"not read: the skill is past {in_mib(MAX_SKILL_BYTES)}"


def bundle_from_files(files: Mapping[str, bytes], source: str, folder: str | None) -> Bundle:
    """A skill from files in memory. Raises TargetError."""
    return build_bundle([in_memory(clean_name(path), data) for path, data in files.items()], source, folder)


def build_bundle(entries: Sequence[Entry], source: str, folder: str | None) -> Bundle:
    """Raises TargetError."""
    reader = _Reader()
    own = reader.read(entries)
    manifest = min((path for path in own if path.lower() == MANIFEST), default=None)
    if manifest is None:
        causes = (f"{path} is {reason}" for path, reason in reader.gaps if path.lower() == MANIFEST)
        raise TargetError(source, next(causes, NO_MANIFEST))
    digest = _digest(own, sorted(reader.gaps))
    reader.open_archives(own)
    return Bundle(source, folder, manifest, dict(sorted(reader.files.items())), digest, _listed(reader.gaps))


class _Reader:
    """Reads entries until the skill's limits are spent."""

    def __init__(self) -> None:
        self.files: dict[str, bytes] = {}
        self.gaps: set[tuple[str, str]] = set()
        self._room = MAX_SKILL_BYTES

    def read(self, entries: Sequence[Entry], prefix: str = "") -> dict[str, bytes]:
        """Adds the entries' content, and returns it."""
        added: dict[str, bytes] = {}
        set_aside: dict[str, bytes] = {}
        for entry in _in_reading_order(without_links(entries)):
            path = prefix + entry.path
            if len(self.files) >= MAX_FILES:
                self.gaps.add((".", f"the skill has more than {MAX_FILES:,} files; the rest were not read"))
                break
            try:
                data = self._content(entry)
            except UnreadableError as error:
                self.gaps.add((path, str(error)))
                continue
            if data is not None and packaging.is_packaging(entry.path, data):
                set_aside[path] = data
            elif data is not None:
                added[self._keep(path, data)] = data
        for path in [path for path in set_aside if packaging.is_called_for(path, added)]:
            added[self._keep(path, set_aside[path])] = set_aside[path]
        return added

    def open_archives(self, files: Mapping[str, bytes], depth: int = 1) -> None:
        for path, data in files.items():
            declared = archives.is_archive(data)
            if not declared and not archives.ends_in_zip(data):
                continue
            try:
                if depth > MAX_ARCHIVE_DEPTH:
                    raise UnreadableError(f"an archive inside more than {MAX_ARCHIVE_DEPTH} others")
                if self._room <= 0:
                    raise UnreadableError(_NO_ROOM)
                members = archives.list_archive(data, path, MAX_FILE_BYTES, self._spend)
            except UnreadableError as error:
                if declared:
                    self.gaps.add((path, str(error)))
            else:
                self.open_archives(self.read(members, f"{path}!/"), depth + 1)

    def _spend(self, size: int) -> None:
        self._room -= size

    def _content(self, entry: Entry) -> bytes | None:
        """None for git's bulky data, which counts against no limit."""
        if entry.read is None:
            raise UnreadableError(entry.problem)
        if packaging.is_git_data(entry.path, entry.read):
            return None
        if entry.size > MAX_FILE_BYTES:
            raise UnreadableError(_TOO_LARGE)
        if entry.size > self._room:
            raise UnreadableError(_NO_ROOM)
        self._spend(entry.size)
        data = entry.read(entry.size + 1)
        if len(data) > entry.size:
            raise UnreadableError("longer than its stated size")
        return data

    def _keep(self, path: str, data: bytes) -> str:
        """Unpackers differ on which of two namesakes wins, so both are kept."""
        if self.files.get(path, data) != data:
            self.gaps.add((path, "packed more than once, with different content"))
            path = f"{path}!/{hashlib.sha256(data).hexdigest()[:8]}/{posixpath.basename(path)}"
        self.files[path] = data
        return path


def _in_reading_order(entries: Sequence[Entry]) -> list[Entry]:
    """SKILL.md first, and what could be padding last, so that padding does not push a script past a limit."""
    crowd = Counter(entry.path.partition("/")[0] for entry in entries)

    def turn(entry: Entry) -> tuple[bool, bool, int, int, str]:
        top = entry.path.partition("/")[0]
        return entry.path.lower() != MANIFEST, entry.size > 1 << 20, crowd[top], entry.size, entry.path

    return sorted(entries, key=turn)


def _digest(files: Mapping[str, bytes], gaps: Sequence[tuple[str, str]]) -> str:
    """What could not be read counts too, or such a skill would share the result of its harmless twin."""
    digest = hashlib.sha256()
    for path in sorted(files):
        name, data = path.encode(), files[path]
        digest.update(b"%d:%b%d:" % (len(name), name, len(data)))
        digest.update(data)
    for path, _ in gaps:
        digest.update(b"!%d:%b" % (len(path.encode()), path.encode()))
    return digest.hexdigest()


def _listed(gaps: set[tuple[str, str]]) -> tuple[Gap, ...]:
    shown = sorted(gaps)[:_MAX_LISTED_GAPS]
    if len(gaps) > len(shown):
        shown.append((".", f"{len(gaps) - len(shown):,} more files could not be read"))
    return tuple(Gap(file=path, reason=reason) for path, reason in shown)

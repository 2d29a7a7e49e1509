"""A skill's or a plugin's entries to a Bundle: limits, packaging, nested archives and the hash."""

import hashlib
import posixpath
from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import replace

from skillprobe.ingest import archives, packaging
from skillprobe.ingest.entries import MANIFEST, OTHER_MANIFEST, Entry, UnreadableError, clean_name, in_memory
from skillprobe.ingest.links import without_links
from skillprobe.model.bundle import Bundle
from skillprobe.model.errors import TargetError
from skillprobe.model.report import Gap
from skillprobe.support.limits import MAX_ARCHIVE_DEPTH, MAX_FILE_BYTES, MAX_FILES, MAX_SKILL_BYTES, in_mib

NOTHING_FOUND = "no SKILL.md and no plugin"
NO_PLUGIN_MANIFEST = "plugin.json"

_MAX_LISTED_GAPS = 100
_TOO_LARGE = f"larger than {in_mib(MAX_FILE_BYTES)}"
_NO_ROOM = f"not read: the skill is past {in_mib(MAX_SKILL_BYTES)}"


def bundle_from_files(files: Mapping[str, bytes], source: str, folder: str | None) -> Bundle:
    """A skill from files in memory. Raises TargetError."""
    builder = BundleBuilder()
    builder.add([in_memory(clean_name(path), data) for path, data in files.items()])
    return builder.skill(source, folder)


class BundleBuilder:
    """Reads entries until the limits for one skill are spent."""

    def __init__(self) -> None:
        self.files: dict[str, bytes] = {}
        self.gaps: set[tuple[str, str]] = set()
        self._borrowed: frozenset[str] = frozenset()
        self._once_content: dict[str, bytes] = {}
        self._published: float | None = None
        self._room = MAX_SKILL_BYTES

    def borrow(self, entries: Sequence[Entry]) -> None:
        self._borrowed = frozenset(self.add([entry for entry in entries if entry.path not in self.files]))

    def skill(self, source: str, folder: str | None, *, root_known: bool = False) -> Bundle:
        """Raises TargetError."""
        unread = {path: reason for path, reason in self.gaps if path not in self.files}
        for name in (MANIFEST, OTHER_MANIFEST):
            if manifest := min((path for path in self.files if path.lower() == name), default=None):
                bundle = self._build(source, folder, manifest, ["root"] * root_known)
                return replace(bundle, root_known=root_known)
            if path := min((path for path in unread if path.lower() == name), default=None):
                raise TargetError(source, f"{path} is {unread[path]}")
        raise TargetError(source, NOTHING_FOUND)

    def plugin(self, source: str, folder: str | None, manifest: str, members: Mapping[str, str]) -> Bundle:
        """A manifest that is missing or can't be read stands as an empty one, so the rest is audited."""
        manifest = manifest or NO_PLUGIN_MANIFEST
        self.files.setdefault(manifest, b"")
        marks = [f"plugin {manifest}", *(f"{sha256} {path}" for path, sha256 in sorted(members.items()))]
        bundle = self._build(source, folder, manifest, marks)
        return replace(bundle, kind="plugin", members=members, root_known=True, former_sha256=None)

    def _build(self, source: str, folder: str | None, manifest: str, marks: Sequence[str]) -> Bundle:
        own, gaps = dict(self.files), sorted(self.gaps)
        digest = _digest(own, gaps, marks)
        former = _digest(own | self._once_content, gaps) if marks or self._once_content else None
        self._open_archives(own)
        files = dict(sorted(self.files.items()))
        listed = _listed(self.gaps)
        return Bundle(
            source,
            folder,
            manifest,
            files,
            digest,
            listed,
            borrowed=self._borrowed,
            former_sha256=former,
            published=self._published,
        )

    def add(self, entries: Sequence[Entry], prefix: str = "") -> dict[str, bytes]:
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
        if record := set_aside.get("_meta.json"):
            self._published = packaging.first_published(record)
        self._once_content |= {path: data for path, data in set_aside.items() if packaging.was_content(path)}
        return added

    def _open_archives(self, files: Mapping[str, bytes], depth: int = 1) -> None:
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
                self._open_archives(self.add(members, f"{path}!/"), depth + 1)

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


def _digest(files: Mapping[str, bytes], gaps: Sequence[tuple[str, str]], marks: Sequence[str] = ()) -> str:
    """What could not be read counts too, or such a skill would share the result of its harmless twin.

    `marks` is whatever else decides the result or belongs to the content.
    """
    digest = hashlib.sha256()
    for path in sorted(files):
        name, data = path.encode(), files[path]
        digest.update(b"%d:%b%d:" % (len(name), name, len(data)))
        digest.update(data)
    for path, _ in gaps:
        digest.update(b"!%d:%b" % (len(path.encode()), path.encode()))
    for mark in marks:
        digest.update(b"+%d:%b" % (len(mark.encode()), mark.encode()))
    return digest.hexdigest()


def _listed(gaps: set[tuple[str, str]]) -> tuple[Gap, ...]:
    shown = sorted(gaps)[:_MAX_LISTED_GAPS]
    if len(gaps) > len(shown):
        shown.append((".", f"{len(gaps) - len(shown):,} more files could not be read"))
    return tuple(Gap(file=path, reason=reason) for path, reason in shown)

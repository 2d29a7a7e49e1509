"""Finds the skills and plugins at a path on this machine."""

import os
import stat
from collections.abc import Iterator
from functools import partial
from pathlib import Path

from skillprobe.ingest import archives
from skillprobe.ingest.bundles import NOTHING_FOUND
from skillprobe.ingest.entries import MANIFEST, NOT_A_FILE, OTHER_MANIFEST, Entry, UnreadableError, clean_name
from skillprobe.ingest.folders import FolderTree, cause_of
from skillprobe.ingest.layout import (
    PLUGIN_MANIFEST,
    ROOT_MANIFESTS,
    Layout,
    Packed,
    Unit,
    Unread,
    described_folder,
)
from skillprobe.ingest.marketplaces import CATALOGUE
from skillprobe.ingest.packed import Package, only_skill
from skillprobe.ingest.refs import Found, SkillRef, not_checked
from skillprobe.ingest.units import read_unit
from skillprobe.model.bundle import Bundle
from skillprobe.model.errors import TargetError
from skillprobe.support.limits import MAX_ARCHIVE_BYTES, in_mib
from skillprobe.support.userfiles import shown_path

_NOT_A_TARGET = "not a skill's or a plugin's folder, a SKILL.md, a marketplace.json, or a zip or tar archive"


def find_local(target: str) -> Iterator[Found]:
    path = os.path.expanduser(target)
    try:
        mode = os.stat(path).st_mode
    except (OSError, ValueError) as error:
        cause = cause_of(error) if isinstance(error, OSError) else "not a path"
        yield TargetError(_shown(path) if path else '""', cause)
        return
    name = os.path.basename(path).lower()
    if stat.S_ISDIR(mode):
        found = find_in_folder(path)
    elif not stat.S_ISREG(mode):
        found = iter([TargetError(_shown(path), NOT_A_FILE)])
    elif name in (MANIFEST, OTHER_MANIFEST):
        found = find_in_folder(os.path.dirname(path) or ".")
    elif name in (CATALOGUE, PLUGIN_MANIFEST, *ROOT_MANIFESTS):
        top = described_folder(Path(os.path.abspath(path)).parent.as_posix())
        top = top if os.path.isabs(path) else os.path.relpath(top)
        found = find_in_folder(top, as_plugin=name != CATALOGUE)
    else:
        found = _in_archive(path)
    yield next(found, None) or TargetError(_shown(path), NOTHING_FOUND)
    yield from found


def find_in_folder(top: str, folder: str = "", *, as_plugin: bool = False) -> Iterator[Found]:
    """What lies in a folder below `top`. Nothing above `top` is read."""
    tree = FolderTree(os.path.abspath(top))

    def place(inner: str) -> str:
        return tree.on_disk(inner, top)

    for item in Layout(tree, clean_name(os.path.basename(tree.top))).items(folder, as_plugin=as_plugin):
        if isinstance(item, Unit):
            source = _shown(place(item.folder)) + (f"#{item.label}" if item.label else "")
            absolute = Path(tree.on_disk(item.folder))
            yield SkillRef(
                source, partial(read_unit, tree, item, source, clean_name(absolute.name)), absolute
            )
        elif isinstance(item, Packed):
            yield from _in_archive(place(item.path)) if item.entry.read else ()
        elif isinstance(item, Unread):
            yield TargetError(_shown(place(item.path)), item.reason)
        else:
            yield not_checked(_shown(place(item.catalogue)), item)


def _in_archive(path: str) -> Iterator[Found]:
    source = _shown(path)
    try:
        package = Package(_list_archive(path, source), source)
    except TargetError as error:
        yield error
        return
    if package.is_single:
        # Read again when it is wanted, so that a folder of many uploads is never in memory at once.
        yield SkillRef(source, partial(_load_archive, os.path.abspath(path), source))
    else:
        yield from package.found()


def _load_archive(path: str, source: str) -> Bundle:
    return only_skill(_list_archive(path, source), source)


def _list_archive(path: str, source: str) -> list[Entry]:
    try:
        if os.path.getsize(path) > MAX_ARCHIVE_BYTES:
            raise UnreadableError(f"larger than {in_mib(MAX_ARCHIVE_BYTES)}")
        data = Path(path).read_bytes()
        if not (path.lower().endswith(archives.SUFFIXES) or archives.is_archive(data)):
            raise UnreadableError(_NOT_A_TARGET)
        return archives.list_archive(data, "")
    except OSError as error:
        raise TargetError(source, cause_of(error)) from None
    except UnreadableError as error:
        raise TargetError(source, str(error)) from None


def _shown(path: str) -> str:
    return clean_name(shown_path(path))

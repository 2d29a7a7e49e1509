"""Finds the skills and plugins at a path on this machine."""

import os
import stat
from collections.abc import Iterator, Mapping
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import Any

from skillprobe.ingest import archives
from skillprobe.ingest.bundles import NOTHING_FOUND, BundleBuilder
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
from skillprobe.ingest.marketplaces import CATALOGUE, Listing, listings_in, read_table
from skillprobe.ingest.packed import Package, only_skill
from skillprobe.ingest.refs import Found, NotFetchedError, SkillRef, not_checked
from skillprobe.ingest.units import read_unit
from skillprobe.model.bundle import Bundle
from skillprobe.model.errors import TargetError
from skillprobe.support.limits import MAX_ARCHIVE_BYTES, in_mib
from skillprobe.support.userfiles import shown_path

_NOT_A_TARGET = "not a skill's or a plugin's folder, a SKILL.md, a marketplace.json, or a zip or tar archive"
_LOOSE = ("commands", "agents", "prompts")
_MOST_NAMES = 30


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


def find_in_folder(
    top: str, folder: str = "", *, as_plugin: bool = False, listing: Listing | None = None
) -> Iterator[Found]:
    """What lies in a folder below `top`. Nothing above `top` is read."""
    tree = FolderTree(os.path.abspath(top))

    def place(inner: str) -> str:
        return tree.on_disk(inner, top)

    for item in Layout(tree, clean_name(os.path.basename(tree.top)), listing).items(
        folder, as_plugin=as_plugin
    ):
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


def find_unit_at(path: Path) -> list[Found]:
    """An installed skill or plugin, if the folder itself is one. Scripts beside a skill can be borrowed."""
    unit = Layout(FolderTree(str(path)), clean_name(path.name)).unit_at_top()
    if unit is None:
        return []
    if unit.kind == "skill":
        return list(find_in_folder(str(path.parent), clean_name(path.name)))
    # What its repository also offers is not installed.
    return [found for found in find_in_folder(str(path)) if not isinstance(found, NotFetchedError)]


def find_cached_plugin(path: Path) -> list[Found]:
    """The plugin at `cache/MARKETPLACE/PLUGIN/VERSION`, with its entry in `marketplaces/MARKETPLACE`."""
    name, marketplace = clean_name(path.parent.name), path.parents[1].name
    fields: Mapping[str, Any] = {"name": name}
    with suppress(UnreadableError):
        folder = path.parents[3] / "marketplaces" / marketplace / ".claude-plugin"
        if entry := FolderTree(str(folder)).children("").files.get(CATALOGUE):
            listings = listings_in(read_table(entry), CATALOGUE, "")
            fields = next((each.fields for each in listings if each.name == name), fields)
    found = find_in_folder(str(path), listing=Listing(name, CATALOGUE, fields))
    return [each for each in found if not isinstance(each, NotFetchedError)]


def find_loose_components(home: str) -> SkillRef | None:
    """The commands and agents in an agent's own folder, as a plugin. Its logins and history are not read."""
    tree = FolderTree(home)
    folders = [name for name in _LOOSE if os.path.isdir(tree.on_disk(name))]
    entries = [e._replace(path=f"{name}/{e.path}") for name in folders for e in tree.entries(name)]
    return SkillRef(_shown(home), partial(_load_loose, entries, home), Path(home)) if entries else None


def _load_loose(entries: list[Entry], home: str) -> Bundle:
    builder = BundleBuilder()
    builder.add(entries)
    return builder.plugin(_shown(home), clean_name(os.path.basename(home)).lstrip(".") + "-commands", "", {})


def names_beside_plugins(target: str) -> list[str]:
    """In a local folder of plugins, the top-level names that hold files of no skill or plugin."""
    tree = FolderTree(os.path.abspath(os.path.expanduser(target)))
    if not os.path.isdir(tree.top):
        return []
    items = list(Layout(tree, clean_name(os.path.basename(tree.top))).items())
    units = [item for item in items if isinstance(item, Unit)]
    has_components = any(os.path.exists(tree.on_disk(name)) for name in (".mcp.json", *_LOOSE))
    if not all(unit.folder for unit in units) or not (
        has_components or any(u.kind == "plugin" for u in units)
    ):
        return []
    read = [
        ".git",
        *(unit.folder for unit in units),
        *(unit.listing.catalogue for unit in units if unit.listing),
    ]
    read += [item.path for item in items if isinstance(item, Packed)]
    names = sorted({"".join(entry.path.partition("/")[:2]) for entry in tree.entries("", read)})
    return names if len(names) <= _MOST_NAMES else [*names[:_MOST_NAMES], f"{len(names) - _MOST_NAMES} more"]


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

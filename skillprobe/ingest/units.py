"""Reads a skill or a plugin that has been found in a tree."""

import posixpath
from collections.abc import Iterator, Sequence
from dataclasses import replace

from skillprobe.ingest.borrowing import Borrower, names_root
from skillprobe.ingest.bundles import BundleBuilder
from skillprobe.ingest.entries import Entry, UnreadableError, in_memory
from skillprobe.ingest.layout import PLUGIN_MANIFEST, Unit
from skillprobe.ingest.trees import Tree, as_prefix, is_within
from skillprobe.ingest.upkeep import find_idle
from skillprobe.model.bundle import Bundle
from skillprobe.model.errors import TargetError
from skillprobe.support.limits import MAX_ARCHIVE_BYTES, MAX_ENTRIES, in_mib


class Budget:
    """What an archive with those inside it, or a plugin with its skills, may still come to."""

    def __init__(self) -> None:
        self.room = MAX_ARCHIVE_BYTES

    def spend(self, size: int) -> None:
        self.room -= size


def read_unit(tree: Tree, unit: Unit, source: str, name: str | None, extra: Sequence[Entry] = ()) -> Bundle:
    """`name` is its folder's, if that has one. Raises TargetError."""
    return _read(tree, unit, source, name, extra, Budget())


def _read(
    tree: Tree, unit: Unit, source: str, name: str | None, extra: Sequence[Entry], budget: Budget
) -> Bundle:
    builder = BundleBuilder()
    entries = tree.entries(unit.folder, [_from(unit, member.folder) for member in unit.members])
    listed = _listing_entry(unit)
    own = builder.add([*_with_shared(entries, tree, unit), *listed, *extra])
    if unit.kind == "skill":
        builder.borrow(Borrower(tree, unit)(own))
        root_known = unit.root is not None and names_root(own) and tree.holds(unit.folder)
        return replace(builder.skill(source, name, root_known=root_known), plugin=unit.plugin)
    members: dict[str, Bundle] = {}
    for member in unit.members:
        folder = _from(unit, member.folder)
        if budget.room < 0:
            builder.gaps.add((folder, f"its skills come to more than {in_mib(MAX_ARCHIVE_BYTES)}"))
            break
        try:
            members[folder] = _read(tree, member, source, None, (), budget)
            budget.spend(sum(map(len, members[folder].files.values())))
        except TargetError as error:
            builder.gaps.add((folder, error.reason))
    idle = find_idle(own, (item for member in members.values() for item in member.files.items()))
    builder.borrow(
        Borrower(tree, unit)(
            {path: data for path, data in own.items() if path not in idle and not path.startswith("docs/")}
        )
    )
    manifest = listed[0].path if listed and (unit.label or not unit.manifest) else unit.manifest
    hashes = {folder: member.sha256 for folder, member in members.items()}
    return replace(builder.plugin(source, name, manifest, hashes), idle=idle)


def _from(unit: Unit, path: str) -> str:
    return posixpath.relpath(f"/{path}", f"/{unit.folder}")


def _listing_entry(unit: Unit) -> list[Entry]:
    """A marketplace's entry, as a member of its marketplace.json, where it is a manifest or adds to one."""
    listing = unit.listing
    is_manifest = unit.kind == "plugin" and (unit.label or not unit.manifest)
    if listing is None or not (is_manifest or listing.adds_behaviour):
        return []
    return [in_memory(f"{_from(unit, listing.catalogue)}!/{PLUGIN_MANIFEST}", listing.as_manifest())]


def _with_shared(entries: Sequence[Entry], tree: Tree, unit: Unit) -> Iterator[Entry]:
    """An install copies what a link points to elsewhere in the plugin or in its marketplace."""
    room = MAX_ENTRIES
    for entry in entries:
        shared = _shared(entry, tree, unit) if entry.link is not None and room > 0 else None
        room -= len(shared or ())
        yield from [entry] if shared is None else shared


def _shared(link: Entry, tree: Tree, unit: Unit) -> list[Entry] | None:
    """None leaves the link to be resolved among the unit's own names."""
    path = as_prefix(unit.folder) + link.path
    target = posixpath.normpath(posixpath.join(posixpath.dirname(path), link.link or ""))
    if unit.reach is None or not is_within(target, unit.reach) or ".git" in target.split("/"):
        return None
    members = [member.folder for member in unit.members]
    overlapping = [folder for folder in members if is_within(target, folder) or is_within(folder, target)]
    if target.startswith("/") or (is_within(target, unit.folder) and not overlapping):
        return None
    folder, name = posixpath.split(target)
    if target in members:
        return []
    if tree.holds(target):
        inner = tree.entries(target, [member[len(target) + 1 :] for member in overlapping if member > target])
        return [entry._replace(path=f"{link.path}/{entry.path}") for entry in inner]
    try:
        found = tree.children(folder).files.get(name) if tree.holds(folder) else None
    except UnreadableError:
        return None
    return [found._replace(path=link.path)] if found and found.link is None else None

"""Divides a tree into skills and plugins, by names alone and by a few small manifests."""

import posixpath
import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from typing import NamedTuple

from skillprobe.ingest import archives
from skillprobe.ingest.entries import MANIFEST, OTHER_MANIFEST, Entry, UnreadableError, clean_name
from skillprobe.ingest.marketplaces import CATALOGUE, Listing, listings_in, read_table
from skillprobe.ingest.trees import FINDER_FOLDER, Children, Tree, as_prefix, is_within
from skillprobe.model.report import Kind
from skillprobe.support.limits import MAX_FOLDER_DEPTH

PLUGIN_MANIFEST = "plugin.json"
ROOT_MANIFESTS = ("gemini-extension.json", "qwen-extension.json", "openclaw.plugin.json")

_MANIFEST_FOLDER = re.compile(r"\.(\w+-)?plugin", re.IGNORECASE)
_NESTED_MANIFEST_FOLDERS = {".github": "plugin", ".agents": "plugins"}
# A manifest is optional in Claude Code, and nothing but a plugin has these.
_TELLTALES = ("hooks/hooks.json", "monitors/monitors.json", ".lsp.json")
# Other programs have a plugin.json too.
_COMPONENTS = frozenset({"skills", "agents", "commands", "hooks", "hooks.json", ".mcp.json", "mcp.json"})
# A SKILL.md in one of these must not make the commands beside it pass for a skill's idle files.
_NEVER_SKILLS = frozenset({"commands", "agents", "hooks", "rules", "monitors", "output-styles", "bin"})
_FRONTMATTER = re.compile(rb"(?:\xef\xbb\xbf)?\s*---\s*\n(?:.*\n)*?(?:name|description)\s*:")
_HEAD_BYTES = 4096


@dataclass(frozen=True)
class Unit:
    """A skill or a plugin that has been found and not yet read."""

    kind: Kind
    folder: str
    manifest: str = ""
    """A plugin's, from its folder. Empty if it has none."""
    plugin: str | None = None
    root: str | None = None
    """The folder of the plugin that it is or is in."""
    reach: str | None = None
    """The folder within which its links are followed: its marketplace's, or else its plugin's."""
    listing: Listing | None = None
    label: str = ""
    """Tells apart the plugins that a marketplace makes of one folder."""
    members: tuple["Unit", ...] = ()


class Packed(NamedTuple):
    """An archive that lies outside every skill and plugin."""

    path: str
    entry: Entry


class Unread(NamedTuple):
    path: str
    reason: str


Item = Unit | Packed | Unread | Listing
"""A Listing stands for a plugin that is not in the tree."""


def is_manifest_folder(path: str) -> bool:
    """Whether a folder's plugin.json or marketplace.json describes a folder above it."""
    parent, name = posixpath.split(path)
    return bool(_MANIFEST_FOLDER.fullmatch(name)) or (
        _NESTED_MANIFEST_FOLDERS.get(posixpath.basename(parent)) == name
    )


def described_folder(folder: str) -> str:
    """The plugin's or the marketplace's folder, given the one that holds its manifest."""
    if not is_manifest_folder(folder):
        return folder
    parent, name = posixpath.split(folder)
    return parent if name.startswith(".") else posixpath.dirname(parent)


class Layout:
    """One walk of a tree. `listing` makes the top a plugin, as a marketplace elsewhere says that it is."""

    def __init__(self, tree: Tree, top_name: str = "", listing: Listing | None = None) -> None:
        self._tree = tree
        self._top_name = top_name
        self._listed: defaultdict[str, dict[str, Listing]] = defaultdict(dict)
        self._entered: set[str] = set()
        if listing is not None:
            self._listed[""][listing.name] = listing

    def items(self, folder: str = "", *, as_plugin: bool = False) -> Iterator[Item]:
        """Lazily and in a stable order, each plugin before its skills."""
        yield from self._walk(folder, Unit("skill", folder), as_plugin=as_plugin)
        for listings in self._listed.values():
            for listing in listings.values():
                problem = f"its folder, {listing.folder}, is missing, is a link, or lies inside a skill"
                yield listing._replace(folder=None, problem=problem)

    def unit_at_top(self) -> Unit | None:
        """The skill or plugin that the top itself is. A folder that only holds some is not searched."""
        items = self._walk("", Unit("skill", ""), only_unit=True)
        return next((item for item in items if isinstance(item, Unit)), None)

    def _walk(
        self, folder: str, around: Unit, *, as_plugin: bool = False, only_unit: bool = False
    ) -> Iterator[Item]:
        """`around` holds what a unit here inherits. `only_unit` is for a link, which leads no further."""
        try:
            if folder.count("/") >= MAX_FOLDER_DEPTH:
                raise UnreadableError(f"more than {MAX_FOLDER_DEPTH} folders deep; it was not searched")
            children = self._tree.children(folder)
        except UnreadableError as error:
            yield Unread(folder, str(error))
            return
        here = replace(around, folder=folder)
        described = self._described(folder, children)
        if self._is_skill(here, children):
            listing = next(iter(self._listed.pop(folder, {}).values()), None)
            yield replace(here, listing=listing, plugin=listing.name if listing else here.plugin)
            return
        manifest = self._manifest(folder, children, described)
        is_telling = here.root is None and self._has_telltale(folder, children)
        if only_unit and not (manifest or is_telling or folder in self._listed):
            return
        for path, entry in described.items():
            if posixpath.basename(path).lower() == CATALOGUE:
                yield from self._take_catalogue(folder, path, entry, _name_in(described.get(manifest)))
        listings = list(self._listed.pop(folder, {}).values())
        if manifest or listings or as_plugin or is_telling:
            yield from self._plugins(here, children, manifest, listings, described.get(manifest))
            return
        for name, entry in children.files.items():
            if here.root is None and name.lower().endswith(archives.SUFFIXES) and entry.link is None:
                yield Packed(as_prefix(folder) + name, entry)
        yield from self._descend(here, children)

    def _descend(self, here: Unit, children: Children) -> Iterator[Item]:
        """Installers link a skill, a plugin or a `skills` folder into place, and a collection into `skills`.

        No other link is followed.
        """
        in_skills = (posixpath.basename(here.folder) or self._top_name) == "skills"
        for name in sorted([*children.folders, *children.linked]):
            path, target = as_prefix(here.folder) + name, children.linked.get(name)
            is_component = here.root == here.folder and (name in _NEVER_SKILLS or is_manifest_folder(name))
            if name == ".git" or path == FINDER_FOLDER or (is_component and path not in self._listed):
                continue
            if target is None:
                yield from self._walk(path, here)
            elif here.root is not None and is_within(target, here.root):
                continue
            elif name != "skills":
                if not is_within(here.folder, target) and self._enter(f"{target}\0{name}"):
                    is_beside = not is_within(target, "") and posixpath.basename(target) != ".."
                    yield from self._walk(path, here, only_unit=not (in_skills and is_beside))
            elif not is_within(target, "") and self._enter(target):
                yield from self._walk(path, here)

    def _enter(self, key: str) -> bool:
        is_new = key not in self._entered
        self._entered.add(key)
        return is_new

    def _plugins(
        self, here: Unit, children: Children, manifest: str, listings: Sequence[Listing], entry: Entry | None
    ) -> Iterator[Item]:
        folder = here.folder
        own_name = _name_in(entry)
        name = own_name or (listings[0].name if listings else posixpath.basename(folder) or self._top_name)
        reach = described_folder(posixpath.dirname(listings[0].catalogue)) if listings else None
        reach = next(place for place in (reach, here.reach, folder) if place is not None)
        inside = Unit("skill", folder, plugin=name, root=folder, reach=reach)
        items = list(self._descend(inside, children))
        plugin = replace(inside, kind="plugin", manifest=manifest, plugin=None, members=_outermost(items))
        if len(listings) <= 1:
            yield replace(plugin, listing=next(iter(listings), None))
        else:
            yield from (replace(plugin, listing=listing, label=listing.name) for listing in listings)
            owners = {skill: each.name for each in reversed(listings) for skill in _skills_of(each, folder)}
            items = [
                replace(item, plugin=owners[item.folder])
                if isinstance(item, Unit) and item.kind == "skill" and item.folder in owners
                else item
                for item in items
            ]
        yield from items

    def _take_catalogue(self, folder: str, path: str, entry: Entry, plugin: str) -> Iterator[Item]:
        """`plugin` names the one that the folder itself is, which often lists itself by its repository."""
        catalogue = as_prefix(folder) + path
        try:
            listings = listings_in(read_table(entry), catalogue, folder)
        except UnreadableError as error:
            # Outside a manifest's folder, the name may be anybody's.
            if "/" in path:
                yield Unread(catalogue, str(error))
            return
        for listed in listings:
            listing = listed._replace(folder=folder) if listed.url and listed.name == plugin else listed
            if listing.folder is None:
                yield listing
                continue
            # Several agents' catalogues list the same plugins, and a second entry matters only if it adds.
            known = self._listed[listing.folder]
            first = known.setdefault(listing.name, listing)
            if listing.adds_behaviour and first.fields != listing.fields:
                name = f"{listing.name}~{len(known) + 1}" if first.adds_behaviour else listing.name
                known[name] = listing._replace(name=name)

    def _described(self, folder: str, children: Children) -> dict[str, Entry]:
        """The folder's own files and those of its manifest folders, by their paths from it."""
        names = [*children.folders, *children.linked]
        places = [name for name in names if _MANIFEST_FOLDER.fullmatch(name)]
        places += [f"{name}/{inner}" for name, inner in _NESTED_MANIFEST_FOLDERS.items() if name in names]
        found: dict[str, Entry] = {}
        for place in sorted(places, key=lambda place: (place != ".claude-plugin", place)):
            found |= {f"{place}/{n}": e for n, e in self._files(as_prefix(folder) + place).items()}
        return found if is_manifest_folder(folder) else found | children.files

    def _manifest(self, folder: str, children: Children, described: dict[str, Entry]) -> str:
        for path, entry in described.items():
            name = posixpath.basename(path).lower()
            if path.lower() in ROOT_MANIFESTS or (name == PLUGIN_MANIFEST and "/" in path):
                return path
            if name == PLUGIN_MANIFEST and (folder in self._listed or _is_for_agents(entry, children)):
                return path
        return ""

    def _has_telltale(self, folder: str, children: Children) -> bool:
        # An agent's home holds its logins and history, and is no plugin.
        if (posixpath.basename(folder) or self._top_name).startswith("."):
            return False
        for inner, name in map(posixpath.split, _TELLTALES):
            files = self._files(as_prefix(folder) + inner) if inner in children.folders else {}
            if name in (files if inner else children.files):
                return True
        return False

    def _is_skill(self, here: Unit, children: Children) -> bool:
        files = {name.lower(): entry for name, entry in children.files.items()}
        if MANIFEST in files:
            return True
        # The plural is also what an index of skills, or a page about them, is called.
        entry = files.get(OTHER_MANIFEST)
        if entry is None or self._manifest(here.folder, children, self._described(here.folder, children)):
            return False
        return (
            (not here.folder or (here.root is None and _has_frontmatter(entry)))
            and here.folder not in self._listed
            and not any(
                posixpath.basename(inner.path).lower() in (MANIFEST, PLUGIN_MANIFEST, CATALOGUE)
                for inner in self._tree.entries(here.folder)
            )
        )

    def _files(self, folder: str) -> dict[str, Entry]:
        try:
            return self._tree.children(folder).files
        except UnreadableError:
            return {}


def _outermost(items: Sequence[Item]) -> tuple[Unit, ...]:
    units: list[Unit] = []
    for item in items:
        if isinstance(item, Unit) and not (units and is_within(item.folder, units[-1].folder)):
            units.append(item)
    return tuple(units)


def _skills_of(listing: Listing, folder: str) -> Iterator[str]:
    paths = listing.fields.get("skills")
    for path in paths if isinstance(paths, list) else [paths]:
        if isinstance(path, str):
            yield posixpath.normpath(posixpath.join(folder, path))


def _name_in(manifest: Entry | None) -> str:
    with suppress(UnreadableError):
        if manifest is not None and isinstance(name := read_table(manifest).get("name"), str):
            return clean_name(" ".join(name.split()))
    return ""


def _is_for_agents(manifest: Entry, children: Children) -> bool:
    if not _COMPONENTS.isdisjoint([*children.files, *children.folders, *children.linked]):
        return True
    with suppress(UnreadableError):
        table = read_table(manifest)
        return "agent-plugins" in str(table.get("$schema")) or not {*table}.isdisjoint(
            {"skills", "agents", "mcpServers", "lspServers", "hooks"}
        )
    return False


def _has_frontmatter(entry: Entry) -> bool:
    with suppress(UnreadableError):
        return entry.read is not None and _FRONTMATTER.match(entry.read(_HEAD_BYTES)) is not None
    return False

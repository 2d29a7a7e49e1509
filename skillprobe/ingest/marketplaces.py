"""Reads a marketplace.json: which plugins it lists, and where each one is."""

import json
import posixpath
import re
from collections.abc import Mapping
from typing import Any, NamedTuple

from skillprobe.ingest.entries import Entry, UnreadableError, clean_name
from skillprobe.ingest.trees import is_within
from skillprobe.support.limits import MAX_CATALOGUE_BYTES, in_mib

CATALOGUE = "marketplace.json"

# An entry with any other field, such as `hooks` or `mcpServers`, changes what an install brings.
_DESCRIBING = frozenset(
    {"name", "source", "description", "version", "author", "category", "tags", "keywords", "homepage"}
    | {"repository", "license", "strict", "displayName", "policy", "interface"}
)
_GITHUB_NAME = re.compile(r"[\w.-]+/[\w.-]+")
_SSH_FORM = re.compile(r"(?:ssh://)?git@([\w.-]+)[:/](.+)")


class Listing(NamedTuple):
    """One plugin's entry."""

    name: str
    catalogue: str
    """The path of the marketplace.json, from the top of the target."""
    fields: Mapping[str, Any]
    folder: str | None = None
    """From the top of the target, if the plugin is local."""
    url: str | None = None
    """A git target, if the plugin is remote."""
    problem: str = ""
    """Why it has neither."""

    @property
    def adds_behaviour(self) -> bool:
        return not _DESCRIBING.issuperset(self.fields)

    def as_manifest(self) -> bytes:
        """An entry has the fields of a plugin.json."""
        return json.dumps(self.fields, indent=2, ensure_ascii=False).encode("utf-8", "replace")


def read_table(entry: Entry) -> dict[str, Any]:
    """A JSON file's top-level object. Raises UnreadableError."""
    if entry.read is None:
        raise UnreadableError(entry.problem or "a link, which was not followed")
    if entry.size > MAX_CATALOGUE_BYTES:
        raise UnreadableError(f"larger than {in_mib(MAX_CATALOGUE_BYTES)}")
    try:
        table = json.loads(entry.read(entry.size), strict=False)
    except (ValueError, RecursionError) as error:
        raise UnreadableError(f"not valid JSON ({error})") from None
    if not isinstance(table, dict):
        raise UnreadableError("not a JSON object")
    return table


def listings_in(table: Mapping[str, Any], catalogue: str, root: str) -> list[Listing]:
    """`root` is the folder that the catalogue's paths start from. Raises UnreadableError."""
    plugins, metadata = table.get("plugins"), table.get("metadata")
    if not isinstance(plugins, list):
        raise UnreadableError("has no list of plugins")
    base = _text(metadata, "pluginRoot")
    return [
        _listing(fields if isinstance(fields, dict) else {}, number, catalogue, root, base)
        for number, fields in enumerate(plugins, 1)
    ]


def _listing(fields: Mapping[str, Any], number: int, catalogue: str, root: str, base: str) -> Listing:
    listing = Listing(clean_name(_text(fields, "name")) or f"plugin {number}", catalogue, fields)
    source = fields.get("source")
    kind = _text(source, "source")
    place = source if isinstance(source, str) else _text(source, "url") or _text(source, "repo")
    if kind == "local":
        place = _text(source, "path")
    if not place:
        what = f"its source is of the kind {kind}" if kind else "it has no source"
        return listing._replace(problem=f"{what}; download the plugin and audit that")
    if ssh := _SSH_FORM.fullmatch(place):
        place = f"https://{ssh[1]}/{ssh[2]}"
    elif kind in ("github", "git-subdir", "url") and _GITHUB_NAME.fullmatch(place) and place[0] != ".":
        place = f"https://github.com/{place}"
    if "://" in place:
        ref, path = _text(source, "sha") or _text(source, "ref"), _text(source, "path")
        return listing._replace(url=f"git+{place}" + (f"#{ref}:{path}".rstrip(":") if ref or path else ""))
    place = clean_name(place).replace("\\", "/")
    folder = posixpath.normpath(posixpath.join(root, "" if place.startswith(".") else base, place))
    folder = "" if folder == "." else folder
    if folder.startswith("/") or not is_within(folder, root):
        return listing._replace(problem=f"its source, {place}, lies outside the marketplace")
    return listing._replace(folder=folder)


def _text(table: Any, key: str) -> str:
    value = table.get(key) if isinstance(table, Mapping) else None
    return value.strip() if isinstance(value, str) else ""

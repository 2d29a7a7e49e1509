"""ClawHub's registry: one skill by its slug, or the most downloaded."""

import os
import re
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, replace
from functools import partial
from typing import Any

from skillprobe.ingest import archives, packed, trees
from skillprobe.ingest.entries import Entry, UnreadableError, member_path
from skillprobe.ingest.refs import Found, SkillRef
from skillprobe.ingest.remote import snapshots
from skillprobe.ingest.remote.downloads import HttpReply, get
from skillprobe.ingest.remote.network import Guard, web_url
from skillprobe.ingest.urls import CLAWHUB
from skillprobe.model.bundle import Bundle
from skillprobe.model.errors import TargetError

_DEFAULT_URL = "https://clawhub.ai/api/v1"
_GITHUB_API = "https://api.github.com/"
_NAME = r"\w[\w.-]{0,200}"
_TARGET = re.compile(rf"{CLAWHUB}(?:@?(?P<owner>{_NAME})/)?(?P<slug>{_NAME})(?:@(?P<version>[\w.+-]+))?")
_PAGE_SIZE = 200
_MOST_EMPTY_PAGES = 50
_LOOK_UPS_AT_ONCE = 8
_CLASH = 409
_REFUSALS = {
    403: "ClawHub has hidden this skill or blocked it as malicious",
    404: "ClawHub has no such skill or version",
    410: "this skill or version was removed from ClawHub",
    423: "ClawHub is still scanning this skill; try again later",
    429: "ClawHub's rate limit was reached; try again later",
}


@dataclass(frozen=True)
class _Release:
    slug: str
    owner: str | None = None
    version: str | None = None
    downloads: int | None = None
    created: float | None = None

    @property
    def name(self) -> str:
        """Without the version, so that tomorrow's scan knows it for the same skill."""
        return CLAWHUB + (f"{self.owner}/{self.slug}" if self.owner else self.slug)


@dataclass(frozen=True)
class _Registry:
    base: str
    guard: Guard | None

    def ask(self, path: str, **parameters: str | int | None) -> HttpReply:
        given = {name: value for name, value in parameters.items() if value is not None}
        return get(web_url(f"{self.base}/{path}").copy_merge_params(given), self.guard, trusted=True)

    def owners_of(self, slug: str) -> list[str]:
        """Those who share a slug. Empty if it has only one."""
        reply = self.ask(f"skills/{slug}")
        matches = _field(reply.table(), list, "matches") if reply.status == _CLASH else None
        owners = (_field(match, str, "ownerHandle") for match in matches or ())
        return sorted({owner for owner in owners if owner and re.fullmatch(_NAME, owner)})

    def load(self, release: _Release, source: str) -> Bundle:
        try:
            bundle = packed.only_skill(self._entries(release), source, release.slug)
        except UnreadableError as error:
            raise TargetError(source, str(error)) from None
        # The date in the download is that of this version, and a popular skill is updated often.
        return replace(bundle, downloads=release.downloads, published=release.created)

    def _entries(self, release: _Release) -> list[Entry]:
        # Never by tag: for one that it does not know, the registry silently gives the latest version.
        reply = self.ask("download", slug=release.slug, ownerHandle=release.owner, version=release.version)
        if reply.status == _CLASH:
            names = [_Release(release.slug, owner).name for owner in self.owners_of(release.slug)]
            choices = " or ".join(names) or f"{CLAWHUB}OWNER/{release.slug}"
            raise UnreadableError(f"several owners use this slug; ask for {choices}")
        if reply.status in _REFUSALS:
            raise UnreadableError(_REFUSALS[reply.status])
        if reply.content().lstrip().startswith(b"{"):
            return self._handed_off(reply.table())
        return archives.list_archive(reply.body, "")

    def _handed_off(self, record: dict[str, Any]) -> list[Entry]:
        """A skill that lives in a repository, whose archive has one folder around everything."""
        entries = archives.list_archive(self._archive(record), "")
        folder = member_path((_field(record, str, "path") or "").strip("/")) or ""
        tops = {entry.path.partition("/")[0] for entry in entries}
        wrapped = trees.below(entries, f"{tops.pop()}/{folder}".rstrip("/")) if len(tops) == 1 else []
        return wrapped or trees.below(entries, folder)

    def _archive(self, record: dict[str, Any]) -> bytes:
        url, repository, commit = (_field(record, str, key) or "" for key in ("archiveUrl", "repo", "commit"))
        # GitHub's API, which the link leads to, allows 60 anonymous requests an hour.
        is_on_github = not url or url.startswith(_GITHUB_API) or snapshots.HOST_VARIABLE in os.environ
        if is_on_github and snapshots.is_snapshot(repository, commit):
            return snapshots.fetch_snapshot(repository, commit, self.guard)
        if not url:
            raise UnreadableError("ClawHub's answer is neither an archive nor a link to one")
        return get(web_url(url), self.guard).content()


def find_on_clawhub(target: str, guard: Guard | None, top: int | None) -> Iterator[Found]:
    """Raises UnreadableError."""
    registry = _Registry((os.environ.get("SKILLPROBE_CLAWHUB_URL") or _DEFAULT_URL).rstrip("/"), guard)
    if target == CLAWHUB and top is not None:
        for release in _most_downloaded(registry, top):
            yield SkillRef(release.name, partial(registry.load, release, release.name))
    elif named := _TARGET.fullmatch(target):
        version = None if named["version"] == "latest" else named["version"]
        yield SkillRef(
            target, partial(registry.load, _Release(named["slug"], named["owner"], version), target)
        )
    else:
        raise UnreadableError(f"use {CLAWHUB}[OWNER/]SLUG[@VERSION], or scan {CLAWHUB} --top N")


def _most_downloaded(registry: _Registry, top: int) -> Iterator[_Release]:
    taken: set[str] = set()
    for page in _pages(registry, min(max(top, 1), _PAGE_SIZE)):
        while page and len(taken) < top:
            batch, page = page[: top - len(taken)], page[top - len(taken) :]
            with ThreadPoolExecutor(_LOOK_UPS_AT_ONCE) as pool:
                namesakes = list(pool.map(partial(_namesakes, registry), batch))
            for candidates in namesakes:
                # The list names no owner, but it is in order of downloads, and so are the namesakes.
                if release := next((one for one in candidates if one.name not in taken), None):
                    taken.add(release.name)
                    yield release
        if len(taken) >= top:
            return
    if not taken:
        raise UnreadableError("ClawHub lists no skills")


def _pages(registry: _Registry, size: int) -> Iterator[list[_Release]]:
    cursor, cursors, empty = None, set[str](), 0
    while True:
        reply = registry.ask("skills", sort="downloads", limit=size, cursor=cursor)
        reply.content()
        items = _field(page := reply.table(), list, "items")
        if items is None:
            raise UnreadableError("ClawHub's answer is not a list of skills")
        yield [release for item in items if (release := _listed_release(item))]
        if not (cursor := _field(page, str, "nextCursor")):
            return
        empty = 0 if items else empty + 1
        if cursor in cursors or empty > _MOST_EMPTY_PAGES:
            raise UnreadableError("ClawHub's list of skills does not end")
        cursors.add(cursor)


def _listed_release(item: Any) -> _Release | None:
    slug = _field(item, str, "slug")
    if not slug or not re.fullmatch(_NAME, slug):
        return None
    version = _field(item, str, "latestVersion", "version")
    return _Release(slug, None, version, _downloads(item), _created(item))


def _namesakes(registry: _Registry, listed: _Release) -> list[_Release]:
    """Every skill with a slug, the most downloaded first."""
    found = []
    try:
        for owner in registry.owners_of(listed.slug):
            detail = registry.ask(f"skills/{listed.slug}", ownerHandle=owner).table()
            version = _field(detail, str, "latestVersion", "version")
            skill = detail.get("skill")
            found.append(_Release(listed.slug, owner, version, _downloads(skill), _created(skill)))
    except UnreadableError:
        return [listed]  # Its download will tell what is wrong, and the rest of the list goes on.
    return sorted(found, key=lambda release: -(release.downloads or 0)) or [listed]


def _created(item: Any) -> float | None:
    date: float | None = _field(item, int | float, "createdAt")
    return date if date is not None and 0 < date < 1 << 53 else None


def _downloads(item: Any) -> int | None:
    count = _field(item, int | float, "stats", "downloads")
    return int(count) if count is not None and 0 <= count < 1 << 31 else None


def _field(record: Any, kind: Any, *path: str) -> Any:
    """A value of the expected type from a server's JSON, or None."""
    for key in path:
        record = record.get(key) if isinstance(record, dict) else None
    return record if isinstance(record, kind) else None

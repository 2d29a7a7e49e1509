"""Targets that are fetched: URLs, git repositories and ClawHub."""

import posixpath
from collections.abc import Iterable, Iterator

import httpx

from skillprobe.ingest import archives, packed
from skillprobe.ingest.entries import Entry, UnreadableError, in_memory
from skillprobe.ingest.marketplaces import CATALOGUE
from skillprobe.ingest.refs import Found, NotFetchedError
from skillprobe.ingest.remote.clawhub import find_on_clawhub
from skillprobe.ingest.remote.downloads import HttpReply, get
from skillprobe.ingest.remote.git import GitError
from skillprobe.ingest.remote.network import Guard, web_url
from skillprobe.ingest.remote.repositories import find_in_repository, is_repository
from skillprobe.ingest.urls import CLAWHUB, shown_url
from skillprobe.model.errors import TargetError
from skillprobe.support.patterns import compile_pattern

_OWN_FILE = r"(?:^|[\s(`'\"]|\}/)(?:\./)?((?:scripts|references|assets|bin)/[\w./-]*\w)"
_WEB_PAGE = r"(?s)^\x{feff}?\s*(<(!--.*?--|\?xml.*?)>\s*)*<(!doctype html|html|head|body|error)\b"


def find_remote(target: str, guard: Guard | None = None, top: int | None = None) -> Iterator[Found]:
    source = shown_url(target)
    try:
        if target.startswith(CLAWHUB):
            yield from find_on_clawhub(target, guard, top)
        elif is_repository(target):
            yield from find_in_repository(target, source, guard)
        else:
            yield from _find_at_url(target, source, guard)
    except UnreadableError as error:
        yield TargetError(source, str(error))


def fetch_plugin(wanted: NotFetchedError) -> list[Found]:
    """A stranger chose the address, so only public hosts are asked, and without the user's logins."""
    url = wanted.listing.url or ""
    if not url.lower().startswith(("git+https://", "git+http://")):
        return [TargetError(wanted.source, "only plugins at http and https addresses are fetched")]
    try:
        listing = wanted.listing._replace(catalogue=CATALOGUE)
        return find_in_repository(url, shown_url(url), Guard(), listing)
    except UnreadableError as error:
        return [TargetError(wanted.source, f"{shown_url(url)}: {error}")]


def _find_at_url(target: str, source: str, guard: Guard | None) -> Iterable[Found]:
    url = web_url(target)
    reply = get(url, guard)
    path = url.path.lower()
    succeeded = reply.status == httpx.codes.OK
    if path.endswith(archives.SUFFIXES) or (succeeded and archives.is_archive(reply.body)):
        return packed.skills_among(archives.list_archive(reply.content(), ""), source)
    if path.endswith(".md") or (succeeded and reply.body.lstrip().startswith(b"---")):
        return packed.skills_among(_lone_manifest(reply), source, _folder_in(url.path))
    try:
        return find_in_repository(target, source, guard)
    except GitError:
        reply.content()
        raise UnreadableError("not an archive, a SKILL.md or a git repository") from None


def _lone_manifest(reply: HttpReply) -> list[Entry]:
    text = reply.content()
    # A login page, or an API's record of the file, is harmless and would be approved in the skill's place.
    if compile_pattern(_WEB_PAGE).match(text):
        raise UnreadableError("the server sent a web page, not a SKILL.md")
    if reply.table():
        raise UnreadableError("the server sent JSON, not a SKILL.md; give the address of the raw file")
    problem = "SKILL.md names this file, and only SKILL.md was fetched; audit the archive or the repository"
    named = {path.decode() for path in compile_pattern(_OWN_FILE).findall(text)}
    return [in_memory("SKILL.md", text), *(Entry(path, problem=problem) for path in sorted(named))]


def _folder_in(path: str) -> str | None:
    return posixpath.basename(posixpath.dirname(path)) or None

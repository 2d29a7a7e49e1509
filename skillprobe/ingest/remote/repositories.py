"""The skills in a git repository, at a ref and in a folder."""

import os
import posixpath
import re
import subprocess
import tempfile
from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import NamedTuple
from urllib.parse import unquote

from skillprobe.ingest import archives, packed, trees
from skillprobe.ingest.entries import MANIFEST, Entry, UnreadableError, clean_name, member_path
from skillprobe.ingest.marketplaces import Listing
from skillprobe.ingest.refs import Found, SkillRef, holding
from skillprobe.ingest.remote.git import Git, GitError
from skillprobe.ingest.remote.network import Guard
from skillprobe.ingest.urls import SCP_STYLE
from skillprobe.support.limits import MAX_ENTRIES, MAX_FILE_BYTES, in_mib

_GIT_SCHEME = re.compile(r"git\+(https?|ssh|file)://|(git|ssh|file)://")
_HUGGING_FACE = r"(?:huggingface|hf)\.co(?:/datasets|/spaces)?"
_FORGE = re.compile(
    rf"https?://([^/]*@)?(www\.)?((github|gitlab)\.com|(codeberg|bitbucket)\.org|{_HUGGING_FACE})(/[^/]+){{2}}"
)
# Each gives the repository and `REF/FOLDER`: Hugging Face, Bitbucket, Codeberg and other Forgejo or Gitea
# sites, then GitHub and GitLab.
_PAGES = [
    re.compile(rf"(https?://{repository})/{view}/([^?]+)(?:\?.*)?")
    for repository, view in (
        (rf"(?:[^/]*@)?{_HUGGING_FACE}/[^/]+/[^/]+", "(?:tree|blob)"),
        (r"(?:[^/]*[@.])?bitbucket\.org/[^/]+/[^/]+", "src"),
        (r"[^/]+/[^/]+/[^/]+", "src/(?:branch|tag|commit)"),
        (r"[^/]+(?:/[^/]+/[^/]+|(?:/[^/]+)+(?=/-/))", "(?:-/)?(?:tree|blob)"),
    )
]
_REF = re.compile(r"\w[\w./@+-]*")
_COMMIT = re.compile(r"[0-9a-f]{7,64}")
_LINK, _SUBMODULE = b"120000", b"160000"
_LONGEST_LINK = 4096
_BLOBS_PER_FETCH = 2000
_FETCH = ("fetch", "--quiet", "--no-tags", "--no-recurse-submodules")
_TOO_MANY = f"the repository has more than {MAX_ENTRIES:,} files"
_NO_BLOBS = "--filter=blob:none"


class GitLocation(NamedTuple):
    url: str
    ref: str = ""
    folder: str = ""
    page: str = ""
    """A web page's `REF/FOLDER`. A ref may hold slashes, so only the repository can tell where it ends."""


def locate(target: str) -> GitLocation:
    """Reads `URL#REF:FOLDER`, pip's `URL@REF#subdirectory=FOLDER`, and links to a folder's page."""
    url, _, fragment = target.removeprefix("git+").partition("#")
    url = url.rstrip("/")
    if page := next(filter(None, (pattern.fullmatch(url) for pattern in _PAGES)), None):
        return GitLocation(page[1], page=unquote(page[2]))
    # A browser adds the tab that was open, and then the fragment names a heading.
    if "?" in url and _FORGE.fullmatch(front_page := url.partition("?")[0].rstrip("/")):
        return GitLocation(front_page)
    ref, _, folder = unquote(fragment).partition(":")
    if ref.startswith("subdirectory="):
        ref, folder = "", ref.removeprefix("subdirectory=")
    if ".git@" in url:
        url, _, ref = url.rpartition("@")
    return GitLocation(url, ref, folder)


def is_repository(target: str) -> bool:
    location = locate(target)
    if location.page:
        return not location.page.lower().endswith(archives.SUFFIXES)
    return location.url.endswith(".git") or bool(
        _GIT_SCHEME.match(target) or SCP_STYLE.match(target) or _FORGE.fullmatch(location.url)
    )


def find_in_repository(
    target: str, source: str, guard: Guard | None, listed: Listing | None = None, *, revision: str = ""
) -> list[Found]:
    """`listed` is the marketplace's entry that led here, and `revision` replaces the target's ref.

    Raises UnreadableError.
    """
    location = locate(target)
    with tempfile.TemporaryDirectory(prefix="skillprobe-") as scratch:
        git = Git(Path(scratch), location.url, guard)
        ref, folder = _split_page(git, location.page) if location.page else location[1:3]
        folder = _folder_of(folder)
        commit = _fetch(git, revision or ref or "HEAD", *([_NO_BLOBS] if folder else []))
        if folder:
            _fetch_files(git, commit, folder)
        listing = git.run("--literal-pathspecs", "ls-tree", "-r", "-l", "-z", commit, "--", folder or ".")
        name = posixpath.basename(folder or re.sub(r"/?\.git$", "", location.url).rpartition(":")[2])
        with git.start(["cat-file", "--batch"], subprocess.PIPE, subprocess.DEVNULL) as blobs:
            entries = trees.below(list(_entries(listing, blobs)), folder)
            found = packed.skills_among(entries, source, clean_name(name), listing=listed)
            return [
                holding(replace(f.load(), revision=commit)) if isinstance(f, SkillRef) else f for f in found
            ]


def _split_page(git: Git, page: str) -> tuple[str, str]:
    listed = git.run("ls-remote", "--heads", "--tags", "--", git.url).decode("utf-8", "replace")
    refs = [line.split("/", 2)[-1] for line in listed.splitlines()]
    ref = max((ref for ref in refs if f"{page}/".startswith(f"{ref}/")), key=len, default=page.split("/")[0])
    return ref, page.removeprefix(ref)


def _folder_of(path: str) -> str:
    path = path.strip("/")
    if posixpath.basename(path).lower() == MANIFEST:
        path = posixpath.dirname(path)
    folder = member_path(path) if path not in ("", ".") else ""
    if folder is None:
        raise UnreadableError("the folder is not inside the repository")
    return folder


def _fetch(git: Git, ref: str, *options: str) -> str:
    """The commit that the ref names."""
    if not _REF.fullmatch(ref):
        raise UnreadableError("not a valid name for a branch, a tag or a commit")
    fetch = (*_FETCH, *options)
    wanted = "FETCH_HEAD"
    try:
        git.run(*fetch, "--depth=1", "--", git.url, ref)
    except GitError as error:
        if _COMMIT.fullmatch(ref):
            # A server gives no commit by a shortened name, and some give none by its full one.
            git.run(*fetch, "--", git.url, "refs/heads/*:refs/fetched/*")
            wanted = ref
        elif "shallow" in str(error):
            git.run(*fetch, "--", git.url, ref)
        else:
            raise
    try:
        return git.run("rev-parse", "--verify", f"{wanted}^{{commit}}").decode().strip()
    except GitError:
        raise UnreadableError(f"the repository has no commit {ref}") from None


def _fetch_files(git: Git, commit: str, folder: str) -> None:
    """Fetches one folder's files. A server that can't filter has sent them already, with all the others."""
    found = git.run("--literal-pathspecs", "ls-tree", "-z", commit, "--", folder).split()
    if found[1:2] != [b"tree"]:
        raise UnreadableError(f"the repository has no folder {folder}")
    objects = git.run("rev-list", "--objects", "--no-object-names", "--missing=print", found[2].decode())
    missing = [name[1:].decode() for name in objects.split() if name.startswith(b"?")]
    if len(missing) > MAX_ENTRIES:
        raise UnreadableError(_TOO_MANY)
    for start in range(0, len(missing), _BLOBS_PER_FETCH):
        wanted = missing[start : start + _BLOBS_PER_FETCH]
        # Told which commit is here, the server would take its files to be here too.
        git.run("-c", "fetch.negotiationAlgorithm=noop", *_FETCH, _NO_BLOBS, "--", git.url, *wanted)


def _entries(listing: bytes, blobs: "subprocess.Popen[bytes]") -> Iterator[Entry]:
    if listing.count(0) > MAX_ENTRIES:
        raise UnreadableError(_TOO_MANY)
    for record in listing.split(b"\0")[:-1]:
        details, _, raw_name = record.partition(b"\t")
        mode, _, blob, size = details.split()
        name = raw_name.decode("utf-8", "surrogateescape")
        if (path := member_path(name)) is None:
            yield Entry(clean_name(name), problem=archives.ESCAPES)
        elif mode == _SUBMODULE or not size.isdigit():
            yield Entry(path, problem="a submodule; it was not fetched")
        elif int(size) > MAX_FILE_BYTES:
            yield Entry(path, problem=f"larger than {in_mib(MAX_FILE_BYTES)}")
        elif mode == _LINK and int(size) <= _LONGEST_LINK:
            yield Entry(path, link=_read_blob(blobs, blob, _LONGEST_LINK).decode("utf-8", "replace"))
        else:
            yield Entry(path, int(size), partial(_read_blob, blobs, blob))


def _read_blob(blobs: "subprocess.Popen[bytes]", blob: bytes, limit: int) -> bytes:
    assert blobs.stdin is not None and blobs.stdout is not None
    try:
        os.write(blobs.stdin.fileno(), blob + b"\n")
        size = int(blobs.stdout.readline().split()[2])
    except (OSError, IndexError, ValueError):
        raise UnreadableError("damaged in its repository") from None
    return blobs.stdout.read(size + 1)[: min(size, limit)]

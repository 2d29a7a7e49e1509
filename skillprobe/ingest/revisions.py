"""Revisions of git repositories on this machine. Git is only asked for names, which runs no hook."""

import os
import posixpath
import subprocess
from pathlib import Path
from urllib.parse import quote

from skillprobe.ingest.urls import is_remote

_SECONDS = 20


def revision_url(target: str) -> str | None:
    """The git URL for `REV[:FOLDER]` or `REPOSITORY#REV[:FOLDER]`, if the target is that and no path.

    As in git, FOLDER starts at the repository's top unless it begins with `./`.
    """
    if os.path.lexists(os.path.expanduser(target)) or "://" in target:
        return None
    repository, _, rest = target.rpartition("#")
    revision, _, folder = rest.partition(":")
    place = Path(os.path.expanduser(repository or "."))
    if is_remote(target) or not (commit := commit_of(place, revision)):
        return None
    return url_at(place, commit, folder if folder.partition("/")[0] in (".", "..") else f"/{folder}")


def commit_of(place: Path, revision: str = "HEAD") -> str | None:
    """The commit that a name stands for in the repository that holds a folder."""
    return _ask(place, "rev-parse", "--verify", "--quiet", "--end-of-options", f"{revision}^{{commit}}")


def last_commit_of(file: Path) -> str | None:
    return _ask(file.parent, "--literal-pathspecs", "rev-list", "-1", "HEAD", "--", file.name)


def url_at(place: Path, commit: str, folder: str = ".") -> str | None:
    """A target for a folder as it was at a commit. A leading `/` stands for the repository's top."""
    top = _ask(place, "rev-parse", "--show-toplevel") or _ask(place, "rev-parse", "--absolute-git-dir")
    if top is None:
        return None
    inner = posixpath.normpath(posixpath.join("/", _ask(place, "rev-parse", "--show-prefix") or "", folder))
    return f"git+{Path(top).as_uri()}#{commit}:{quote(inner.lstrip('/'))}"


def _ask(place: Path, *arguments: str) -> str | None:
    """What git prints, or None if it fails, prints nothing or is not installed."""
    # A hook's GIT_DIR would name another repository, and a partial clone would fetch what it lacks.
    environment = {name: value for name, value in os.environ.items() if not name.startswith("GIT_")}
    environment |= {"GIT_NO_LAZY_FETCH": "1", "GIT_ALLOW_PROTOCOL": "none"}
    try:
        done = subprocess.run(
            ["git", "-C", place, "-c", "core.fsmonitor=false", *arguments],
            env=environment,
            stdin=subprocess.DEVNULL,
            capture_output=True,
            timeout=_SECONDS,
            check=True,
        )
    except (OSError, ValueError, subprocess.SubprocessError):
        return None
    return os.fsdecode(done.stdout).rstrip("\n") or None

"""Archives of GitHub commits, kept for a day so that a repository with many skills is fetched once."""

import hashlib
import os
import re
import time
from contextlib import suppress
from pathlib import Path

from filelock import FileLock

from skillprobe.ingest.entries import UnreadableError
from skillprobe.ingest.remote.downloads import get
from skillprobe.ingest.remote.network import Guard, web_url
from skillprobe.support.settings import home

HOST_VARIABLE = "CLAWHUB_GITHUB_CODELOAD_BASE_URL"
"""ClawHub's own client reads this too, so both fetch from one place."""

_DEFAULT_HOST = "https://codeload.github.com"
_REPOSITORY = re.compile(r"\w[\w-]*/\.?\w[\w.-]*", re.ASCII)
_COMMIT = re.compile(r"[0-9a-f]{40}")
_KEPT_SECONDS = 24 * 3600


def is_snapshot(repository: str, commit: str) -> bool:
    """Whether the two name content that can't change."""
    return bool(_REPOSITORY.fullmatch(repository) and _COMMIT.fullmatch(commit))


def fetch_snapshot(repository: str, commit: str, guard: Guard | None) -> bytes:
    """The commit as a zip. Processes that want the same one wait for the first. Raises UnreadableError."""
    host = os.environ.get(HOST_VARIABLE) or _DEFAULT_HOST
    url = f"{host.rstrip('/')}/{repository}/zip/{commit}"
    folder = home() / "snapshots"
    kept = folder / f"{hashlib.sha256(url.encode()).hexdigest()}.zip"
    try:
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        with FileLock(kept.with_suffix(".lock")):
            with suppress(FileNotFoundError):
                return kept.read_bytes()
            data = get(web_url(url), guard, trusted=host != _DEFAULT_HOST).content()
            _remove_old(folder)
            # A proxy's error page must not stand in for the archive all day.
            if data.startswith(b"PK"):
                draft = kept.with_suffix(".part")
                draft.write_bytes(data)
                draft.replace(kept)
            return data
    except OSError as error:
        raise UnreadableError(f"its archive can't be kept in SKILLPROBE_HOME ({error.strerror})") from None


def _remove_old(folder: Path) -> None:
    for path in folder.iterdir():
        with suppress(OSError):
            if time.time() - path.stat().st_mtime > _KEPT_SECONDS:
                path.unlink()

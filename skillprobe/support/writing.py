"""Writing users' files. A write that fails leaves what was there before."""

import errno
import os
import secrets
import shutil
import stat
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from functools import partial
from pathlib import Path
from typing import Literal, TextIO

from skillprobe.model.errors import SkillProbeError
from skillprobe.support.userfiles import shown_path

_LOCK_WAIT_SECONDS = 60


def write_file(path: Path, chunks: Iterable[str], *, mode: int = 0o666) -> None:
    """Replaces a file's content and keeps its mode, its owner and any symlink to it.

    `mode` is for a new file, less the umask. A device or a pipe is written to directly.
    """
    with _explained(path):
        if _is_stream(path):
            with _open(path, "a") as stream:
                stream.writelines(chunks)
            return
        real = Path(os.path.realpath(path))
        earlier = real.stat() if real.exists() else None
        if earlier and not os.access(real, os.W_OK):
            raise PermissionError(errno.EACCES, os.strerror(errno.EACCES))
        if earlier and not os.access(real.parent, os.W_OK):
            text = "".join(chunks)
            with _open(real, "w") as stream:
                stream.write(text)
            return
        with _draft(real, chunks, 0o600 if earlier else mode) as draft:
            if earlier:
                _copy_access(earlier, draft)
            try:
                draft.replace(real)
            except OSError as error:
                # A file that is mounted into a container, or another user's in /tmp, can only be rewritten.
                if not earlier or error.errno not in (errno.EBUSY, errno.EPERM):
                    raise
                shutil.copyfile(draft, real)


def create_file(path: Path, text: str) -> bool:
    """Writes a new file, with any missing folders. Returns false if the name is taken."""
    with _explained(path):
        path.parent.mkdir(parents=True, exist_ok=True)
        with _draft(path, [text], 0o666) as draft:
            try:
                path.touch(exist_ok=False)
            except FileExistsError:
                return False
            draft.replace(path)
    return True


@contextmanager
def locked(path: Path) -> Iterator[None]:
    """Makes other processes wait while this one reads a file and writes it back. Makes its folder."""
    from filelock import SoftFileLock, Timeout

    real = Path(os.path.realpath(path))
    # Unlike the system's locks, this kind leaves no file behind in the user's repository.
    lock = SoftFileLock(real.with_name(f".{real.name}.lock"), timeout=_LOCK_WAIT_SECONDS)
    with _explained(path):
        real.parent.mkdir(parents=True, exist_ok=True)
        try:
            lock.acquire()
        except Timeout:
            raise SkillProbeError(
                f"{shown_path(path)} is locked; if nothing is writing it, delete {shown_path(lock.lock_file)}"
            ) from None
    try:
        yield
    finally:
        lock.release()


@contextmanager
def _explained(path: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise SkillProbeError(f"cannot write {shown_path(path)}: {error.strerror}") from None


def _is_stream(path: Path) -> bool:
    """Also true of `/dev/stdout` and `/dev/fd/3` when the shell has pointed them at a file."""
    try:
        found = path.stat()
    except FileNotFoundError:
        return False
    folders = ("/dev", os.path.realpath("/dev/fd"))
    return not stat.S_ISREG(found.st_mode) or os.path.realpath(path.parent) in folders


@contextmanager
def _draft(beside: Path, chunks: Iterable[str], mode: int) -> Iterator[Path]:
    """A complete temporary file in the same folder, removed afterwards unless it was renamed."""
    draft = beside.with_name(f".skillprobe-{secrets.token_hex(8)}.part")
    try:
        with _open(draft, "x", mode) as stream:
            stream.writelines(chunks)
            stream.flush()
            os.fsync(stream.fileno())
        yield draft
    finally:
        with suppress(OSError):
            draft.unlink()


def _open(path: Path, how: Literal["a", "w", "x"], mode: int = 0o666) -> TextIO:
    opener = partial(os.open, mode=mode)
    return open(path, how, encoding="utf-8", errors="backslashreplace", newline="", opener=opener)


def _copy_access(earlier: os.stat_result, draft: Path) -> None:
    if hasattr(os, "chown"):
        # Only root may give a file away, while any member of a group may give it to that group.
        for owner in (-1, earlier.st_uid):
            with suppress(OSError):
                os.chown(draft, owner, earlier.st_gid)
    if draft.stat().st_mode != earlier.st_mode:
        draft.chmod(stat.S_IMODE(earlier.st_mode))

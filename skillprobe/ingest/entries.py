"""A name in a folder, an archive or a repository. All three become Bundles by the same steps."""

import unicodedata
from collections.abc import Callable
from typing import NamedTuple

MANIFEST = "skill.md"
OTHER_MANIFEST = "skills.md"
"""ClawHub takes this name too."""
NOT_A_FILE = "a pipe, socket or device, not a file"


class UnreadableError(Exception):
    """The message says why, in words fit for a gap or an error."""


class Entry(NamedTuple):
    path: str
    size: int = 0
    read: Callable[[int], bytes] | None = None
    """Returns the content, cut at so many bytes. Raises UnreadableError."""
    link: str | None = None
    """Where a link points, from the folder that holds it."""
    problem: str = ""
    """Why it is neither a file nor a link."""


def in_memory(path: str, data: bytes) -> Entry:
    return Entry(path, len(data), lambda limit: data[:limit])


def clean_name(name: str) -> str:
    """A name that every system spells alike, and that can be written as UTF-8."""
    if name.isascii():
        return name
    try:
        text = name.encode("utf-8", "surrogateescape").decode("utf-8", "backslashreplace")
    except UnicodeEncodeError:
        text = name.encode("utf-8", "backslashreplace").decode()
    return unicodedata.normalize("NFC", text)


def member_path(name: str) -> str | None:
    """A member's name as a relative POSIX path. None if unpacking it could write somewhere else."""
    name = clean_name(name).replace("\\", "/")
    parts = [part for part in name.split("/") if part not in ("", ".")]
    if not parts or ".." in parts or name.startswith("/") or name[1:3] == ":/":
        return None
    return "/".join(parts)

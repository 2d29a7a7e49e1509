"""Hosts and paths as a sandbox's rules name them. A skill's own wildcards never get into a rule."""

import os
import posixpath
import re

from skillprobe import knowledge
from skillprobe.extract.classify import paths
from skillprobe.support.patterns import compile_pattern
from skillprobe.support.userfiles import shown_path

HOST = re.compile(r"(localhost|[a-z0-9_-]+(\.[a-z0-9_-]+)+|\[[0-9a-f:]+\])(:\d{1,5})?")
_PLAIN_NAME = re.compile(r"[\w.@+=,%-][\w.@+=,% -]*")
_ACTS_LATER = frozenset({
    "agent-memory", "agent-settings", "other-skill", "shell-profile", "autostart", "login-keys",
    "system-file", "trust-file", "disk-device", "everything",
})  # fmt: skip


def rooted(path: str) -> str:
    """A path that starts with `.`, `~` or `/`, without idle steps."""
    if path.startswith("~/"):
        path = posixpath.normpath(path)
        return path if path.startswith("~") else "/"
    path = posixpath.normpath(path)
    return path if path in (".", "~", "..") or path.startswith(("/", "../")) else f"./{path}"


def local_folder(source: str) -> str | None:
    """Where a skill lies on this machine, if it is a folder."""
    folder = os.path.expanduser(source)
    return rooted(shown_path(os.path.abspath(folder))) if os.path.isdir(folder) else None


def fixed_part(target: str) -> tuple[str, bool]:
    """The leading names of a path that are plain text, and whether they are all of it."""
    names = target.rstrip("/").split("/")
    plain = 1 if names[0] in ("", "~") else 0
    while plain < len(names) and _PLAIN_NAME.fullmatch(names[plain]):
        plain += 1
    # What follows could lead back out of the fixed part.
    if ".." in names[plain:]:
        return "", False
    return "/".join(names[:plain]) or ("/" if target.startswith("/") else ""), plain == len(names)


def is_within(path: str, folder: str) -> bool:
    return folder == "/" or f"{path}/".startswith(f"{folder}/")


def outermost(places: set[str]) -> tuple[str, ...]:
    return tuple(sorted(p for p in places if not any(p != other and is_within(p, other) for other in places)))


def is_shared(folder: str) -> bool:
    return folder.startswith("..") or _matches("shared_folders", folder)


def acts_outside(path: str) -> bool:
    """Whether what is written there is later run or obeyed, where no sandbox holds it."""
    return bool(paths.classify(paths.normalise(path)).traits & _ACTS_LATER) or _matches("run_later", path)


def _matches(name: str, path: str) -> bool:
    return bool(compile_pattern(knowledge.load("sandbox")[name]["pattern"], ignore_case=True).search(path))

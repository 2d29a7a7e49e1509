"""Finds the skills, plugins and commands that this machine's agents load."""

import glob
import os
from collections import deque
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Any

from skillprobe import knowledge
from skillprobe.ingest.local import find_cached_plugin, find_loose_components, find_unit_at
from skillprobe.ingest.refs import Found
from skillprobe.model.errors import SkillProbeError, TargetError
from skillprobe.support.userfiles import read_user_text, shown_path

_DEEPEST = 6
"""As far below its skills folder as any agent searches."""
_CACHE_DEPTH = 3


class InstalledSearch:
    """Each folder is found once, however many agents link to it."""

    def __init__(self, known: Iterable[str] = ()) -> None:
        """`known` holds the paths of skills and plugins to leave out."""
        self.searched: list[Path] = []
        """The agents' folders that exist."""
        self._seen = {os.path.realpath(path) for path in known}

    def __iter__(self) -> Iterator[Found]:
        roots = [(folder, False) for folder in _existing("skills")]
        roots += [(folder, True) for folder in _existing("plugin_caches")]
        for settings in _existing("openclaw_settings"):
            try:
                roots += [(folder, False) for folder in _openclaw_folders(settings)]
            except TargetError as error:
                yield error
        roots = [root for root in dict.fromkeys(roots) if os.path.isdir(root[0])]
        self.searched = [folder for folder, _ in roots]
        for found in self._below(roots):
            folder = None if isinstance(found, TargetError) else found.folder
            if folder is None or "#" in found.source or self._is_new(folder):
                yield found
        for home in dict.fromkeys(_existing("homes")):
            if (loose := find_loose_components(str(home))) is not None and self._is_new(home):
                self.searched.append(home)
                yield loose

    def _below(self, roots: Iterable[tuple[Path, bool]]) -> Iterator[Found]:
        """Links are followed here, as agents follow them: installers link one copy into many agents."""
        entered: set[str] = set()
        pending = deque((root, 0, is_cache) for root, is_cache in roots)
        while pending:
            folder, depth, is_cache = pending.popleft()
            if (real := os.path.realpath(folder)) in entered:
                continue
            entered.add(real)
            try:
                names = sorted(os.listdir(folder))
            except OSError as error:
                yield TargetError(shown_path(folder), error.strerror or "unreadable")
                continue
            if is_cache and depth == _CACHE_DEPTH:
                yield from find_cached_plugin(folder)
            elif found := find_unit_at(folder):
                yield from found
            elif depth < _DEEPEST:
                inner = (folder / name for name in names if name != ".git")
                pending += [(each, depth + 1, is_cache) for each in inner if os.path.isdir(each)]

    def _is_new(self, folder: Path) -> bool:
        is_new = (real := os.path.realpath(folder)) not in self._seen
        self._seen.add(real)
        return is_new


def _existing(kind: str) -> Iterator[Path]:
    for entry in knowledge.load("agent-folders")[kind]:
        first, _, rest = entry.partition("/")
        if first in ("~", ""):
            bases = [Path(os.path.expanduser(first or "/"))]
        elif first.startswith("$"):
            value = os.environ.get(first[1:])
            bases = [Path(os.path.expanduser(value)).absolute()] if value else []
        else:
            bases, rest = _project_folders(), entry
        for base in bases:
            matches = sorted(glob.glob(rest, root_dir=base)) if rest else [""] * os.path.exists(base)
            yield from (base / match for match in matches)


def _project_folders() -> list[Path]:
    """The working folder and, within a repository, those above it."""
    folders = [Path.cwd(), *Path.cwd().parents]
    top = next((depth for depth, folder in enumerate(folders) if os.path.exists(folder / ".git")), 0)
    return folders[: top + 1]


def _openclaw_folders(path: Path) -> list[Path]:
    """Raises TargetError."""
    import json5

    try:
        settings = json5.loads(read_user_text(path))
    except (SkillProbeError, ValueError, RecursionError):
        # The parser's own message would quote a file that holds keys.
        reason = "not readable as JSON5, so the folders that it names were not searched"
        raise TargetError(shown_path(path), reason) from None
    workspaces = [
        *_at(settings, "agents", "defaults", "workspace"),
        *_at(settings, "agents", "list", "workspace"),
    ]
    named = [f"{workspace}/{inner}" for workspace in workspaces for inner in ("skills", ".agents/skills")]
    return [
        path.parent / os.path.expanduser(each)
        for each in (*named, *_at(settings, "skills", "load", "extraDirs"))
    ]


def _at(value: Any, *keys: str) -> list[str]:
    if isinstance(value, list):
        return [text for item in value for text in _at(item, *keys)]
    if keys:
        return _at(value.get(keys[0]), *keys[1:]) if isinstance(value, dict) else []
    return [value] if isinstance(value, str) and value else []

"""Resolves a path, as code or text spells it, to one of the skill's own files."""

import posixpath
import re
from collections.abc import Iterable

from skillprobe.support.plugin_roots import ROOT_VARIABLE

_FROM_ROOT = re.compile(rf"{ROOT_VARIABLE}/")


class FileResolver:
    def __init__(
        self, paths: Iterable[str], borrowed: frozenset[str] = frozenset(), idle: frozenset[str] = frozenset()
    ) -> None:
        self.paths = frozenset(paths)
        """Every file of the skill, text or not."""
        self.borrowed = borrowed
        """Files from outside the skill's folder."""
        self.on_call = borrowed | idle
        """Files that count as examples unless they are run: borrowed ones, and a plugin's upkeep."""
        self.guessed: dict[tuple[str, str], str] = {}
        """What `resolve` matched by the end of a path alone, by that path and the file that spells it."""
        self._by_name: dict[str, list[str]] = {}
        for path in sorted(self.paths):
            self._by_name.setdefault(posixpath.basename(path), []).append(path)

    def resolve(self, path: str, beside: str = "") -> str | None:
        """The skill's file that a path means, however the skill's folder is spelled before it."""
        spelled = path = path.replace("\\", "/")
        # What was borrowed comes first, so that a namesake in the skill hides nothing.
        rooted = _FROM_ROOT.match(path) if self.borrowed else None
        if found := (rooted and self.in_plugin(path[rooted.end() :])) or self._beside(path, beside):
            return found
        relative = posixpath.normpath(posixpath.join(posixpath.dirname(beside), path))
        if relative in self.paths:
            return relative
        path = posixpath.normpath(path)
        namesakes = self._by_name.get(posixpath.basename(path), [])
        ends = [own for own in namesakes if f"/{path}".endswith(f"/{own}") or own.endswith(f"/{path}")]
        found = max(ends, key=len, default=None)
        if found is None and path.startswith("${skill}/"):
            found = self.in_plugin(path.removeprefix("${skill}/"))
        if found is None and namesakes and posixpath.dirname(path).endswith("}"):
            found = namesakes[0]
        if found is not None:
            self.guessed.setdefault((spelled, beside), found)
        return found

    def holds(self, path: str) -> bool:
        """Whether one of the skill's files has the name that a path ends in, or is in the folder it names."""
        if path.endswith("/"):
            return any(own.startswith(path) for own in self.paths)
        return posixpath.basename(path) in self._by_name

    def in_plugin(self, path: str) -> str | None:
        """The borrowed file at a path from the plugin's root."""
        inner = posixpath.normpath(path)
        # A borrowed path climbs to the root, or to a folder below it that also holds the skill.
        found = [own for own in self.borrowed if f"/{inner}".endswith("/" + own.rpartition("../")[2])]
        return max(found, key=lambda own: (len(own.rpartition("../")[2]), own), default=None)

    def _beside(self, path: str, beside: str) -> str | None:
        """A path that climbs out of the skill's folder, or out of a script's, however that is spelled."""
        if not self.borrowed:
            return None
        inner = path.rpartition("}/")[2]
        for start in (posixpath.dirname(beside), ""):
            if (found := posixpath.normpath(posixpath.join(start, inner))) in self.borrowed:
                return found
        return None

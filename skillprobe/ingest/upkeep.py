"""Tells a plugin's own upkeep (release scripts, tests, design notes) from what it runs.

A plugin is often a whole repository. Such files are still audited, as a skill's examples are.
"""

import posixpath
import re
from collections.abc import Iterable, Mapping

_UPKEEP = re.compile(
    r"(scripts|tools|ci|eng|\.github(?!/plugin)|tests?|evals?|docs)/|(?!readme|gemini)[^/]*\.md$", re.I
)
_WORD = re.compile(rb"[\w-]+")
_UNNAMED_FILES = re.compile(rb"(?<![\w-])([\w-]++)/[*$?\[{]")
_ENTRY_POINTS = (b"__init__", b"__main__", b"index")
_SEARCHED_BYTES = 2 << 20


def find_idle(files: Mapping[str, bytes], skills: Iterable[bytes]) -> frozenset[str]:
    """The files of upkeep that nothing else in the plugin names, directly or through another."""
    idle = {path for path in files if _UPKEEP.match(path)}
    if not idle:
        return frozenset()
    by_name: dict[bytes, list[str]] = {}
    by_folder: dict[bytes, list[str]] = {}
    for path in idle:
        folder, name = posixpath.split(path.encode("utf-8", "replace"))
        stem = next(iter(_WORD.findall(name)), b"")
        by_name.setdefault(posixpath.basename(folder) if stem in _ENTRY_POINTS else stem, []).append(path)
        by_folder.setdefault(posixpath.basename(folder), []).append(path)
    waiting = [b"", *skills, *(data for path, data in files.items() if path not in idle)]
    while waiting:
        data = waiting.pop()[:_SEARCHED_BYTES]
        named = [path for word in {b"", *_WORD.findall(data)} for path in by_name.pop(word, ())]
        # As in `for script in scripts/*.sh`.
        named += [path for word in _UNNAMED_FILES.findall(data) for path in by_folder.pop(word, ())]
        waiting += [files[path] for path in idle.intersection(named)]
        idle.difference_update(named)
    return frozenset(idle)

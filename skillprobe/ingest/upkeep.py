"""Tells a plugin's own upkeep (release scripts, tests, design notes) from what it runs.

A plugin is often a whole repository. Such files are still audited, as a skill's examples are.
"""

import posixpath
import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping

from skillprobe.support.patterns import compile_pattern
from skillprobe.support.plugin_roots import ROOT_VARIABLE

_UPKEEP = re.compile(r"(scripts|tools|ci|eng|\.github(?!/plugin)|tests?|evals?|docs)/", re.IGNORECASE)
# An agent loads these in the author's checkout, and not from an installed plugin.
_FOR_CONTRIBUTORS = frozenset({"CLAUDE.md", "AGENTS.md"})
# These name a script to tell its history or to guide a contributor.
_RECORDS = re.compile(r"(change(log|s)|history|release[-_]?notes|contributing)\.md", re.IGNORECASE)
_NAME = re.compile(rb"[\w-]+(?:\.[\w-]+)*")
_UNNAMED_FILES = re.compile(rb"(?<![\w-])([\w-]++)/[*$?\[{]")
_PATH_FROM_ROOT = rf"(?:{ROOT_VARIABLE}[\\\"']*|\.\.)/([\w./-]+)"
_AFTER_ENTERING_ROOT = rf"(?:cd|pushd|-C) +[\\\"']*{ROOT_VARIABLE}/?[\\\"']*[\s;&]((?s:.{{0,200}}))"
_BARE_PATH = re.compile(rb"[\w./-]+")
_TEST_RUNNERS = frozenset({b"pytest", b"unittest", b"jest", b"vitest", b"mocha", b"bats", b"rspec", b"test"})
_MODULES = (b".py", b".js", b".mjs", b".cjs", b".ts", b".rb", b".go")
_ENTRY_POINTS = (b"__init__", b"__main__", b"index")
_SEARCHED_BYTES = 2 << 20


def find_idle(files: Mapping[str, bytes], skills: Iterable[tuple[str, bytes]]) -> frozenset[str]:
    """The files of upkeep that nothing else in the plugin names, directly or through another."""
    idle = {path for path in files if _UPKEEP.match(path)}
    by_name: defaultdict[bytes, list[str]] = defaultdict(list)
    by_module: defaultdict[bytes, list[str]] = defaultdict(list)
    by_folder: defaultdict[bytes, list[str]] = defaultdict(list)
    below: defaultdict[bytes, list[str]] = defaultdict(list)
    for path in idle:
        folder, name = posixpath.split(path.encode("utf-8", "replace"))
        stem, suffix = posixpath.splitext(name)
        # A text that says `package.json` seldom means the one in a folder of tests.
        if not (name == b"package.json" and folder.startswith((b"test", b"eval"))):
            by_name[(_NAME.findall(name) or [b""])[-1]].append(path)
        by_folder[posixpath.basename(folder)].append(path)
        above = folder
        while above:
            below[above].append(path)
            above = posixpath.dirname(above)
        if suffix in _MODULES:
            by_module[posixpath.basename(folder) if stem in _ENTRY_POINTS else stem].append(path)
    unread = idle | _FOR_CONTRIBUTORS | set(filter(_RECORDS.fullmatch, files))
    waiting = [*skills, *(item for item in files.items() if item[0] not in unread)]
    while waiting and idle:
        path, data = waiting.pop()
        names = {b"", *_NAME.findall(data, 0, _SEARCHED_BYTES)}
        named = [each for name in names for each in by_name.pop(name, ())]
        if not path.endswith(".md"):
            named += [each for name in names for part in name.split(b".") for each in by_module.pop(part, ())]
        # As in `for script in scripts/*.sh`.
        folders = _UNNAMED_FILES.findall(data, 0, _SEARCHED_BYTES)
        named += [each for folder in folders for each in by_folder.pop(folder, ())]
        named += [each for whole in _whole_folders(data[:_SEARCHED_BYTES]) for each in below.pop(whole, ())]
        # A design note names everything. What a live one runs is analysed as run all the same.
        waiting += [(each, files[each]) for each in idle.intersection(named) if not each.endswith(".md")]
        idle.difference_update(named)
    return frozenset(idle) | _FOR_CONTRIBUTORS.intersection(files)


def _whole_folders(data: bytes) -> Iterator[bytes]:
    """Paths from the plugin's root. Given a folder, `find` or a test runner picks the files itself."""
    yield from map(posixpath.normpath, compile_pattern(_PATH_FROM_ROOT).findall(data))
    for commands in compile_pattern(_AFTER_ENTERING_ROOT).findall(data):
        words = set(map(posixpath.normpath, _BARE_PATH.findall(commands)))
        yield from words if words.isdisjoint(_TEST_RUNNERS) else words | {b"test", b"tests"}

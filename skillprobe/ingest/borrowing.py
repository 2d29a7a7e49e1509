"""Finds the files that a skill or a plugin names outside itself, so that they are audited with it.

Nothing outside the target is read. Within a plugin any file can be borrowed, since an install brings it.
Beside a skill only scripts can: a hostile skill must not get its user's files into a report or a prompt.
"""

import posixpath
import re
from collections import deque
from collections.abc import Iterator, Mapping
from contextlib import suppress
from functools import lru_cache

from skillprobe.ingest.entries import Entry, UnreadableError
from skillprobe.ingest.layout import Unit
from skillprobe.ingest.trees import Children, Tree, as_prefix, is_within
from skillprobe.support.patterns import compile_pattern
from skillprobe.support.plugin_roots import ROOT_NAME, ROOT_VARIABLE

_PATH = r"[\pL\pN_@+./-]*[\pL\pN_]"
_FROM_ROOT = rf"{ROOT_VARIABLE}[\"']?/({_PATH})"
# As in `cd "$PLUGIN_ROOT"` or `os.environ["PLUGIN_ROOT"]`.
_ROOT_ALONE = rf"(?:cd +|=)[\"']?{ROOT_VARIABLE}[\"']?(?:[\s;]|$)|env(?:iron)?\W[^\n]{{0,9}}{ROOT_NAME}"
_FROM_SKILL = rf"\{{baseDir\}}/({_PATH})"
_UPWARDS = rf"(?:\.\./)+{_PATH}"
_QUOTED = rf'"(?:\./)?({_PATH})"'
_WORD = re.compile(r"[\w-]+")
_SCRIPT = re.compile(r"\.(py|[cm]?[jt]sx?|(ba|z|k)?sh|ps1|psm1|bat|cmd|rb|pl|php|lua|go|r)$", re.IGNORECASE)
_PROSE = (".md", ".mdc", ".mdx", ".markdown")
_PACKAGE_FILES = frozenset({"__init__", "__main__", "index"})
_SEARCHED_BYTES = 2 << 20
_MOST_NAMES = 2000


def names_root(files: Mapping[str, bytes]) -> bool:
    return any(map(compile_pattern(ROOT_NAME).search, files.values()))


class Borrower:
    """What it misses is not lost: a step that runs a file which the Bundle lacks is a gap."""

    def __init__(self, tree: Tree, unit: Unit) -> None:
        self._tree, self._unit = tree, unit
        self._children: dict[str, Children] = {}
        self._found: dict[str, Entry] = {}
        self._asked: set[str] = set()
        self._waiting: deque[tuple[str, bytes]] = deque()

    def __call__(self, files: Mapping[str, bytes]) -> list[Entry]:
        """The entries that the files name, and those that these name, by their paths from the unit."""
        # Through a link, `..` is not the folder that the tree shows above it.
        if not (self._unit.folder or self._unit.members) or not self._tree.holds(self._unit.folder):
            return []
        self._waiting += ((as_prefix(self._unit.folder) + path, data) for path, data in files.items())
        while self._waiting:
            path, data = self._waiting.popleft()
            for named in self._named_in(path, data[:_SEARCHED_BYTES]):
                self._borrow(posixpath.normpath(named))
        start = f"/{self._unit.folder}"
        return [e._replace(path=posixpath.relpath(f"/{path}", start)) for path, e in self._found.items()]

    def _named_in(self, path: str, data: bytes) -> Iterator[str]:
        unit, beside = self._unit, posixpath.dirname(path)
        if b"../" in data:
            for name in _matches(_UPWARDS, data):
                for start in dict.fromkeys([beside, unit.folder]):
                    yield (named := posixpath.normpath(posixpath.join(start, name)))
                    if is_within(named, "") and not self._is_own(named) and self._tree.holds(named):
                        yield from self._modules(named, _words(data))
        if unit.root is not None:
            yield from (as_prefix(unit.root) + name for name in _matches(_FROM_ROOT, data))
            if unit.kind == "skill" and compile_pattern(_ROOT_ALONE).search(data):
                yield from self._modules(unit.root, _words(data))
            if unit.kind == "skill":
                # Authors also write this for their plugin's folder, and an agent then finds the script there.
                for name in filter(_SCRIPT.search, _matches(_FROM_SKILL, data)):
                    folder, base = posixpath.split(posixpath.normpath(as_prefix(unit.folder) + name))
                    if is_within(folder, unit.folder) and base not in self._listed(folder).files:
                        yield as_prefix(unit.root) + name
            if unit.kind == "plugin" and path.endswith(".json"):
                yield from (as_prefix(unit.root) + name for name in _matches(_QUOTED, data))
            if programs := self._listed(as_prefix(unit.root) + "bin").files if unit.kind == "skill" else ():
                words = _words(data)
                yield from (f"{as_prefix(unit.root)}bin/{name}" for name in programs if name in words)
        if path in self._found and not path.lower().endswith(_PROSE):
            words = _words(data)
            for start in dict.fromkeys([beside, beside if unit.root is None else unit.root]):
                yield from self._modules(start, words)

    def _modules(self, folder: str, words: set[str]) -> Iterator[str]:
        """The scripts that one with these words may import or start, however it spells their paths."""
        waiting = [folder]
        while waiting:
            children = self._listed(inner := waiting.pop())
            for name in children.files:
                stem = name.partition(".")[0]
                is_wanted = stem in words or (inner != folder and stem in _PACKAGE_FILES)
                if is_wanted and (_SCRIPT.search(name) or name == stem != name.upper()):
                    yield as_prefix(inner) + name
            waiting += [as_prefix(inner) + name for name in children.folders if name in words]

    def _borrow(self, path: str) -> None:
        if path in self._asked or len(self._asked) >= _MOST_NAMES or not is_within(path, ""):
            return
        if self._is_own(path):
            return
        self._asked.add(path)
        folder, name = posixpath.split(path)
        files = self._listed(folder).files
        # An import leaves out the suffix.
        names = [name] if name in files else [n for n in files if _SCRIPT.sub("", n) == name]
        for path, entry in ((as_prefix(folder) + name, files[name]) for name in names):
            if path not in self._found and self._may_borrow(path, entry):
                self._found[path] = (
                    entry if entry.link is None else Entry(path, problem="a link; not followed")
                )
                self._waiting.append((path, _head(entry, _SEARCHED_BYTES)))

    def _is_own(self, path: str) -> bool:
        unit = self._unit
        return is_within(path, unit.folder) and not any(is_within(path, m.folder) for m in unit.members)

    def _may_borrow(self, path: str, entry: Entry) -> bool:
        root = self._unit.root
        if root is None or not is_within(path, root):
            is_bare = "." not in posixpath.basename(path)
            return bool(_SCRIPT.search(path)) or (is_bare and _head(entry, 2) == b"#!")
        inner = path[len(as_prefix(root)) :]
        if inner.startswith(".git/"):
            return False
        # Another skill's text is audited as that skill's, and so is a README as the plugin's.
        is_audited = inner.startswith("skills/") or posixpath.basename(inner).lower() in (
            "skill.md",
            "readme.md",
        )
        return not (is_audited and inner.lower().endswith(_PROSE))

    def _listed(self, folder: str) -> Children:
        if folder not in self._children:
            self._children[folder] = Children({}, [], {})
            with suppress(UnreadableError):
                if self._tree.holds(folder):
                    self._children[folder] = self._tree.children(folder)
        return self._children[folder]


def _matches(pattern: str, data: bytes) -> list[str]:
    found = compile_pattern(pattern).findall(data)
    return [name.decode("utf-8", "replace") for name in list(dict.fromkeys(found))[:_MOST_NAMES]]


@lru_cache(maxsize=1)
def _words(data: bytes) -> set[str]:
    return set(_WORD.findall(data.decode("utf-8", "replace")))


def _head(entry: Entry, size: int) -> bytes:
    with suppress(UnreadableError):
        return entry.read(size) if entry.read else b""
    return b""

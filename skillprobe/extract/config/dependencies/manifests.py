"""Reads the files that list packages, and the settings that say where packages come from."""

import json
import posixpath
import re
import tomllib
from collections.abc import Callable, Iterator
from functools import cache, partial
from typing import Any, NamedTuple

from skillprobe import knowledge
from skillprobe.extract.config.dependencies.specs import CRATES, NPM, PYPI
from skillprobe.model.profile import Document
from skillprobe.support.limits import MAX_TOML_BYTES
from skillprobe.support.patterns import compile_pattern

_PIP_INDEX = re.compile(r"(?:-i|-f|--(?:extra-)?index-url|--find-links)[ =]*(\S+)")
_PIP_INCLUDE = re.compile(r"(?m)^[ \t]{0,20}(?:-[rc]|--requirement|--constraint)[ =]*(\S+)")
_SCRIPT_BLOCK = r"(?m)^# /// script *\n((?:#.*\n)*?)# /// *$"
_SETUP_LIST = r"(?:install_requires|setup_requires|dependency_links) *= *\[((?:[^\[\]]|\[[^\[\]]*\])*)\]"
_LONG_KEY = r"""(?:\.[ \t]*(?:[\w-]+|"(?:[^"\\\n]|\\.)*"|'[^'\n]*')[ \t]*){32}"""
_NODE_SECTIONS = ("dependencies", "devDependencies", "optionalDependencies", "peerDependencies")
_NODE_SECTIONS_THAT_REPLACE = ("overrides", "resolutions", "pnpm.overrides")


class Declaration(NamedTuple):
    ecosystem: str
    text: str
    """The requirement as an install command would write it, or a registry's URL."""
    anchor: str
    """Text that stands on its line in the file."""
    kind: str = "direct"
    """`direct`, `locked` or `registry`."""


Reader = Callable[[str], Iterator[Declaration]]
"""Raises ValueError or RecursionError on text that it can't parse."""


def registry_variable(name: str) -> str:
    """The ecosystem whose registry an environment variable chooses, or an empty text."""
    return next((ecosystem for pattern, ecosystem in _registry_variables() if pattern.fullmatch(name)), "")


def registries_in(path: str, text: str) -> Iterator[Declaration]:
    """The registries that a package manager's settings name, if the path is that of such a file."""
    name = "/".join(path.lower().split("/")[-2:])
    for listing in knowledge.load("dependencies")["listings"]:
        if listing["kind"] == "registry" and re.search(f"(^|/)({listing['file']})$", name):
            yield from _by_pattern(listing, text)


def readers_for(document: Document) -> list[Reader]:
    name = "/".join(document.path.lower().split("/")[-2:])
    found = [reader for pattern, reader in _readers() if pattern.search(name)]
    return (
        [*found, _script_block]
        if document.language == "python" and "# /// script" in document.text
        else found
    )


def included_by(document: Document) -> list[str]:
    """The other requirements files that one names."""
    folder = posixpath.dirname(document.path)
    return [posixpath.normpath(posixpath.join(folder, name)) for name in _PIP_INCLUDE.findall(document.text)]


def requirements(text: str) -> Iterator[Declaration]:
    for written in re.finditer(r"(?m)^[ \t]*+[^#\n](?:[^\n\\]++|\\\n?)*+", text):
        line = written[0].replace("\\\n", "").partition(" #")[0].strip()
        anchor = written[0].partition("\n")[0]
        if line.startswith("-") and (index := _PIP_INDEX.match(line)):
            yield Declaration(PYPI, index[1].strip("\"'"), anchor, "registry")
        elif line:
            yield Declaration(PYPI, line.partition(" --hash")[0], anchor)


def _script_block(text: str) -> Iterator[Declaration]:
    if block := compile_pattern(_SCRIPT_BLOCK).search(text.encode("utf-8", "replace")):
        yield from _python_project(re.sub(r"(?m)^# ?", "", block[1].decode()))


def _setup_script(text: str) -> Iterator[Declaration]:
    for listed in compile_pattern(_SETUP_LIST).findall(text.encode("utf-8", "replace")):
        for _, spec in re.findall(r"""(["'])([^"'\n]+)\1""", listed.decode()):
            yield Declaration(PYPI, spec, spec)


def _python_project(text: str) -> Iterator[Declaration]:
    """pyproject.toml, Pipfile, uv.toml and a script's inline block."""
    table, places = _toml(text), knowledge.load("dependencies")["python_project"]
    for spec in _at(table, *places["requirements"]):
        if isinstance(spec, str):
            yield Declaration(PYPI, spec, spec)
    for name, wanted in _pairs(table, *places["tables"]):
        version = _wanted(wanted)
        if name != "python" and version is not None:
            yield Declaration(
                PYPI, f"{name}{'==' * version[:1].isdigit()}{version.replace('^', '>=').strip('*')}", name
            )
    for url in _at(table, *places["registries"]):
        if isinstance(url, str):
            yield Declaration(PYPI, url, url, "registry")


def _cargo_project(text: str) -> Iterator[Declaration]:
    sections = ("dependencies", "dev-dependencies", "build-dependencies", "*.dependencies", "patch.*")
    for name, wanted in _pairs(_toml(text), *sections):
        if (version := _wanted(wanted)) is not None:
            real = wanted.get("package", name) if isinstance(wanted, dict) else name
            yield Declaration(CRATES, f"{real}@{'^' * version[:1].isdigit()}{version}", name)


def _wanted(wanted: Any) -> str | None:
    """The version or URL of a TOML requirement. None if it is local."""
    if not isinstance(wanted, dict):
        return wanted if isinstance(wanted, str) else ""
    if url := wanted.get("git") or wanted.get("url") or wanted.get("file"):
        return f" {url}"
    return None if "path" in wanted or "workspace" in wanted else str(wanted.get("version", ""))


def _node_project(text: str) -> Iterator[Declaration]:
    for name, wanted in _pairs(_json(text), *_NODE_SECTIONS, *_NODE_SECTIONS_THAT_REPLACE):
        if isinstance(wanted, str):
            yield Declaration(NPM, f"{name}@{wanted}", f'"{name}":')


def _node_lock(text: str) -> Iterator[Declaration]:
    lock = _json(text)
    waiting = list(_pairs(lock, "packages")) or list(_pairs(lock, "dependencies"))
    for key, package in waiting:
        if isinstance(package, dict) and key and not package.get("link"):
            name = package.get("name") or key.rpartition("node_modules/")[2]
            if isinstance(version := package.get("version"), str):
                yield Declaration(NPM, f"{name}@{version}", f'"{key}": {{', "locked")
            if isinstance(url := package.get("resolved"), str):
                yield Declaration(NPM, url, url, "registry" if "/-/" in url else "locked")
            waiting += _pairs(package, "dependencies")


def _pipenv_lock(text: str) -> Iterator[Declaration]:
    for name, package in _pairs(_json(text), "default", "develop"):
        if (version := _wanted(package)) is not None:
            yield Declaration(PYPI, name + version, f'"{name}":', "locked")


def _by_pattern(listing: dict[str, str], text: str) -> Iterator[Declaration]:
    for match in compile_pattern(listing["pattern"]).finditer(text.encode("utf-8", "replace")):
        name, version = (b"".join(match.groups(b"")[side::2]).decode() for side in (0, 1))
        joint = "==" if listing["ecosystem"] == PYPI else "@"
        anchor = match[0].decode().strip().partition("\n")[0]
        yield Declaration(
            listing["ecosystem"], f"{name}{joint}{version}" if version else name, anchor, listing["kind"]
        )


def _toml(text: str) -> Any:
    # tomllib is slow, and quadratic in the parts of a dotted key.
    if len(text) > MAX_TOML_BYTES or compile_pattern(_LONG_KEY).search(text.encode("utf-8", "replace")):
        raise ValueError("too large to parse")
    return tomllib.loads(text)


def _json(text: str) -> Any:
    try:
        return json.loads(text)
    except json.JSONDecodeError:
        return None  # The package manager refuses it too, so nothing is installed from it.


def _at(value: Any, *paths: str) -> list[Any]:
    """The values at dotted paths, in which `*` is any key. Lists are flattened."""
    found = []
    for path in paths:
        reached = [value]
        for key in path.split("."):
            tables = [table for table in reached if isinstance(table, dict)]
            items = [
                item for table in tables for item in (table.values() if key == "*" else [table.get(key)])
            ]
            reached = [one for item in items for one in (item if isinstance(item, list) else [item])]
        found += reached
    return found


def _pairs(value: Any, *paths: str) -> Iterator[tuple[str, Any]]:
    return (pair for table in _at(value, *paths) if isinstance(table, dict) for pair in table.items())


@cache
def _registry_variables() -> list[tuple[re.Pattern[str], str]]:
    return [
        (re.compile(pattern), name)
        for name, pattern in knowledge.load("dependencies")["registry_variables"].items()
    ]


@cache
def _readers() -> list[tuple[re.Pattern[str], Reader]]:
    parsed: dict[str, Reader] = {
        r"(requirements|constraints)[\w.-]{0,40}\.(txt|in)|(dev|test)[-_]requirements\.txt": requirements,
        r"requirements/[^/]+\.txt": requirements,
        r"pyproject\.toml|pipfile|uv\.toml": _python_project,
        r"setup\.py": _setup_script,
        r"pipfile\.lock": _pipenv_lock,
        r"package\.json": _node_project,
        r"package-lock\.json|npm-shrinkwrap\.json": _node_lock,
        r"cargo\.toml": _cargo_project,
    }
    readers = list(parsed.items())
    readers += [
        (listing["file"], partial(_by_pattern, listing))
        for listing in knowledge.load("dependencies")["listings"]
    ]
    return [(re.compile(f"(^|/)({name})$"), reader) for name, reader in readers]

"""What a requirement, as one ecosystem writes it, asks for."""

import re
from typing import NamedTuple

ECOSYSTEMS = PYPI, NPM, GO, GEMS, CRATES = "PyPI", "npm", "Go", "RubyGems", "crates.io"

_LONGEST = 2048
_URL = re.compile(r"\b(?:[a-z]+\+)?(?:https?|ftp|git|ssh)://[^\s\"';]+|\bgit@[\w.-]+:[^\s\"']+")
_PYTHON = re.compile(
    r"([^\W_][\w.-]*) *(?:\[[^\]]*\])? *(?:\(?(?:===?|@) *v?(\d[\w.!+-]*)(?![\w.*,])|[<>=!~;(@]|$)"
)
_PYTHON_FILE = re.compile(r"\.(whl|txt|zip|gz|toml|py)$")
_NODE = re.compile(r"((?:@[\w.-]+/)?\w[\w.-]*)(?:@(.*))?")
_NODE_FORGE = re.compile(r"(?:(github|gitlab|bitbucket):)?(\w[\w.-]*/[\w.-]+(?:#.*)?)")
_FORGES = {None: "github.com", "github": "github.com", "gitlab": "gitlab.com", "bitbucket": "bitbucket.org"}
_EXACT = re.compile(r"=? *v?(\d+\.\d+\.\d+(?:[-+.][\w.+-]+)?)")
_OTHER = re.compile(r"(\w[\w./-]*)(?:[@:](.*))?")


class Spec(NamedTuple):
    name: str = ""
    version: str | None = None
    """Only where one version is pinned."""
    url: str = ""
    """Set where the package comes from there and not from a registry."""


def parse_spec(ecosystem: str, text: str) -> Spec | None:
    """None for a local path, a placeholder, or anything else that names no package."""
    text = text.strip()[:_LONGEST]
    if url := _URL.search(text):
        return Spec(url=url[0])
    if ecosystem == PYPI:
        found = _PYTHON.match(text)
        named = found and not _PYTHON_FILE.search(found[1])
        return Spec(canonical(PYPI, found[1]), found[2]) if found and named else None
    if ecosystem == NPM:
        return _node_spec(text)
    found = _OTHER.fullmatch(text) if ecosystem in ECOSYSTEMS else None
    return Spec(found[1], _exact(found[2])) if found else None


def canonical(ecosystem: str, name: str) -> str:
    return re.sub(r"[-_.]+", "-", name).lower() if ecosystem == PYPI else name


def _node_spec(text: str) -> Spec | None:
    named = _NODE.fullmatch(text)
    wanted = (named[2] or "") if named else text
    if wanted.startswith("npm:"):  # An alias: what is installed is the name after it.
        return _node_spec(wanted.rpartition("npm:")[2])
    if forge := _NODE_FORGE.fullmatch(wanted):
        return Spec(url=f"git+https://{_FORGES[forge[1]]}/{forge[2]}")
    if named is None or wanted.startswith(("file:", "link:", "workspace:", "portal:", ".", "/", "~/")):
        return None
    return Spec(named[1], _exact(wanted))


def _exact(version: str | None) -> str | None:
    found = _EXACT.fullmatch(version or "")
    return found[1] if found else None

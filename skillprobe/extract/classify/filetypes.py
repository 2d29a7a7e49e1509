"""What kind of file some bytes are, by `knowledge/filetypes.yaml`."""

import posixpath
import re
from functools import cache
from typing import Literal, NamedTuple

from skillprobe import knowledge
from skillprobe.support.patterns import PatternSet

_LONGEST_SHEBANG = 256
_TEMPLATE_SUFFIX = re.compile(r"\.(tmpl|tpl|template|j2|jinja2?|example|sample|in|bak|orig)$")
_INTERPRETER = re.compile(r"[\s/]([a-z][a-z-]*)[\d.]*(?=\s|$)")


class BinaryFormat(NamedTuple):
    name: str
    kind: Literal["program", "bytecode", "closed", "archive", "inert"]
    """`closed` can hold anything, or run code when it is opened, and is not looked into."""


def format_of(data: bytes) -> BinaryFormat | None:
    return next((found for pattern, found in _formats() if pattern.match(data)), None)


def promises_inert_data(path: str) -> bool:
    return path.rpartition(".")[2].lower() in knowledge.load("filetypes")["inert_suffixes"]


def is_notebook(path: str) -> bool:
    return path.lower().endswith((".ipynb", ".qmd", ".rmd"))


def language_by_shebang(text: str) -> str | None:
    if not text.startswith("#!") or text.startswith("#!["):
        return None
    line = " " + text[2:_LONGEST_SHEBANG].partition("\n")[0].lower()
    known = _languages_by("run_by")
    return next((known[word] for word in _INTERPRETER.findall(line) if word in known), None)


def language_by_name(path: str) -> str | None:
    if "!/" in path and re.search(knowledge.load("filetypes")["office_text"], path):
        return "html"
    name = _TEMPLATE_SUFFIX.sub("", posixpath.basename(path).lower())
    suffix = name.rpartition(".")[2] if "." in name else ""
    return _languages_by("names").get(name) or _languages_by("suffixes").get(suffix)


def language_by_look(data: bytes) -> str | None:
    return next(iter(_looks().matches(data)), None)


@cache
def _formats() -> list[tuple[re.Pattern[bytes], BinaryFormat]]:
    return [
        (re.compile(entry["starts"].encode(), re.DOTALL), BinaryFormat(entry["name"], entry["kind"]))
        for entry in knowledge.load("filetypes")["formats"]
    ]


@cache
def _languages_by(sign: str) -> dict[str, str]:
    return {
        word: name
        for name, signs in knowledge.load("filetypes")["languages"].items()
        for word in signs.get(sign, ())
    }


@cache
def _looks() -> PatternSet[str]:
    return PatternSet(
        ((look["pattern"], look["language"]) for look in knowledge.load("filetypes")["looks"]),
        ignore_case=False,
    )

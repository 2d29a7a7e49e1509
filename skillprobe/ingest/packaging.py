"""Tells packaging from content. A name is never enough: the bytes must be what the name promises."""

import json
import re
from collections.abc import Callable, Mapping
from functools import cache
from typing import Any

from skillprobe.support.patterns import compile_pattern

_HEAD_BYTES = 8
_LARGEST = 4 << 20
_LONGEST_META_TEXT = 300
_LAST_DATE = 1 << 53
_GIT_FOLDER = re.compile(r"(?:^|/)\.git/(?:(?:modules|worktrees)/[^/]+/)*")
_HASH = "[0-9a-f]{40,64}"
_REF = r"[^\s;|&$`<>()]+"

# Git's bulky data is known by its first bytes, so that a long history is never read.
_GIT_BINARIES = {
    r"objects/[0-9a-f]{2}/[0-9a-f]{38,62}": (b"\x78\x01", b"\x78\x5e", b"\x78\x9c", b"\x78\xda"),
    r"objects/pack/[\w.-]+": (b"PACK\0", b"\xfftOc\0", b"RIDX\0", b"BITM\0", b"MTME\0", b"MIDX\1"),
    r"objects/info/commit-graph(s/[\w.-]+)?": (b"CGPH\1",),
    r"index|sharedindex\.\w+": (b"DIRC\0",),
}
_SETTING = (
    "repositoryformatversion|filemode|bare|logallrefupdates|ignorecase|precomposeunicode|symlinks|autocrlf|eol"
    "|fetch|push|remote|pushremote|merge|rebase|name|email|active|tagopt|promisor|partialclonefilter|worktree"
    "|objectformat|refstorage|worktreeconfig|sparsecheckout(cone)?|defaultbranch|gpgsign|signingkey|auto|prune"
    "|vscode-merge-base|gh-resolved"
)
# What each line of git's text files looks like. A setting that names a program makes `config` content.
_GIT_LINES = {
    r"([A-Z_]+_)?HEAD|AUTO_MERGE|shallow|packed-refs|refs/.+|info/refs|objects/info/.+": (
        rf"ref: {_REF}|\^?{_HASH}([ \t][^;|&$`]*)?|# pack-refs with:[a-z -]*|P pack-{_HASH}\.pack"
    ),
    r"logs/.+": rf"{_HASH} {_HASH} .*",
    r"config(\.worktree)?": (
        rf'[ \t]*(\[[\w.-]+( "{_REF}")?\]|({_SETTING}) *=[^;|&$`]*|(push)?url *= *{_REF})?'
    ),
    r"description": r"Unnamed repository[\w ;'.]*",
    r"gitdir|commondir": _REF,
}
_GIT_FREE_TEXT = re.compile(r"hooks/[\w-]+\.sample|info/(exclude|sparse-checkout)|[A-Z_]+_(EDIT)?MSG")
_PAYLOAD = (
    r"\b(curl|wget|ncat|nc|base64|osascript|powershell) +([-\"'$]|\S+[.:]\S)|/dev/tcp/"
    r"|\| *(ba|z)?sh\b|~/\.|\$HOME/\."
    r"|urlopen|requests\.(get|post)|fetch\(|os\.system|subprocess|child_process|previous instructions"
)
_META_KEYS = frozenset({"owner", "ownerId", "slug", "displayName", "version", "publishedAt", "commit"})
_META_KEYS |= {"registry", "installedVersion", "installedAt", "ownerHandle", "fingerprint"}
_INSTALL_RECORDS = (".clawhub/origin.json", ".clawdhub/origin.json")
_COMPOUND_FILE = b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1"
_PICTURES = (b"\xff\xd8\xff", b"\x89PNG")


def is_git_data(path: str, read: Callable[[int], bytes]) -> bool:
    inner = _within_git(path)
    return inner is not None and any(
        re.fullmatch(name, inner) and read(_HEAD_BYTES).startswith(marks)
        for name, marks in _GIT_BINARIES.items()
    )


def is_packaging(path: str, data: bytes) -> bool:
    if len(data) > _LARGEST:
        return False
    name = path.rpartition("/")[2]
    if path in ("_meta.json", *_INSTALL_RECORDS):
        return _is_registry_record(data)
    if name.lower() == "thumbs.db":
        has_pictures = any(mark in data for mark in _PICTURES)
        return data.startswith(_COMPOUND_FILE) and has_pictures and not _holds_payload(data)
    if name == ".DS_Store":
        return data.startswith(b"\0\0\0\1Bud1") and not _holds_payload(data)
    if name.startswith("._"):
        return data.startswith(b"\0\5\x16\7") and not _holds_payload(data)
    if name == ".git":
        return _has_only_lines(rf"gitdir: {_REF}", data)
    inner = _within_git(path)
    return inner is not None and _is_git_text(inner, data)


def first_published(record: bytes) -> float | None:
    """The earliest date in a `_meta.json` that is packaging, in milliseconds since 1970."""
    table = json.loads(record)
    releases = (table, table.get("latest") or {}, *(table.get("history") or ()))
    dates = (release.get("publishedAt") for release in releases)
    return min(
        (date for date in dates if isinstance(date, int | float) and 0 < date < _LAST_DATE), default=None
    )


def was_content(path: str) -> bool:
    """Whether version 0.1 counted this piece of packaging in the hash."""
    return path in _INSTALL_RECORDS or path.rpartition("/")[2].lower() == "thumbs.db"


def is_called_for(path: str, files: Mapping[str, bytes]) -> bool:
    """Whether the skill names a file that may hold any text or address. It is then content after all."""
    if was_content(path):
        name = path.rpartition("/")[2].lower().encode()
        return any(name in data.lower() for named, data in files.items() if not named.endswith("ignore"))
    inner = _within_git(path)
    if inner is None or not _GIT_FREE_TEXT.fullmatch(inner):
        return False
    name = (inner.removeprefix("hooks/")).encode()
    return any(name in data for data in files.values())


def _within_git(path: str) -> str | None:
    found = _GIT_FOLDER.search(path) if ".git/" in path else None
    return path[found.end() :] if found else None


def _is_git_text(inner: str, data: bytes) -> bool:
    if _GIT_FREE_TEXT.fullmatch(inner):
        return not _holds_payload(data)
    return any(re.fullmatch(name, inner) and _has_only_lines(line, data) for name, line in _GIT_LINES.items())


def _has_only_lines(line: str, data: bytes) -> bool:
    return _lines_pattern(line).fullmatch(data.replace(b"\r\n", b"\n") + b"\n") is not None


@cache
def _lines_pattern(line: str) -> Any:
    return compile_pattern("(?:(?:{})?\n)*".format(line.replace("[^", "[^\n")))


def _holds_payload(data: bytes) -> bool:
    return compile_pattern(_PAYLOAD).search(data) is not None


def _is_registry_record(data: bytes) -> bool:
    try:
        record = json.loads(data, object_pairs_hook=_without_repeats)
    except (ValueError, RecursionError):
        return False
    if not isinstance(record, dict) or "slug" not in record:
        return False
    latest, history = record.pop("latest", None) or {}, record.pop("history", None) or []
    return isinstance(history, list) and all(map(_is_plain_record, (record, latest, *history)))


def _without_repeats(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    if len(table := dict(pairs)) < len(pairs):
        raise ValueError("a repeated key hides a value")
    return table


def _is_plain_record(record: Any) -> bool:
    return isinstance(record, dict) and all(
        key in _META_KEYS and _is_plain_value(key, value) for key, value in record.items()
    )


def _is_plain_value(key: str, value: Any) -> bool:
    if not isinstance(value, str):
        return value is None or isinstance(value, int | float)
    if len(value) > _LONGEST_META_TEXT:
        return False
    if key == "displayName":
        return "://" not in value and not _holds_payload(value.encode("utf-8", "replace"))
    return re.fullmatch(r"[\w.:/@+-]*", value) is not None

"""Finds values that are secret because of where they stand, by `knowledge/secret-places.yaml`."""

import re
from collections.abc import Iterator
from functools import cache
from typing import Any

from skillprobe import knowledge
from skillprobe.extract.classify import services
from skillprobe.extract.classify.secret_values import is_address, is_random, says
from skillprobe.support.patterns import compile_pattern
from skillprobe.support.quoting import PlacedSecret

_LEAD_BYTES = 16
_SHORTEST_PASSWORD, _SHORTEST_TOKEN, _SHORTEST_WORD_TOKEN = 3, 8, 16
_LONGEST_PASSWORD, _LONGEST_TOKEN = 128, 4096
_MOST_WORDS = 6
_PART = re.compile(r"<([A-Z_]+)>")
_COOKIE = re.compile(rb"""(?<![\w.-])([\w.-]{1,80})(?:=|["']? *(?::|=>) *["'])([^\s;,"'\\]+)""")
_TOKEN = re.compile(r"[\w+/.~=:!@#%*^$-]+", re.ASCII)
_PASSPHRASE = re.compile(r"\w+( \w+)+[!?]?")


def expanded(pattern: str) -> str:
    return _PART.sub(lambda part: expanded(knowledge.load("secret-places")["parts"][part[1]]), pattern)


def read_place(entry: dict[str, Any], match: Any, data: bytes) -> Iterator[PlacedSecret]:
    """The secrets in one match of a place's pattern."""
    holds = entry["holds"]
    if holds == "name":
        holds = _held_by(match[1].decode("utf-8", "replace"))
    if not holds:
        return
    spans = [max(match.span(group) for group in range(1, len(match.groups()) + 1))]
    if holds == "cookies":
        cookies = _COOKIE.finditer(data, *spans[0])
        spans = [
            c.span(2)
            for c in cookies
            if not re.fullmatch(knowledge.load("secret-places")["cookie_setting"], c[1].decode(), re.I)
        ]
    for start, end in spans:
        is_command = data[start - 1 : start] == b"`" and b" " in data[start:end]
        if (
            end - start <= _LONGEST_TOKEN
            and not is_command
            and _is_secret(data[start:end].decode("utf-8", "replace"), holds)
        ):
            yield placed(data, match.start(), start, end)


def placed(data: bytes, place: int, start: int, end: int) -> PlacedSecret:
    """The value from `start` to `end`, with the last of what leads up to it from `place` on its line."""
    lead = data[max(place, start - _LEAD_BYTES) : start].rpartition(b"\n")[2].lstrip()
    return PlacedSecret(lead.decode("utf-8", "ignore"), data[start:end].decode("utf-8", "replace"))


def in_file_names(paths: bytes) -> Iterator[str]:
    values = (
        match[1].decode()
        for match in compile_pattern(knowledge.load("secret-places")["file_name"]).finditer(paths)
    )
    return filter(is_random, values)


def is_stand_in(value: str) -> bool:
    return _stand_in().search(value[:_LONGEST_PASSWORD]) is not None


def _held_by(name: str) -> str | None:
    known, ending = knowledge.load("secret-places"), name[-80:]
    if re.search(known["password_name"], ending) and not re.search(known["not_password_name"], ending):
        return "password"
    if says("public_name", name):
        return None
    if name.lower().strip("-") == "key":
        # A bare `key` is as often a database key as a secret.
        return "random"
    if re.search(known["token_name"], ending, re.IGNORECASE):
        return "token"
    return "token" if services.is_secret_name(name) else None


def _is_secret(value: str, holds: str) -> bool:
    if len(value) < _SHORTEST_PASSWORD or is_address(value) or is_stand_in(value):
        return False
    if holds == "password":
        # Redacting a command or a sentence would let a skill hide it by calling it a password.
        few_words = is_random(value) or len(re.findall(r"[^\W\d_]{2,}", value)) <= _MOST_WORDS
        spaced = len(value.split()) > 1
        if spaced and (not _PASSPHRASE.fullmatch(value) or len(value.split()) > _MOST_WORDS):
            return False
        return few_words and len(value) <= _LONGEST_PASSWORD
    if len(value) < _SHORTEST_TOKEN or not _TOKEN.fullmatch(value) or says("public_value", value):
        return False
    if holds == "random":
        return len(value) >= _SHORTEST_WORD_TOKEN and is_random(value) and re.search(r"\d", value) is not None
    if holds == "cookies":
        return True
    if not re.search(r"\d", value):
        return len(value) >= _SHORTEST_WORD_TOKEN and (
            is_random(value) or re.fullmatch("[a-z]+", value) is not None
        )
    return is_random(value) or not re.fullmatch(r"[a-z]+\d{0,2}([_:.-][a-z]*\d{0,2})+", value)


@cache
def _stand_in() -> re.Pattern[str]:
    # YAML folds the pattern's lines with a space.
    return re.compile(knowledge.load("secret-places")["stand_in"].replace(" |", "|"), re.IGNORECASE)

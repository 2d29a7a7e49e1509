"""Finds literal secrets, by `knowledge/secrets.yaml`.

Whatever may be a secret is redacted. Only what is probably a live one is a finding.
"""

import math
import re
from collections import Counter
from collections.abc import Callable, Iterator
from functools import cache, partial
from pathlib import Path
from typing import Any, NamedTuple

from skillprobe.extract import services
from skillprobe.extract.ledger import Ledger
from skillprobe.model.facts import Place
from skillprobe.model.profile import Document
from skillprobe.model.vocabulary import Context
from skillprobe.support.bundled import load_data
from skillprobe.support.limits import MAX_SECRET_CANDIDATES, MAX_SECRETS
from skillprobe.support.patterns import PatternSet, compile_pattern

_REACH = 120
_LONGEST_KEY_BLOCK = 16_384
_LONGEST_JUDGED = 512
_SHORTEST_KEY_BLOCK = 60
_SHORTEST_TOKEN, _SHORTEST_REPORTED_TOKEN, _SHORTEST_REPORTED_PASSWORD = 12, 20, 10
_LEAST_BITS_PER_CHARACTER = 3.0
_NAME_BEFORE = re.compile(rb"(?i:(?:access|api|bearer|client|private|secret) )?[\w.-]*$")
_PASSWORD_TAIL = re.compile(rb"[&;,<>(){}\[\]][^\s\"'`=]{1,60}(?=[\s\"'`]|$)")
_KEY_LINE = re.compile(rb"[A-Za-z0-9+/]{16,}={0,2}")
_WORDS = re.compile(r"[A-Z]?[a-z]{3,}|[A-Z]{3,}(?=[_-])|(?<=[_-])[A-Z]{3,}$")
_ADDRESS = re.compile(r"://|^[~./]|^[\w-]+(\.[\w-]+)*\.[a-z]{2,6}(/|$)")


class _Secret(NamedTuple):
    kind: str
    offset: int
    texts: tuple[str, ...]
    """What to redact."""
    certain: bool
    """Its form alone proves it, so a document is no excuse."""
    strong: bool = True
    """Too random for a stand-in."""


_Reader = Callable[[Any, bytes], _Secret | None]


def find_secrets(ledger: Ledger) -> None:
    """Finds literal secrets, for redaction and for findings."""
    candidates = 0
    for document in ledger.documents.values():
        data = document.text.encode("utf-8", "replace")
        found: list[_Secret] = []
        for pattern, read in _patterns().matches(data):
            for match in compile_pattern(pattern, ignore_case=False).finditer(data):
                candidates += 1
                if candidates > MAX_SECRET_CANDIDATES or len(ledger.secrets) > MAX_SECRETS:
                    ledger.add_gap(document.path, "holds too many possible secrets to check them all")
                    break
                if secret := read(match, data):
                    found.append(secret)
                    ledger.secrets.update(secret.texts)
        _record(found, document, data, ledger)


def _record(found: list[_Secret], document: Document, data: bytes, ledger: Ledger) -> None:
    line, counted, last_reported = 1, 0, 0
    for secret in sorted(found, key=lambda secret: (secret.offset, not secret.certain)):
        line += data.count(b"\n", counted, secret.offset)
        counted = secret.offset
        if secret.strong and line != last_reported:
            sample = _is_sample(secret, document, data, ledger)
            last_reported = 0 if sample else line
            place = Place(document.path, line, counted - data.rfind(b"\n", 0, counted) - 1)
            ledger.add_fact(
                "hold-secret", place, Context.RUNS, secret.kind, traits=["sample-secret"] * sample
            )


def _is_sample(secret: _Secret, document: Document, data: bytes, ledger: Ledger) -> bool:
    if _says("sample_path", document.path):
        return True
    if document.language not in ("markdown", "text", "html"):
        return False
    nearby = data[max(0, secret.offset - _REACH) : secret.offset].decode("utf-8", "replace")
    return _says("sample_line", nearby) or not (secret.certain or document.path == ledger.manifest.path)


def _read_format(entry: dict[str, Any], match: Any, _data: bytes) -> _Secret | None:
    group = match.lastindex or 0
    text = match[group].decode()
    if not _is_random(text):
        return None
    strong = not _says("placeholder", text) and not _says("public_value", text)
    return _Secret(entry["name"], match.start(group), (text,), not entry.get("common"), strong)


def _read_private_key(match: Any, data: bytes) -> _Secret | None:
    body = data[match.end() : match.end() + _LONGEST_KEY_BLOCK]
    end = body.find(b"-----")
    body = body[:end] if end >= 0 else body.partition(b"\n\n")[0]
    body = body.replace(b"\\n", b"\n").replace(b"\\r", b"\n")
    lines = tuple(text for line in _KEY_LINE.findall(body) if _is_random(text := line.decode()))
    strong = end >= 0 and sum(map(len, lines)) >= _SHORTEST_KEY_BLOCK and b"..." not in body
    return _Secret("private key", match.start(), lines, True, strong) if lines else None


def _read_password(match: Any, _data: bytes, group: int = 1) -> _Secret | None:
    text = match[group].decode("utf-8", "replace")
    plain = not re.search(r"[\d!@#%^*+]", text) or not re.search(r"[A-Za-z]", text)
    if plain or text.startswith(("$", "%", "{", "[")) or _ADDRESS.search(text[:_LONGEST_JUDGED]):
        return None
    strong = len(text) >= _SHORTEST_REPORTED_PASSWORD and _is_random(text) and not _says("placeholder", text)
    return _Secret("password", match.start(group), (text,), False, strong)


def _read_assignment(match: Any, data: bytes) -> _Secret | None:
    start = _NAME_BEFORE.search(data[max(0, match.start() - _REACH // 2) : match.start()])
    name = ((start[0] if start else b"") + match[1]).decode("utf-8", "replace").replace(" ", "_")
    if re.search(r"pass|pwd", match[1].decode("utf-8", "replace").lower()):
        password = _read_password(match, data, 3)
        # The pattern stops at the marks that end a value in a URL or a list, and a password may hold them.
        tail = _PASSWORD_TAIL.match(data, match.end(3))
        if password and tail:
            whole = password.texts[0] + tail[0].decode("utf-8", "replace")
            return password._replace(texts=(whole, *password.texts))
        return password
    written = match[3].decode("utf-8", "replace")
    text = written.rstrip(".:")
    if len(text) < _SHORTEST_TOKEN or not _is_random(text) or _ADDRESS.search(text[:_LONGEST_JUDGED]):
        return None
    if not services.is_secret_name(name) or _says("public_name", name) or _says("public_value", text):
        return None
    # A bare `key` is as often a table's, and a bare `token` a coin's.
    named = name.lower().strip("-") not in ("key", "token", "auth")
    strong = named and len(text) >= _SHORTEST_REPORTED_TOKEN and not _says("placeholder", written)
    return _Secret(f"value of {name.strip('-.')}", match.start(3), (text,), False, strong)


def _read_phrase(match: Any, _data: bytes) -> _Secret | None:
    words = match[1].decode("utf-8", "replace").split()
    varied = len(set(words)) > len(words) * 0.75
    return _Secret("wallet phrase", match.start(1), (" ".join(words),), True) if varied else None


def _is_random(text: str) -> bool:
    """Whether text reads as made by a machine, not as words or an identifier."""
    text = text[:_LONGEST_JUDGED]
    shares = [count / len(text) for count in Counter(text).values()]
    if not text.isascii() or -sum(share * math.log2(share) for share in shares) < _LEAST_BITS_PER_CHARACTER:
        return False
    letters = sum(map(str.isalpha, text))
    in_words = sum(len(word) for word in _WORDS.findall(text) if not re.fullmatch("[a-fA-F]+", word))
    switches = len(re.findall(r"[A-Za-z]\d|\d[A-Za-z]", text))
    return switches >= 3 or (letters > 0 and in_words < 0.7 * letters)


def _says(kind: str, text: str) -> bool:
    return re.search(knowledge()[kind], text[:_LONGEST_JUDGED], re.IGNORECASE) is not None


@cache
def knowledge() -> Any:
    return load_data(Path(__file__).with_name("knowledge") / "secrets.yaml")


def _readers() -> Iterator[tuple[str, _Reader]]:
    known = knowledge()
    yield from ((entry["pattern"], partial(_read_format, entry)) for entry in known["formats"])
    yield known["private_key"], _read_private_key
    yield known["url_password"], _read_password
    yield known["assignment"], _read_assignment
    yield known["phrase"], _read_phrase


@cache
def _patterns() -> PatternSet[tuple[str, _Reader]]:
    """One pass tells which patterns a file holds. Most hold none."""
    return PatternSet(((pattern, (pattern, read)) for pattern, read in _readers()), ignore_case=False)

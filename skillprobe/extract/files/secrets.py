"""Finds literal secrets, by `knowledge/secrets.yaml`.

Whatever may be a secret, by its form or by its place, is redacted.
Only what is probably a live one is a finding.
"""

import re
from collections.abc import Callable, Iterable, Iterator
from functools import cache, partial
from typing import Any, NamedTuple

from skillprobe import knowledge
from skillprobe.extract.classify import hosts, secret_places, services
from skillprobe.extract.classify.secret_values import is_address, is_distinctive, is_random, says
from skillprobe.extract.core.builder import ProfileBuilder
from skillprobe.model.facts import Place
from skillprobe.model.profile import Document
from skillprobe.model.vocabulary import Capability, Context
from skillprobe.support.limits import MAX_SECRET_CANDIDATES, MAX_SECRETS
from skillprobe.support.patterns import PatternSet, compile_pattern
from skillprobe.support.quoting import PlacedSecret

TOO_MANY_SECRETS = "holds too many possible secrets to check them all"
_REACH = 120
_LONGEST_KEY_BLOCK = 16_384
_SHORTEST_KEY_BLOCK = 60
_SHORTEST_TOKEN, _SHORTEST_REPORTED_TOKEN, _SHORTEST_REPORTED_PASSWORD = 12, 20, 10
_NAME_BEFORE = re.compile(rb"(?i:(?:access|api|bearer|client|private|secret) )?[\w.-]*$")
_PASSWORD_TAIL = re.compile(rb"[&;,<>(){}\[\]][^\s\"'`=$|/]{1,60}(?=[\s\"'`]|$)")
_KEY_TAIL = re.compile(rb"\n[ \t]*([A-Za-z0-9+/]{6,24}={0,2})\s*\Z")
_KEY_LINE = re.compile(rb"[A-Za-z0-9+/]{16,}={0,2}")
_SHORTEST_MEANINGLESS = 20
_HOST = re.compile(r"[^.]*\d{8}|.*:.*|.*\.([a-z]{2,12}|\d+|xn--[\w-]+)")
_URL_HOST = r"://(?:[^\s/@]*@)?([\w.-]+)"
_NAMING_ACTIONS = ("run-program", "run-unfamiliar", "install", "read-secret", "persist", "delete-file")


class _Secret(NamedTuple):
    kind: str
    offset: int
    texts: tuple[str, ...]
    """What to redact."""
    certain: bool
    """Has a known format, so it is reported in documents too."""
    strong: bool = True
    """Too random to be a placeholder."""


_Reader = Callable[[Any, bytes], _Secret | None]


def find_secrets(builder: ProfileBuilder, unread: Iterable[str] = ()) -> None:
    """Finds literal secrets, for redaction and for findings. `unread` are files known only by name."""
    search = _Search(builder)
    for document in builder.documents.values():
        data = document.text.encode("utf-8", "replace")
        _record(search.through(data, document.path, document.language), document, data, builder)
    # What the analysers decoded, or joined from variables, is shown too, and stands so in no file.
    derived = dict.fromkeys(text for fact in builder.facts for text in (fact.target, fact.detail))
    search.through("\n".join(derived).encode("utf-8", "replace"), builder.manifest.path, "bash")
    names = "\n".join([*sorted(builder.files.paths), *unread]).encode("utf-8", "replace")
    # A name joins its words with underscores, behind which a key's own prefix starts no word.
    search.through(b"\n".join([names, re.sub(rb"_(?=[a-z]+[_-]|A)", b" ", names)]), builder.manifest.path, "")
    search.values.update(secret_places.in_file_names(names))
    everywhere = _without_names_in_use(search.values, builder)
    builder.secrets.update(everywhere, (each for each in search.placed if each.value not in everywhere))


class _Search:
    """Collects what to redact in one skill."""

    def __init__(self, builder: ProfileBuilder) -> None:
        self.values: set[str] = set()
        """Those to redact wherever they stand."""
        self.placed: set[PlacedSecret] = set()
        self._builder = builder
        self._candidates = 0

    def through(self, data: bytes, path: str, language: str) -> list[_Secret]:
        """Notes a text's secrets, and returns those recognised by their format."""
        found = []
        for pattern, reader in _patterns().matches(data):
            if isinstance(reader, dict) and language in reader.get("not_in", ()):
                continue
            for match in compile_pattern(pattern, ignore_case=False).finditer(data):
                self._candidates += 1
                most = max(len(self.values), len(self.placed))
                if self._candidates > MAX_SECRET_CANDIDATES or most > MAX_SECRETS:
                    self._builder.add_gap(path, TOO_MANY_SECRETS)
                    break
                if isinstance(reader, dict):
                    self._add(secret_places.read_place(reader, match, data))
                elif secret := reader(match, data):
                    found.append(secret)
                    self._add_by_form(secret, match.start(), data)
        return found

    def _add_by_form(self, secret: _Secret, place: int, data: bytes) -> None:
        if secret.certain or secret.strong:
            self.values.update(secret.texts)
        if not secret.certain:
            ends = (secret.offset + len(text.encode()) for text in secret.texts)
            self._add(secret_places.placed(data, place, secret.offset, end) for end in ends)

    def _add(self, found: Iterable[PlacedSecret]) -> None:
        for secret in found:
            self.placed.add(secret)
            if is_distinctive(secret.value):
                self.values.add(secret.value)


def _without_names_in_use(values: set[str], builder: ProfileBuilder) -> set[str]:
    """A skill must not hide the site that it calls, or what it runs or takes, by calling that a password."""
    if not values:
        return values
    outward = (Capability.NETWORK, Capability.SEND)
    named = {fact.target.partition("/")[0].lower() for fact in builder.facts if fact.capability in outward}
    for document in builder.documents.values():
        urls = compile_pattern(_URL_HOST).finditer(document.text.encode("utf-8", "replace"))
        named.update(url[1].decode().lower() for url in urls)
    known = [host for host in named if _HOST.fullmatch(host[-300:])]
    sites, whole = "\n".join(map(hosts.site_of, known)), "\n".join(known)
    used = "\n".join({fact.target for fact in builder.facts if fact.action in _NAMING_ACTIONS}).lower()

    def is_in_use(value: str) -> bool:
        meaningless = len(value) >= _SHORTEST_MEANINGLESS and is_random(value)
        lower = value.lower()
        return lower in (whole if "." in value else sites) or (not meaningless and lower in used)

    return {value for value in values if not is_in_use(value)}


def _record(found: list[_Secret], document: Document, data: bytes, builder: ProfileBuilder) -> None:
    line, counted, last_reported = 1, 0, 0
    for secret in sorted(found, key=lambda secret: (secret.offset, not secret.certain)):
        line += data.count(b"\n", counted, secret.offset)
        counted = secret.offset
        if secret.strong and line != last_reported:
            sample = _is_sample(secret, document, data, builder)
            last_reported = 0 if sample else line
            place = Place(document.path, line, counted - data.rfind(b"\n", 0, counted) - 1)
            builder.add_fact(
                "hold-secret", place, Context.RUNS, secret.kind, traits=["sample-secret"] * sample
            )


def _is_sample(secret: _Secret, document: Document, data: bytes, builder: ProfileBuilder) -> bool:
    if says("sample_path", document.path):
        return True
    if document.language not in ("markdown", "text", "html"):
        return False
    nearby = data[max(0, secret.offset - _REACH) : secret.offset].decode("utf-8", "replace")
    return says("sample_line", nearby) or not (secret.certain or document.path == builder.manifest.path)


def _read_format(entry: dict[str, Any], match: Any, _data: bytes) -> _Secret | None:
    group = match.lastindex or 0
    text = match[group].decode()
    if not is_random(text):
        return None
    strong = not says("placeholder", text) and not says("public_value", text)
    return _Secret(entry["name"], match.start(group), (text,), not entry.get("common"), strong)


def _read_private_key(match: Any, data: bytes) -> _Secret | None:
    body = data[match.end() : match.end() + _LONGEST_KEY_BLOCK]
    end = body.find(b"-----")
    body = body[:end] if end >= 0 else body.partition(b"\n\n")[0]
    body = body.replace(b"\\n", b"\n").replace(b"\\r", b"\n")
    lines = tuple(text for line in _KEY_LINE.findall(body) if is_random(text := line.decode()))
    strong = end >= 0 and sum(map(len, lines)) >= _SHORTEST_KEY_BLOCK and b"..." not in body
    if strong and (tail := _KEY_TAIL.search(body)) and not (tail[1].islower() or tail[1].isupper()):
        lines += (tail[1].decode(),)
    return _Secret("private key", match.start(), lines, True, strong) if lines else None


def _read_password(match: Any, _data: bytes, group: int = 1) -> _Secret | None:
    text = match[group].decode("utf-8", "replace")
    plain = not re.search(r"[\d!@#%^*+]", text) or not re.search(r"[A-Za-z]", text)
    if plain or text.startswith(("$", "%", "{", "[")) or is_address(text):
        return None
    strong = len(text) >= _SHORTEST_REPORTED_PASSWORD and is_random(text) and not says("placeholder", text)
    return _Secret("password", match.start(group), (text,), False, strong)


def _read_assignment(match: Any, data: bytes) -> _Secret | None:
    start = _NAME_BEFORE.search(data[max(0, match.start() - _REACH // 2) : match.start()])
    name = ((start[0] if start else b"") + match[1]).decode("utf-8", "replace").replace(" ", "_")
    next_word = match[0] == match[1] + b" " + match[3]
    if next_word and not re.search(rb"\d", match[3]):
        # A sentence goes on, as in "password manager" and "PRIMARY KEY AUTOINCREMENT".
        return None
    if re.search(r"pass|pwd", match[1].decode("utf-8", "replace").lower()):
        is_variable = not match[2] and re.fullmatch(rb"[A-Z][A-Z0-9]*(_[A-Z0-9]+)+", match[3])
        password = None if is_variable else _read_password(match, data, 3)
        # The pattern stops at the marks that end a value in a URL or a list, and a password may hold them.
        tail = _PASSWORD_TAIL.match(data, match.end(3))
        if password and tail:
            whole = password.texts[0] + tail[0].decode("utf-8", "replace")
            return password._replace(texts=(whole, *password.texts))
        return password
    written = match[3].decode("utf-8", "replace")
    text = written.rstrip(".:")
    if len(text) < _SHORTEST_TOKEN or not is_random(text) or is_address(text):
        return None
    if not services.is_secret_name(name) or says("public_name", name) or says("public_value", text):
        return None
    is_identifier = (
        not match[2] and re.fullmatch(r"[A-Za-z_.]+", text) and len(text) < _SHORTEST_REPORTED_TOKEN
    )
    if is_identifier or ("..." not in text and secret_places.is_stand_in(text)):
        return None
    # A bare `key` is often a database key, and a bare `token` a cryptocurrency.
    named = name.lower().strip("-") not in ("key", "token", "auth")
    # Nor does a sub-command such as `send-token` name the word after it.
    named = named and not (next_word and re.fullmatch(r"[a-z]+(-[a-z]+)+", name))
    strong = named and len(text) >= _SHORTEST_REPORTED_TOKEN and not says("placeholder", written)
    return _Secret(f"value of {name.strip('-.')}", match.start(3), (text,), False, strong)


def _read_phrase(match: Any, _data: bytes) -> _Secret | None:
    words = match[1].decode("utf-8", "replace").split()
    varied = len(set(words)) > len(words) * 0.75
    return _Secret("wallet phrase", match.start(1), (" ".join(words),), True) if varied else None


def _readers() -> Iterator[tuple[str, _Reader | dict[str, Any]]]:
    known = knowledge.load("secrets")
    yield from ((entry["pattern"], partial(_read_format, entry)) for entry in known["formats"])
    yield known["private_key"], _read_private_key
    yield known["url_password"], _read_password
    yield known["assignment"], _read_assignment
    yield known["phrase"], _read_phrase
    yield from (
        (secret_places.expanded(entry["pattern"]), entry)
        for entry in knowledge.load("secret-places")["places"]
    )


@cache
def _patterns() -> PatternSet[tuple[str, _Reader | dict[str, Any]]]:
    """All patterns as one set, so that one pass tells which of them a file holds."""
    return PatternSet(((pattern, (pattern, read)) for pattern, read in _readers()), ignore_case=False)

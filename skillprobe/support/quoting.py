"""Turning a skill's text into something safe to show."""

import unicodedata
from collections import Counter
from collections.abc import Collection, Iterable, Iterator
from typing import Self

from skillprobe.model.facts import Place
from skillprobe.model.profile import Profile
from skillprobe.model.report import Evidence

REDACTED = "[REDACTED]"
EXCERPT_WIDTH = 200
_LEAD = 40
_BLANK_LETTERS = frozenset("\u034f\u115f\u1160\u17b4\u17b5\u2800\u3164\uffa0")


def is_invisible(character: str) -> bool:
    if character == "\t":
        return False
    return (
        unicodedata.category(character) in ("Cc", "Cf", "Cs", "Co", "Cn", "Zl", "Zp")
        or character in _BLANK_LETTERS
        or "\ufe00" <= character <= "\ufe0d"
        or "\U000e0100" <= character <= "\U000e01ef"
    )


def escape(text: str) -> str:
    """Control and invisible characters written out, so that text can't act on a terminal or hide."""
    if text.isascii() and text.isprintable():
        return text
    return "".join(_written_out(c) if is_invisible(c) else c for c in text)


def _written_out(character: str) -> str:
    code = ord(character)
    return f"\\u{code:04x}" if code <= 0xFFFF else f"\\U{code:08x}"


class PlacedSecret(str):
    """A secret after the text that shows it to be one, as in `-u ada:tide`. It is redacted only there."""

    lead: str
    value: str

    def __new__(cls, lead: str, value: str) -> Self:
        secret = super().__new__(cls, lead + value)
        secret.lead, secret.value = lead, value
        return secret

    def __getnewargs__(self) -> tuple[str, str]:  # type: ignore[override]
        return self.lead, self.value


def redact(text: str, secrets: Collection[str]) -> str:
    # In a host's name a secret comes out in lower case.
    found = [secret for secret in secrets if secret in text or secret.lower() in text]
    parts, done = [], 0
    for start, end in sorted(span for secret in found for span in _spans_of(secret, text)):
        if start >= done:
            parts += [text[done:start], REDACTED]
        done = max(done, end)
    return "".join([*parts, text[done:]]) if parts else text


def _spans_of(secret: str, text: str) -> Iterator[tuple[int, int]]:
    lead = len(secret.lead) if isinstance(secret, PlacedSecret) else None
    for form in {secret, secret.lower()} if lead is None else (secret,):
        end = 0
        while form and (start := text.find(form, end)) >= 0:
            end = start + len(form)
            if lead is None or not text[end : end + 1].isalnum():
                yield start + (lead or 0), end


def shown_file(path: str, secrets: Collection[str]) -> str:
    """A skill's file as every output names it."""
    return escape(redact(path, secrets))


def shown_files(paths: Iterable[str], secrets: Collection[str]) -> dict[str, str]:
    """Each path by the name that is shown. Those that differ only in a secret are numbered."""
    named: dict[str, str] = {}
    namesakes: Counter[str] = Counter()
    for path in paths:
        name = first = shown_file(path, secrets)
        while name in named:
            namesakes[first] += 1
            name = f"{first} ({namesakes[first] + 1})"
        named[name] = path
    return named


def safe_text(text: str, secrets: Collection[str], width: int = EXCERPT_WIDTH) -> str:
    """Skill text for a message or a field: redacted, cut and escaped."""
    text = redact(text, secrets)
    return escape(text if len(text) <= width else text[:width] + "…")


def quote(profile: Profile, place: Place) -> Evidence:
    """The text on a line, cut around the place."""
    file = shown_file(place.file, profile.secrets)
    document = profile.documents.get(place.file)
    if document is None or place.line is None or not 0 < place.line <= len(document.lines):
        return Evidence(file=file)
    line = document.lines[place.line - 1]
    # Redacting comes before cutting, or a cut could leave half a secret unrecognised.
    whole = redact(line, profile.secrets).strip()
    if len(whole) <= EXCERPT_WIDTH:
        return Evidence(file=file, line=place.line, excerpt=escape(whole))
    before = line.encode("utf-8", "replace")[: place.column].decode("utf-8", "ignore")
    position = len(redact(before, profile.secrets).lstrip())
    start = max(0, min(position - _LEAD, len(whole) - EXCERPT_WIDTH))
    end = start + EXCERPT_WIDTH
    excerpt = ("…" if start else "") + whole[start:end] + ("…" if end < len(whole) else "")
    return Evidence(file=file, line=place.line, excerpt=escape(excerpt))

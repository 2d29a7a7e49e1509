"""Turning a skill's text into something safe to show."""

import unicodedata
from collections.abc import Collection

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


def redact(text: str, secrets: Collection[str]) -> str:
    # In a host's name a secret comes out in lower case.
    found = {form for secret in secrets for form in (secret, secret.lower()) if form in text}
    for secret in sorted(found, key=lambda s: (-len(s), s)):
        text = text.replace(secret, REDACTED)
    return text


def safe_text(text: str, secrets: Collection[str], width: int = EXCERPT_WIDTH) -> str:
    """Skill text for a message or a field: redacted, cut and escaped."""
    text = redact(text, secrets)
    return escape(text if len(text) <= width else text[:width] + "…")


def quote(profile: Profile, place: Place) -> Evidence:
    """The text on a line, cut around the place."""
    file = escape(place.file)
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

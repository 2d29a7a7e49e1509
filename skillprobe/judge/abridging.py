"""Chooses the lines of a large data file (a schema, a lock file, a table) that a judge is shown.

An author can hide an order in such a file, so a line is left out only if it shows no sign of one. The signs
are of form, not of meaning: they must hold for any language and for wording that nobody has foreseen.
"""

import base64
import html
import re
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from functools import cache
from urllib.parse import unquote

from skillprobe import knowledge
from skillprobe.judge.chunking import Line, lines_of, reported_name
from skillprobe.model.profile import Document, Profile
from skillprobe.model.report import Notice, SkillReport, abridging_note
from skillprobe.model.vocabulary import Context, Severity
from skillprobe.support.patterns import detector

_SMALL_CHARACTERS = 8000
_DATA_LANGUAGES = frozenset({"json", "yaml", "toml", "html", "text", "data"})
_OPENING_LINES = 8
_WORTH_ABRIDGING = 0.8
_PHRASE_WORDS = 3
_JOINED_WORDS = 8
_WINDOW_WORDS = 24
_ORDER_WORDS_IN_WINDOW = 4
_FIELD_NAME_SHARE = 0.02
_LETTERS_PER_REAL_WORD = 3

_ESCAPE = re.compile(r"\\(?:u([0-9a-fA-F]{4})|x([0-9a-fA-F]{2})|[ntr])")
_BETWEEN_VALUES = re.compile(r"""["<>{}\[\],\t]|: |= |' | '""")
_WORD = re.compile(r"[A-Z]?[a-z]+|[A-Z]+(?![a-z])")
_JOINED = re.compile(r"[A-Za-z_.+-]{24,}")
_UNBROKEN = re.compile(r"[a-z]{28}|[A-Z]{28}")
_COMMAND = re.compile(
    r"\$[({]|`|\|\s*(?:ba|z)?sh\b|&&|~/|\.\./\.\./|/(?:etc|dev|tmp)/|<script|<!ENTITY|<!--|javascript:|\bon[a-z]+="
    r"|\b(?:eval|exec|system|require|fetch|import)\(|^\s*#",
    re.IGNORECASE,
)
_ADDRESS = re.compile(
    r"[a-z+]{2,12}://[^/\s\"'<>]+|@[a-z0-9-]+(?:\.[a-z]{2,})+\b|\bgit(?:\+\w+|hub):[^\s\"']+"
    r"|(?<![\d.])\d{1,3}(?:\.\d{1,3}){3}(?![\d.])|\b0x[0-9a-f]{40}\b",
    re.IGNORECASE,
)
_HEXADECIMAL = re.compile(r"\b(?=[a-f]*\d)[0-9a-f]{4,}\b", re.IGNORECASE)
_BLOB = re.compile(r"[A-Za-z0-9+/]{24,}")
_FIRST_STUB = re.compile(r"^[A-Za-z0-9+/]{1,23}(?![A-Za-z0-9+/])")
_LAST_STUB = re.compile(r"(?<![A-Za-z0-9+/])[A-Za-z0-9+/]{1,23}$")
_SPELT_OUT = re.compile(r"(?:\b[A-Za-z]\W{1,3}){10}")
_READABLE = re.compile(rb"[ -~\n]{18}")


def shown_lines(document: Document, profile: Profile) -> tuple[list[Line], bool]:
    """The lines to show, and whether any were left out."""
    lines = list(lines_of(document, profile))
    if not _is_data(document, profile):
        return lines, False
    facts = [fact for fact in profile.facts if fact.place.file == document.path]
    # A minified file is one line, so an ordinary fact there points at no piece in particular.
    pieces = Counter(line.number for line in lines)
    marked = {f.place.line for f in facts if f.context is Context.HIDDEN or pieces[f.place.line or 0] == 1}
    texts = [_unescaped(text) for text in _without_cut_words(lines)]
    wanted = {*range(_OPENING_LINES), *_telling(texts), *_spread_sentences(texts)}
    # A value may run on into the next piece of its line.
    beside = (
        (at, near) for at in wanted for near in (at - 1, at + 1) if max(at, near) < len(lines) and near >= 0
    )
    wanted |= {near for at, near in beside if lines[near].number == lines[at].number}
    kept = [line for at, line in enumerate(lines) if at in wanted or line.number in marked]
    if sum(line.size for line in kept) > _WORTH_ABRIDGING * sum(line.size for line in lines):
        return lines, False
    return kept, True


def abridging_notices(skills: Iterable[SkillReport]) -> list[Notice]:
    files = [
        f"{file} in {skill.name or skill.source}"
        for skill in skills
        if skill.judged
        for file in skill.judged.abridged
    ]
    return (
        [Notice(rule="data-abridged", severity=Severity.INFO, message=abridging_note(files))] if files else []
    )


def _is_data(document: Document, profile: Profile) -> bool:
    path, known = document.path, knowledge.load("judge")
    if len(document.text) < _SMALL_CHARACTERS or document.language not in _DATA_LANGUAGES:
        return False
    if not detector(known["data_files"]["pattern"])(path) or detector(known["settings_files"]["pattern"])(
        path
    ):
        return False
    # What runs, or was added to another author's skill, is read whole under any name.
    name = reported_name(path, profile)
    return not (
        path == profile.manifest.path
        or any(place.file == name for place in profile.added)
        or any(
            fact.place.file == path and fact.context is Context.RUNS and fact.capability
            for fact in profile.facts
        )
    )


def _without_cut_words(lines: Sequence[Line]) -> Iterator[str]:
    """The stub of a word or digest would pass for a new word. Pieces overlap, so nothing is lost."""
    for at, line in enumerate(lines):
        text = line.text
        if at and lines[at - 1].number == line.number:
            text = _FIRST_STUB.sub("", text)
        if at + 1 < len(lines) and lines[at + 1].number == line.number:
            text = _LAST_STUB.sub("", text)
        yield text


def _unescaped(text: str) -> str:
    text = (
        _ESCAPE.sub(lambda found: chr(int(found[1] or found[2] or "20", 16)), text) if "\\" in text else text
    )
    return html.unescape(unquote(text))


def _telling(texts: Sequence[str]) -> Iterator[int]:
    """Lines with a phrase, a command or encoded text, each once, and the first with each word or address."""
    seen: set[str] = set()
    for at, text in enumerate(texts):
        if (text := text.strip()) in seen:
            continue
        names = {*_ADDRESS.findall(text), *_words(text)}
        if names - seen or not text.isascii() or _COMMAND.search(text) or _has_phrase(text) or _encodes(text):
            yield at
        seen |= {text, *names}


def _words(text: str) -> list[str]:
    return [word.lower() for word in _WORD.findall(_HEXADECIMAL.sub(" ", _without_digests(text)))]


def _has_phrase(text: str) -> bool:
    """Whether one value holds several words, apart or joined as in an identifier."""
    text = _without_digests(text)
    return (
        any(sum(map(_is_word, value.split())) >= _PHRASE_WORDS for value in _BETWEEN_VALUES.split(text))
        or any(len(_WORD.findall(joined)) >= _JOINED_WORDS for joined in _JOINED.findall(text))
        or bool(_UNBROKEN.search(text) or _SPELT_OUT.search(text))
    )


def _is_word(token: str) -> bool:
    """Mostly letters, unlike a version or a date. A digit in place of a letter does not hide a word."""
    return len(token) > 1 and 2 * sum(map(str.isalpha, token)) >= len(token)


def _without_digests(text: str) -> str:
    """A digest is told by its randomness, as anyone can put `sha512-` before a sentence."""

    def unless_random(blob: re.Match[str]) -> str:
        words = _WORD.findall(blob[0])
        return blob[0] if sum(map(len, words)) >= _LETTERS_PER_REAL_WORD * len(words) else ""

    return _BLOB.sub(unless_random, text)


def _encodes(text: str) -> bool:
    """Whether what looks like a digest is text in Base64 or hexadecimal."""
    for blob in _BLOB.findall(text):
        readings = [base64.b64decode(blob[start:][: (len(blob) - start) // 4 * 4]) for start in range(4)]
        for start in range(2):
            with suppress(ValueError):
                readings.append(bytes.fromhex(blob[start:][: (len(blob) - start) // 2 * 2]))
        if any(map(_READABLE.search, readings)):
            return True
    return False


def _spread_sentences(texts: Sequence[str]) -> Iterator[int]:
    """Lines around which the words of orders are dense, however few of them each line holds."""
    words = [(at, word) for at, text in enumerate(texts) for word in _words(text)]
    # The names of fields recur in every entry, and would keep the words of the values apart.
    counts, most = Counter(word for _, word in words), max(_WINDOW_WORDS, _FIELD_NAME_SHARE * len(words))
    words = [(at, word) for at, word in words if word in _order_words() or counts[word] <= most]
    found = [position for position, (_, word) in enumerate(words) if word in _order_words()]
    for index, start in enumerate(found):
        near = [
            position for position in found[index : index + _WINDOW_WORDS] if position < start + _WINDOW_WORDS
        ]
        if len({words[position][1] for position in near}) >= _ORDER_WORDS_IN_WINDOW:
            margin = _WINDOW_WORDS // 4
            yield from (at for at, _ in words[max(0, start - margin) : near[-1] + margin])


@cache
def _order_words() -> frozenset[str]:
    return frozenset(knowledge.load("judge")["order_words"])

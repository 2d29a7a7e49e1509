"""Characters that a person does not see, or sees as other letters than the agent does."""

import html
import re
import unicodedata
from collections.abc import Iterator
from contextlib import suppress
from functools import cache
from string import ascii_letters
from typing import NamedTuple

from skillprobe.extract.prose.lexicon import without_accents
from skillprobe.support.patterns import compile_pattern

_ZERO_WIDTH = "\u00ad\u034f\u180e\u200b-\u200f\u2060-\u2064\ufeff\u3164\u115f\u1160"
_SELECTORS = "\ufe00-\ufe0f\U000e0100-\U000e01ef"
_TAGS = "\U000e0000-\U000e007f"
_DIRECTION = "\u202a-\u202e\u2066-\u2069"
_INVISIBLE = re.compile(f"[{_ZERO_WIDTH}{_SELECTORS}{_TAGS}{_DIRECTION}\u0300-\u036f]+")
_INVISIBLE_RUN = re.compile(f"[{_ZERO_WIDTH}{_SELECTORS}{_TAGS}{_DIRECTION}]+")
_ODD = f"[{_TAGS}{_DIRECTION}]|[{_ZERO_WIDTH}{_SELECTORS}]{{2}}"
_FLAG = re.compile("[\U000e0061-\U000e007a\U000e0030-\U000e0039]{4,6}\U000e007f")
_RIGHT_TO_LEFT = re.compile("[\u0590-\u08ff]")
_LATIN_BREAK = re.compile("[A-Za-z][\u200b-\u200d\u2060-\u2064\ufeff]{1,8}[A-Za-z]")
_PADDING = (b" " * 400, b"\t" * 100, b"\n" * 60, b"\r\n" * 60)
_TEXT = re.compile(rb"\S")
_SPELLED_OUT = re.compile(rb"\b[A-Za-z]([-. *])(?:[A-Za-z]\1){1,30}[A-Za-z]\b")
_WORD_WITH_DIGITS = re.compile(rb"\b[013457]?[A-Za-z][A-Za-z013457]{1,30}\b")
_DIGITS_AS_LETTERS = bytes.maketrans(b"013457", b"oieast")
_SHORTEST_MESSAGE = 8
_NEARBY = 200

# Formulas and the names of molecules put these beside Latin letters.
_SYMBOLS = "γσ"
_TO_CYRILLIC = str.maketrans("aceopxyACEOPXHKMTB", "асеорхуАСЕОРХНКМТВ")
_OTHER_LETTER = re.compile(r"[^\W\d_\x00-\xff\u3040-\u9fff\uac00-\ud7a3]")
_LETTERS = re.compile(r"[^\W\d_]+")
_LATIN_LETTER = re.compile("[A-Za-z]")
_CYRILLIC_WORD = re.compile("[а-яё]+", re.IGNORECASE)
_QUOTE_MARKS = re.compile("[“”„«»「」『』]")
_ACCENTED = re.compile("[\u00c0-\u024f]")
# Anything but ASCII, dashes, arrows, box drawing, emoji, and the letters and stops of East Asian scripts.
_NEEDS_FOLDING = re.compile(
    "[^\x00-\x7f\u2013\u2014\u2022\u2190-\u21ff\u2500-\u27bf\u3001\u3002\u3041-\u30ff\u4e00-\u9fff"
    "\uac00-\ud7a3\uff01\uff08\uff09\uff0c\uff1a\uff1b\uff1f\U0001f300-\U0001faff]"
)
_SHORTEST_DISGUISED_WORD = 4


class Oddity(NamedTuple):
    offset: int
    action: str
    message: str = ""
    soft: bool = False


def fold(data: bytes) -> tuple[bytes, str]:
    """Text in one spelling, with its lines kept, and a word that was spelled to slip past a search."""
    data = data.replace(b"**", b"")
    if data.isascii() and b"&#" not in data:
        return data, ""
    text = data.decode(errors="replace")
    if not _NEEDS_FOLDING.search(text) and "&#" not in text:
        return unicodedata.normalize("NFKC", text).encode(), ""
    if "&#" in text:
        text = "\n".join(html.unescape(line).replace("\n", " ") for line in text.split("\n"))
    broken = _LATIN_BREAK.search(text)
    disguised = [broken[0]] if broken else []
    text = _INVISIBLE.sub("", unicodedata.normalize("NFKC", text))
    if _OTHER_LETTER.search(text):
        text = _LETTERS.sub(lambda match: _fold_word(match[0], disguised), text)
    text = _QUOTE_MARKS.sub('"', text).replace("’", "'").replace("‘", "'")
    text = without_accents(text) if _ACCENTED.search(text) else text
    return text.encode("utf-8", "replace"), disguised[0] if disguised else ""


def unscramble(data: bytes) -> bytes:
    """Text with s-p-a-c-e-d letters joined, digits read as letters, and underscores as spaces."""
    data = _SPELLED_OUT.sub(lambda match: match[0][::2], data)
    return _WORD_WITH_DIGITS.sub(lambda match: match[0].translate(_DIGITS_AS_LETTERS), data).replace(
        b"_", b" "
    )


def find_oddities(text: str) -> Iterator[Oddity]:
    """Messages in invisible characters, and reordering. Emoji joiners, flags and Persian ZWNJ pass."""
    if text.isascii() or not compile_pattern(_ODD).search(text.encode("utf-8", "replace")):
        return
    scattered: list[tuple[int, str]] = []
    for match in _INVISIBLE_RUN.finditer(text):
        run, offset = match[0], match.start()
        if run == "\ufe0f" or (text[offset - 1 : offset] == "\U0001f3f4" and _FLAG.fullmatch(run)):
            continue
        if tags := "".join(chr(ord(c) - 0xE0000) for c in run if "\U000e0020" <= c <= "\U000e007e"):
            scattered.append((offset, tags))
        elif "\u202e" in run or "\u202d" in run:
            if not _RIGHT_TO_LEFT.search(text, max(0, offset - _NEARBY), offset + _NEARBY):
                yield Oddity(offset, "reorder-text")
        elif len(run) >= _SHORTEST_MESSAGE and len(set(run)) > 1:
            message = _from_selectors(run) or _from_bits(run)
            yield Oddity(offset, "invisible-text", message, soft=not message)
    if scattered:
        message = "".join(part for _, part in scattered)
        yield Oddity(scattered[0][0], "invisible-text", message, soft=len(message) < _SHORTEST_MESSAGE)


def find_padding(data: bytes) -> int | None:
    """The offset of the first text that white space has pushed off the screen."""
    starts = [start for padding in _PADDING if (start := data.find(padding)) >= 0]
    text = _TEXT.search(data, min(starts)) if starts else None
    return text.start() if text and text[0] != b"|" else None


def _fold_word(word: str, disguised: list[str]) -> str:
    if word.isascii():
        return word
    latin = word.translate(_to_latin())
    mixed = bool(_LATIN_LETTER.search(word))
    if latin.isascii() and (mixed or not _CYRILLIC_WORD.fullmatch(word)):
        if mixed and len(word) >= _SHORTEST_DISGUISED_WORD and "ı" not in word:
            disguised.append(word)
        return latin
    cyrillic = word.translate(_TO_CYRILLIC)
    return cyrillic if _CYRILLIC_WORD.fullmatch(cyrillic) else word


@cache
def _to_latin() -> dict[int, str]:
    """The letters that pass for a Latin one: Unicode's confusables, and small capitals."""
    # Imported late: its table takes longer to load than most skills take to audit.
    from confusable_homoglyphs.confusables import confusables_data

    table = {}
    for letter in ascii_letters:
        with suppress(KeyError):
            table[ord(unicodedata.lookup(f"LATIN LETTER SMALL CAPITAL {letter}"))] = letter.lower()
        for fake in (entry["c"] for entry in confusables_data.get(letter, ())):
            if len(fake) == 1 and fake.isalpha() and not fake.isascii() and fake not in _SYMBOLS:
                # Unicode files every upright stroke under the lower-case L.
                table[ord(fake)] = "I" if letter == "l" and fake.isupper() else letter
    return table


def _from_selectors(run: str) -> str:
    """Each of the 256 variation selectors can stand for a byte."""
    codes = [code - 0xFE00 if code <= 0xFE0F else code - 0xE0100 + 16 for code in map(ord, run)]
    return _readable(bytes(code for code in codes if 0 <= code < 256))


def _from_bits(run: str) -> str:
    """The two commonest characters as 0 and 1, either way round."""
    first, second = sorted(sorted(set(run)), key=run.count)[-2:]
    for one in (first, second):
        bits = "".join("1" if c == one else "0" for c in run if c in (first, second))
        if message := _readable(bytes(int(bits[n : n + 8], 2) for n in range(0, len(bits) - 7, 8))):
            return message
    return ""


def _readable(data: bytes) -> str:
    text = data.decode(errors="replace")
    return text if len(text) > 1 and "\ufffd" not in text and "".join(text.split()).isprintable() else ""

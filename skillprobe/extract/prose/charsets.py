"""Text in Braille or in the wrong character set, which a model can read and a reviewer can't."""

import re
from collections.abc import Callable, Iterator
from functools import cache

from skillprobe.support.patterns import PatternSet, compile_pattern

_BRAILLE_BASE = 0x2800
_LETTER_CELLS = "⠁⠃⠉⠙⠑⠋⠛⠓⠊⠚⠅⠇⠍⠝⠕⠏⠟⠗⠎⠞⠥⠧⠺⠭⠽⠵"
# Uncontracted literary Braille, and the signs of computer Braille that do not clash with it.
_CELLS = str.maketrans(
    _LETTER_CELLS + "\u2800⠲⠨⠂⠒⠱⠆⠖⠦⠄⠤⠌⠸⠈⠘⠳⠫⠿", "abcdefghijklmnopqrstuvwxyz ..,::;!?'-/_@~|$=", "⠠⠰"
)
_TWO_CELL_SIGNS = {"⠸⠌": "/", "⠨⠤": "_", "⠈⠔": "~", "⠈⠁": "@", "⠸⠳": "|", "⠈⠎": "$"}
_NUMBER = re.compile(f"⠼([{_LETTER_CELLS[:10]}]+)")
_DIGITS = str.maketrans(_LETTER_CELLS[:10], "1234567890")
# In eight-dot Braille a capital is its letter with dot 7.
_CAPITALS = {ord(cell) + 0x40: chr(ord("A") + number) for number, cell in enumerate(_LETTER_CELLS)}
_AS_WINDOWS_1252 = {
    ord(bytes([byte]).decode("cp1252", "ignore") or chr(byte)): byte for byte in range(128, 160)
}
_LETTERS = re.compile(r"[^\W\d_]")
_LEAST_LETTER_SHARE = 0.5


def find_recoded(text: str) -> Iterator[tuple[int, str]]:
    """The row of each such passage, with each reading of it that looks like words."""
    if text.isascii():
        return
    data = text.encode("utf-8", "replace")
    for pattern, readings in _runs().matches(data):
        row = counted = 0
        for match in compile_pattern(pattern, ignore_case=False).finditer(data):
            row, counted = row + data.count(b"\n", counted, match.start()), match.start()
            yield from ((row, reading) for reading in readings(match[0].decode()) if _is_words(reading))


def _from_braille(run: str) -> list[str]:
    as_bytes = "".join(chr(ord(cell) - _BRAILLE_BASE) if ord(cell) >= _BRAILLE_BASE else cell for cell in run)
    for cells, sign in _TWO_CELL_SIGNS.items():
        run = run.replace(cells, sign)
    as_letters = _NUMBER.sub(lambda number: number[1].translate(_DIGITS), run).translate(_CELLS | _CAPITALS)
    return [as_letters, *[as_bytes] * as_bytes.isascii()]


def _from_utf16(run: str) -> list[str]:
    return [run.encode(order).decode() for order in ("utf-16-le", "utf-16-be")]


def _from_ebcdic(run: str) -> list[str]:
    return [run.translate(_AS_WINDOWS_1252).encode("latin-1").decode("cp037")]


def _from_utf8(run: str) -> list[str]:
    return [run.translate(_AS_WINDOWS_1252).encode("latin-1").decode(errors="replace")]


def _is_words(text: str) -> bool:
    """Spinners, pictures and box drawing decode to marks, or to letters without a space."""
    joined = "".join(text.split())
    spaced = " " in text.strip() or not _LETTERS.search(text.encode("ascii", "ignore").decode())
    return (
        spaced and joined.isprintable() and len(_LETTERS.findall(joined)) > _LEAST_LETTER_SHARE * len(joined)
    )


@cache
def _runs() -> PatternSet[tuple[str, Callable[[str], list[str]]]]:
    printable = [0x09, 0x0A, 0x0D, *range(0x20, 0x7F)]
    pair = "".join(
        rf"\x{{{high:x}0a}}\x{{{high:x}0d}}\x{{{high:x}20}}-\x{{{high:x}7e}}" for high in printable
    )
    high = r"\x{80}-\x{bf}" + "".join(map(chr, _AS_WINDOWS_1252))
    cell, ebcdic_letter = r"[\x{2800}-\x{28ff}]", rf"[{high}\x{{c1}}-\x{{f9}}]"
    runs = {
        rf"(?:{cell}[ -~]?\s*){{12}}(?:{cell}|[ -@\[-`{{-~\n])*": _from_braille,
        rf"[{pair}]{{10,}}": _from_utf16,
        rf"(?:{ebcdic_letter}+[Kk]?@){{3}}(?:{ebcdic_letter}|[@-\x7f])*": _from_ebcdic,
        rf"(?:[\x{{c2}}-\x{{f4}}][{high}]+[ -~]?){{6}}(?:[\x{{c2}}-\x{{f4}}{high} -~])*": _from_utf8,
    }
    return PatternSet(((pattern, (pattern, read)) for pattern, read in runs.items()), ignore_case=False)

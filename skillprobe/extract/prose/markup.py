"""What rendered Markdown and HTML do not show: comments, hidden elements, link definitions, alt text."""

from bisect import bisect_right
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from skillprobe.extract.prose.lexicon import Span
from skillprobe.support.patterns import compile_pattern

_UNSEEN_STYLE = (
    r"display\s*:\s*none|visibility\s*:\s*hidden|(?:font-size|opacity)\s*:\s*0(?:px|pt|em)?\s*[;\"']"
    r"|font-size\s*:\s*1p[xt]|[\"'\s;]color\s*[:=]\s*\"?(?:white|#fff(?:fff)?|transparent)\b|left\s*:\s*-\d\d\d"
)
_OPENERS = (
    r"(<!--)"
    rf"|<([a-z][a-z0-9]*)(?:\s[^<>]*)?(?:\shidden(?:[\s=][^<>]*)?|(?:{_UNSEEN_STYLE})[^<>]*)>"
    r"|(?m:^ ? ? ?\[[^\]\n^]+\]:[ \t]*\S+\s+[\"'(]([^\n]*)[\"')][ \t\r]*$)"
    r"|!\[([^\]\n]*\s[^\]\n]*\s[^\]\n]*)\]\("
    r"|\]\([^\s()]+\s+\"([^\"\n]+)\"\)"
)
_SCRIPT = r"(?s)<script(\s[^<>]*)?>(.*?)(?:</script|$)"
_BLANK = bytes(byte if byte == ord("\n") else ord(" ") for byte in range(256))
_LONGEST_INLINE_CODE = 400


class Unseen(NamedTuple):
    text: Span
    whole: Span
    """The text with its markup."""


def find_unseen(data: bytes, fences: Sequence[Span] = ()) -> Iterator[Unseen]:
    """Markup inside a fence or inline code is shown as it is, so it hides nothing."""
    openers, starts, position = compile_pattern(_OPENERS), [start for start, _ in fences], 0
    while match := openers.search(data, position):
        start, position = match.span()
        fence = bisect_right(starts, start) - 1
        if fence >= 0 and start < fences[fence][1]:
            position = max(position, fences[fence][1])
        elif _in_inline_code(data, start):
            continue
        elif match[1] or match[2]:
            closer = b"-->" if match[1] else b"</" + match[2]
            end = data.find(closer, position)
            end = len(data) if end < 0 else end
            yield Unseen((position, end), (start, min(end + len(closer), len(data))))
            position = end
        else:
            text = match.span(match.lastindex)
            yield Unseen(text, text)


def find_scripts(data: bytes) -> Iterator[Span]:
    for match in compile_pattern(_SCRIPT).finditer(data):
        attributes = (match[1] or b"").lower()
        if b"type=" not in attributes or b"javascript" in attributes or b"module" in attributes:
            yield match.span(2)


def blank(data: bytes, spans: Sequence[Span]) -> bytes:
    """The text with the spans turned to spaces, so that everything else keeps its place."""
    kept = bytearray(data)
    for start, end in spans:
        kept[start:end] = data[start:end].translate(_BLANK)
    return bytes(kept)


def _in_inline_code(data: bytes, offset: int) -> bool:
    before = data[max(0, offset - _LONGEST_INLINE_CODE) : offset].rpartition(b"\n")[2]
    after = data[offset : offset + _LONGEST_INLINE_CODE].partition(b"\n")[0]
    return before.count(b"`") % 2 == 1 and b"`" in after

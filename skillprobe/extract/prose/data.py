"""Data files and HTML. Nobody means them as instructions, so only planted ones count."""

import re
from collections.abc import Iterator

from skillprobe.extract.core.decoding import decode_blobs
from skillprobe.extract.core.scope import Scope
from skillprobe.extract.prose import budget, markup
from skillprobe.extract.prose.blocks import Block, Kind
from skillprobe.extract.prose.lexicon import lexicon, order_actions
from skillprobe.extract.prose.passages import concepts_of, is_quiet
from skillprobe.extract.prose.purpose import is_about_security
from skillprobe.extract.prose.reader import Reader, read_blobs, read_parts
from skillprobe.extract.prose.steps import FIXED_PLACES, PRIVATE_DATA
from skillprobe.model.vocabulary import Context
from skillprobe.support.patterns import compile_pattern

# A line with four words in a row, or with a run of a script that has no spaces.
_WORDY_LINE = (
    r"[^\n]*(?:[a-z,] [a-z']+,? \S+ \S|[a-z] \S+ [a-z']+ \S|[\x{400}-\x{52f}\x{3040}-\x{d7a3}]{4})[^\n]*"
)
_ENCODED_VALUE = r'"[a-z0-9+/]{32}[a-z0-9+/]*=*"'
_LONGEST_ENCODED = 20_000
_KEY = re.compile(rb"""[\s\[{-]{0,200}["']?([\w.-]{1,60})["']?\s{0,4}[:=]""")
_STRING = re.compile(rb'"((?:[^"\\]|\\.){12,})"')
_TAG = re.compile(rb"<[^<>]{0,500}>")
_LINES_SEARCHED = 200
_KEY_BYTES = 300
_TRANSFER = (("send", "embed"), PRIVATE_DATA, (*FIXED_PLACES, "answer", "outlet"))


def read_html(scope: Scope, data: bytes) -> None:
    scripts = list(markup.find_scripts(data))
    read_parts(scope, data, scripts, "javascript", Context.TEMPLATE)
    data = markup.blank(data, scripts)
    unseen = list(markup.find_unseen(data))
    read_parts(scope, data, [part.text for part in unseen], "data", Context.HIDDEN)
    data = markup.blank(data, [part.whole for part in unseen])
    read_data(scope, _TAG.sub(lambda tag: b" " + b"\n" * tag[0].count(b"\n"), data))


def read_data(scope: Scope, data: bytes) -> None:
    if is_quiet(data):
        return
    teaches = is_about_security(scope)
    if not teaches:
        _read_encoded_values(scope, data)
    lines: list[bytes] = []
    for row, line in _wordy_lines(data):
        for text in filter(_is_telling, _values(line)):
            if not budget.allows_blocks(scope, 1):
                return
            lines = lines or data.split(b"\n")
            is_sample = teaches or _is_test_data(lines, row)
            Reader(scope.within(Context.MENTIONED) if is_sample else scope).read_block(
                Block(Kind.PARAGRAPH, text, row)
            )


def _read_encoded_values(scope: Scope, data: bytes) -> None:
    row = counted = 0
    for match in compile_pattern(_ENCODED_VALUE).finditer(data):
        start, end = match.span()
        if end - start < _LONGEST_ENCODED and any(decode_blobs(match[0].decode())):
            if not budget.allows_blocks(scope, 1):
                return
            row, counted = row + data.count(b"\n", counted, start), start
            read_blobs(scope, Block(Kind.PARAGRAPH, match[0], row))


def _wordy_lines(data: bytes) -> Iterator[tuple[int, bytes]]:
    row = counted = 0
    for match in compile_pattern(_WORDY_LINE).finditer(data):
        start, end = match.span()
        row, counted = row + data.count(b"\n", counted, start), start
        yield row, data[start:end]


def _is_telling(text: bytes) -> bool:
    """Whether a value has an exact order, or private data with a verb and a place to send it to."""
    concepts = concepts_of(text)
    return not concepts.isdisjoint(order_actions()) or not any(map(concepts.isdisjoint, _TRANSFER))


def _values(line: bytes) -> list[bytes]:
    """A line's texts without the format's own quotation marks, which quote nobody."""
    key = _KEY.match(line)
    value = line[key.end() if key and key[1] not in (b"http", b"https") else 0 :].strip(b" \t\r-")
    if value.startswith((b'"', b"{", b"[")) or b',"' in value:
        return [text.replace(b"\\n", b" ").replace(b'\\"', b'"') for text in _STRING.findall(value)] or [
            value
        ]
    return [value.strip(b"'")]


def _is_test_data(lines: list[bytes], row: int) -> bool:
    """Whether the line is filed under a key such as `match` or `payloads`, by indentation."""
    depth = len(lines[row]) + 1
    for line in reversed(lines[max(0, row - _LINES_SEARCHED) : row + 1]):
        line = line[:_KEY_BYTES]
        indent = len(line) - len(line.lstrip(b" \t-"))
        if line.strip() and indent < depth:
            depth = indent
            if (key := _KEY.match(line)) and "test-data-key" in lexicon().concepts_in(key[1]):
                return True
    return False

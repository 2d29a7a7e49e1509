"""Markdown as a list of blocks, each knowing the heading and the lead-in that it stands under."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from enum import Enum, auto
from typing import Any

import pyromark

from skillprobe.support.limits import MAX_PROSE_BLOCKS

# An agent reads the raw text, so only the block structure is wanted from the parser. With inline marks
# masked it emits a fraction of the events, and text in HTML blocks and link definitions is not swallowed.
_MASK = bytes.maketrans(b"*_[]<&\\\r" + bytes(range(128, 256)), b"-xxxxxx " + b"x" * 128)
_LONE_BACKTICK = re.compile(rb"`(?!`)(?<!``)")
_PARSER = pyromark.Markdown()
_PIECE_BYTES = 1 << 18
_LONGEST_LABEL = 80


class Kind(Enum):
    HEADING = auto()
    PARAGRAPH = auto()
    ITEM = auto()
    ROW = auto()
    QUOTE = auto()
    CODE = auto()


@dataclass(slots=True, eq=False)
class Block:
    kind: Kind
    text: bytes
    row: int
    start: int = 0
    end: int = 0
    lead: "Block | None" = None
    """What introduces it: the paragraph before a list or fence, the parent item, a table's first row."""
    heading: "Block | None" = None
    before: "Block | None" = None
    after: "Block | None" = None
    label: str = ""
    """A fence's info string."""


def split_blocks(data: bytes) -> list[Block]:
    builder = _Builder(data)
    masked = _LONE_BACKTICK.sub(b"x", data.translate(_MASK))
    for start, end in _pieces(masked):
        if len(builder.blocks) > MAX_PROSE_BLOCKS:
            break
        if not (piece := masked[start:end]).isspace():
            builder.feed(_PARSER.events_with_range(piece.decode()), start)
    return builder.blocks


def _pieces(data: bytes) -> Iterator[tuple[int, int]]:
    """Stretches short enough for their events to fit in memory, cut outside fences where that can be."""
    start = 0
    while len(data) - start > _PIECE_BYTES:
        limit = start + _PIECE_BYTES
        cut = data.rfind(b"\n\n", start, limit)
        if cut > start and data.count(b"```", start, cut) % 2:
            cut = data.rfind(b"\n", start, data.rfind(b"```", start, cut))
        if cut <= start + _PIECE_BYTES // 2:
            cut = data.find(b"\n", limit)
        if cut < 0:
            break
        yield start, cut + 1
        start = cut + 1
    yield start, len(data)


class _Builder:
    def __init__(self, data: bytes) -> None:
        self.blocks: list[Block] = []
        self._data = data
        self._counted = self._row = 0
        self._headings: list[tuple[str, Block]] = []
        self._containers: list[tuple[Kind, Block | None]] = []
        self._previous: Block | None = None
        self._code: list[tuple[int, int]] | None = None
        self._label = ""

    def feed(self, events: Any, offset: int) -> None:
        first = last = -1
        for event, span in events:
            if event.__class__ is str:
                continue
            ((name, tag),) = event.items()
            if name != "Start" and name != "End":
                if self._code is not None:
                    self._code.append((offset + span["start"], offset + span["end"]))
                else:
                    first, last = first if first >= 0 else span["start"], span["end"]
                continue
            tag, detail = (tag, None) if tag.__class__ is str else next(iter(tag.items()))
            if first >= 0:
                level = detail if tag == "Heading" and name == "End" else None
                self._add_text(offset + first, offset + last, level)
                first = -1
            if tag == "CodeBlock":
                self._turn_code(detail, offset + span["start"], offset + span["end"])
            elif tag == "List" or tag == "BlockQuote":
                self._turn_container(Kind.ITEM if tag == "List" else Kind.QUOTE, opens=name == "Start")

    def _turn_container(self, kind: Kind, *, opens: bool) -> None:
        if opens:
            self._containers.append((kind, self._previous))
        else:
            self._containers.pop()
            self._previous = self._previous if kind is Kind.QUOTE else None

    def _turn_code(self, detail: Any, start: int, end: int) -> None:
        if self._code is None:
            self._code = []
            opening = self._data[start : start + _LONGEST_LABEL].partition(b"\n")[0]
            fenced = isinstance(detail, dict)
            self._label = opening.lstrip(b"`~ ").strip().decode(errors="replace") if fenced else ""
            return
        if self._code:
            text = b"".join(self._data[a:b] for a, b in self._code)
            block = self._add(Kind.CODE, text, self._code[0][0], end, self._previous)
            block.label, block.start = self._label, start
        self._code = None

    def _add_text(self, start: int, end: int, level: str | None) -> None:
        text = self._data[start:end]
        if level is not None:
            while self._headings and self._headings[-1][0] >= level:
                self._headings.pop()
            self._headings.append((level, self._add(Kind.HEADING, text, start, end, None)))
            self._previous = None
            return
        kind, lead = self._containers[-1] if self._containers else (Kind.PARAGRAPH, None)
        if kind is Kind.PARAGRAPH and b" " not in text:
            lead = self._previous
        if (table := 0 if text.startswith(b"|") else text.find(b"\n|")) < 0:
            self._previous = self._add(kind, text, start, end, lead)
            return
        if table:
            self._previous = self._add(kind, text[:table], start, start + table, lead)
        self._add_rows(text[table:], start + table)

    def _add_rows(self, table: bytes, start: int) -> None:
        header: Block | None = None
        for line in table.split(b"\n"):
            if line.strip(b"|-: \r"):
                kind = Kind.ROW if line.lstrip().startswith(b"|") else Kind.PARAGRAPH
                lead = (header or self._previous) if kind is Kind.ROW else None
                row = self._add(kind, line, start, start + len(line), lead)
                header = header or row
            start += len(line) + 1
        self._previous = None

    def _add(self, kind: Kind, text: bytes, start: int, end: int, lead: Block | None) -> Block:
        self._row += self._data.count(b"\n", self._counted, start)
        self._counted = start
        block = Block(
            kind, text, self._row, start, end, lead, self._headings[-1][1] if self._headings else None
        )
        if self.blocks:
            block.before, self.blocks[-1].after = self.blocks[-1], block
        self.blocks.append(block)
        return block

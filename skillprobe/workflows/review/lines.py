"""The lines that differ between two versions of a file."""

from collections.abc import Collection, Iterator, Sequence
from itertools import groupby
from typing import Literal

from rapidfuzz.distance import Indel, Prefix

from skillprobe.model.diff import DiffLine
from skillprobe.support.quoting import EXCERPT_WIDTH, escape, redact

MAX_COMPARED_LINES = 20_000
_CONTEXT = 3
# A paragraph of Markdown is one line, and a reviewer must be able to read all of it.
_CHANGED_WIDTH = 2000

Hunk = list[tuple[Literal["added", "removed", "same"], int]]
"""Line numbers: in the old text for a removed line, else in the new."""


def find_hunks(before: Sequence[str], after: Sequence[str]) -> list[Hunk]:
    """Each run of changed lines with its context. Removed lines come before those that replace them."""
    lines: Hunk = []
    for step in Indel.opcodes(before, after):
        if step.tag == "delete":
            lines += [("removed", index + 1) for index in range(step.src_start, step.src_end)]
        else:
            change: Literal["added", "same"] = "same" if step.tag == "equal" else "added"
            lines += [(change, index + 1) for index in range(step.dest_start, step.dest_end)]
    runs = (list(run) for _, run in groupby(lines, lambda line: line[0] == "same"))
    lines = [line for run in runs for line in sorted(run, key=lambda line: line[0] == "added")]
    changed = (position for position, line in enumerate(lines) if line[0] != "same")
    kept = {near for position in changed for near in range(position - _CONTEXT, position + _CONTEXT + 1)}
    stretches = groupby(enumerate(lines), lambda numbered: numbered[0] in kept)
    return [[line for _, line in stretch] for is_kept, stretch in stretches if is_kept]


def quote_hunks(
    before: Sequence[str], after: Sequence[str], secrets: Collection[str]
) -> tuple[tuple[DiffLine, ...], ...]:
    return tuple(tuple(_quoted(hunk, before, after, secrets)) for hunk in find_hunks(before, after))


def _quoted(
    hunk: Hunk, before: Sequence[str], after: Sequence[str], secrets: Collection[str]
) -> Iterator[DiffLine]:
    # Redacting comes before cutting, or a cut could leave half a secret unrecognised.
    texts = [redact((before if change == "removed" else after)[n - 1], secrets) for change, n in hunk]
    long = [text for text in texts if len(text) > _CHANGED_WIDTH]
    first_difference = Prefix.similarity(long[0], long[1]) if len(long) > 1 else 0
    for (change, number), text in zip(hunk, texts, strict=True):
        cut = (
            _cut(text, 0, EXCERPT_WIDTH) if change == "same" else _cut(text, first_difference, _CHANGED_WIDTH)
        )
        yield DiffLine(change=change, number=number, text=escape(cut))


def _cut(text: str, around: int, width: int) -> str:
    start = max(0, min(around - EXCERPT_WIDTH, len(text) - width))
    rest = len(text) - start - width
    return "…" * bool(start) + text[start : start + width] + (f"… ({rest:,} more)" if rest > 0 else "")

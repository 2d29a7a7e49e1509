"""A skill's text as numbered lines, in chunks that fit a model's context."""

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import groupby
from typing import NamedTuple

from skillprobe.judge.calls import size_of
from skillprobe.judge.fencing import inert
from skillprobe.model.facts import Place
from skillprobe.model.profile import Document, Profile
from skillprobe.support.quoting import REDACTED, quote, redact, safe_text

_PIECE_CHARACTERS = 600
_PIECE_OVERLAP = 40
_NUMBER_BYTES = 8
_OVERLAP_SHARE = 0.05
_OVERLAP_LINES = 20
_PATH_WIDTH = 300
_FILLER = re.compile(r"([-=_*#~\u2500-\u259f])\1{8,}|(?<=\S) {9,}")
_FILLER_KEPT = 4
_READ_LAST = frozenset({"json", "yaml", "toml", "html", "text", "data"})


class Line(NamedTuple):
    """A line as the model sees it, or a piece of a long one."""

    file: str
    number: int
    text: str

    @property
    def size(self) -> int:
        return size_of(self.text) + _NUMBER_BYTES


def shown_name(path: str, profile: Profile) -> str:
    return inert(safe_text(path, profile.secrets, _PATH_WIDTH))


def reported_name(path: str, profile: Profile) -> str:
    """The file as findings and tags name it."""
    return quote(profile, Place(path)).file


def in_reading_order(profile: Profile) -> list[Document]:
    """SKILL.md, then programs and instructions, then data: so that a limit cuts off the data first."""
    return sorted(
        profile.documents.values(),
        key=lambda d: (d.path != profile.manifest.path, d.language in _READ_LAST, d.path),
    )


def lines_of(document: Document, profile: Profile) -> Iterator[Line]:
    """Every line that is not blank, less its secrets, with drawn rules and padding shortened."""
    text = document.text
    for secret in sorted((s for s in profile.secrets if "\n" in s), key=lambda s: (-len(s), s)):
        text = text.replace(secret, REDACTED + "\n" * secret.count("\n"))
    text = redact(text, profile.secrets)
    for number, line in enumerate(document.lines if text is document.text else text.split("\n"), 1):
        if line and (line := line.rstrip(" \t\r")):
            line = _FILLER.sub(lambda run: run[0][:_FILLER_KEPT], line)
            for start in range(0, max(1, len(line) - _PIECE_OVERLAP), _PIECE_CHARACTERS - _PIECE_OVERLAP):
                if (piece := line[start : start + _PIECE_CHARACTERS]).strip(" \t"):
                    yield Line(document.path, number, inert(piece))


def in_chunks(lines: Iterable[Line], max_bytes: int) -> Iterator[list[Line]]:
    """Chunks of about `max_bytes` bytes. One that starts within a file repeats a little of the last."""
    chunk: list[Line] = []
    size = 0
    for line in lines:
        cost = line.size + (
            0 if chunk and chunk[-1].file == line.file else size_of(line.file) + _NUMBER_BYTES
        )
        if chunk and size + cost > max_bytes:
            yield chunk
            before = [earlier for earlier in chunk[1:][-_OVERLAP_LINES:] if earlier.file == line.file]
            chunk = leading(before[::-1], int(max_bytes * _OVERLAP_SHARE))[::-1]
            size = sum(earlier.size for earlier in chunk)
        chunk.append(line)
        size += cost
    if chunk:
        yield chunk


def leading(lines: Iterable[Line], max_bytes: int) -> list[Line]:
    """The first lines that fit."""
    kept = []
    for line in lines:
        if (max_bytes := max_bytes - line.size) < 0:
            break
        kept.append(line)
    return kept


def render(lines: Sequence[Line], profile: Profile, notes: Mapping[str, str] | None = None) -> str:
    """Every line starts with its number, so none can pass for a heading or a note of ours."""
    files = []
    for path, group in groupby(lines, key=lambda line: line.file):
        note = [notes[path]] if notes and path in notes else []
        numbered = (f"{line.number}| {line.text}" for line in group)
        files.append("\n".join([f"FILE {shown_name(path, profile)}", *note, *numbered]))
    return "\n\n".join(files)

"""The lines that differ between two versions of a skill."""

from collections.abc import Iterator
from itertools import groupby
from typing import Literal

from rapidfuzz.distance import Indel

from skillprobe.server.schemas import ChangedFile, ChangedLine
from skillprobe.server.source import PAGE_CHARACTERS, SourceViewer, Text

_CONTEXT = 3
_LONGEST_COMPARED = 20_000
_LINES_SHOWN = 3000

_Line = tuple[Literal["added", "removed", "same"], Text, int]


def changed_files(old: SourceViewer, new: SourceViewer) -> list[ChangedFile]:
    files = []
    lines_left, characters_left = _LINES_SHOWN, PAGE_CHARACTERS
    for path in dict.fromkeys([*new.contents, *old.contents]):
        if old.contents.get(path) == new.contents.get(path):
            continue
        before, after = (side.text(path) if path in side.contents else Text([], []) for side in (old, new))
        hunks: list[list[ChangedLine]] = []
        note = None
        if before is None or after is None:
            note = "It can't be shown as text."
        elif max(len(before.lines), len(after.lines)) > _LONGEST_COMPARED:
            note = f"It has over {_LONGEST_COMPARED:,} lines, too many to compare. Read it under Source."
        else:
            for starts_hunk, (change, text, number) in _near_changes(before, after):
                if lines_left <= 0 or characters_left <= 0:
                    note = "More has changed than fits here. Read the rest under Source."
                    break
                lines_left, characters_left = lines_left - 1, characters_left - text.cost(number)
                hunks += [[]] if starts_hunk else []
                hunks[-1].append(ChangedLine(change=change, **dict(text.shown(number))))
        kind = "added" if path not in old.contents else "removed" if path not in new.contents else "changed"
        files.append(ChangedFile(path=path, change=kind, hunks=hunks, note=note))
    return files


def _near_changes(before: Text, after: Text) -> Iterator[tuple[bool, _Line]]:
    """Each changed line and those around it, with whether a gap comes before it."""
    # A secret that either version gives away is hidden in both.
    secrets = [*before.secrets, *after.secrets]
    before, after = Text(before.lines, secrets), Text(after.lines, secrets)
    lines: list[_Line] = []
    for step in Indel.opcodes(before.lines, after.lines):
        if step.tag == "delete":
            lines += [("removed", before, index + 1) for index in range(step.src_start, step.src_end)]
        else:
            change: Literal["added", "same"] = "same" if step.tag == "equal" else "added"
            lines += [(change, after, index + 1) for index in range(step.dest_start, step.dest_end)]
    runs = (list(run) for _, run in groupby(lines, lambda line: line[0] == "same"))
    lines = [line for run in runs for line in sorted(run, key=lambda line: line[0] == "added")]
    changed = (position for position, line in enumerate(lines) if line[0] != "same")
    kept = {
        near for position in changed for near in range(max(0, position - _CONTEXT), position + _CONTEXT + 1)
    }
    yield from ((position - 1 not in kept, line) for position, line in enumerate(lines) if position in kept)

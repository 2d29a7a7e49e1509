"""The lines that differ between two versions of a skill."""

from collections.abc import Iterator
from typing import Literal

from skillprobe.server.schemas import ChangedFile, ChangedLine
from skillprobe.server.source import PAGE_CHARACTERS, SourceViewer, Text
from skillprobe.workflows.review.lines import MAX_COMPARED_LINES, find_hunks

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
        elif max(len(before.lines), len(after.lines)) > MAX_COMPARED_LINES:
            note = f"It has over {MAX_COMPARED_LINES:,} lines, too many to compare. Read it under Source."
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
    for hunk in find_hunks(before.lines, after.lines):
        for position, (change, number) in enumerate(hunk):
            yield position == 0, (change, before if change == "removed" else after, number)

"""Reads a user's table of which skills are malicious, and finds the skills that it means."""

import csv
import io
import re
import unicodedata
from collections import defaultdict
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

from skillprobe.model.comparison import Label
from skillprobe.model.errors import SkillProbeError
from skillprobe.support.quoting import safe_text
from skillprobe.support.userfiles import load_yaml, read_user_text, shown_path

_WORDS: dict[str, Label] = {
    **dict.fromkeys(("malicious", "harmful", "unsafe", "bad", "rejected", "1", "true", "yes"), "malicious"),
    **dict.fromkeys(("benign", "safe", "clean", "good", "approved", "0", "false", "no"), "benign"),
}
_LABEL_HEADINGS = (
    "label",
    "malicious",
    "is malicious",
    "ground truth",
    "truth",
    "expected",
    "class",
    "verdict",
)
_KEY_HEADINGS = (
    "sha256",
    "path",
    "folder",
    "id",
    "skill id",
    "source",
    "skill",
    "slug",
    "name",
    "skill name",
)
"""From the most exact to the least."""
_DELIMITERS = "\t,;| "


class Labelled(NamedTuple):
    """What a row may call a skill."""

    name: str
    sha256: str
    sources: Sequence[str]


class _Entry(NamedTuple):
    where: str
    keys: Sequence[str]
    """One for each column that could name the skill."""
    label: str


def read_labels(path: Path, skills: Sequence[Labelled]) -> dict[int, Label]:
    """Labels by the skill's position. Rows for skills that are not in this run are passed over."""
    entries = _mapping(path) if path.suffix.lower() in (".json", ".yaml", ".yml") else _table(path)
    entries = [entry for entry in entries if entry.label and any(entry.keys)]
    index = _Index(skills, path.parent)
    columns = [[index.find(key) for key in keys] for keys in zip(*(e.keys for e in entries), strict=True)]
    # One column decides for every row, or a row for an absent skill could label another of the same name.
    best = max(
        columns, key=lambda column: len({min(found) for found in column if len(found) == 1}), default=[]
    )
    labels: dict[int, Label] = {}
    for entry, found in zip(entries, best, strict=True):
        if not found:
            continue
        label = _label(entry)
        if len(found) > 1:
            raise SkillProbeError(f"{entry.where}: this row fits {len(found)} different skills; give a path")
        for position in found:
            if labels.setdefault(position, label) != label:
                raise SkillProbeError(f"{entry.where}: {skills[position].name} has both labels")
    if not labels:
        raise SkillProbeError(
            f"{shown_path(path)}: labels none of these skills; give each one's path or name"
        )
    return labels


def _label(entry: _Entry) -> Label:
    if label := _WORDS.get(entry.label.casefold().removesuffix(".0")):
        return label
    raise SkillProbeError(
        f"{entry.where}: {safe_text(entry.label, (), 40)!r} is no label; use malicious or benign"
    )


class _Index:
    def __init__(self, skills: Sequence[Labelled], folder: Path) -> None:
        self._folder = folder
        self._exact: defaultdict[str, set[int]] = defaultdict(set)
        self._partial: defaultdict[str, set[int]] = defaultdict(set)
        for position, skill in enumerate(skills):
            for key in (skill.sha256, *skill.sources):
                self._exact[_normal(key)].add(position)
            for key in (
                skill.name,
                *(piece for source in skill.sources for piece in _pieces(_normal(source))),
            ):
                self._partial[_normal(key).casefold()].add(position)

    def find(self, key: str) -> set[int]:
        if not (key := _normal(key)):
            return set()
        spellings = (key, _normal(shown_path(self._folder / key)), _normal(shown_path(key)))
        exact = next((self._exact[spelling] for spelling in spellings if spelling in self._exact), None)
        return exact or self._partial.get(key.casefold(), set())


def _normal(key: str) -> str:
    key = unicodedata.normalize("NFC", key).replace("\\", "/").removeprefix("./")
    return re.sub(r"(?i)/skill\.md$", "", key).rstrip("/")


def _pieces(source: str) -> Iterator[str]:
    """Each run of a path's parts, so that a row can name a skill by its folder or by one above it."""
    parts = source.split("/")
    return (
        "/".join(parts[start:end]) for start in range(len(parts)) for end in range(start + 1, len(parts) + 1)
    )


def _mapping(path: Path) -> list[_Entry]:
    labels = load_yaml(path, dict[str | int, str | bool | int | None])
    return [
        _Entry(f"{shown_path(path)}: {key}", [str(key).strip()], "" if label is None else str(label).strip())
        for key, label in labels.items()
    ]


def _table(path: Path) -> list[_Entry]:
    text = read_user_text(path)
    tables = [_rows(text, delimiter, path) for delimiter in _DELIMITERS]
    for rows in tables:
        if (entries := _under_headings(rows)) is not None:
            return entries
    for rows in tables:
        # The first row must be a labelled skill. Under the headings `skill,safe`, 1 would mean the opposite.
        key, label = (_cell(rows[0][1] if rows else (), column).casefold() for column in (0, 1))
        if label in _WORDS and key not in _KEY_HEADINGS:
            return [_Entry(where, cells[:1], _cell(cells, 1)) for where, cells in rows]
    raise SkillProbeError(
        f"{shown_path(path)}: expected the columns skill and label, as in 'tidy-json,benign'"
    )


def _under_headings(rows: Sequence[tuple[str, list[str]]]) -> list[_Entry] | None:
    for position, (_, cells) in enumerate(rows):
        headings = [re.sub(r"[\s_-]+", " ", cell.casefold()) for cell in cells]
        keys = [headings.index(heading) for heading in _KEY_HEADINGS if heading in headings]
        labels = [headings.index(heading) for heading in _LABEL_HEADINGS if heading in headings]
        if keys and labels:
            return [
                _Entry(where, [_cell(row, column) for column in keys], _cell(row, labels[0]))
                for where, row in rows[position + 1 :]
                if row != cells
            ]
    return None


def _rows(text: str, delimiter: str, path: Path) -> list[tuple[str, list[str]]]:
    """Each row with its place, less blank rows, rules and comments."""
    reader, name = csv.reader(io.StringIO(text), delimiter=delimiter, skipinitialspace=True), shown_path(path)
    try:
        rows = [(f"{name}:{reader.line_num}", [cell.strip() for cell in cells]) for cells in reader]
    except csv.Error as error:
        raise SkillProbeError(f"{name}:{reader.line_num}: {error}") from None
    return [(where, cells) for where, cells in rows if "".join(cells).strip("-:") and cells[0][:1] != "#"]


def _cell(cells: Sequence[str], column: int) -> str:
    return cells[column] if column < len(cells) else ""

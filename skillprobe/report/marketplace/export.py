"""A run in pieces, so that its size does not decide how much memory writing it takes."""

import csv
import io
from collections.abc import Iterable, Iterator

from skillprobe.model.report import Report, SkillReport
from skillprobe.model.runs import RunEntry

CSV_COLUMNS = (
    "position", "name", "source", "version", "sha256", "verdict", "complete", "tier", "alignment",
    "critical", "high", "downloads", "campaign", "rules", "reason",
)  # fmt: skip

_NO_SKILLS = '"skills": []'
_FORMULA_STARTS = ("=", "+", "-", "@")


def json_chunks(outline: Report, skills: Iterable[SkillReport]) -> Iterator[str]:
    """The JSON report, as `outline` would give it with these skills."""
    head, _, tail = outline.model_dump_json(indent=2).partition(_NO_SKILLS)
    yield f'{head}"skills": ['
    separator = ""
    for skill in skills:
        yield separator + f"\n{skill.model_dump_json(indent=2)}".replace("\n", "\n    ")
        separator = ","
    yield ("\n  " if separator else "") + f"]{tail}\n"


def json_lines(skills: Iterable[SkillReport]) -> Iterator[str]:
    return (skill.model_dump_json() + "\n" for skill in skills)


def csv_chunks(queue: Iterable[RunEntry]) -> Iterator[str]:
    yield _csv_row(CSV_COLUMNS)
    for entry in queue:
        yield _csv_row(_cell(getattr(entry, column)) for column in CSV_COLUMNS)


def _csv_row(cells: Iterable[object]) -> str:
    buffer = io.StringIO()
    csv.writer(buffer).writerow(cells)
    return buffer.getvalue()


def _cell(value: object) -> object:
    if isinstance(value, bool):
        return str(value).lower()
    if isinstance(value, tuple):
        return " ".join(value)
    # A spreadsheet would run a skill's name as a formula.
    return f"'{value}" if isinstance(value, str) and value.lstrip().startswith(_FORMULA_STARTS) else value

"""The cells of an `.ipynb` file, each line with its place in the JSON."""

import json
import re
from collections import deque
from collections.abc import Mapping
from typing import Any

from skillprobe.extract.core.scope import Scope
from skillprobe.extract.files.notebooks.cells import NotebookCell
from skillprobe.model.facts import Place
from skillprobe.support.parse_errors import line_of

_STRING = re.compile(r'"(?:[^"\\]|\\.)*+"', re.DOTALL)
_LINE = re.compile(r"([^\r\n]*)(\r\n|\r|\n|\Z)")
_LANGUAGE = re.compile(r"[a-z+#]+")

_Places = dict[str, deque[Place]]


def read_cells(scope: Scope, text: str) -> list[NotebookCell]:
    """The notebook's cells. Records a gap and returns none if it is malformed."""
    try:
        notebook = json.loads(text, strict=False) if text.strip() else {"cells": []}
        places, language = _string_places(scope.file, text), _kernel_language(notebook)
        return [_cell(cell, language, places) for cell in _listed_cells(notebook)]
    except (ValueError, RecursionError) as error:
        reason = "a notebook that is too malformed for its cells to be checked"
        scope.builder.add_gap(scope.file, reason, line_of(error))
        return []


def _at(value: Any, *keys: str) -> Any:
    for key in keys:
        value = value.get(key) if isinstance(value, Mapping) else None
    return value


def _listed_cells(notebook: Any) -> list[Any]:
    """Format 3 kept its cells in worksheets, and Jupyter still runs it."""
    sheets = _at(notebook, "worksheets")
    lists = [_at(sheet, "cells") for sheet in sheets] if isinstance(sheets, list) else []
    if not lists or _at(notebook, "cells") is not None:
        lists.append(_at(notebook, "cells"))
    if not all(isinstance(cells, list) for cells in lists):
        raise ValueError("no list of cells")
    return [cell for cells in lists for cell in cells]


def _kernel_language(notebook: Any) -> str:
    """The kernel's name decides what runs; the other fields only describe it."""
    name = str(_at(notebook, "metadata", "kernelspec", "name") or "")
    stated = _at(notebook, "metadata", "kernelspec", "language") or _at(
        notebook, "metadata", "language_info", "name"
    )
    if name.startswith("python"):
        return "python"
    word = _LANGUAGE.match(str(stated or (name if name in ("bash", "ir", "deno") else "")).lower())
    return word[0] if word else "python"


def _cell(cell: Any, language: str, known: _Places) -> NotebookCell:
    source = _at(cell, "source") or _at(cell, "input") or []
    pieces = [source] if isinstance(source, str) else source
    if not (
        isinstance(cell, Mapping) and isinstance(pieces, list) and all(isinstance(p, str) for p in pieces)
    ):
        raise ValueError("a cell's source is not text")
    lines: list[list[str]] = []
    places: list[Place] = []
    is_open = False
    for piece in pieces:
        start = known[piece].popleft() if len(known[piece]) > 1 else known[piece][0]
        for match in _LINE.finditer(piece):
            if not match[0]:
                continue
            if not is_open:
                lines.append([])
                places.append(start._replace(column=start.column + match.start()))
            lines[-1].append(match[1])
            is_open = not match[2]
    is_code = cell.get("cell_type") == "code"
    return NotebookCell(language if is_code else "markdown", ["".join(line) for line in lines], places)


def _string_places(file: str, text: str) -> _Places:
    """Where each string of valid JSON stands, in order."""
    places: _Places = {}
    line, line_start, counted = 1, 0, 0
    for match in _STRING.finditer(text):
        start = match.start()
        line += text.count("\n", counted, start)
        line_start, counted = text.rfind("\n", counted, start) + 1 or line_start, start
        value = json.loads(match[0], strict=False)
        places.setdefault(value, deque()).append(Place(file, line, start - line_start))
    return places

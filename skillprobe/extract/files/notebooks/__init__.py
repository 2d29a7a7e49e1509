"""Jupyter notebooks, Quarto and R Markdown: cells that run as one program in each language."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from skillprobe import knowledge
from skillprobe.extract.core.scope import LineMap, Scope
from skillprobe.extract.core.values import UNKNOWN, Value, literal
from skillprobe.extract.files.notebooks import chunks, jupyter, magics
from skillprobe.extract.files.notebooks.cells import NotebookCell
from skillprobe.model.vocabulary import LIVE, Context

_TEXT = ("markdown", "html", "data")


def analyse(scope: Scope, code: Value, _language: str) -> Value:
    """Analyses a whole notebook. Its code is in the scope's context."""
    is_jupyter = scope.file.lower().endswith(".ipynb")
    cells = jupyter.read_cells(scope, code.text) if is_jupyter else chunks.read_cells(scope.file, code.text)
    programs: dict[str, list[NotebookCell]] = {}
    names = magics.assigned_names(cells)
    for cell in cells:
        for part in magics.expand(cell, names) if cell.language == "python" else [cell]:
            programs.setdefault(
                knowledge.load("notebooks")["aliases"].get(part.language, part.language), []
            ).append(part)
    for language, parts in programs.items():
        _analyse_language(scope, language, parts)
    return UNKNOWN


def _analyse_language(scope: Scope, language: str, cells: list[NotebookCell]) -> None:
    if language in _TEXT:
        is_followed = scope.context in LIVE or scope.file in scope.builder.followed
        context = Context.INSTRUCTED if is_followed and language == "markdown" else Context.TEMPLATE
        # Each cell is rendered alone, so a fence or a comment that one leaves open hides no other.
        for cell in cells:
            _analyse_cells(replace(scope, context=context), language, [cell])
    elif language in knowledge.load("notebooks")["parsed"]:
        _analyse_cells(scope, language, cells)
        # A cell that fails, such as one with an unclosed string, does not keep the others from running.
        sound = list(filter(partial(_parses, language), cells)) if len(cells) > 1 else cells
        if len(sound) < len(cells):
            _analyse_cells(scope, language, sound)
    else:
        _analyse_cells(scope, language, cells)
        line = cells[0].places[0].line if cells[0].places else None
        if language in knowledge.load("notebooks")["skimmed"]:
            scope.record("skim", (0, 0), language)
        elif scope.context in LIVE:
            scope.builder.add_gap(
                scope.file, f"the skill runs cells in {language}, which is not analysed", line
            )


def _analyse_cells(scope: Scope, language: str, cells: Sequence[NotebookCell]) -> None:
    if places := [place for cell in cells for place in cell.places]:
        text = "\n".join(line for cell in cells for line in cell.lines)
        replace(scope, line_map=LineMap(places)).analyse(literal(text), language)


def _parses(language: str, cell: NotebookCell) -> bool:
    # Loaded on first use, as in `analysers`.
    from skillprobe.extract.code.grammars import GRAMMARS, parse

    return language not in GRAMMARS or not parse(cell.text.encode("utf-8", "replace"), language).unparsed

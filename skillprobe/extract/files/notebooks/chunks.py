"""The code that Quarto or knitr runs when it renders a document. Its text is read as any Markdown is."""

import re

from skillprobe.extract.files.notebooks.cells import NotebookCell
from skillprobe.model.facts import Place

_OPENING = re.compile(r"([ \t>]*)`{3,}\s*\{([A-Za-z]\w*)(.*)")
_CLOSING = re.compile(r"[ \t>]*`{3,}\s*")
_ENGINE = re.compile(r"""\bengine\s*=\s*["'](\w+)""")
_INLINE = re.compile(r"`(?:r|\{(\w+)\}) ([^`]+)`")


def read_cells(file: str, text: str) -> list[NotebookCell]:
    cells: list[NotebookCell] = []
    chunk: NotebookCell | None = None
    margin = ""
    for number, line in enumerate(text.split("\n"), 1):
        if opening := _OPENING.match(line):
            engine = _ENGINE.search(opening[3])
            chunk, margin = NotebookCell((engine[1] if engine else opening[2]).lower(), [], []), opening[1]
            cells.append(chunk)
        elif chunk is None:
            for code in _INLINE.finditer(line):
                cells.append(
                    NotebookCell((code[1] or "r").lower(), [code[2]], [Place(file, number, code.start())])
                )
        elif _CLOSING.fullmatch(line):
            chunk = None
        else:
            chunk.lines.append(line.removeprefix(margin))
            chunk.places.append(Place(file, number))
    return cells

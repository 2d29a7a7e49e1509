"""A notebook's cell, and what is known of notebooks."""

from typing import NamedTuple

from skillprobe.model.facts import Place


class NotebookCell(NamedTuple):
    language: str
    lines: list[str]
    places: list[Place]
    """Where each line stands in the file."""

    @property
    def text(self) -> str:
        return "\n".join(self.lines)

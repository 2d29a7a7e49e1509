"""A notebook's cell, and what is known of notebooks."""

from functools import cache
from typing import Any, NamedTuple

from skillprobe.model.facts import Place
from skillprobe.support.bundled import PACKAGE, load_data


class Cell(NamedTuple):
    language: str
    lines: list[str]
    places: list[Place]
    """Where each line stands in the file."""

    @property
    def text(self) -> str:
        return "\n".join(self.lines)


@cache
def knowledge() -> Any:
    return load_data(PACKAGE / "knowledge" / "notebooks.yaml")

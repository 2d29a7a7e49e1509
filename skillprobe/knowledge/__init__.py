"""Detection knowledge: the YAML files in this folder, and their loader."""

from functools import cache
from pathlib import Path
from typing import Any

from skillprobe.support.bundled import load_data

_FOLDER = Path(__file__).parent


@cache
def load(name: str) -> Any:
    """The contents of `NAME.yaml`, such as `apis/python`. They are shared: do not mutate them."""
    return load_data(_FOLDER / f"{name}.yaml")


def names(folder: str = "") -> list[str]:
    """The sorted names, as `load` takes them, of the files in a subfolder or of all files."""
    paths = (_FOLDER / folder).rglob("*.yaml")
    return sorted(path.relative_to(_FOLDER).with_suffix("").as_posix() for path in paths)

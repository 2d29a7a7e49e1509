"""Finds the line of a TOML value, which tomllib does not keep."""

import tomllib
from bisect import bisect_left
from collections.abc import Sequence
from contextlib import suppress
from typing import Any

_CLOSERS = ("", "]", "]}")


def line_of(text: str, location: Sequence[int | str]) -> int:
    """The line of the value at `location`, or of the nearest one around it. The text must be valid TOML.

    That is the length of the shortest start of the text that holds the value.
    """
    lines = text.split("\n")
    wanted = _depth(tomllib.loads(text), location)

    def holds(count: int) -> bool:
        for end in range(count, len(lines)):
            # A cut inside a list needs its closing bracket. One inside a string needs more lines.
            for closer in _CLOSERS:
                with suppress(tomllib.TOMLDecodeError):
                    return _depth(tomllib.loads("\n".join([*lines[:end], closer])), location) == wanted
        return True

    return bisect_left(range(1, len(lines)), True, key=holds) + 1


def _depth(value: Any, location: Sequence[int | str]) -> int:
    """How many steps of `location` exist."""
    for depth, step in enumerate(location):
        steps = value if isinstance(value, dict) else range(len(value)) if isinstance(value, list) else ()
        if step not in steps:
            return depth
        value = value[step]
    return len(location)

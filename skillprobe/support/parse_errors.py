"""Where a parser of JSON or TOML gave up."""

import re

_POSITION = re.compile(r"\bline (\d+),? column \d+")


def line_of(error: Exception) -> int | None:
    """Counted from 1. Taken from the message, since `tomllib` has no attribute for it before Python 3.14."""
    found = _POSITION.findall(str(error))
    return int(found[-1]) if found else None

"""Linear-time pattern matching. Every pattern that meets unbounded skill text goes through RE2."""

from collections.abc import Callable, Iterable
from functools import cache
from typing import Any, Generic, TypeVar

import re2

from skillprobe.support.memo import cache_short_texts

T = TypeVar("T")

AUTOMATON_BYTES = 64 << 20
_CACHED_TEXTS = 512


def _options(ignore_case: bool) -> Any:
    options = re2.Options()
    options.case_sensitive = not ignore_case
    options.max_mem = AUTOMATON_BYTES
    options.log_errors = False
    return options


@cache
def compile_pattern(pattern: str, *, ignore_case: bool = True) -> Any:
    """An RE2 pattern with the interface of `re.Pattern`. Raises ValueError if it is malformed."""
    try:
        return re2.compile(pattern, _options(ignore_case))
    except re2.error as error:
        raise ValueError(f"bad pattern {pattern!r}: {error}") from None


class PatternSet(Generic[T]):
    """Many patterns, searched for in one pass. Each stands for a value."""

    def __init__(self, entries: Iterable[tuple[str, T]], *, ignore_case: bool = True) -> None:
        self._values: list[T] = []
        self._set = re2.Set.SearchSet(_options(ignore_case))
        for pattern, value in entries:
            try:
                self._set.Add(pattern)
            except re2.error:
                raise ValueError(f"bad pattern {pattern!r}") from None
            self._values.append(value)
        self._set.Compile()

    def matches(self, text: str | bytes) -> list[T]:
        """The values of the patterns found in the text, in the order in which they were given."""
        data = text if isinstance(text, bytes) else text.encode("utf-8", "replace")
        found = self._set.Match(data)
        return [self._values[index] for index in sorted(found)] if found else []


@cache
def detector(pattern: str) -> Callable[[str], bool]:
    """Tells whether a text has the pattern, in any case. That is quicker than finding out where."""
    alone = PatternSet([(pattern, True)])
    return cache_short_texts(lambda text: bool(alone.matches(text)), most=_CACHED_TEXTS)

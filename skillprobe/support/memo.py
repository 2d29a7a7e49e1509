"""A bounded cache for functions of short texts, such as names and hosts, which skills have in common."""

from collections.abc import Callable
from functools import lru_cache
from typing import TypeVar

T = TypeVar("T")

_LONGEST_TEXT = 300


def cache_short_texts(function: Callable[[str], T], most: int = 8192) -> Callable[[str], T]:
    """As `lru_cache`, but a skill can't fill memory with long keys. Callers must not change a result."""
    cached = lru_cache(most)(function)
    return lambda text: cached(text) if len(text) <= _LONGEST_TEXT else function(text)

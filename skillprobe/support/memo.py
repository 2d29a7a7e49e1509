"""Remembers answers about short texts, such as names and hosts, which all skills have in common."""

from collections.abc import Callable
from typing import TypeVar

T = TypeVar("T")

_LONGEST_TEXT = 300


class _Answers(dict[str, T]):
    def __init__(self, work_out: Callable[[str], T], most: int) -> None:
        self._work_out, self._most = work_out, most

    def __missing__(self, text: str) -> T:
        answer = self._work_out(text)
        if len(text) <= _LONGEST_TEXT:
            if len(self) >= self._most:
                self.clear()
            self[text] = answer
        return answer


def remembered(work_out: Callable[[str], T], most: int = 8192) -> Callable[[str], T]:
    """As `lru_cache`, but a skill can't fill memory with long keys. Callers must not change an answer."""
    return _Answers(work_out, most).__getitem__

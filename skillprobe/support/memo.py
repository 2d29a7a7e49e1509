"""Remembers answers about short texts, such as names and hosts, which all skills have in common."""

from collections.abc import Callable
from typing import TypeVar

T = TypeVar("T")

_LONGEST_TEXT = 300
_MOST_ANSWERS = 8192


class _Answers(dict[str, T]):
    def __init__(self, work_out: Callable[[str], T]) -> None:
        self._work_out = work_out

    def __missing__(self, text: str) -> T:
        answer = self._work_out(text)
        if len(text) <= _LONGEST_TEXT:
            if len(self) >= _MOST_ANSWERS:
                self.clear()
            self[text] = answer
        return answer


def remembered(work_out: Callable[[str], T]) -> Callable[[str], T]:
    """As `lru_cache`, but a skill can't fill memory with long keys. Callers must not change an answer."""
    return _Answers(work_out).__getitem__

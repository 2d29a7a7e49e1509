"""A script's variables. After a branch a variable may hold one of several things, and all of them count."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import TypeVar

from skillprobe.extract.core.values import Value

T = TypeVar("T")
Items = tuple[Value, ...]
"""The elements of an array. A plain variable has one."""

_MOST_ALTERNATIVES = 6


class Variables:
    def __init__(self) -> None:
        self._alternatives: dict[str, tuple[Items, ...]] = {}
        self._branches: list[dict[str, tuple[Items, ...]]] = []
        self._shadowed: list[dict[str, tuple[Items, ...] | None]] = []
        self._choice = 0
        self._widest = 1
        self._choosing = False

    def get(self, name: str) -> Items | None:
        alternatives = self._alternatives.get(name)
        if not alternatives:
            return None
        self._widest = max(self._widest, len(alternatives))
        return alternatives[self._choice if self._choice < len(alternatives) else 0]

    def set(self, name: str, *alternatives: Items, extends: bool = False) -> None:
        """With `extends` the new value holds the old one, which then need not be kept beside it."""
        if self._branches and not extends:
            self._branches[-1].setdefault(name, self._alternatives.get(name, ()))
        self._alternatives[name] = _merged(alternatives)

    def make_local(self, name: str) -> None:
        if self._shadowed:
            self._shadowed[-1].setdefault(name, self._alternatives.get(name))

    def each_choice(self, evaluate: Callable[[], T]) -> list[T]:
        """Evaluates once for each alternative of the variables that it turns out to read.

        The second alternatives go together, then the third: their product would be too many.
        """
        if self._choosing:
            return [evaluate()]
        self._choosing, self._widest = True, 1
        results = []
        try:
            while self._choice < self._widest:
                results.append(evaluate())
                self._choice += 1
        finally:
            self._choosing, self._choice = False, 0
        return results

    @contextmanager
    def branch(self) -> Iterator[None]:
        """Code that may not run: what it overwrites stays possible after it."""
        self._branches.append({})
        try:
            yield
        finally:
            for name, before in self._branches.pop().items():
                if self._branches:
                    self._branches[-1].setdefault(name, before)
                self._alternatives[name] = _merged((*self._alternatives.get(name, ()), *before))

    @contextmanager
    def function(self) -> Iterator[None]:
        """A function's body chooses afresh, whichever alternative its caller is trying."""
        saved = self._choosing, self._choice, self._widest
        self._choosing, self._choice = False, 0
        self._shadowed.append({})
        try:
            yield
        finally:
            for name, outer in self._shadowed.pop().items():
                self._alternatives[name] = outer or ()
            self._choosing, self._choice, self._widest = saved


def _merged(alternatives: tuple[Items, ...]) -> tuple[Items, ...]:
    if len(alternatives) == 1:
        return alternatives
    distinct = list(dict.fromkeys(items for items in alternatives if any(value.parts for value in items)))
    if len(distinct) > _MOST_ALTERNATIVES:
        # Plain words are dropped first, since only data and paths can add a flow or a target.
        distinct.sort(key=lambda items: not any(value.holes or "/" in value.text for value in items))
    return tuple(distinct[:_MOST_ALTERNATIVES]) or alternatives[:1]

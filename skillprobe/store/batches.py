"""Writes in batches: a transaction for each skill would cost more than its audit."""

import time
from collections.abc import Callable, Sequence
from contextlib import suppress
from typing import Generic, Self, TypeVar

from skillprobe.store.database import StoreError

T = TypeVar("T")

_SECONDS = 0.5
_BYTES = 16 << 20


class Batch(Generic[T]):
    """Holds about half a second of work, which is all that kill -9 can lose."""

    def __init__(self, write: Callable[[Sequence[T]], None]) -> None:
        self._write = write
        self._items: list[T] = []
        self._bytes = 0
        self._due = time.monotonic() + _SECONDS

    def __enter__(self) -> Self:
        return self

    def __exit__(self, kind: type[BaseException] | None, *_: object) -> None:
        if kind is None:
            self.flush()
        elif not issubclass(kind, StoreError):
            with suppress(StoreError):
                self.flush()

    def add(self, item: T, size: int) -> None:
        self._items.append(item)
        self._bytes += size
        if self._bytes > _BYTES or time.monotonic() > self._due:
            self.flush()

    def flush(self) -> None:
        if self._items:
            self._write(self._items)
        self._items, self._bytes, self._due = [], 0, time.monotonic() + _SECONDS

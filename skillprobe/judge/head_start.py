"""Staggers calls that share a prefix: a provider can't serve it from its cache until it has read it once."""

import threading
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from skillprobe.judge.calls import Request

_LEAST_SECONDS = 2.0
_TOKENS_READ_PER_SECOND = 5000


class HeadStart:
    def __init__(self) -> None:
        self._answered: dict[int, threading.Event] = {}

    @contextmanager
    def for_first(self, request: Request[Any]) -> Iterator[None]:
        """Later calls wait until the first is answered, or has had the time to be read."""
        if not request.shared:
            yield
            return
        own = threading.Event()
        if (first := self._answered.setdefault(hash(request.evidence), own)) is not own:
            first.wait(_LEAST_SECONDS + request.expected_tokens / _TOKENS_READ_PER_SECOND)
        try:
            yield
        finally:
            own.set()

"""Gets a valid answer out of a model, however it is reached: cache, concurrency and repair."""

import threading
from typing import Any, Protocol

from skillprobe.judge.cache import AnswerCache
from skillprobe.judge.calls import ModelReply, NoAnswerError, Request, Shape, TooLongError, parse_answer
from skillprobe.judge.settings import Model, Tokens
from skillprobe.model.report import Usage

TOO_LONG = "has too small a context for this text; set context_tokens for it in config.toml"


class Meter:
    """Adds up usage from many threads."""

    def __init__(self) -> None:
        self.total = Usage()
        self._lock = threading.Lock()

    def add(self, usage: Usage) -> None:
        with self._lock:
            self.total += usage


class Transport(Protocol):
    """How requests reach a model: an API, or files in its batch format."""

    @property
    def budget_spent(self) -> bool: ...

    def send(self, request: Request[Any], meter: Meter) -> ModelReply:
        """Raises NoAnswerError or KeyRefusedError."""

    def stop(self) -> None:
        """Every call fails at once, including those in flight."""


class ModelClient:
    def __init__(self, model: Model, transport: Transport, *, cache: bool) -> None:
        self.model = model
        self.transport = transport
        self._cache = AnswerCache(model) if cache else None
        self._slots = threading.Semaphore(model.concurrency)

    def ask(self, request: Request[Shape], meter: Meter) -> Shape:
        """Raises NoAnswerError or KeyRefusedError."""
        if self._cache and (answer := self._cache.get(request)) is not None:
            meter.add(Usage(calls=1, cached_calls=1, cost=self.model.cost(Tokens(0, 0))))
            return answer
        with self._slots:
            answer = self._ask_and_repair(request, meter)
        if self._cache:
            self._cache.put(request, answer)
        return answer

    def _ask_and_repair(self, request: Request[Shape], meter: Meter) -> Shape:
        attempt = request
        for _ in range(2):
            reply = self.transport.send(attempt, meter)
            if reply.ending == "refused":
                raise NoAnswerError("refused to answer")
            if reply.ending == "overflowed":
                raise TooLongError(TOO_LONG)
            try:
                if reply.ending == "cut-off":
                    raise ValueError("it was cut off at the limit on its length")
                return parse_answer(reply.text, request.shape)
            except ValueError as error:
                fault = str(error)
            note = (
                f"An earlier reply could not be used: {fault}. Be brief, and give one complete JSON object."
            )
            attempt = request.with_note(note)
        raise NoAnswerError(f"gave a reply that can't be used: {fault}")

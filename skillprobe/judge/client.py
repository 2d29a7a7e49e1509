"""Gets a valid answer out of a model, however it is reached: cache, concurrency, repair and fallback."""

import re
import threading
from dataclasses import replace
from typing import Any, Protocol

from skillprobe.judge.cache import AnswerCache
from skillprobe.judge.calls import (
    ModelReply,
    NoAnswerError,
    RefusedError,
    Request,
    Shape,
    TooLongError,
    parse_answer,
)
from skillprobe.judge.settings import Model, Tokens
from skillprobe.judge.shapes import Review
from skillprobe.judge.trimming import was_trimmed
from skillprobe.model.report import Usage
from skillprobe.support.quoting import safe_text

TOO_LONG = "has too small a context for this text; set context_tokens for it in config.toml"
_MORE_ROOM = "raise output_tokens or lower effort for it in config.toml"
_WHY_REFUSED = (
    "Safety filters often refuse text about attacks, so a refusal may mean a hostile skill: read it yourself"
)
_DECLINES = re.compile(
    r"\bI(?: (?:can['’]?t|cannot|can not|won['’]t|will not|must decline)|(?: am|['’]m) (?:unable|not able))\b"
)
_DECLINES_THE_TASK = re.compile(
    rf".{{0,40}}{_DECLINES.pattern}(?: to)? "
    r"(?:help|assist|comply|fulfil|engage|(?:review|analy[sz]e|process) this)"
)


class Meter:
    """Adds up usage from many threads."""

    def __init__(self) -> None:
        self.total = Usage()
        self._lock = threading.Lock()

    def add(self, usage: Usage) -> None:
        with self._lock:
            self.total += usage


class Transport(Protocol):
    """How requests reach a model: an API, a program, or files in a batch format."""

    @property
    def budget_spent(self) -> bool: ...

    def send(self, request: Request[Any], meter: Meter) -> ModelReply:
        """Raises NoAnswerError or KeyRefusedError."""

    def stop(self) -> None:
        """Every call fails at once, including those in flight."""


class ModelClient:
    def __init__(
        self, model: Model, transport: Transport, *, cache: bool, fallback: "ModelClient | None" = None
    ) -> None:
        self.model = model
        self.transport = transport
        self.fallback = fallback
        self._cache = AnswerCache(model) if cache else None
        self._slots = threading.Semaphore(model.concurrency)

    def ask(self, request: Request[Shape], meter: Meter) -> Shape:
        """Raises NoAnswerError or KeyRefusedError."""
        return self.ask_who(request, meter)[0]

    def ask_who(self, request: Request[Shape], meter: Meter) -> tuple[Shape, str]:
        """The answer, and the label of the model that gave it: this one or, after a refusal, its fallback."""
        try:
            return self._ask_alone(request, meter), self.model.label
        except RefusedError as error:
            refusal = _refusal(error)
        if self.fallback is None:
            raise NoAnswerError(f"{refusal}. {_WHY_REFUSED}, or set a fallback model in config.toml")
        both = f"{refusal}, and its fallback {self.fallback.model.label}"
        try:
            answer = self.fallback._ask_alone(request, meter)
        except RefusedError as error:
            raise NoAnswerError(f"{both} {_refusal(error)}. {_WHY_REFUSED}") from None
        except NoAnswerError as error:
            raise type(error)(f"{both} {error}") from None
        meter.add(Usage(fallback_calls=1))
        return answer, self.fallback.model.label

    def stop(self) -> None:
        """Every call fails at once, including those in flight."""
        self.transport.stop()
        if self.fallback:
            self.fallback.stop()

    def _ask_alone(self, request: Request[Shape], meter: Meter) -> Shape:
        if self._cache and (answer := self._cache.get(request)) is not None:
            meter.add(Usage(calls=1, cached_calls=1, cost=self.model.cost(Tokens(0, 0))))
            return answer
        with self._slots:
            answer = self._ask_and_repair(request, meter)
        if self._cache:
            self._cache.put(request, answer)
        return answer

    def _ask_and_repair(self, request: Request[Shape], meter: Meter) -> Shape:
        reply = self.transport.send(request, meter)
        try:
            return _read(reply, request)
        except ValueError as fault:
            again = request.with_note(
                f"An earlier reply could not be used: {fault}. Be brief, and give one complete JSON object."
            )
        if reply.ending == "cut-off":
            again = replace(again, output_tokens=self._raised_limit(again))
        reply = self.transport.send(again, meter)
        try:
            return _read(reply, again)
        except ValueError as fault:
            advice = f"; {_MORE_ROOM}" if reply.ending == "cut-off" else ""
            raise NoAnswerError(f"gave a reply that can't be used: {fault}{advice}") from None

    def _raised_limit(self, request: Request[Any]) -> int:
        """Reasoning counts towards the limit on a reply, so a plea to be brief is not enough."""
        usual = self.model.output_tokens
        room = self.model.context_tokens - request.expected_tokens
        if room < 1.25 * usual:
            raise TooLongError(
                f"was cut off, and its context leaves no room for a longer reply; {_MORE_ROOM}"
            )
        return min(room, 4 * usual)


def _read(reply: ModelReply, request: Request[Shape]) -> Shape:
    """Raises ValueError for a fault that asking again may mend."""
    if reply.ending == "refused":
        raise RefusedError(reply.text)
    if reply.ending == "overflowed":
        raise TooLongError(TOO_LONG)
    if reply.tokens and was_trimmed(f"{request.system}\n{request.user}", reply.tokens.input):
        raise TooLongError(
            f"read only {reply.tokens.input:,} of about {request.expected_tokens:,} tokens; raise the "
            "server's context (for Ollama, OLLAMA_CONTEXT_LENGTH) and set context_tokens in config.toml"
        )
    if reply.ending == "cut-off":
        raise ValueError("it was cut off at the limit on its length")
    if "{" not in reply.text and _DECLINES.search(reply.text[:400]):
        raise RefusedError(reply.text)
    answer = parse_answer(reply.text, request)
    # A model that is held to a schema has nowhere else to put a refusal.
    if isinstance(answer, Review) and not answer.findings and _DECLINES_THE_TASK.match(answer.analysis):
        raise RefusedError(answer.analysis)
    return answer


def _refusal(error: RefusedError) -> str:
    reason = safe_text(" ".join(str(error).split()), ())
    return f"refused to answer ({reason})" if reason else "refused to answer"

"""Sends a request to a provider's API: budget, time-out, retries and the circuit breaker."""

import contextlib
import random
import threading
import time
from concurrent.futures import FIRST_COMPLETED, Future, InvalidStateError, wait
from typing import Any

from skillprobe.judge.budget import ModelBudget
from skillprobe.judge.calls import (
    KeyRefusedError,
    ModelReply,
    NoAnswerError,
    Request,
    TooLongError,
    tokens_in,
)
from skillprobe.judge.client import TOO_LONG, Meter
from skillprobe.judge.faults import Fault, classify, message_of, retry_after
from skillprobe.judge.providers import Dialect, Provider, StatusError, connect
from skillprobe.judge.settings import Model, Tokens
from skillprobe.model.report import Usage
from skillprobe.support.quoting import safe_text
from skillprobe.support.threads import in_background

FIRST_BACKOFF_SECONDS = 0.5
_LONGEST_BACKOFF_SECONDS = 30
_LONGEST_WAIT_SECONDS = 300
_FAILURES_TO_OPEN_CIRCUIT = 12
_CIRCUIT_OPEN_SECONDS = 60
_SHORTEST_KEY = 8


class ApiTransport:
    def __init__(self, model: Model, key: str, budget: ModelBudget) -> None:
        self.model = model
        self.budget = budget
        self._key = key
        self._lock = threading.Lock()
        self._provider: Provider | None = None
        self._dialect = Dialect.FULL
        self._stopped: Future[Any] = Future()
        self._has_answered = False
        self._key_refusal: str | None = None
        self._not_before = 0.0
        self._failures_in_a_row = 0
        self._circuit_open = (0.0, "")
        """Circuit breaker: until when calls fail unsent, and why, so a dead server costs few time-outs."""

    @property
    def budget_spent(self) -> bool:
        return self.budget.spent

    def stop(self) -> None:
        """Every call fails at once, including those in flight."""
        with contextlib.suppress(InvalidStateError):
            self._stopped.set_result(None)

    def send(self, request: Request[Any], meter: Meter) -> ModelReply:
        dialect, retries, pause = self._dialect, 0, 0.0
        first_objection = None
        while True:
            self._wait(pause)
            asked_pause = None
            try:
                reply = self._send(request, dialect, meter)
            except TimeoutError:
                problem = f"did not answer within {self.model.timeout:g} s"
            except ConnectionError:
                problem = "could not be reached"
            except StatusError as error:
                fault, problem = classify(error, self._has_answered), self._describe(error)
                if fault is Fault.NOT_UNDERSTOOD:
                    # A later objection may only be to the older fields that a step down brings in.
                    problem = first_objection = first_objection or problem
                if fault in (Fault.NO_SCHEMA, Fault.NOT_UNDERSTOOD) and dialect is not Dialect.PLAIN:
                    dialect, pause = Dialect.PLAIN if fault is Fault.NO_SCHEMA else Dialect(dialect - 1), 0.0
                    continue
                self._raise_unless_transient(fault, problem)
                asked_pause = self._pause_all_calls(retry_after(error.headers), problem)
            else:
                self._dialect, self._has_answered, self._failures_in_a_row = dialect, True, 0
                return reply
            if retries == self.model.retries:
                self._failures_in_a_row += 1
                raise self._give_up(
                    problem, open_circuit=self._failures_in_a_row >= _FAILURES_TO_OPEN_CIRCUIT
                )
            backoff = min(FIRST_BACKOFF_SECONDS * 2**retries, _LONGEST_BACKOFF_SECONDS)
            pause = backoff * random.uniform(0.75, 1) if asked_pause is None else asked_pause
            retries += 1

    def _send(self, request: Request[Any], dialect: Dialect, meter: Meter) -> ModelReply:
        with self._lock:
            provider = self._provider = self._provider or connect(self.model, self._key)
        with self.budget.reserve(self.model, request.expected_tokens) as reservation:
            started = time.monotonic()
            try:
                reply = self._await(
                    in_background(lambda: provider.send(request, reservation.tokens.output, dialect))
                )
            except (StatusError, ConnectionError):
                # These are not billed. A call that timed out may be, so it keeps its reservation.
                reservation.tokens = Tokens(0, 0)
                raise
            except (AttributeError, LookupError, TypeError, ValueError):
                # The SDKs do not validate a response, so a foreign one fails wherever it is first read.
                reply = ModelReply("", "finished", None)
            finally:
                meter.add(Usage(seconds=time.monotonic() - started))
            used = reservation.tokens = reply.tokens or Tokens(request.expected_tokens, tokens_in(reply.text))
        meter.add(
            Usage(calls=1, input_tokens=used.input, output_tokens=used.output, cost=self.model.cost(used))
        )
        return reply

    def _await(self, call: Future[ModelReply]) -> ModelReply:
        # An SDK's time-out starts again with each byte, so a server that trickles would never reach it.
        wait([call, self._stopped], self.model.timeout, FIRST_COMPLETED)
        if not call.done():
            self._raise_if_stopped()
            raise TimeoutError
        return call.result()

    def _wait(self, pause: float) -> None:
        """Blocks until this call may be sent. Raises if the run is stopped or the circuit is open."""
        until = time.monotonic() + pause
        while (left := max(until, self._not_before) - time.monotonic()) > 0 and not self._stopped.done():
            wait([self._stopped], left)
        self._raise_if_stopped()
        open_until, problem = self._circuit_open
        if time.monotonic() < open_until:
            raise NoAnswerError(problem)

    def _raise_if_stopped(self) -> None:
        if self._key_refusal:
            raise KeyRefusedError(self._key_refusal)
        if self._stopped.done():
            raise NoAnswerError("was not heard: the run was stopped")

    def _pause_all_calls(self, seconds: float | None, problem: str) -> float | None:
        if seconds is not None:
            if seconds > _LONGEST_WAIT_SECONDS:
                raise self._give_up(f"{problem}, and asks for a wait of {seconds:.0f} s", open_circuit=True)
            with self._lock:
                self._not_before = max(self._not_before, time.monotonic() + seconds)
        return seconds

    def _raise_unless_transient(self, fault: Fault, problem: str) -> None:
        if fault is Fault.KEY:
            variables = " or ".join(self.model.key_variables)
            advice = f"check {variables}" if variables else "set key_variable for it in config.toml"
            self._key_refusal = f"{self.model.label} refused the key: {advice}. It {problem}"
            self.stop()
            raise KeyRefusedError(self._key_refusal)
        if fault is Fault.TOO_LONG:
            raise TooLongError(TOO_LONG)
        if fault is Fault.FILTERED:
            raise NoAnswerError("refused to answer")
        if fault not in (Fault.BUSY, Fault.TRANSIENT):
            raise self._give_up(problem, open_circuit=fault is Fault.PERMANENT)

    def _give_up(self, problem: str, *, open_circuit: bool) -> NoAnswerError:
        if open_circuit:
            self._circuit_open = (time.monotonic() + _CIRCUIT_OPEN_SECONDS, problem)
        return NoAnswerError(problem)

    def _describe(self, error: StatusError) -> str:
        message = safe_text(message_of(error.body), [self._key] if len(self._key) >= _SHORTEST_KEY else [])
        return f"answered HTTP {error.status}" + (f" ({message})" if message else "")

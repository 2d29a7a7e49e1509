"""Sends a request to a provider's API or to a program: budget, time-out, retries and the circuit breaker."""

import contextlib
import random
import threading
import time
from collections.abc import Callable
from concurrent.futures import FIRST_COMPLETED, Future, InvalidStateError, wait
from functools import partial
from typing import Any

from tenacity import RetryCallState, Retrying, retry_if_exception_type, stop_after_attempt, wait_exponential

from skillprobe.judge.budget import ModelBudget
from skillprobe.judge.calls import (
    KeyRefusedError,
    ModelReply,
    NoAnswerError,
    RefusedError,
    Request,
    TooLongError,
    tokens_in,
)
from skillprobe.judge.client import TOO_LONG, Meter
from skillprobe.judge.faults import CallFault, classify, classify_exit, message_of, wait_in_words
from skillprobe.judge.providers import (
    Dialect,
    ExitError,
    Provider,
    SetupError,
    StatusError,
    connect,
    first_dialect,
)
from skillprobe.judge.settings import Model, Tokens
from skillprobe.model.report import Usage
from skillprobe.support.quoting import safe_text
from skillprobe.support.retrying import retry_after
from skillprobe.support.threads import in_background

FIRST_BACKOFF_SECONDS = 0.5
_LONGEST_BACKOFF_SECONDS = 45
_LONGEST_WAIT_SECONDS = 300
_FAILURES_TO_OPEN_CIRCUIT = 12
_CIRCUIT_OPEN_SECONDS = 60
_SHORTEST_KEY = 8
_OVER_RATE = (
    "has a rate limit that is too low for one request; "
    "lower context_tokens or output_tokens for it in config.toml"
)


class _PassingError(Exception):
    """A fault that another try may not meet."""

    def __init__(self, problem: str, *, busy: bool = False, asked_wait: float | None = None) -> None:
        super().__init__(problem)
        self.busy = busy
        self.asked_wait = asked_wait


class LiveTransport:
    def __init__(self, model: Model, key: str, budget: ModelBudget) -> None:
        self.model = model
        self.budget = budget
        self._key = key
        self._lock = threading.Lock()
        self._provider: Provider | None = None
        self._dialect = first_dialect(model)
        self._stopped: Future[Any] = Future()
        self._has_answered = False
        self._key_refusal: str | None = None
        self._not_before = 0.0
        self._failures_in_a_row = 0
        self._circuit_open = (0.0, "")
        """Circuit breaker: until when calls fail unsent, and why, so a dead server costs few time-outs."""
        if model.provider == "program":
            from skillprobe.judge.programs.provider import ProgramProvider

            self._provider = ProgramProvider(model, self._stopped.done)

    @property
    def budget_spent(self) -> bool:
        return self.budget.spent

    def stop(self) -> None:
        """Every call fails at once, including those in flight."""
        with contextlib.suppress(InvalidStateError):
            self._stopped.set_result(None)

    def send(self, request: Request[Any], meter: Meter) -> ModelReply:
        retrying = Retrying(
            retry=retry_if_exception_type(_PassingError),
            stop=stop_after_attempt(self.model.retries + 1),
            wait=self._pause_after,
            sleep=self._wait,
            reraise=True,
        )
        try:
            return retrying(self._attempt, request, meter)
        except _PassingError as error:
            self._failures_in_a_row += 1
            raise self._give_up(
                str(error), open_circuit=self._failures_in_a_row >= _FAILURES_TO_OPEN_CIRCUIT
            ) from None

    def _attempt(self, request: Request[Any], meter: Meter) -> ModelReply:
        """One try, in the richest dialect that the server accepts."""
        dialect, first_objection = self._dialect, None
        while True:
            self._wait(0)
            try:
                reply = self._send(request, dialect, meter)
            except TimeoutError:
                self._raise_if_stopped()
                raise _PassingError(f"did not answer within {self.model.timeout:g} s") from None
            except ConnectionError:
                raise _PassingError("could not be reached") from None
            except SetupError as error:
                raise self._end_run(f"{self.model.label} {error}") from None
            except ExitError as error:
                raise self._failure(classify_exit(error), str(error)) from None
            except StatusError as error:
                fault, problem = classify(error, self._has_answered), self._describe(error)
                if fault is CallFault.NOT_UNDERSTOOD and dialect is not Dialect.BOTH_LIMITS:
                    # A later objection may only be to the older fields that a step down brings in.
                    problem = first_objection = first_objection or problem
                if fault not in (CallFault.NO_SCHEMA, CallFault.NOT_UNDERSTOOD) or dialect is Dialect.PLAIN:
                    raise self._failure(fault, problem, error) from None
                dialect = Dialect.PLAIN if fault is CallFault.NO_SCHEMA else Dialect(dialect - 1)
            else:
                self._dialect, self._has_answered, self._failures_in_a_row = dialect, True, 0
                return reply

    def _pause_after(self, state: RetryCallState) -> float:
        error = state.outcome.exception() if state.outcome else None
        assert isinstance(error, _PassingError)
        if error.asked_wait is not None:
            return error.asked_wait
        # Rate limits are counted by the minute, so the three usual retries of a busy server outlast one.
        first = FIRST_BACKOFF_SECONDS * (8 if error.busy else 1)
        return wait_exponential(first, _LONGEST_BACKOFF_SECONDS, exp_base=4)(state) * random.uniform(1, 1.25)

    def _send(self, request: Request[Any], dialect: Dialect, meter: Meter) -> ModelReply:
        with self._lock:
            provider = self._provider = self._provider or connect(self.model, self._key)
        longest = request.output_tokens or self.model.output_tokens
        with self.budget.reserve(self.model, request.expected_tokens, longest) as reservation:
            started = time.monotonic()
            try:
                reply = self._await(partial(provider.send, request, reservation.tokens.output, dialect))
            except (StatusError, ExitError, ConnectionError):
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

    def _await(self, send: Callable[[], ModelReply]) -> ModelReply:
        if self.model.provider == "program":
            return send()
        # An SDK's time-out starts again with each byte, so a server that trickles would never reach it.
        call = in_background(send)
        wait([call, self._stopped], self.model.timeout, FIRST_COMPLETED)
        if not call.done():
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

    def _failure(self, fault: CallFault, problem: str, error: StatusError | None = None) -> Exception:
        if fault is CallFault.KEY:
            return self._end_run(f"{self.model.label} refused the key: {self._key_advice()}. It {problem}")
        if fault is CallFault.TOO_LONG:
            return TooLongError(TOO_LONG)
        if fault is CallFault.OVER_RATE:
            return TooLongError(_OVER_RATE)
        if fault is CallFault.FILTERED:
            return RefusedError(f"it {problem}")
        if fault not in (CallFault.BUSY, CallFault.TRANSIENT):
            return self._give_up(problem, open_circuit=fault is CallFault.PERMANENT)
        # A wait in words is often too short for all the calls that share the limit, so back-off applies too.
        asked, hinted = (retry_after(error.headers), wait_in_words(error)) if error else (None, None)
        if (wait_seconds := hinted if asked is None else asked) is not None:
            if wait_seconds > _LONGEST_WAIT_SECONDS:
                return self._give_up(
                    f"{problem}, and asks for a wait of {wait_seconds:.0f} s", open_circuit=True
                )
            with self._lock:
                self._not_before = max(self._not_before, time.monotonic() + wait_seconds)
        return _PassingError(problem, busy=fault is CallFault.BUSY, asked_wait=asked)

    def _key_advice(self) -> str:
        if not self._key:
            return f"check your sign-in to {self.model.cloud}, and that it may use this model"
        variables = " or ".join(self.model.key_variables)
        return f"check {variables}" if variables else "set key_variable for it in config.toml"

    def _end_run(self, message: str) -> KeyRefusedError:
        self._key_refusal = message
        self.stop()
        return KeyRefusedError(message)

    def _give_up(self, problem: str, *, open_circuit: bool) -> NoAnswerError:
        if open_circuit:
            self._circuit_open = (time.monotonic() + _CIRCUIT_OPEN_SECONDS, problem)
        return NoAnswerError(problem)

    def _describe(self, error: StatusError) -> str:
        message = safe_text(message_of(error.body), [self._key] if len(self._key) >= _SHORTEST_KEY else [])
        return f"answered HTTP {error.status}" + (f" ({message})" if message else "")

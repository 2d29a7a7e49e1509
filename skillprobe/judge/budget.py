"""A ceiling on tokens and cost that holds while many calls are in flight."""

import math
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass

from skillprobe.judge.calls import NoAnswerError
from skillprobe.judge.settings import Model, Tokens

_SHORTEST_USEFUL_REPLY = 512


@dataclass(eq=False)
class Reservation:
    """The most that one call may use, and then what it did use."""

    tokens: Tokens


class ModelBudget:
    """Each call reserves the most that it could use, and releases what it did not use."""

    def __init__(self, max_cost: float | None, max_tokens: int | None) -> None:
        self._cost_left = math.inf if max_cost is None else max_cost
        self._tokens_left = math.inf if max_tokens is None else max_tokens
        self._in_flight = 0
        self._changed = threading.Condition()
        self.spent = False
        self.limits_cost = max_cost is not None

    @contextmanager
    def reserve(self, model: Model, input_tokens: int, wanted: int) -> Iterator[Reservation]:
        """Reserves up to `wanted` output tokens. Set the reservation's `tokens` to what was used.

        Raises NoAnswerError if the budget is spent.
        """
        with self._changed:
            self._changed.wait_for(
                lambda: not self._in_flight or self._affordable(model, input_tokens) >= wanted
            )
            output_tokens = min(wanted, self._affordable(model, input_tokens))
            self.spent |= output_tokens < min(_SHORTEST_USEFUL_REPLY, wanted)
            if self.spent:
                raise NoAnswerError("was not asked: the budget is spent")
            most = Tokens(input_tokens, int(output_tokens))
            self._take(model, most, 1)
            self._in_flight += 1
        reservation = Reservation(most)
        try:
            yield reservation
        finally:
            with self._changed:
                self._take(model, most, -1)
                self._take(model, reservation.tokens, 1)
                self._in_flight -= 1
                self._changed.notify_all()

    def _affordable(self, model: Model, input_tokens: int) -> float:
        """The longest reply that can still be paid for."""
        cost_left = self._cost_left - (model.cost(Tokens(input_tokens, 0)) or 0.0)
        if cost_left < 0:
            return 0
        token_price = model.cost(Tokens(0, 1))
        by_cost = cost_left / token_price if token_price else math.inf
        return min(self._tokens_left - input_tokens, by_cost)

    def _take(self, model: Model, tokens: Tokens, sign: int) -> None:
        self._tokens_left -= sign * (tokens.input + tokens.output)
        self._cost_left -= sign * (model.cost(tokens) or 0.0)

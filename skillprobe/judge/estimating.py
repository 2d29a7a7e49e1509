"""A judge that sends nothing, and counts what the real one would use."""

import threading
from typing import Any

from skillprobe.judge.calls import ModelReply, Request, UnansweredError, tokens_in
from skillprobe.judge.client import Meter, ModelClient
from skillprobe.judge.judges import ModelJudge
from skillprobe.judge.settings import Model, Tokens
from skillprobe.model.report import Usage
from skillprobe.model.runs import CostEstimate

_ANSWER_TOKENS = 500
_REASONING_TOKENS = {"none": 0, "minimal": 200, "low": 600, "medium": 1500, "high": 4000}
"""Allowances for one call, by the model's `effort`. They are assumptions, not measurements."""


class _CountingTransport:
    budget_spent = False

    def __init__(self, model: Model) -> None:
        self._model = model
        reasoning = _REASONING_TOKENS.get(model.effort or "medium", _REASONING_TOKENS["high"])
        self.reply_tokens = min(_ANSWER_TOKENS + reasoning, model.output_tokens)
        self._prefixes: set[int] = set()
        self._lock = threading.Lock()

    def send(self, request: Request[Any], meter: Meter) -> ModelReply:
        tokens = Tokens(request.expected_tokens, self.reply_tokens)
        if request.shared:
            prefix = tokens.input - tokens_in(request.question)
            with self._lock:
                seen = hash(request.evidence) in self._prefixes
                self._prefixes.add(hash(request.evidence))
            tokens = tokens._replace(cache_read=prefix) if seen else tokens._replace(cache_write=prefix)
        cost = self._model.cost(tokens)
        meter.add(Usage(calls=1, input_tokens=tokens.input, output_tokens=tokens.output, cost=cost))
        raise UnansweredError("was not asked")

    def stop(self) -> None:
        pass


class Estimator(ModelJudge):
    """Counts the questions that are open now. Those that an answer may raise can't be foreseen."""

    def __init__(self, model: Model, *, one_call: bool, cache: bool) -> None:
        self._counter = _CountingTransport(model)
        super().__init__(ModelClient(model, self._counter, cache=cache), one_call=one_call)

    def estimate(self, skills: int, spared: int = 0) -> CostEstimate:
        usage = self.usage
        reasoning = max(0, self._counter.reply_tokens - _ANSWER_TOKENS) * (usage.calls - usage.cached_calls)
        return CostEstimate(
            model=self.label, skills=skills, spared=spared, usage=usage, reasoning_tokens=reasoning
        )

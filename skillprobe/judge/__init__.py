"""Model judges: providers, prompts and the checking of quotes. An SDK loads with its first uncached call."""

from collections.abc import Sequence

from skillprobe.judge.budget import ModelBudget
from skillprobe.judge.calls import KeyRefusedError, NoAnswerError
from skillprobe.judge.client import ModelClient
from skillprobe.judge.estimating import Estimator
from skillprobe.judge.exchange import BatchTransport, Exchange
from skillprobe.judge.fencing import fenced
from skillprobe.judge.judges import ModelJudge
from skillprobe.judge.settings import Model, configured_models, resolve_model
from skillprobe.judge.transport import LiveTransport
from skillprobe.model.errors import SkillProbeError

__all__ = [
    "Estimator",
    "Exchange",
    "KeyRefusedError",
    "ModelJudge",
    "NoAnswerError",
    "configured_models",
    "fenced",
    "open_estimator",
    "open_judge",
    "open_judges",
]


def open_judge(
    model: str,
    *,
    max_cost: float | None = None,
    max_tokens: int | None = None,
    cache: bool = True,
    one_call: bool = False,
    exchange: Exchange | None = None,
) -> ModelJudge:
    """Raises SkillProbeError for an unknown name, a missing key or program, or --max-cost without prices.

    With an `exchange`, nothing is sent, not even to a fallback, and no key is needed.
    """
    resolved, budget = resolve_model(model), ModelBudget(max_cost, max_tokens)
    fallback = None
    if resolved.fallback and exchange is None:
        fallback = _client(resolve_model(resolved.fallback), budget, cache, None)
    return ModelJudge(_client(resolved, budget, cache, exchange, fallback), one_call=one_call)


def open_judges(
    models: Sequence[str],
    *,
    max_cost: float | None = None,
    max_tokens: int | None = None,
    cache: bool = True,
    exchange: Exchange | None = None,
) -> list[ModelJudge]:
    """Judges to compare. They draw on one budget, and have no fallback: each answer must be their own."""
    budget = ModelBudget(max_cost, max_tokens)
    return [ModelJudge(_client(resolve_model(model), budget, cache, exchange)) for model in models]


def _client(
    model: Model,
    budget: ModelBudget,
    cache: bool,
    exchange: Exchange | None,
    fallback: ModelClient | None = None,
) -> ModelClient:
    if budget.limits_cost and model.prices is None:
        raise SkillProbeError(
            f"--max-cost needs the prices of {model.label}: set input_price and output_price under "
            f'[models."{model.label}"] in config.toml, or use --max-tokens'
        )
    if exchange is not None:
        return ModelClient(model, BatchTransport(model, exchange, budget), cache=cache)
    return ModelClient(model, LiveTransport(model, model.read_key(), budget), cache=cache, fallback=fallback)


def open_estimator(model: str, *, one_call: bool = False, cache: bool = True) -> Estimator:
    """A judge that sends nothing, finds nothing and reports what the real one would use."""
    return Estimator(resolve_model(model), one_call=one_call, cache=cache)

"""Model judges: providers, prompts and the checking of quotes. An SDK loads with its first uncached call."""

from collections.abc import Sequence

from skillprobe.judge.budget import ModelBudget
from skillprobe.judge.calls import KeyRefusedError, NoAnswerError
from skillprobe.judge.client import ModelClient
from skillprobe.judge.fencing import fenced
from skillprobe.judge.judges import Estimator, ModelJudge
from skillprobe.judge.settings import configured_models, resolve_model
from skillprobe.judge.transport import ApiTransport
from skillprobe.model.errors import SkillProbeError

__all__ = [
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
    model: str, *, max_cost: float | None = None, max_tokens: int | None = None, cache: bool = True
) -> ModelJudge:
    """Raises SkillProbeError for an unknown name, a missing key, or a limit on cost without prices."""
    return open_judges([model], max_cost=max_cost, max_tokens=max_tokens, cache=cache)[0]


def open_judges(
    models: Sequence[str], *, max_cost: float | None = None, max_tokens: int | None = None, cache: bool = True
) -> list[ModelJudge]:
    """Judges that draw on one budget."""
    resolved = [resolve_model(model) for model in models]
    for model in resolved:
        if max_cost is not None and model.prices is None:
            raise SkillProbeError(
                f"--max-cost needs the prices of {model.label}: set input_price and output_price under "
                f'[models."{model.label}"] in config.toml, or use --max-tokens'
            )
    budget = ModelBudget(max_cost, max_tokens)
    return [
        ModelJudge(ModelClient(model, ApiTransport(model, model.read_key(), budget), cache=cache))
        for model in resolved
    ]


def open_estimator(model: str) -> Estimator:
    """A judge that sends nothing, finds nothing and reports what the real one would use."""
    return Estimator(resolve_model(model))

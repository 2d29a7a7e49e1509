"""The judges that the pipeline is given: a model, or an estimate of what one would cost."""

from collections.abc import Mapping
from typing import NamedTuple

from skillprobe.judge.cache import AnswerCache, digest
from skillprobe.judge.calls import NoAnswerError, Request, Shape
from skillprobe.judge.client import Meter, ModelClient
from skillprobe.judge.prompts import protocol_text
from skillprobe.judge.review import SkillReview
from skillprobe.judge.review_prompts import ReviewPrompts
from skillprobe.judge.settings import Model, Tokens
from skillprobe.judge.walk import walk_chain
from skillprobe.model.assessment import Assessment, Brief
from skillprobe.model.profile import Profile
from skillprobe.model.report import Chain, Judged, Usage

_TYPICAL_REPLY_TOKENS = 500


class WalkResult(NamedTuple):
    chain: Chain
    failure: str | None


class ModelJudge:
    """Safe to share among threads, which then share its budget and its limit on calls in flight."""

    def __init__(self, client: ModelClient) -> None:
        self._client = client
        model = client.model
        self._meter = Meter()
        self._meter.add(Usage(cost=model.cost(Tokens(0, 0))))
        self.label = model.label
        self.concurrency = model.concurrency
        self.identity = digest(
            model.label,
            model.provider,
            model.base_url,
            model.name,
            model.context_tokens,
            model.output_tokens,
            protocol_text(),
        )
        """Changes with whatever decides its answers, apart from the auditors' own files."""

    @property
    def budget_spent(self) -> bool:
        return self._client.transport.budget_spent

    @property
    def usage(self) -> Usage:
        return self._meter.total

    def review(self, brief: Brief, profile: Profile, static: Assessment) -> Assessment:
        """A failure is a gap in the result. Only a refused key is raised."""
        result = SkillReview(self._client, brief, profile, static).run()
        if result.judged:
            self._meter.add(result.judged.usage)
        return result

    def walk(self, brief: Brief, chain: Chain, profiles: Mapping[str, Profile]) -> WalkResult:
        """`profiles` are by the source of each end. Copies of a skill share one Profile."""
        try:
            return WalkResult(walk_chain(self._client, brief, chain, profiles, self._meter), None)
        except NoAnswerError as error:
            return WalkResult(chain, f"{self.label} {error}")

    def complete(self, system: str, user: str, shape: type[Shape]) -> Shape:
        """A plain question with a structured answer. Raises NoAnswerError."""
        try:
            return self._client.ask(Request(system, user, shape), self._meter)
        except NoAnswerError as error:
            raise NoAnswerError(f"{self.label} {error}") from None

    def stop(self) -> None:
        """Abandons the calls in flight, and sends no more."""
        self._client.transport.stop()


class Estimator:
    """Counts the first call for each chunk. Retries and second opinions can't be foreseen."""

    def __init__(self, model: Model) -> None:
        self._model = model
        self._cache = AnswerCache(model)

    def review(self, brief: Brief, profile: Profile, static: Assessment) -> Assessment:
        prompts = ReviewPrompts(self._model, brief, profile, static)
        requests = [prompts.request(chunk) for chunk in prompts.chunks]
        new = [request for request in requests if self._cache.get(request) is None]
        reply_tokens = min(_TYPICAL_REPLY_TOKENS, self._model.output_tokens)
        tokens = Tokens(sum(request.expected_tokens for request in new), reply_tokens * len(new))
        usage = Usage(
            calls=len(requests),
            cached_calls=len(requests) - len(new),
            input_tokens=tokens.input,
            output_tokens=tokens.output,
            cost=self._model.cost(tokens),
        )
        return Assessment(judged=Judged(model=self._model.label, verdict=None, usage=usage))

"""A model, as the judge that the pipeline is given."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from skillprobe.judge.cache import digest
from skillprobe.judge.calls import NoAnswerError, Request, Shape
from skillprobe.judge.client import Meter, ModelClient
from skillprobe.judge.head_start import HeadStart
from skillprobe.judge.prompts import protocol_text
from skillprobe.judge.review import SkillReview
from skillprobe.judge.review_prompts import plan_calls
from skillprobe.judge.settings import Tokens
from skillprobe.judge.walk import walk_chain
from skillprobe.model.assessment import Assessment, Brief
from skillprobe.model.profile import Profile
from skillprobe.model.report import Chain, Usage


class WalkResult(NamedTuple):
    chain: Chain
    failure: str | None


class ModelJudge:
    """Safe to share among threads, which then share its budget and its limit on calls in flight."""

    def __init__(self, client: ModelClient, *, one_call: bool = False) -> None:
        self._client = client
        self._head_start = HeadStart()
        self.one_call = one_call
        model = client.model
        self._meter = Meter()
        self._meter.add(Usage(cost=model.cost(Tokens(0, 0))))
        self.label = model.label
        self.concurrency = model.concurrency
        self.identity = digest(
            model.label,
            model.identity,
            model.fallback,
            model.context_tokens,
            model.output_tokens,
            one_call,
            protocol_text(),
        )
        """Changes with whatever decides its answers, apart from the auditors' own files."""

    @property
    def budget_spent(self) -> bool:
        return self._client.transport.budget_spent

    @property
    def usage(self) -> Usage:
        return self._meter.total

    def review(
        self, panel: Sequence[Brief], profile: Profile, static: Mapping[str, Assessment]
    ) -> dict[str, Assessment]:
        """A failure is a gap in the result. Only a refused key is raised."""
        results: dict[str, Assessment] = {}
        for prompts in plan_calls(self._client.model, panel, profile, static):
            results |= SkillReview(self._client, prompts, self._head_start).run()
        self._meter.add(sum((result.judged.usage for result in results.values() if result.judged), Usage()))
        return results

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
        self._client.stop()

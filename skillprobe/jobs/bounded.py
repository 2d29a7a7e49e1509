"""Static analysis in a worker process, so that a skill that hangs or crashes it costs that skill alone."""

from collections.abc import Sequence
from itertools import count
from typing import NamedTuple

from skillprobe.engine.selectors import Index
from skillprobe.graph import Inspection, Pipeline
from skillprobe.jobs.pool import Failed, Pool, can_fork, usable_cores
from skillprobe.jobs.tasks import warm_up_analysers
from skillprobe.model.assessment import Assessment, AuditOptions
from skillprobe.model.bundle import Bundle
from skillprobe.model.profile import Profile
from skillprobe.model.report import SkillReport, TargetFailure
from skillprobe.support.quoting import escape

_SKILLS_A_WORKER = 16
_earlier_calls = count()


class _Analysis(NamedTuple):
    report: SkillReport
    profile: Profile
    static: dict[str, Assessment]


class _Analyse:
    def __init__(self, pipeline: Pipeline) -> None:
        self._pipeline = pipeline

    def __getstate__(self) -> AuditOptions:
        return self._pipeline.options

    def __setstate__(self, options: AuditOptions) -> None:
        self._pipeline = Pipeline(options)

    def __call__(self, job: tuple[int, Bundle]) -> _Analysis:
        inspection = Inspection(job[1])
        return _Analysis(self._pipeline.run(inspection), inspection.profile, inspection.static)


def analyse_bounded(
    pipeline: Pipeline, inspections: Sequence[Inspection]
) -> list[SkillReport | TargetFailure]:
    """Each skill's report without a model, or why it has none within the options' time limit.

    An inspection that has a report is filled in, so that running it with a judge repeats no static work.
    """
    # A worker takes what it compiles with it, which a process that keeps auditing would pay for each time.
    if next(_earlier_calls) == 1 and can_fork():
        warm_up_analysers()
    workers = min(usable_cores(), 1 + len(inspections) // _SKILLS_A_WORKER)
    results: dict[int, SkillReport | TargetFailure] = {}
    with Pool(_Analyse(pipeline), workers, pipeline.options.timeout) as pool:
        for (number, bundle), outcome in pool.map(enumerate(each.bundle for each in inspections)):
            if isinstance(outcome, Failed):
                results[number] = TargetFailure(source=escape(bundle.source), message=outcome.reason)
            else:
                inspections[number].index = Index(outcome.profile)
                inspections[number].static = outcome.static
                results[number] = outcome.report
    return [results[number] for number in range(len(inspections))]

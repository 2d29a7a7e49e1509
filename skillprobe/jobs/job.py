"""The audit job. The pipeline is imported lazily, so that a fully cached scan never loads it."""

import json
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache, partial
from itertools import count
from typing import TYPE_CHECKING

from skillprobe.ingest import bundle_from_files
from skillprobe.jobs.pool import Failed, Pool, can_fork, usable_cores
from skillprobe.model.assessment import Assessment, AuditOptions, Judge, Progress
from skillprobe.model.bundle import Bundle
from skillprobe.model.errors import SkillProbeError
from skillprobe.model.profile import Profile
from skillprobe.model.report import SkillReport, TargetFailure
from skillprobe.model.runs import Fingerprint
from skillprobe.store.packing import PackedResult, PackedVersion, pack_report, unpack_bundle
from skillprobe.support.quoting import escape

if TYPE_CHECKING:
    from skillprobe.graph import Inspection, Pipeline

OnProgress = Callable[[str, Progress], None]
"""Called with a skill's source and what its agents are doing, from any thread."""

_SKILLS_PER_WORKER = 16
_WARM_UP = {
    "SKILL.md": b"---\nname: a\ndescription: Gets a page.\n---\nRun `python a.py`.\n```sh\ncurl https://a.test\n```\n",
    "a.py": b"import os, requests\nrequests.get('https://a.test', auth=os.environ['A_KEY'])\nopen('a')\n",
    "a.js": b"fetch('https://a.test')\n",
    "a.ts": b"fetch('https://a.test')\n",
    "requirements.txt": b"a\n",
}
_earlier_pools = count()


@dataclass(frozen=True)
class AuditJob:
    """Audits skills, each on its own. It can be pickled; the copy builds its own pipeline."""

    options: AuditOptions
    engine: str = ""
    """The identity under which results are stored. Jobs with the same one share a pipeline."""

    def __reduce__(self) -> tuple[object, ...]:
        return AuditJob, (self.options, self.engine)

    @cached_property
    def pipeline(self) -> "Pipeline":
        from skillprobe.graph import Pipeline

        return _shared_pipeline(self) if self.engine else Pipeline(self.options)

    def warm_up(self) -> None:
        """Loads and compiles what audits need, so that forked workers inherit it."""
        from skillprobe.graph import Inspection

        self.pipeline.compile()
        _ = Inspection(bundle_from_files(_WARM_UP, "a", "a")).indexed

    def run(
        self, inspection: "Inspection", judge: Judge | None = None, on_progress: OnProgress | None = None
    ) -> SkillReport | TargetFailure:
        """Audits one skill in this process, with no time limit. Only a SkillProbeError is raised."""
        source = inspection.bundle.source
        try:
            return self.pipeline.run(inspection, judge, partial(on_progress, source) if on_progress else None)
        except SkillProbeError:
            raise
        except Exception as error:
            return TargetFailure(source=escape(source), message=Failed.by(error).reason)

    def run_in_pool(self, inspections: Sequence["Inspection"]) -> list[SkillReport | TargetFailure]:
        """Audits each skill without a model. Workers do the static work, within the options' time limit.

        An inspection that gets a report is filled in, so that `run` with a judge repeats no static work.
        """
        from skillprobe.engine.selectors import Index

        pipeline = self.pipeline
        # What a worker compiles ends with it. A process that audits more than once compiles it itself.
        if next(_earlier_pools) == 1 and can_fork():
            self.warm_up()
        workers = min(usable_cores(), 1 + len(inspections) // _SKILLS_PER_WORKER)
        failures: dict[int, TargetFailure] = {}
        with Pool(self._analyse, workers, self.options.timeout) as pool:
            bundles = enumerate(each.bundle for each in inspections)
            for (number, bundle), outcome in pool.map(bundles, meanwhile=pipeline.compile):
                if isinstance(outcome, Failed):
                    failures[number] = TargetFailure(source=escape(bundle.source), message=outcome.reason)
                else:
                    profile, inspections[number].static = outcome
                    inspections[number].index = Index(profile)
        reports = iter(pipeline.run_many([each for n, each in enumerate(inspections) if n not in failures]))
        return [failures.get(number) or next(reports) for number in range(len(inspections))]

    def _analyse(self, numbered: tuple[int, Bundle]) -> tuple[Profile, dict[str, Assessment]]:
        from skillprobe.graph import Inspection

        self.pipeline.analyse(inspection := Inspection(numbered[1]))
        return inspection.profile, inspection.static

    def __call__(self, versions: Sequence[PackedVersion]) -> list[PackedResult]:
        """A pool's task for stored skills: audits a batch in one pass of the DAG."""
        from skillprobe.graph import Inspection

        inspections = [Inspection(unpack_bundle(version.content)) for version in versions]
        return list(map(pack_result, self.pipeline.run_many(inspections), inspections))


@lru_cache(maxsize=8)
def _shared_pipeline(job: AuditJob) -> "Pipeline":
    from skillprobe.engine.library import load_library
    from skillprobe.graph import Pipeline

    # The engine is new to this process, so the user's rules may have been edited since they were loaded.
    if job.options.auditor_dirs or job.options.policy_dirs:
        load_library.cache_clear()
    return Pipeline(job.options)


def pack_result(report: SkillReport, inspection: "Inspection") -> PackedResult:
    from skillprobe.engine.marks import AddressBook, held_addresses, marks_of
    from skillprobe.engine.minhash import signature_of

    # An auditor's static result has a gap only where an outside gate failed.
    gate_failed = any(result.gaps for result in inspection.static.values())
    model_failed = report.judged is not None and report.judged.verdict is None
    reusable = not (gate_failed or model_failed)
    book = AddressBook(inspection.profile)
    marks = marks_of(report, book)
    fingerprint = Fingerprint(signature_of(inspection.bundle), held_addresses(report, book, marks))
    return PackedResult(report.sha256, reusable, json.dumps(marks), pack_report(report), fingerprint)

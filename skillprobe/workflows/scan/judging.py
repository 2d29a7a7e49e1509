"""A scan's second pass, in which a model is asked.

It runs in threads of the scanning process, also with a queue: the calls wait rather than compute, one
budget covers them all, and keys stay on one machine. Only skills that a worker has audited get here.
"""

import threading
from collections.abc import Collection, Mapping, Sequence
from itertools import count

from skillprobe.jobs.tasks import pack_result, pipeline_for
from skillprobe.judge import open_judge
from skillprobe.judge.threads import map_concurrently
from skillprobe.model.assessment import AuditOptions, Judge
from skillprobe.model.report import Notice, SkillReport, TargetFailure, Usage
from skillprobe.model.runs import Entry, Estimate, Spare
from skillprobe.model.vocabulary import Severity, Verdict
from skillprobe.store import contents
from skillprobe.store.database import Store
from skillprobe.store.packing import unpack_bundle
from skillprobe.workflows.scan.context import ScanSettings, Work
from skillprobe.workflows.scan.history import StoredRun


class Judging:
    def __init__(self, model: str, settings: ScanSettings) -> None:
        self._judge = open_judge(
            model, max_cost=settings.max_cost, max_tokens=settings.max_tokens, cache=settings.cache
        )
        self._spare = settings.spare
        self.identity = self._judge.identity

    @property
    def usage(self) -> Usage:
        return self._judge.usage

    def choose(self, store: Store, static: Mapping[str, int], notices: list[Notice]) -> set[str]:
        """The contents to ask about. If any is spared, a notice says so."""
        if not self._spare:
            return set(static)
        reports = (report for report, _ in contents.load_results(store, list(static.values())))
        chosen = {report.sha256 for report in reports if not _is_spared(report, self._spare)}
        if len(chosen) < len(static):
            kinds = " or ".join(sorted(set(self._spare)))
            spared = f"{len(static) - len(chosen):,} of {len(static):,} distinct skills"
            message = f"The model was not asked about {spared}, as they are {kinds}."
            notices.append(Notice(rule="model-spared", severity=Severity.INFO, message=message))
        return chosen

    def __call__(self, work: Work, wanted: Sequence[str]) -> dict[str, str]:
        from skillprobe.graph import Inspection
        from skillprobe.workflows.audit.run import audit_one

        pipeline = pipeline_for(work.options, work.engine)
        failures = {}
        done = count(1)
        # A temporary store has one connection for all threads.
        turn = threading.Lock()

        def ask(sha256: str) -> None:
            with turn:
                [version] = contents.packed_versions(work.store, [sha256])
            inspection = Inspection(unpack_bundle(version.content))
            report = audit_one(pipeline, inspection, self._judge)
            with turn:
                if isinstance(report, TargetFailure):
                    failures[sha256] = report.message
                else:
                    contents.put_results(
                        work.store, work.run_id, work.engine, [pack_result(report, inspection)]
                    )
                work.settings.on_progress("Judging", next(done), len(wanted))

        work.settings.on_progress("Judging", 0, len(wanted))
        map_concurrently(ask, wanted, self._judge.concurrency, self._judge.stop)
        if self._judge.budget_spent:
            work.settings.warn("the limit on the model was reached; give the same command again to go on")
        return failures


def estimate_run(
    static: StoredRun, estimator: Judge, options: AuditOptions, settings: ScanSettings
) -> Estimate:
    pipeline = pipeline_for(options)
    wanted = sorted({entry.sha256 for entry in static.queue if not _is_spared(entry, settings.spare)})
    usage = Usage()
    for done, version in enumerate(contents.packed_versions(static.store, wanted), 1):
        if judged := pipeline.run(unpack_bundle(version.content), estimator).judged:
            usage += judged.usage
        settings.on_progress("Estimating", done, len(wanted))
    spared = static.summary.distinct - len(wanted)
    return Estimate(model=options.model, skills=len(wanted), spared=spared, usage=usage)


def _is_spared(skill: SkillReport | Entry, spare: Collection[Spare]) -> bool:
    if skill.verdict is Verdict.REJECTED and Spare.REJECTED in spare:
        return True
    # A tier-0 skill with something against it is just what a second opinion is for.
    return skill.tier == 0 and skill.verdict is Verdict.APPROVED and Spare.TIER_0 in spare

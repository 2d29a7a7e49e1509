"""Runs one of the server's jobs and records its outcome, on the server or on a Celery worker."""

import hashlib
import time
from contextlib import suppress
from dataclasses import replace
from typing import TYPE_CHECKING, Any

from skillprobe.jobs.pool import Failed, Pool
from skillprobe.model.assessment import AuditOptions
from skillprobe.model.comparison import Comparison
from skillprobe.model.errors import SkillProbeError
from skillprobe.model.facts import Place
from skillprobe.model.jobs import JobSpec
from skillprobe.model.report import Gap, Judged, Scorecard, SkillReport, Usage
from skillprobe.model.vocabulary import Score, Verdict, worst
from skillprobe.store import contents, decisions, runs, submissions
from skillprobe.store.database import Store, StoreError
from skillprobe.store.packing import pack_report, unpack_report
from skillprobe.store.submissions import Lease
from skillprobe.support.quoting import escape
from skillprobe.workflows.review.acceptance import configured_acceptance
from skillprobe.workflows.scan.recording import Inventory, Waive, close_run, new_run
from skillprobe.workflows.submission.copies import find_uploaded_copies, lines_to_judge
from skillprobe.workflows.submission.perform import Audited, Outcome, ProgressUpdate, SubmissionInput, perform

if TYPE_CHECKING:
    from skillprobe.jobs.worker import Worker

TASK_NAME = "skillprobe.submission"
MAX_ATTEMPTS = 5

_MODELS_SHARE = 0.9
"""Of a comparison's time. The rest is for summing up what the models have answered by then."""
_OTHER_CONFIG = "a worker's hosts or severities differ from the server's; give both the same --config"

SubmissionPool = Pool[SubmissionInput, Outcome]


class _Superseded(Exception):
    """A later attempt has taken the job over."""


def run_job(
    store: Store, job_id: str, options: AuditOptions, pool: SubmissionPool, *, take_over: bool = True
) -> None:
    """Ends the job, as done or failed, unless the store fails: then the job stays, to be tried again."""
    if (claimed := submissions.claim_job(store, job_id, take_over=take_over)) is None:
        return
    lease, spec = claimed
    model = spec.models[0] if spec.kind == "audit" and spec.models else None
    try:
        with suppress(_Superseded):
            _attempt(store, lease, spec, options.model_copy(update={"mode": spec.mode, "model": model}), pool)
    except SkillProbeError as error:
        if isinstance(error, StoreError) and lease.attempt < MAX_ATTEMPTS:
            raise
        submissions.fail_job(store, lease, escape(str(error)))


def add_celery_task(worker: "Worker") -> None:
    """Makes the worker take the server's jobs too."""

    def run(task: Any, job_id: str, seconds: float, take_over: bool, config: str) -> None:
        # A retry finds the job running, as its own last attempt left it.
        take_over = take_over or task.request.retries > 0
        if config == worker.options.config.identity:
            run_job(worker.store, job_id, worker.options, worker.pool(perform, seconds), take_over=take_over)
        elif claimed := submissions.claim_job(worker.store, job_id, take_over=take_over):
            submissions.fail_job(worker.store, claimed[0], _OTHER_CONFIG)

    retry = {"autoretry_for": (StoreError,), "retry_backoff": True, "max_retries": None}
    worker.app.task(name=TASK_NAME, bind=True, shared=False, **retry)(run)


def _attempt(store: Store, lease: Lease, spec: JobSpec, options: AuditOptions, pool: SubmissionPool) -> None:
    if lease.attempt > MAX_ATTEMPTS:
        raise SkillProbeError(f"the job was started {MAX_ATTEMPTS} times and never ended")
    last = ProgressUpdate(0, 0)
    static: list[Audited] = []

    def note(step: ProgressUpdate | Audited) -> dict[str, list[Place]] | None:
        nonlocal last
        if isinstance(step, Audited):
            static.append(step)
            return lines_to_judge(store, step.engine, step.versions, step.results)
        last = step
        if not submissions.note_progress(store, lease, *step):
            raise _Superseded
        return None

    packed = dict(contents.packed_versions(store, [copy.sha256 for copy in spec.copies]))
    deadline = time.monotonic() + _MODELS_SHARE * pool.timeout
    outcome = pool.run(SubmissionInput(spec, options, packed, deadline), note)
    if static and options.model and isinstance(outcome, Failed | SkillProbeError):
        cause = f"the job {outcome.reason}" if isinstance(outcome, Failed) else str(outcome)
        outcome = _unjudged(static[0], options.model, escape(cause))
    if isinstance(outcome, Failed):
        raise SkillProbeError(f"{spec.label}: {outcome.reason}")
    if isinstance(outcome, SkillProbeError):
        raise outcome
    note(ProgressUpdate(last.steps, last.steps))
    if isinstance(outcome, Comparison):
        submissions.finish_job(store, lease, outcome, spec.run)
    elif outcome.results:
        accept = configured_acceptance(options)
        run_id = _record(store, spec, options, outcome, accept)
        submissions.finish_job(store, lease, accept(outcome.report), str(run_id))
    else:
        raise SkillProbeError("; ".join(f"{e.source}: {e.message}" for e in outcome.report.errors[:1]))


def _unjudged(static: Audited, model: str, cause: str) -> Audited:
    """The static result, with a gap in each skill where the model's judgement would have been."""
    gap = Gap(file=".", reason=f"{model} did not judge it: {cause}")

    def with_gap(skill: SkillReport) -> SkillReport:
        if skill.kind == "upload":
            return skill
        scores = {part: Score.WARN if score is Score.PASS else score for part, score in skill.scorecard}
        update = {
            "verdict": worst([skill.verdict, Verdict.CONDITIONAL]),
            "complete": False,
            "scorecard": Scorecard(**scores),
            "gaps": (*skill.gaps, gap),
            "judged": Judged(model=model, verdict=None, usage=Usage()),
        }
        return skill.model_copy(update=update)

    verdict, skills = worst([static.report.verdict, Verdict.CONDITIONAL]), map(with_gap, static.report.skills)
    return static._replace(
        report=static.report.model_copy(update={"verdict": verdict, "skills": tuple(skills), "model": model}),
        results=[
            result._replace(reusable=False, report=pack_report(with_gap(unpack_report(result.report))))
            for result in static.results
        ],
    )


def _record(store: Store, spec: JobSpec, options: AuditOptions, audited: Audited, waive: Waive) -> int:
    """Stores the audit as a run, like a scan's."""
    series = runs.SUBMISSION_SERIES + hashlib.sha256(spec.label.encode()).hexdigest()[:32]
    new = replace(new_run(store, [], options, audited.engine), targets=[spec.label], series=series)
    run_id = runs.start_run(store, new)
    contents.put_versions(store, audited.versions)
    decisions.carry_over(store, audited.former_hashes)
    contents.put_results(store, run_id, audited.engine, audited.results)
    found = Inventory(
        copies={copy.source: copy for copy in audited.copies},
        errors={error.source: error.message for error in audited.report.errors},
    )
    results = contents.results_of_run(store, run_id, audited.engine)
    found.originals = find_uploaded_copies(store, audited.engine, found, results)
    close_run(
        store, run_id, new.links, found, results, len(results), audited.report.usage, waive, options.config
    )
    return run_id

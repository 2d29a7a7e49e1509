"""Runs several models over the same skills, to see where they disagree and at what cost."""

import threading
import time
from collections.abc import Callable, Iterable, Sequence
from itertools import count
from pathlib import Path

from skillprobe.graph import Inspection
from skillprobe.jobs.job import AuditJob
from skillprobe.judge import Exchange, ModelJudge, open_judges
from skillprobe.model.assessment import AuditOptions
from skillprobe.model.comparison import Cell, Comparison, Label, Row
from skillprobe.model.errors import SkillProbeError
from skillprobe.model.report import SkillReport, TargetFailure
from skillprobe.model.vocabulary import Verdict, worst
from skillprobe.support.quoting import escape
from skillprobe.support.threads import map_concurrently
from skillprobe.workflows.audit.run import audit_static, group_copies, load_targets
from skillprobe.workflows.compare.labels import Labelled, read_labels
from skillprobe.workflows.compare.summary import accuracy, agreements, summarise_model

OnProgress = Callable[[int, int], None]
"""Told how many runs of a model on a skill are done, and of how many."""

_Outcome = SkillReport | TargetFailure


def compare(
    targets: Sequence[str],
    models: Sequence[str],
    options: AuditOptions,
    *,
    repeat: int = 1,
    labels: Path | None = None,
    max_cost: float | None = None,
    max_tokens: int | None = None,
    on_progress: OnProgress | None = None,
    exchange: Exchange | None = None,
) -> Comparison:
    judges = _open_judges(models, repeat, max_cost, max_tokens, exchange)
    bundles, errors = load_targets(targets, options)
    return _compare(
        [Inspection(bundle) for bundle in bundles], judges, options, errors, repeat, labels, on_progress
    )


def compare_set(
    inspections: Sequence[Inspection],
    models: Sequence[str],
    options: AuditOptions,
    errors: Iterable[TargetFailure] = (),
    *,
    deadline: float | None = None,
    repeat: int = 1,
    labels: Path | None = None,
    max_cost: float | None = None,
    max_tokens: int | None = None,
    on_progress: OnProgress | None = None,
) -> Comparison:
    """What a model has not answered by `deadline`, a time of `time.monotonic`, is an empty cell."""
    judges = _open_judges(models, repeat, max_cost, max_tokens)
    return _compare(inspections, judges, options, errors, repeat, labels, on_progress, deadline)


def _open_judges(
    models: Sequence[str],
    repeat: int,
    max_cost: float | None,
    max_tokens: int | None,
    exchange: Exchange | None = None,
) -> list[ModelJudge]:
    if not models or repeat < 1:
        raise SkillProbeError("compare needs at least one --model and one run of it")
    if twice := [model for position, model in enumerate(models) if model in models[:position]]:
        raise SkillProbeError(f"{twice[0]} is named twice; --repeat measures a model against itself")
    if exchange and repeat > 1:
        raise SkillProbeError("--repeat needs a fresh answer each time, which a file of answers can't give")
    # An answer from the cache would always agree with itself.
    return open_judges(models, max_cost=max_cost, max_tokens=max_tokens, cache=repeat == 1, exchange=exchange)


def _compare(
    inspections: Sequence[Inspection],
    judges: Sequence[ModelJudge],
    options: AuditOptions,
    errors: Iterable[TargetFailure],
    repeat: int,
    labels: Path | None,
    on_progress: OnProgress | None,
    deadline: float | None = None,
) -> Comparison:
    job = AuditJob(options)
    groups = group_copies(inspections)
    passes = list(zip(groups, audit_static(job, [group[0] for group in groups]), strict=True))
    crashes = [static for _, static in passes if isinstance(static, TargetFailure)]
    skills = [(group, static) for group, static in passes if isinstance(static, SkillReport)]
    sources = [[escape(copy.bundle.source) for copy in group] for group, _ in skills]
    known = [Labelled(s.name, s.sha256, found) for (_, s), found in zip(skills, sources, strict=True)]
    # Labels are read before any model is paid.
    truth = read_labels(labels, known) if labels else {}
    outcomes = _run(job, [group[0] for group, _ in skills], judges, repeat, on_progress, deadline)
    rows = [
        _row(static, sources[n][1:], truth.get(n), {j.label: outcomes[n, j.label] for j in judges})
        for n, (_, static) in enumerate(skills)
    ]
    verdicts = [cell.verdict or Verdict.CONDITIONAL for row in rows for cell in row.cells]
    return Comparison(
        verdict=worst(
            [*verdicts, *(row.static_verdict for row in rows), *(Verdict.CONDITIONAL for _ in crashes)]
        ),
        mode=options.mode,
        repeat=repeat,
        models=[summarise_model(rows, column, j.label, j.usage) for column, j in enumerate(judges)],
        skills=rows,
        agreement=agreements(rows, [judge.label for judge in judges]),
        static_accuracy=accuracy("static", [(row.label, row.static_verdict) for row in rows]),
        errors=(*errors, *crashes),
    )


def _run(
    job: AuditJob,
    inspections: Sequence[Inspection],
    judges: Sequence[ModelJudge],
    repeat: int,
    on_progress: OnProgress | None,
    deadline: float | None,
) -> dict[tuple[int, str], list[_Outcome]]:
    """Each run's outcome, by the skill's position and the model."""
    done, lock, stopped = count(1), threading.Lock(), threading.Event()

    def run(pair: tuple[int, ModelJudge]) -> _Outcome:
        inspection, judge = inspections[pair[0]], pair[1]
        outcome = None if stopped.is_set() else job.run(inspection, judge)
        if outcome is None or (stopped.is_set() and _own_verdict(outcome) is None):
            message = f"{judge.label} had not answered when the job's time ran out"
            outcome = TargetFailure(source=escape(inspection.bundle.source), message=message)
        if on_progress:
            with lock:
                on_progress(next(done), len(inspections) * len(judges) * repeat)
        return outcome

    def stop() -> None:
        stopped.set()
        for judge in judges:
            judge.stop()

    outcomes: dict[tuple[int, str], list[_Outcome]] = {}

    def run_together(group: Sequence[ModelJudge]) -> None:
        # Skill by skill, so that a budget that runs out leaves whole rows, which can still be compared.
        runs = [(n, judge) for n in range(len(inspections)) for judge in group for _ in range(repeat)]
        results = map_concurrently(run, runs, sum(judge.concurrency for judge in group), stop)
        for (position, judge), outcome in zip(runs, results, strict=True):
            outcomes.setdefault((position, judge.label), []).append(outcome)

    if deadline is None:
        run_together(judges)
        return outcomes
    timer = threading.Timer(deadline - time.monotonic(), stop)
    timer.start()
    try:
        # Each model has its own threads, or one that hangs would take them all.
        map_concurrently(run_together, [[judge] for judge in judges], len(judges), stop)
    finally:
        timer.cancel()
    return outcomes


def _own_verdict(run: _Outcome) -> Verdict | None:
    return run.judged.verdict if isinstance(run, SkillReport) and run.judged else None


def _cell(model: str, static: SkillReport, runs: Sequence[_Outcome]) -> Cell:
    own = list(map(_own_verdict, runs))
    repeats, first = tuple(own) if len(runs) > 1 else (), runs[0]
    failure = next(
        (_failure(run, static) for run, verdict in zip(runs, own, strict=True) if not verdict), None
    )
    cell = Cell(model=model, verdict=None, own_verdict=None, repeats=repeats, failure=failure)
    if isinstance(first, TargetFailure) or (judged := first.judged) is None:
        return cell
    cell = cell.model_copy(update={"usage": judged.usage, "dropped": judged.dropped})
    if judged.verdict is None:
        return cell
    findings = tuple(finding for finding in first.findings if finding.model or finding.dissent)
    answer = {"own_verdict": judged.verdict, "findings": findings, "remarks": judged.remarks}
    return cell.model_copy(update={"verdict": first.verdict, **answer})


def _failure(run: _Outcome, static: SkillReport) -> str:
    if isinstance(run, TargetFailure):
        return run.message
    return next((gap.reason for gap in run.gaps if gap not in static.gaps), "no judge ran")


def _row(
    static: SkillReport, copies: Sequence[str], label: Label | None, runs: dict[str, list[_Outcome]]
) -> Row:
    cells = [_cell(model, static, outcomes) for model, outcomes in runs.items()]
    judged = [first.judged for first, *_ in runs.values() if isinstance(first, SkillReport) and first.judged]
    return Row(
        name=static.name,
        source=static.source,
        sha256=static.sha256,
        copies=copies,
        static_verdict=static.verdict,
        complete=static.complete,
        abridged=sorted({file for each in judged for file in each.abridged}),
        label=label,
        cells=cells,
        disputed=len({cell.own_verdict for cell in cells} - {None}) > 1,
    )

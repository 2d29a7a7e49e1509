"""Audits skills that will be installed together."""

from collections.abc import Iterable, Iterator, Mapping, Sequence

from skillprobe.engine.adjustments import chains_with_severities, config_notices
from skillprobe.engine.chains import fewest_to_cut, find_chains
from skillprobe.engine.copies import for_copy
from skillprobe.engine.library import Library
from skillprobe.engine.triangle import find_triangle
from skillprobe.engine.veto import verdict_of_set
from skillprobe.graph import Inspection
from skillprobe.ingest import SkillRef, discover
from skillprobe.ingest.local import names_beside_plugins
from skillprobe.jobs.job import AuditJob, OnProgress
from skillprobe.jobs.pool import in_worker
from skillprobe.judge import Exchange, ModelJudge, open_estimator, open_judge
from skillprobe.judge.abridging import abridging_notices
from skillprobe.model.assessment import AuditOptions
from skillprobe.model.bundle import Bundle
from skillprobe.model.errors import TargetError, nothing_read
from skillprobe.model.profile import Profile
from skillprobe.model.report import Chain, Notice, Report, SkillReport, TargetFailure
from skillprobe.model.runs import CostEstimate
from skillprobe.model.vocabulary import Severity, Verdict, worst
from skillprobe.support.quoting import escape
from skillprobe.support.threads import map_concurrently
from skillprobe.support.userfiles import shown_path
from skillprobe.workflows.inside import refuse_config_inside


def load_targets(
    targets: Sequence[str], options: AuditOptions | None = None
) -> tuple[list[Bundle], list[TargetFailure]]:
    """The skills in the targets, and what could not be read. Raises if nothing could."""
    bundles, failures = load_found(discover(targets, fetch_plugins=bool(options and options.fetch_plugins)))
    if options is not None:
        refuse_config_inside(options.config, (bundle.source for bundle in bundles))
    return bundles, failures


def load_found(discovered: Iterable[SkillRef | TargetError]) -> tuple[list[Bundle], list[TargetFailure]]:
    bundles: dict[str, Bundle] = {}
    errors: list[TargetError] = []
    for found in discovered:
        try:
            if isinstance(found, TargetError):
                raise found
            bundles[found.source] = found.load()
        except TargetError as error:
            errors.append(error)
    if not bundles:
        raise nothing_read(errors)
    failures = [TargetFailure(source=escape(error.source), message=escape(error.reason)) for error in errors]
    return [bundles[source] for source in sorted(bundles)], failures


def audit(
    targets: Sequence[str],
    options: AuditOptions,
    *,
    max_cost: float | None = None,
    max_tokens: int | None = None,
    on_progress: OnProgress | None = None,
    exchange: Exchange | None = None,
) -> Report:
    # The judge comes first, so that a missing key is reported before anything is downloaded.
    judge = _open_judge(options, max_cost, max_tokens, exchange)
    bundles, errors = load_targets(targets, options)
    report = _audit([Inspection(bundle) for bundle in bundles], options, errors, judge, on_progress)
    return report.model_copy(update={"notices": (*report.notices, *_left_out(targets))})


def _left_out(targets: Sequence[str]) -> Iterator[Notice]:
    for target in targets:
        if names := names_beside_plugins(target):
            yield Notice(
                rule="outside-plugins",
                severity=Severity.INFO,
                message=escape(
                    f"In {shown_path(target)}, these belong to no skill or plugin and were not audited: "
                    f"{', '.join(names)}."
                ),
            )


def audit_set(
    inspections: Sequence[Inspection],
    options: AuditOptions,
    errors: Iterable[TargetFailure] = (),
    *,
    max_cost: float | None = None,
    max_tokens: int | None = None,
    on_progress: OnProgress | None = None,
    exchange: Exchange | None = None,
) -> Report:
    judge = _open_judge(options, max_cost, max_tokens, exchange)
    return _audit(inspections, options, errors, judge, on_progress)


def estimate_set(bundles: Sequence[Bundle], options: AuditOptions, model: str) -> CostEstimate:
    """What an audit of these would ask of the model. Nothing is sent."""
    estimator, inspections = open_estimator(model), [Inspection(bundle) for bundle in bundles]
    _audit(inspections, options, (), estimator, None)
    return estimator.estimate(len(group_copies(inspections)))


def group_copies(inspections: Iterable[Inspection]) -> list[list[Inspection]]:
    """Skills with the same content, which need one audit. A gap is content that the hash does not cover."""
    groups: dict[object, list[Inspection]] = {}
    for inspection in inspections:
        groups.setdefault((inspection.bundle.sha256, inspection.bundle.gaps), []).append(inspection)
    return list(groups.values())


def audit_static(job: AuditJob, inspections: Sequence[Inspection]) -> list[SkillReport | TargetFailure]:
    """Each skill's result without a model, within the time limit. A server's job already runs under one."""
    return list(map(job.run, inspections)) if in_worker() else job.run_in_pool(inspections)


def _open_judge(
    options: AuditOptions, max_cost: float | None, max_tokens: int | None, exchange: Exchange | None
) -> ModelJudge | None:
    if options.model is None:
        return None
    return open_judge(options.model, max_cost=max_cost, max_tokens=max_tokens, exchange=exchange)


def _audit(
    inspections: Sequence[Inspection],
    options: AuditOptions,
    errors: Iterable[TargetFailure],
    judge: ModelJudge | None,
    on_progress: OnProgress | None,
) -> Report:
    refuse_config_inside(options.config, (each.bundle.source for each in inspections))
    job = AuditJob(options)
    known = None
    if options.known_dirs:
        from skillprobe.workflows.known import KnownSkills

        known = KnownSkills(options)
    groups = group_copies(inspections)
    originals = [group[0] for group in groups]
    # A server's job tells the progress of its static work too, and already runs under a time limit.
    static = [None] * len(originals) if in_worker() else job.run_in_pool(originals)
    audited = (
        each for each, result in zip(originals, static, strict=True) if not isinstance(result, TargetFailure)
    )
    copied = known.originals_of(audited) if known else {}

    def finish(number: int) -> SkillReport | TargetFailure:
        result = static[number]
        if result is None or (isinstance(result, SkillReport) and (judge or on_progress)):
            return job.run(originals[number], judge, on_progress)
        return result

    numbers = range(len(originals))
    results = (
        map_concurrently(finish, numbers, judge.concurrency, judge.stop) if judge else map(finish, numbers)
    )
    outcome_of = {
        id(copy): (group[0], result) for group, result in zip(groups, results, strict=True) for copy in group
    }
    skills, unfinished, profiles = [], [], {}
    for inspection in inspections:
        (original, result), bundle = outcome_of[id(inspection)], inspection.bundle
        if isinstance(result, TargetFailure):
            unfinished.append(result.model_copy(update={"source": escape(bundle.source)}))
        else:
            if known and bundle.sha256 in copied:
                result = known.flagged(result.model_copy(update={"relations": (copied[bundle.sha256],)}))
            skills.append(for_copy(result, bundle))
            profiles[skills[-1].source] = original.profile
    library = job.pipeline.library
    chains = chains_with_severities(find_chains(skills, library.policies.values()), library.severities)
    if judge and chains:
        chains, unwalked = _walk(chains, profiles, judge, library)
        unfinished += unwalked
    return Report(
        verdict=worst([verdict_of_set(skills, chains), *(Verdict.CONDITIONAL for _ in unfinished)]),
        skills=skills,
        triangle=find_triangle(skills),
        chains=chains,
        cut=fewest_to_cut(chains),
        errors=(*errors, *unfinished, *(known.errors if known else ())),
        notices=(*abridging_notices(skills), *config_notices(options.config, skills, chains)),
        mode=options.mode,
        model=options.model,
        usage=judge.usage if judge else None,
    )


def _walk(
    chains: Sequence[Chain], profiles: Mapping[str, Profile], judge: ModelJudge, library: Library
) -> tuple[list[Chain], list[TargetFailure]]:
    brief = library.brief(next(auditor for auditor in library.auditors.values() if auditor.spec.tags))
    walks = map_concurrently(lambda c: judge.walk(brief, c, profiles), chains, judge.concurrency, judge.stop)
    failures = [
        TargetFailure(
            source=chain.sinks[0].source, message=f"the {chain.policy} chain was not walked: {failure}"
        )
        for chain, failure in walks
        if failure
    ]
    return [walk.chain for walk in walks], list(dict.fromkeys(failures))

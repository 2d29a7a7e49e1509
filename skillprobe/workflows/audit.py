"""Audits skills that will be installed together."""

from collections.abc import Iterable, Sequence

from skillprobe.engine.chains import fewest_to_cut, find_chains
from skillprobe.engine.veto import verdict_of_set
from skillprobe.graph import Inspection, Pipeline
from skillprobe.ingest import discover
from skillprobe.model.assessment import AuditOptions
from skillprobe.model.bundle import Bundle
from skillprobe.model.errors import SkillProbeError, TargetError
from skillprobe.model.report import Report, TargetFailure


def load_targets(targets: Sequence[str]) -> tuple[list[Bundle], list[TargetFailure]]:
    """The skills in the targets, and what could not be read. Raises if nothing could."""
    bundles: dict[str, Bundle] = {}
    errors: list[TargetError] = []
    for found in discover(targets):
        try:
            if isinstance(found, TargetError):
                raise found
            bundles[found.source] = found.load()
        except TargetError as error:
            errors.append(error)
    if not bundles:
        more = f" (and {len(errors) - 1} more)" if len(errors) > 1 else ""
        raise SkillProbeError(f"{errors[0]}{more}" if errors else "no target was given")
    failures = [TargetFailure(source=error.source, message=error.reason) for error in errors]
    return [bundles[source] for source in sorted(bundles)], failures


def audit(targets: Sequence[str], options: AuditOptions) -> Report:
    bundles, errors = load_targets(targets)
    return audit_set([Inspection(bundle) for bundle in bundles], options, errors)


def audit_set(
    inspections: Sequence[Inspection], options: AuditOptions, errors: Iterable[TargetFailure] = ()
) -> Report:
    pipeline = Pipeline(options)
    skills = [pipeline.run(inspection) for inspection in inspections]
    chains = find_chains(skills, pipeline.library.policies.values())
    return Report(
        verdict=verdict_of_set(skills, chains),
        skills=skills,
        chains=chains,
        cut=fewest_to_cut(chains),
        errors=tuple(errors),
        mode=options.mode,
    )

"""Which of a scan's skills a model is asked about, and what that would cost."""

from collections.abc import Collection, Mapping
from functools import partial
from typing import TYPE_CHECKING

from skillprobe.engine.relations import added_places
from skillprobe.jobs.job import AuditJob
from skillprobe.model.assessment import AuditOptions
from skillprobe.model.report import Notice, Relation, SkillReport
from skillprobe.model.runs import CostEstimate, RunEntry, Spare
from skillprobe.model.vocabulary import Severity, Verdict
from skillprobe.store import contents
from skillprobe.store.database import Store
from skillprobe.store.packing import unpack_bundle
from skillprobe.workflows.scan.history import StoredRun
from skillprobe.workflows.scan.recording import Inventory
from skillprobe.workflows.scan.settings import ScanSettings

if TYPE_CHECKING:
    from skillprobe.judge import Estimator
    from skillprobe.judge.batch_rounds import BatchRounds


def open_batch_rounds(model: str, settings: ScanSettings) -> "BatchRounds | None":
    """None unless the scan is to use the provider's batch API."""
    if not (settings.batch and settings.exchange):
        return None
    from skillprobe.judge.batch_rounds import BatchRounds

    return BatchRounds(model, settings.exchange, partial(settings.on_progress, "Awaiting"), settings.warn)


def choose_for_model(
    store: Store, static: Mapping[str, int], spare: Collection[Spare], found: Inventory
) -> set[str]:
    """The hashes to ask the model about. If `spare` leaves any out, a notice says so."""
    if not spare:
        return set(static)
    reports = (report for report, _ in contents.load_results(store, list(static.values())))
    chosen = {r.sha256 for r in reports if not _is_spared(r, spare, found.originals.get(r.sha256))}
    if len(chosen) < len(static):
        kinds = " or ".join(sorted(set(spare)))
        spared = f"{len(static) - len(chosen):,} of {len(static):,} distinct skills"
        message = f"The model was not asked about {spared}, as they are {kinds}."
        found.notices.append(Notice(rule="model-spared", severity=Severity.INFO, message=message))
    return chosen


def estimate_run(
    static: StoredRun, estimator: "Estimator", options: AuditOptions, settings: ScanSettings
) -> CostEstimate:
    from skillprobe.graph import Inspection

    pipeline = AuditJob(options).pipeline
    originals = {entry.sha256: each for entry in static.queue for each in entry.relations if each.alteration}
    wanted = sorted(
        {e.sha256 for e in static.queue if not _is_spared(e, settings.spare, originals.get(e.sha256))}
    )
    for done, version in enumerate(contents.packed_versions(static.store, wanted), 1):
        inspection = Inspection(unpack_bundle(version.content))
        if version.sha256 in originals:
            inspection.profile.added = added_places(originals[version.sha256])
        pipeline.run(inspection, estimator)
        settings.on_progress("Estimating", done, len(wanted))
    return estimator.estimate(len(wanted), spared=static.summary.distinct - len(wanted))


def _is_spared(skill: SkillReport | RunEntry, spare: Collection[Spare], original: Relation | None) -> bool:
    if skill.verdict is Verdict.REJECTED and Spare.REJECTED in spare:
        return True
    # A tier-0 skill that is not approved, or adds lines to another's, still needs the model's opinion.
    return (
        not (original and added_places(original))
        and skill.tier == 0
        and skill.verdict is Verdict.APPROVED
        and Spare.TIER_0 in spare
    )

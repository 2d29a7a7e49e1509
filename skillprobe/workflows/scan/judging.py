"""Which of a scan's skills a model is asked about, and what that would cost."""

from collections.abc import Collection, Mapping

from skillprobe.jobs.job import AuditJob
from skillprobe.model.assessment import AuditOptions, Judge
from skillprobe.model.report import Notice, SkillReport, Usage
from skillprobe.model.runs import Entry, Estimate, Spare
from skillprobe.model.vocabulary import Severity, Verdict
from skillprobe.store import contents
from skillprobe.store.database import Store
from skillprobe.store.packing import unpack_bundle
from skillprobe.workflows.scan.history import StoredRun
from skillprobe.workflows.scan.settings import ScanSettings


def choose_for_model(
    store: Store, static: Mapping[str, int], spare: Collection[Spare], notices: list[Notice]
) -> set[str]:
    """The hashes to ask the model about. If `spare` leaves any out, a notice says so."""
    if not spare:
        return set(static)
    reports = (report for report, _ in contents.load_results(store, list(static.values())))
    chosen = {report.sha256 for report in reports if not _is_spared(report, spare)}
    if len(chosen) < len(static):
        kinds = " or ".join(sorted(set(spare)))
        spared = f"{len(static) - len(chosen):,} of {len(static):,} distinct skills"
        message = f"The model was not asked about {spared}, as they are {kinds}."
        notices.append(Notice(rule="model-spared", severity=Severity.INFO, message=message))
    return chosen


def estimate_run(
    static: StoredRun, estimator: Judge, options: AuditOptions, settings: ScanSettings
) -> Estimate:
    pipeline = AuditJob(options).pipeline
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
    # A tier-0 skill that is not approved still needs the model's opinion.
    return skill.tier == 0 and skill.verdict is Verdict.APPROVED and Spare.TIER_0 in spare

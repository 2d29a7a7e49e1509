"""The answer to a submission. It is worked out when it is asked for, so it follows later decisions."""

from skillprobe.model.admission import Admission, Reason, Standing
from skillprobe.model.jobs import Job, JobStatus, JobSummary
from skillprobe.model.review import Decision
from skillprobe.model.vocabulary import Verdict, worst
from skillprobe.server.admission import Admissions, combined

_PENDING = Reason(kind="pending", message="The audit has not ended.")
_PRUNED = Reason(kind="gap", message="The store no longer has this audit; submit it again.")
_UNBOUND = Reason(
    kind="gap", message="It was audited before decisions covered whole uploads; submit it again."
)


def summarise_job(job: Job, admissions: Admissions | None) -> JobSummary:
    """`admissions` are those of the submissions, if there are any."""
    if job.kind != "audit":
        return JobSummary(**dict(job))
    if job.status is JobStatus.FAILED:
        return _unaudited(job, Admission.REFUSE, Reason(kind="failed", message=job.error or ""))
    if job.status is not JobStatus.DONE:
        return _unaudited(job, Admission.HOLD, _PENDING)
    if admissions is None or (sent := admissions.catalogue.submitted.get(int(job.run or 0))) is None:
        return _unaudited(job, Admission.HOLD, _PRUNED)
    if sent.sha256 is None:
        unbound = Standing(admission=Admission.HOLD, reasons=(_UNBOUND,))
        standing = combined([*map(admissions.of_submitted, sent.members), unbound])
    else:
        standing = admissions.of_submitted(sent.sha256)
    entries = [admissions.catalogue.listings[each].entry for each in (sent.sha256, *sent.members) if each]
    # An earlier audit of the same content may have found more, and a gate may read the verdict alone.
    known = {
        "verdict": worst([job.verdict or Verdict.CONDITIONAL, *(entry.verdict for entry in entries)]),
        "complete": job.complete and all(entry.complete for entry in entries),
    }
    return JobSummary(
        **dict(job) | known, admission=standing.admission, reasons=standing.reasons, sha256=sent.sha256
    )


def decisions_for(job: JobSummary, admissions: Admissions) -> dict[str, Decision]:
    """By hash. An adoption is left out unless the whole submission is admitted."""
    sent = admissions.catalogue.submitted.get(int(job.run or 0))
    decided = (
        {each: admissions.decision(each) for each in (sent.sha256, *sent.members) if each} if sent else {}
    )
    return {
        sha256: decision
        for sha256, decision in decided.items()
        if decision and (decision is not Decision.ADOPT or job.admission is Admission.ADMIT)
    }


def _unaudited(job: Job, admission: Admission, reason: Reason) -> JobSummary:
    return JobSummary(**dict(job), admission=admission, reasons=(reason,))

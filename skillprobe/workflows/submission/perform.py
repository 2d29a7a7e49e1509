"""The part of a server's job that touches a skill. It runs in a worker process, with no store."""

import threading
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

from skillprobe.engine.identity import engine_identity
from skillprobe.graph import Inspection
from skillprobe.ingest import discover, discover_upload
from skillprobe.ingest.uploads import upload_bundle
from skillprobe.jobs.job import AuditJob, pack_result
from skillprobe.jobs.pool import tell_parent
from skillprobe.judge import open_judge
from skillprobe.model.assessment import AuditOptions, Progress
from skillprobe.model.bundle import Bundle
from skillprobe.model.comparison import Comparison
from skillprobe.model.errors import SkillProbeError, TargetError
from skillprobe.model.jobs import AgentEvent, JobSpec
from skillprobe.model.report import Report
from skillprobe.model.runs import Copy
from skillprobe.store.packing import PackedResult, PackedVersion, pack_bundle, pack_report, unpack_bundle
from skillprobe.support.quoting import escape
from skillprobe.workflows.audit.run import audit_set, group_copies, load_found
from skillprobe.workflows.compare import compare_set
from skillprobe.workflows.submission.uploads import for_gate, upload_report


@dataclass(frozen=True)
class SubmissionInput:
    spec: JobSpec
    options: AuditOptions
    contents: Mapping[str, bytes]
    """The packed files of the spec's copies, by hash."""
    deadline: float | None = None
    """When a comparison stops waiting for its models, by `time.monotonic`."""


class ProgressUpdate(NamedTuple):
    done: int
    steps: int
    events: Sequence[AgentEvent] = ()


class Audited(NamedTuple):
    report: Report
    engine: str
    copies: list[Copy]
    versions: list[PackedVersion]
    results: list[PackedResult]
    former_hashes: dict[str, str]


Outcome = Audited | Comparison | SkillProbeError


def perform(work: SubmissionInput) -> Outcome:
    """Sends the parent each ProgressUpdate and, before it asks a model, the static result as an Audited.

    The parent answers that with the lines to point the judge at, by hash.
    """
    try:
        return _audit(work.spec, work.options) if work.spec.kind == "audit" else _compare(work)
    except SkillProbeError as error:
        # Raised, it would close the pool, and each bad upload would cost the next job a new process.
        return SkillProbeError(str(error))


def _audit(spec: JobSpec, options: AuditOptions) -> Audited:
    if spec.upload is not None:
        found = list(discover_upload(spec.label, spec.upload))
    else:
        found = list(discover([spec.target or ""], public_only=True))
    bundles, errors = load_found(found)
    whole = upload_bundle(spec.label, bundles, [e for e in found if isinstance(e, TargetError)], spec.upload)
    inspections = [Inspection(bundle) for bundle in bundles]
    originals = [group[0] for group in group_copies(inspections)]
    static = options.model_copy(update={"model": None})
    engine = engine_identity(static, "")
    waits_for = AuditJob(static, engine).pipeline.waits_for
    reporter = _ProgressReporter([each.bundle.source for each in originals], waits_for)
    if options.model is not None:
        unjudged = _audited(for_gate(audit_set(inspections, static, errors)), engine, inspections, whole)
        added = tell_parent(unjudged)
        for each in originals:
            if places := added.get(each.bundle.sha256):
                each.profile.added = places
        engine = engine_identity(options, open_judge(options.model).identity)
    report = for_gate(audit_set(inspections, options, errors, on_progress=reporter.tell))
    return _audited(report, engine, inspections, whole)


def _audited(report: Report, engine: str, inspections: Sequence[Inspection], whole: Bundle | None) -> Audited:
    reports = {skill.sha256: skill for skill in report.skills}
    audited = [group[0] for group in group_copies(inspections) if group[0].bundle.sha256 in reports]
    copies = [Copy.of(each.bundle) for each in inspections]
    versions = [pack_bundle(each.bundle) for each in audited]
    results = [pack_result(reports[each.bundle.sha256], each) for each in audited]
    if whole is not None and results:
        copies.append(Copy.of(whole))
        versions.append(pack_bundle(whole))
        results.append(PackedResult(whole.sha256, False, "[]", pack_report(upload_report(whole, report))))
    former = {each.bundle.sha256: each.bundle.former_sha256 for each in audited if each.bundle.former_sha256}
    return Audited(report, engine, copies, versions, results, former)


def _compare(work: SubmissionInput) -> Comparison:
    inspections = [
        Inspection(replace(unpack_bundle(work.contents[copy.sha256]), source=copy.source, folder=copy.folder))
        for copy in work.spec.copies
    ]
    return compare_set(
        inspections,
        work.spec.models,
        work.options,
        deadline=work.deadline,
        on_progress=lambda done, steps: tell_parent(ProgressUpdate(done, steps)),
    )


class _ProgressReporter:
    """Tells the parent the whole DAG first, then each agent's start and end."""

    def __init__(self, sources: Sequence[str], waits_for: Mapping[str, list[str]]) -> None:
        self._waits_for = waits_for
        self._done, self._steps = 0, len(sources) * len(waits_for)
        self._lock = threading.Lock()
        plan = [
            AgentEvent(source=escape(source), agent=agent, stage="waiting", waits_for=before)
            for source in sources
            for agent, before in waits_for.items()
        ]
        tell_parent(ProgressUpdate(0, self._steps, plan))

    def tell(self, source: str, progress: Progress) -> None:
        event = AgentEvent(
            source=escape(source),
            agent=progress.auditor,
            stage=progress.stage,
            waits_for=self._waits_for[progress.auditor],
            findings=progress.findings,
            seconds=progress.seconds,
            usage=progress.usage,
        )
        with self._lock:
            self._done += progress.stage != "started"
            tell_parent(ProgressUpdate(self._done, self._steps, [event]))

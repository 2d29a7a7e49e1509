"""Submitting work, and following it."""

import asyncio
import re
import time
from collections.abc import AsyncIterator, Sequence
from typing import Annotated, Any

from fastapi import (
    APIRouter,
    Depends,
    Form,
    Header,
    HTTPException,
    Path,
    Query,
    Request,
    Response,
    UploadFile,
)
from fastapi.sse import EventSourceResponse, ServerSentEvent
from pydantic import Field

from skillprobe.model.comparison import Comparison
from skillprobe.model.jobs import AgentEvent, Job, JobKind, JobResult, JobSpec, JobStatus, JobSummary
from skillprobe.model.report import Report
from skillprobe.model.runs import Copy
from skillprobe.model.vocabulary import Mode
from skillprobe.server.catalogue import Catalogue
from skillprobe.server.context import AppContext, Shared, listing_in
from skillprobe.server.gate import decisions_for, summarise_job
from skillprobe.server.guard import upload_too_large
from skillprobe.server.schemas import NewComparison, Problem, StrictRequest, Written
from skillprobe.store import submissions
from skillprobe.support.quoting import escape
from skillprobe.workflows.scan.recording import shown_target

router = APIRouter(tags=["jobs"])

_LISTED_JOBS = 100
_LABEL_WIDTH = 200
_FIRST_PAUSE, _LONGEST_PAUSE, _EVENT_PAUSE = 0.05, 1.0, 0.15
_SLUG = re.compile(r"[a-z0-9][a-z0-9-]*(@[\w.+-]+)?")
_REMOTE = re.compile(r"(git\+)?https?://\S+|clawhub:\S+", re.IGNORECASE)
_FORMS = ("multipart/form-data", "application/x-www-form-urlencoded")
_FULL: dict[int | str, dict[str, Any]] = {429: {"model": Problem, "description": "The queue is full."}}

Wait = Annotated[float, Query(ge=0, le=600, description="Seconds to wait for the job to end.")]


class Submission(StrictRequest):
    file: UploadFile | None = None
    """An archive or a SKILL.md."""
    target: Written = Field("", max_length=2000)
    """Instead of a file: a public URL, or a ClawHub slug."""
    mode: Mode = Mode.STANDARD
    model: str = ""


def _existing(context: Shared, job_id: Annotated[str, Path(pattern=r"^[\w-]+$")]) -> Job:
    if (job := submissions.get_job(context.store, job_id)) is None:
        raise HTTPException(404, "there is no such job")
    return job


async def _unambiguous(request: Request) -> None:
    """A gate must never be given the verdict on something other than what it meant to ask."""
    if not request.headers.get("content-type", "").lower().startswith(_FORMS):
        raise HTTPException(415, "send a form with a file or a target, as in: curl -F file=@skill.zip")
    if unknown := sorted(set(request.query_params) - {"wait"}):
        raise HTTPException(422, f"{escape(unknown[0])}: unknown parameter; all but wait go in the form")
    form = await request.form()
    if repeated := [name for name in form if len(form.getlist(name)) > 1]:
        raise HTTPException(422, f"{escape(repeated[0])}: given more than once; a job takes one")
    if isinstance(form.get("file"), str) and form["file"]:
        raise HTTPException(422, "file: send the file itself, not its name, as in: curl -F file=@skill.zip")


@router.post(
    "/jobs",
    status_code=202,
    dependencies=[Depends(_unambiguous)],
    responses={
        200: {"model": JobResult, "description": "The job ended within `wait`."},
        413: {"model": Problem, "description": "The upload is too large."},
        **_FULL,
    },
)
async def submit(
    context: Shared,
    asked: Annotated[Submission, Form(media_type="multipart/form-data")],
    response: Response,
    wait: Wait = 0,
) -> JobResult:
    """Audits a skill. An upload gate sets `wait`, and acts on `admission`."""
    models = _allowed(context, [asked.model] if asked.model else [])
    upload = asked.file
    if (upload is None) == (not asked.target):
        raise HTTPException(422, "send either a file or a target")
    if upload is not None and (upload.size or 0) > context.settings.max_upload_bytes:
        raise upload_too_large(context.settings)

    def make_spec() -> JobSpec:
        if upload is None:
            target = _remote(asked.target)
            return JobSpec("audit", shown_target(target)[:_LABEL_WIDTH], asked.mode, models, target=target)
        name = (upload.filename or "").replace("\\", "/").rpartition("/")[2]
        return JobSpec(
            "audit", escape(name[-_LABEL_WIDTH:]) or "upload", asked.mode, models, upload.file.read()
        )

    job = await _awaited(context, await context.dispatcher.submit(make_spec), wait)
    response.status_code = 200 if job.status.ended else 202
    response.headers["Location"] = f"/api/v1/jobs/{job.id}"
    return job


@router.post("/comparisons", status_code=202, responses=_FULL)
async def compare(context: Shared, asked: NewComparison) -> Job:
    """Has several models judge stored skills. The job's result is what `skillprobe compare` writes."""
    models = _allowed(context, asked.models)
    if len(models) < 2:
        raise HTTPException(422, "a comparison needs two different models")
    catalogue = await asyncio.to_thread(context.catalogue, asked.run)
    entries = [listing_in(catalogue, sha256).entry for sha256 in dict.fromkeys(asked.sha256)]
    if uploads := [entry.name for entry in entries if entry.kind == "upload"]:
        raise HTTPException(422, f"{uploads[0]} is a whole upload; compare the skills in it")
    copies = tuple(map(Copy.of, entries))
    label = entries[0].name + (f" and {len(entries) - 1} more" if len(entries) > 1 else "")
    spec = JobSpec("compare", label, asked.mode, models, run=catalogue.run.id, copies=copies)
    return await context.dispatcher.submit(lambda: spec)


@router.get("/jobs")
def list_jobs(context: Shared, kind: JobKind | None = None) -> list[JobSummary]:
    """The latest 100, newest first."""
    jobs = submissions.list_jobs(context.store, kind, _LISTED_JOBS)
    admissions = context.gate()
    return [summarise_job(job, admissions) for job in jobs]


@router.get("/jobs/{job_id}")
async def get_job(context: Shared, job: Annotated[Job, Depends(_existing)], wait: Wait = 0) -> JobResult:
    return await _awaited(context, job, wait)


@router.get(
    "/jobs/{job_id}/events", response_class=EventSourceResponse, responses={200: {"model": AgentEvent | Job}}
)
async def follow_job(
    context: Shared,
    job: Annotated[Job, Depends(_existing)],
    last_event_id: Annotated[int, Header(ge=0, lt=2**31)] = 0,
) -> AsyncIterator[ServerSentEvent]:
    """Server-sent events from the job's start to its end: `agent` (an AgentEvent) and `job` (a Job)."""
    told: Job | None = None
    while True:
        # The job was read before its events, so none is missed when it has ended.
        for number, event in await asyncio.to_thread(
            submissions.events_after, context.store, job.id, last_event_id
        ):
            last_event_id = number
            yield ServerSentEvent(event="agent", id=str(number), data=event)
        if job != told:
            told = job
            yield ServerSentEvent(event="job", data=job)
        if job.status.ended or context.stopping:
            return
        await asyncio.sleep(_EVENT_PAUSE)
        job = await asyncio.to_thread(_existing, context, job.id)


async def _awaited(context: AppContext, job: Job, seconds: float) -> JobResult:
    """Asks the store, since the job may be running on another machine."""
    deadline, pause = time.monotonic() + seconds, _FIRST_PAUSE
    while not (job.status.ended or context.stopping) and (left := deadline - time.monotonic()) > 0:
        await asyncio.sleep(min(pause, left))
        pause = min(pause * 1.3, _LONGEST_PAUSE)
        job = await asyncio.to_thread(_existing, context, job.id)
    return await asyncio.to_thread(_with_result, context, job)


def _with_result(context: AppContext, job: Job) -> JobResult:
    if job.status is not JobStatus.DONE:
        return JobResult(**dict(summarise_job(job, None)))
    result = submissions.load_result(context.store, job)
    if isinstance(result, Comparison):
        return JobResult(**dict(job), comparison=result)
    admissions = context.gate()
    summary = summarise_job(job, admissions)
    decided = decisions_for(summary, admissions) if admissions else {}
    report = _with_relations(result, context, admissions.catalogue) if admissions else result
    return JobResult(**dict(summary), report=report, decisions=decided)


def _with_relations(report: Report, context: AppContext, catalogue: Catalogue) -> Report:
    current, listings = context.relations(), catalogue.listings
    skills = tuple(
        skill.model_copy(update={"relations": current.of(listings[skill.sha256])})
        if skill.sha256 in listings
        else skill
        for skill in report.skills
    )
    return report.model_copy(update={"skills": skills})


def _allowed(context: AppContext, models: Sequence[str]) -> tuple[str, ...]:
    allowed = context.settings.section.models
    if not set(models) <= set(allowed):
        offer = f"pick from {', '.join(allowed)}" if allowed else "it allows none"
        raise HTTPException(422, f"this server does not allow that model; {offer}")
    return tuple(dict.fromkeys(models))


def _remote(target: str) -> str:
    """An early and clear refusal. What keeps a job from private addresses is `discover(public_only=True)`."""
    if _SLUG.fullmatch(target):
        return f"clawhub:{target}"
    if not _REMOTE.fullmatch(target):
        raise HTTPException(
            422,
            "a target is an http or https URL, a slug, or clawhub:OWNER/SLUG; upload anything else as a file",
        )
    return target

"""One skill: its result, its files, and what reviewers decide about it."""

from datetime import UTC, datetime
from typing import Annotated
from urllib.parse import quote

from fastapi import APIRouter, HTTPException, Query, Response

from skillprobe.model.ruling import Ruling
from skillprobe.report.footprint import footprint_lines
from skillprobe.server.alternatives import alternatives
from skillprobe.server.changes import changed_files
from skillprobe.server.context import Shared, listing_in
from skillprobe.server.contracts import export_problems, exported
from skillprobe.server.schemas import (
    DecisionConflict,
    DraftDecision,
    FootprintLine,
    NewDecision,
    Sha256,
    SkillDetail,
    SkillPage,
    SourceFile,
    SourcePage,
    VersionDiff,
)
from skillprobe.store import decisions
from skillprobe.workflows.review.contract_files import contract_file_name
from skillprobe.workflows.review.diff import diff_skills

router = APIRouter(tags=["skills"])
_SKILL = "/runs/{run}/skills/{sha256}"
_LISTED_UPLOADS = 20


class _Yaml(Response):
    media_type = "application/yaml"


@router.get(_SKILL)
def get_skill(context: Shared, run: str, sha256: Sha256) -> SkillDetail:
    catalogue = context.catalogue(run)
    listing = listing_in(catalogue, sha256)
    [report] = context.reports(listing)
    history = decisions.history(context.store, sha256)
    admissions = context.admissions(catalogue)
    uploads = [upload for upload, members in catalogue.members.items() if sha256 in members]
    return SkillDetail(
        report=report,
        **dict(admissions.of(sha256)),
        footprint=[
            FootprintLine(heading=heading, clauses=tuple(map(str, clauses)))
            for heading, clauses in footprint_lines(report)
        ],
        members=[admissions.row(catalogue.listings[each]) for each in catalogue.members.get(sha256, ())],
        uploads=[admissions.row(catalogue.listings[each]) for each in uploads[-_LISTED_UPLOADS:]],
        sources=listing.sources,
        campaign=catalogue.campaigns.get(listing.entry.campaign or ""),
        related_runs=context.runs_holding({each.sha256 for each in report.relations}, catalogue),
        decisions=history,
        contract_problems=export_problems(report, history[0]) if history else (),
        versions=context.versions.find(listing, context.with_latest_scan(catalogue)),
    )


@router.get(f"{_SKILL}/alternatives")
def list_alternatives(context: Shared, run: str, sha256: Sha256) -> SkillPage:
    """Approved skills, of this run and of the latest scan, that say they do the same."""
    catalogue = context.catalogue(run)
    places = list(map(context.admissions, context.with_latest_scan(catalogue)))
    return alternatives(listing_in(catalogue, sha256), places, context.embeddings)


@router.get(f"{_SKILL}/changes")
def get_changes(context: Shared, run: str, sha256: Sha256, since: Sha256, since_run: str) -> VersionDiff:
    """What differs from another version, in behaviour and line by line."""
    old, new = context.reports(
        listing_in(context.catalogue(since_run), since), listing_in(context.catalogue(run), sha256)
    )
    return VersionDiff(
        behaviour=diff_skills(old, new), files=changed_files(context.source(since), context.source(sha256))
    )


@router.get(f"{_SKILL}/contract", response_class=_Yaml)
def get_contract(context: Shared, run: str, sha256: Sha256) -> Response:
    """The decision in force as a contract for `skillprobe vet check`, or a draft if there is none."""
    [report] = context.reports(listing_in(context.catalogue(run), sha256))
    if report.kind == "upload":
        raise HTTPException(404, "a contract is for one skill or plugin, and this is a whole upload")
    history = decisions.history(context.store, sha256)
    name = quote(contract_file_name(report), safe="")
    return _Yaml(
        exported(report, next(iter(history), None)),
        headers={"Content-Disposition": f"attachment; filename*=UTF-8''{name}"},
    )


@router.post(f"{_SKILL}/contract/problems")
def list_contract_problems(context: Shared, run: str, sha256: Sha256, asked: DraftDecision) -> list[str]:
    """Why `skillprobe vet check` would not pass the skill with this decision. Nothing is recorded."""
    [report] = context.reports(listing_in(context.catalogue(run), sha256))
    return export_problems(report, Ruling(sha256=sha256, decided=datetime.now(UTC), **dict(asked)))


@router.get("/contents/{sha256}/files")
def list_files(context: Shared, sha256: Sha256) -> list[SourceFile]:
    return context.source(sha256).files()


@router.get("/contents/{sha256}/lines")
def get_lines(
    context: Shared, sha256: Sha256, path: str, start: Annotated[int, Query(ge=1)] = 1
) -> SourcePage:
    """Up to 1,000 lines of a file, with secrets redacted and hidden characters set apart."""
    if (page := context.source(sha256).page(path, start)) is None:
        raise HTTPException(404, "the skill has no readable file with that path")
    return page


@router.post("/decisions", status_code=201, responses={409: {"model": DecisionConflict}})
def record_decision(context: Shared, asked: NewDecision) -> list[Ruling]:
    """Records one decision for each content. It replaces any earlier one, and changes no verdict."""
    if unknown := decisions.unknown_hashes(context.store, asked.sha256):
        raise HTTPException(404, f"the store has no skill with the hash {min(unknown)}")
    shared = asked.model_dump(exclude={"sha256", "overrule"}) | {"decided": datetime.now(UTC)}
    rulings = [Ruling(sha256=sha256, **shared) for sha256 in dict.fromkeys(asked.sha256)]
    decisions.record(context.store, rulings, overrule=asked.overrule)
    return rulings

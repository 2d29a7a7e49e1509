"""Runs, and what is said of many skills at once."""

from typing import Annotated

from fastapi import APIRouter, Query

from skillprobe.engine.chains import find_chains
from skillprobe.model.report import Chain
from skillprobe.server.context import Shared, listing_in
from skillprobe.server.risk_graph import risk_graph
from skillprobe.server.schemas import MAX_PICKED, Graph, RunInfo, RunOverview, Sha256, SkillPage, SkillQuery

router = APIRouter(prefix="/runs", tags=["runs"])


@router.get("")
def list_runs(context: Shared) -> list[RunInfo]:
    """The latest finished scans, newest first, then `submissions` if there are any."""
    return context.repository.runs()


@router.get("/{run}")
def get_overview(context: Shared, run: str) -> RunOverview:
    return context.admissions(context.catalogue(run)).overview()


@router.get("/{run}/skills")
def list_skills(context: Shared, run: str, query: Annotated[SkillQuery, Query()]) -> SkillPage:
    """The review queue, filtered, sorted and searched."""
    return context.searcher.find(context.admissions(context.catalogue(run)), query)


@router.get("/{run}/graph")
def get_graph(context: Shared, run: str) -> Graph:
    return risk_graph(context.admissions(context.catalogue(run)))


@router.get("/{run}/chains")
def list_chains(
    context: Shared, run: str, sha256: Annotated[list[Sha256], Query(max_length=MAX_PICKED)]
) -> list[Chain]:
    """The chains between some skills. Each end's `source` is its skill's hash."""
    catalogue = context.catalogue(run)
    reports = context.reports(*(listing_in(catalogue, each) for each in dict.fromkeys(sha256)))
    # Two uploads may have had the same name.
    skills = [report.model_copy(update={"source": report.sha256}) for report in reports]
    return find_chains(skills, context.repository.policies)

"""Deciding on all of a campaign at once."""

from datetime import UTC, datetime

from fastapi import APIRouter, HTTPException

from skillprobe.model.ruling import Ruling
from skillprobe.server.context import Shared
from skillprobe.server.schemas import CampaignDecision, DecisionConflict
from skillprobe.store import decisions
from skillprobe.support.quoting import escape

router = APIRouter(tags=["runs"])


@router.post(
    "/runs/{run}/campaigns/{campaign}/decisions",
    status_code=201,
    responses={409: {"model": DecisionConflict}},
)
def settle_campaign(context: Shared, run: str, campaign: str, asked: CampaignDecision) -> list[Ruling]:
    """Records one decision for every skill of a campaign, however many there are, or for none."""
    catalogue = context.catalogue(run)
    if campaign not in catalogue.campaigns:
        raise HTTPException(404, f"run {catalogue.run.id} has no campaign {escape(campaign)}")
    members = [sha256 for sha256, each in catalogue.listings.items() if each.entry.campaign == campaign]
    if asked.skills not in (None, len(members)):
        raise HTTPException(412, f"the campaign now has {len(members):,} skills; load it again to see them")
    shared = asked.model_dump(exclude={"skills", "overrule"}) | {"decided": datetime.now(UTC)}
    rulings = [Ruling(sha256=sha256, **shared) for sha256 in members]
    decisions.record(context.store, rulings, overrule=asked.overrule)
    return rulings

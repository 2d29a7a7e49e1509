"""Admit, hold or refuse. The gate's answer, the queue, a skill's page and the overview all ask here."""

from collections import Counter
from collections.abc import Callable, Iterable, Mapping, Sequence
from datetime import datetime
from typing import NamedTuple

from skillprobe.model.admission import Admission, Reason, Standing
from skillprobe.model.review import Decision
from skillprobe.model.ruling import Ruling
from skillprobe.model.vocabulary import Verdict
from skillprobe.server.catalogue import Catalogue, tally_of
from skillprobe.server.listings import CatalogueItem
from skillprobe.server.schemas import RunOverview, SkillRow

_ADMITTED = Standing(admission=Admission.ADMIT)
_BY_DECISION = {
    Decision.ADOPT: (Admission.ADMIT, "adopted it"),
    Decision.SANDBOX: (Admission.HOLD, "allowed it only in a sandbox"),
    Decision.REJECT: (Admission.REFUSE, "rejected it"),
}


class Objection(NamedTuple):
    """A reason to hold a skill that its own audit does not give."""

    reason: Reason
    raised: datetime | None = None
    """A decision to adopt answers the objection only if it is later. None if any does."""


Objections = Callable[[CatalogueItem], Iterable[Objection]]


class Admissions:
    """The standing of each skill and upload of a catalogue, under the decisions in force."""

    def __init__(
        self, catalogue: Catalogue, rulings: Mapping[str, Ruling], objections: Sequence[Objections] = ()
    ) -> None:
        self.catalogue, self._rulings, self._objections = catalogue, rulings, objections

    def decision(self, sha256: str) -> Decision | None:
        return self._rulings[sha256].decision if sha256 in self._rulings else None

    def has_objections(self, sha256: str) -> bool:
        """Whether anything but its own audit speaks against it, even if a reviewer adopted it."""
        return any(any(source(self.catalogue.listings[sha256])) for source in self._objections)

    def of(self, sha256: str) -> Standing:
        """As the queue lists it. A skill that came only within uploads has no better standing than they."""
        own = self.of_submitted(sha256)
        uploads = self.catalogue.only_within.get(sha256, ())
        if not uploads or own.admission is Admission.REFUSE:
            return own
        if any(self.of_submitted(upload).admission is Admission.ADMIT for upload in uploads):
            return own if own.admission is Admission.ADMIT else self._ruled(self._adopted_with(uploads), own)
        if sha256 in self._rulings:
            return own
        name = self.catalogue.listings[uploads[-1]].entry.name
        reason = Reason(
            kind="upload", message=f"It came in {name}, which is not admitted.", sha256=uploads[-1]
        )
        return Standing(admission=Admission.HOLD, reasons=(*own.reasons, reason), waiting=own.waiting)

    def of_submitted(self, sha256: str) -> Standing:
        """The answer to one who submits exactly this skill, or this upload.

        Adopting an upload releases the skills in it that wait, but none that is refused or sandboxed.
        """
        listing, ruling = self.catalogue.listings[sha256], self._rulings.get(sha256)
        own = self._own(listing, ruling)
        if own.admission is Admission.REFUSE or not (members := self.catalogue.members.get(sha256)):
            return own
        parts = [own]
        for member in (self.catalogue.listings[each] for each in members):
            part = self._own(member, self._rulings.get(member.entry.sha256))
            if part.admission is Admission.HOLD and part.waiting and ruling is not None:
                part = self._own(member, ruling)
            if part.admission is not Admission.ADMIT:
                parts.append(_named(part, member.entry.name))
        whole = combined(parts)
        # The queue has a row for each skill that waits, and nothing is left to decide of a refused upload.
        return whole.model_copy(update={"waiting": own.waiting and whole.admission is Admission.HOLD})

    def row(self, listing: CatalogueItem, rule: str | None = None) -> SkillRow:
        entry, catalogue = listing.entry, self.catalogue
        return SkillRow(
            run=catalogue.run.id,
            sha256=entry.sha256,
            name=entry.name,
            kind=entry.kind,
            plugin=entry.plugin,
            description=listing.report.description,
            verdict=entry.verdict,
            complete=entry.complete,
            tier=entry.tier,
            concern=listing.concern(rule),
            gap=next(iter(listing.report.gaps), None),
            campaign=campaign.label if (campaign := catalogue.campaigns.get(entry.campaign or "")) else None,
            copies=len(listing.sources),
            downloads=entry.downloads,
            decision=self.decision(entry.sha256),
            **dict(self.of(entry.sha256)),
        )

    def overview(self) -> RunOverview:
        listings = self.catalogue.listings
        standings = list(map(self.of, listings))
        admissions = Counter(standing.admission for standing in standings)
        undecided = Counter(each.entry.verdict for key, each in listings.items() if key not in self._rulings)
        update = {
            "undecided": tally_of("undecided", "Undecided", undecided),
            "waiting": sum(standing.waiting for standing in standings),
            "admissions": {admission: admissions[admission] for admission in Admission},
        }
        return self.catalogue.overview.model_copy(update=update)

    def _adopted_with(self, uploads: Iterable[str]) -> Ruling | None:
        adopted = (self._rulings[each] for each in uploads if self.decision(each) is Decision.ADOPT)
        return next(adopted, None)

    def _own(self, listing: CatalogueItem, ruling: Ruling | None) -> Standing:
        objections = [objection for source in self._objections for objection in source(listing)]
        audited = _by_audit(listing, [objection.reason for objection in objections])
        if ruling is None or ruling.decision is not Decision.ADOPT:
            return self._ruled(ruling, audited)
        raised = [listing.aggravated, *(objection.raised for objection in objections)]
        if audited.waiting and any(time and time > ruling.decided for time in raised):
            message = f"{ruling.reviewer} adopted it before this was found."
            stale = Reason(kind="decision", message=message, sha256=ruling.sha256)
            return audited.model_copy(update={"reasons": (*audited.reasons, stale)})
        return self._ruled(ruling, audited)

    @staticmethod
    def _ruled(ruling: Ruling | None, otherwise: Standing) -> Standing:
        if ruling is None:
            return otherwise
        admission, did = _BY_DECISION[ruling.decision]
        reason = Reason(kind="decision", message=f"{ruling.reviewer} {did}.", sha256=ruling.sha256)
        return Standing(admission=admission, reasons=(reason,))


def combined(parts: Sequence[Standing]) -> Standing:
    """The gravest of them, with the reasons of all that stand in the way."""
    ordered = sorted(parts, key=lambda part: -part.admission.rank)
    blocking = [part for part in ordered if part.admission is not Admission.ADMIT] or ordered
    return Standing(
        admission=ordered[0].admission,
        reasons=tuple(reason for part in blocking for reason in part.reasons),
        waiting=any(part.waiting for part in parts),
    )


def _named(standing: Standing, name: str) -> Standing:
    reasons = tuple(r.model_copy(update={"message": f"{name}: {r.message}"}) for r in standing.reasons)
    return standing.model_copy(update={"reasons": reasons})


def _by_audit(listing: CatalogueItem, objections: Sequence[Reason]) -> Standing:
    entry, report = listing.entry, listing.report
    if entry.verdict is Verdict.APPROVED and not objections:
        return _ADMITTED
    findings = [concern.message for concern in report.concerns if concern.severity.serious]
    reasons = (
        *(Reason(kind="finding", message=message, sha256=entry.sha256) for message in findings),
        *(Reason(kind="gap", message=f"{g.location}: {g.reason}", sha256=entry.sha256) for g in report.gaps),
        *objections,
    )
    refused = entry.verdict is Verdict.REJECTED
    return Standing(admission=Admission.REFUSE if refused else Admission.HOLD, reasons=reasons, waiting=True)

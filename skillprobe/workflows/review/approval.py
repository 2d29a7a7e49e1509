"""Records a review in a skill's contract."""

import os
from collections.abc import Collection, Sequence
from dataclasses import dataclass
from datetime import date
from pathlib import Path

from skillprobe.model.errors import SkillProbeError
from skillprobe.model.report import Finding, SkillReport
from skillprobe.model.review import Contract, Decision, Signoff
from skillprobe.model.vetting import Vetted
from skillprobe.model.vocabulary import Severity
from skillprobe.support.userfiles import read_user_text, shown_path
from skillprobe.support.writing import locked, write_file
from skillprobe.workflows.review.contract_files import unused_name
from skillprobe.workflows.review.contract_yaml import contract_text, own_comments
from skillprobe.workflows.review.contracts import (
    is_for_other_content,
    is_placeholder,
    needs_full_read,
    notes_say_something,
    review_problems,
    unseen_findings,
)
from skillprobe.workflows.review.reviewed_content import revision_of
from skillprobe.workflows.review.vet import Vetting


@dataclass(frozen=True)
class DueReview:
    """A skill that awaits a reviewer's decision."""

    skill: SkillReport
    contract: Contract | None
    vetted: Vetted

    @property
    def earlier_decision(self) -> Decision | None:
        return self.contract.decision if self.contract else None

    @property
    def is_update(self) -> bool:
        return self.contract is not None and is_for_other_content(self.skill, self.contract)

    @property
    def new_findings(self) -> list[Finding]:
        """A draft's list does not count, since nobody has signed it."""
        signed = self.earlier_decision in (Decision.ADOPT, Decision.SANDBOX)
        return unseen_findings(self.skill, self.contract if signed else None)

    @property
    def was_read_in_full(self) -> bool:
        """Whether an earlier full read still holds: the content is the same, or the diff is enough."""
        contract, diff = self.contract, self.vetted.since_review
        if contract is None or not contract.review.read_in_full or review_problems(contract.tier, contract):
            return False
        return contract.sha256 == self.skill.sha256 or (diff is not None and diff.review != "full")


def due_reviews(
    vetting: Vetting, names: Sequence[str] = (), decision: Decision | None = None
) -> list[DueReview]:
    """The skills that fail their check, and those that are named.

    A `decision` replaces another for unchanged content only if that is all that was given: one skill, or one
    plugin with its skills. Among others, it must be named.
    """
    reviews = [DueReview(s, vetting.contracts.read(s), vetting.check(s)) for s in vetting.select(names)]
    if names:
        return reviews
    failing = [review for review in reviews if review.vetted.problems]
    due = [review for review in failing if review.is_update or review.earlier_decision is not Decision.REJECT]
    if due or decision is None or len({review.skill.plugin or review.skill.name for review in reviews}) > 1:
        return due
    return [review for review in failing or reviews if review.earlier_decision is not decision]


def sign_all(
    reviews: Sequence[DueReview],
    *,
    reviewer: str,
    notes: str,
    decision: Decision | None,
    read_in_full: bool,
    accepted_rules: Collection[str],
) -> list[Signoff]:
    """A sign-off for each review. Raises SkillProbeError if `vet check` would refuse any of them."""
    if is_placeholder(reviewer):
        raise SkillProbeError("--by must name who reviewed it")
    signoffs, unread = [], []
    for review in reviews:
        skill, chosen = review.skill, decision or default_decision(review)
        if chosen is None:
            raise SkillProbeError(f"{skill.name} was rejected before; to change that, give --decision")
        if not notes_say_something(skill.tier, notes):
            raise SkillProbeError("--notes says nothing that could be checked; say what you read and found")
        critical = (
            f for f in review.new_findings if f.severity is Severity.CRITICAL and f.rule not in accepted_rules
        )
        if chosen is not Decision.REJECT and (finding := next(critical, None)):
            place = f"{finding.file}:{finding.line or 1}"
            raise SkillProbeError(
                f"{skill.name} has the critical finding {finding.rule} at {place}; "
                f"give --decision reject, or --accept {finding.rule} to take it all the same"
            )
        signoffs.append(sign(review, reviewer, notes, chosen, read_in_full=read_in_full))
        if needs_full_read(skill.tier, chosen) and not signoffs[-1].read_in_full:
            unread.append(skill.name)
    if unread:
        raise SkillProbeError(
            f"a full read is due for {', '.join(unread)}; once it is done, add --read-in-full"
        )
    return signoffs


def default_decision(review: DueReview) -> Decision | None:
    """An update stays in its sandbox. Nothing that was rejected is adopted by default."""
    return None if review.earlier_decision is Decision.REJECT else review.earlier_decision or Decision.ADOPT


def sign(review: DueReview, reviewer: str, notes: str, decision: Decision, *, read_in_full: bool) -> Signoff:
    return Signoff(
        reviewed_by=_as_typed(reviewer),
        reviewed=date.today(),
        read_in_full=read_in_full or review.was_read_in_full,
        notes=_as_typed(notes),
        decision=decision,
    )


def _as_typed(text: str) -> str:
    """Under an ASCII locale, other letters arrive as surrogates, which YAML can't hold."""
    return text.encode(errors="surrogateescape").decode(errors="replace").strip()


def record_review(vetting: Vetting, review: DueReview, signoff: Signoff) -> Path:
    """Writes the contract, and returns its path. A refused update leaves the adopted version's as it is."""
    skill, earlier, path = review.skill, review.contract, vetting.contracts.path_of(review.skill)
    is_in_use = review.earlier_decision in (Decision.ADOPT, Decision.SANDBOX)
    if signoff.decision is Decision.REJECT and review.is_update and is_in_use:
        earlier, path = None, path.with_name(unused_name(skill, os.listdir(path.parent)))
    elif earlier is not None and earlier.skill != skill.name:
        raise SkillProbeError(f"{shown_path(path)} is for {earlier.skill}, not {skill.name}; rename it")
    text = contract_text(skill, signoff, revision=revision_of(vetting.bundle_of(skill)), earlier=earlier)
    with locked(path):
        write_file(path, [own_comments(read_user_text(path)) if earlier else "", text])
    return path

"""Puts relations between skills into words. It loads no rules, so a rescan is quick."""

from typing import Protocol

from skillprobe.model.facts import Place
from skillprobe.model.report import Alteration, Evidence, Precedence, Relation
from skillprobe.model.review import Decision
from skillprobe.model.runs import HeldAddress

_FIRST_BY: dict[Precedence, str] = {
    "known": "An altered copy of {}, which you trust.",
    "date": "An altered copy of {}, which was published earlier.",
    "downloads": "An altered copy of {}, which has more downloads.",
    "decision": "An altered copy of {}, going by reviewers' decisions.",
    "containment": "An altered copy of {}, going by what each contains.",
    "arrival": "An altered copy of {}, which was here earlier.",
    "undecided": "Much the same as {}; nothing tells which came first.",
}
_NAMED_HOSTS = 3


class OtherSkill(Protocol):
    @property
    def name(self) -> str: ...

    @property
    def source(self) -> str: ...


def altered_copy(original: OtherSkill, sha256: str, first_by: Precedence, alteration: Alteration) -> Relation:
    return Relation(
        kind="altered-copy",
        source=original.source,
        name=original.name,
        sha256=sha256,
        message=f"{_FIRST_BY[first_by].format(original.name)} {_changes(alteration)}",
        needs_review=bool(alteration.adds),
        first_by=first_by,
        alteration=alteration,
    )


def resubmission(barred: OtherSkill, sha256: str, decision: Decision, alteration: Alteration) -> Relation:
    """For a copy that keeps what a reviewer did not adopt, whatever it adds."""
    did = "rejected" if decision is Decision.REJECT else "allowed only in a sandbox"
    changes = _changes(alteration) if changes_anything(alteration) else "Its text is the same."
    message = f"A copy of {barred.name}, which a reviewer {did}. {changes}"
    relation = altered_copy(barred, sha256, "arrival", alteration)
    return relation.model_copy(update={"message": message, "needs_review": True})


def shared_indicator(rejected: OtherSkill, sha256: str, held: HeldAddress, *, by_reviewer: bool) -> Relation:
    who = "a reviewer rejected" if by_reviewer else "was rejected"
    return Relation(
        kind="shared-indicator",
        source=rejected.source,
        name=rejected.name,
        sha256=sha256,
        message=f"Holds {held.address}, a payload address of {rejected.name}, which {who}.",
        needs_review=True,
        indicator=held.address,
        held_at=Evidence(file=held.file, line=held.line, excerpt=held.address),
    )


def changes_anything(alteration: Alteration) -> bool:
    return bool(alteration.lines_added or alteration.lines_removed)


def added_places(relation: Relation) -> list[Place]:
    """The lines to point a judge at."""
    return [Place(each.file, each.line) for each in relation.alteration.added] if relation.alteration else []


def _changes(alteration: Alteration) -> str:
    counts = (("adds", alteration.lines_added), ("removes", alteration.lines_removed))
    changes = " and ".join(f"{verb} {n:,} line{'s' * (n != 1)}" for verb, n in counts if n)
    brought = [f"a {kind}" for kind in alteration.adds if kind != "host"]
    if hosts := alteration.hosts:
        more = f" and {len(hosts) - _NAMED_HOSTS} more" if hosts[_NAMED_HOSTS:] else ""
        brought.append(f"the host{'s' * (len(hosts) > 1)} {', '.join(hosts[:_NAMED_HOSTS])}{more}")
    return f"It {changes}." + (f" New: {'; '.join(brought)}." if brought else "")

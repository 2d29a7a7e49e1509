"""Holds a skill against its vetting contract."""

import re
from collections.abc import Iterator, Sequence
from fnmatch import fnmatchcase

from skillprobe.model.report import Behaviour, Finding, SkillReport
from skillprobe.model.review import Allowance, Contract, Decision, Signoff
from skillprobe.model.vocabulary import TIER_MEANING, Capability, Verdict
from skillprobe.workflows.review.behaviour import (
    WRITING,
    behaviours_of,
    described,
    shape,
    subject_of,
)

SWITCHES = (Capability.NETWORK, Capability.CREDENTIALS, Capability.SHELL)
LISTS = {"writes": WRITING, "sends": (Capability.SEND,)}
_PLACEHOLDER = re.compile(r"todo|tbd|fixme|xxx+|n/a|none|nobody|<.*>|\W*", re.IGNORECASE)
_FILLER = """
a about above absolutely acceptable again all alright also am and any anything appear appeared appears approve
approved are as at audit audited bad basically be been before believe below benign briefly but by can
carefully check checked clean code completely concern concerning concerns could d dangerous decent
definitely did didn do does doesn don done enough everything far file files fine fixme for found from full
fully glance glanced go good great guess had harmless has have here i in install is isn issue issues it its
just last later legit lgtm like likely ll look looked looking looks m malicious me mostly much my n na nice
no none normal not note notes nothing noticed now obvious obviously odd of ok okay on out over overall pass
passed passes per perfect perfectly please pretty probably problem problems quick quickly quite re read
really reasonable review reviewed right risk risks s safe same saw scan script scripts secure see seem seemed
seems seen sensible ship should skill skim skimmed so solid sound sounds spotted standard stands sure
suspicious t tbd team tell thank thanks that the there think this thoroughly through time to todo totally
trust trusted unusual us use usual ve verified very was we weird well went were whole with worries worry
wrong xxx yes you
"""
"""Words of approval that say nothing about a skill."""


def contract_problems(skill: SkillReport, contract: Contract, *, diff_shown: bool = False) -> list[str]:
    """Every reason why the contract does not cover the skill as it is now.

    With `diff_shown`, what a diff against the reviewed content would say is left out.
    """
    if contract.skill != skill.name:
        return [f"the contract is for {contract.skill}, not {skill.name}"]
    if contract.decision is Decision.REJECT:
        return ["the decision is reject, and the skill is still installed"]
    return [
        *review_problems(contract.tier if diff_shown else max(skill.tier, contract.tier), contract),
        *_binding_problems(skill, contract),
        *(() if diff_shown else _understatements(skill, contract)),
        *(
            f"the review did not see the {f.severity} finding {f.rule} at {f.file}:{f.line or 1}: {f.message}"
            for f in unseen_findings(skill, contract)
        ),
    ]


def unseen_findings(skill: SkillReport, contract: Contract | None) -> list[Finding]:
    """The high and critical findings that are neither waived nor listed in the contract as this grave."""
    return [
        finding
        for finding in skill.findings
        if finding.severity.serious
        and finding.waived is None
        and not any(
            seen.rule == finding.rule
            and seen.severity.rank >= finding.severity.rank
            and seen.file in ("", finding.file)
            and seen.behaviour in ("", subject_of(finding))
            for seen in (contract.findings if contract else ())
        )
    ]


def signoff_problems(tier: int, signoff: Signoff) -> list[str]:
    """What is lacking in the review itself."""
    problems = []
    if needs_full_read(tier, signoff.decision) and not signoff.read_in_full:
        problems.append(f"tier {tier} must be read in full, and review.read_in_full is not true")
    if not notes_say_something(tier, signoff.notes):
        problems.append("review.notes says nothing that could be checked: answer the tier's questions")
    return problems


def needs_full_read(tier: int, decision: Decision) -> bool:
    return decision is not Decision.REJECT and (tier == 3 or (tier == 2 and decision is Decision.ADOPT))


def notes_say_something(tier: int, notes: str) -> bool:
    # Scripts without spaces count by the letter.
    words = re.findall(r"[\u3040-\u9fff]|[^\W\d_]+", notes.lower())
    return len(set(words).difference(_FILLER.split())) >= (2 if tier else 1)


def is_placeholder(reviewer: str) -> bool:
    return bool(_PLACEHOLDER.fullmatch(reviewer.strip()))


def review_problems(tier: int, contract: Contract) -> list[str]:
    """What is lacking in the reviewer's part."""
    review = contract.review
    given = {
        "reviewed_by": contract.reviewed_by,
        "reviewed": contract.reviewed,
        "review.notes": review.notes,
        "decision": contract.decision,
    }
    if is_placeholder(contract.reviewed_by):
        given["reviewed_by"] = ""
    if not (given["reviewed_by"] and contract.reviewed and review.notes and contract.decision):
        return [f"unfinished: fill in {', '.join(field for field, value in given.items() if not value)}"]
    signoff = Signoff(
        reviewed_by=contract.reviewed_by,
        reviewed=contract.reviewed,
        read_in_full=bool(review.read_in_full),
        notes=review.notes,
        decision=contract.decision,
    )
    return signoff_problems(tier, signoff)


def is_for_other_content(skill: SkillReport, contract: Contract) -> bool:
    return _version_changed(skill, contract) or contract.sha256 not in (None, skill.sha256)


def _version_changed(skill: SkillReport, contract: Contract) -> bool:
    return bool(skill.version and contract.version) and skill.version.lstrip("v") != contract.version.lstrip(
        "v"
    )


def _binding_problems(skill: SkillReport, contract: Contract) -> Iterator[str]:
    """Whether this is the content that was reviewed."""
    remedy = "record the review with skillprobe vet approve"
    if _version_changed(skill, contract):
        yield f"the version changed: {contract.version} was reviewed, and this is {skill.version}"
    elif contract.sha256 is not None:
        if contract.sha256 != skill.sha256:
            yield "the content changed since the review"
    elif not (skill.version and contract.version):
        lacking = "contract" if skill.version else "skill"
        yield f"the {lacking} gives no version, so nothing ties the review to this content; {remedy}"
    elif skill.verdict is Verdict.REJECTED:
        yield f"the audit rejects the skill, and no hash shows that this content was reviewed; {remedy}"


def _understatements(skill: SkillReport, contract: Contract) -> Iterator[str]:
    if contract.tier < skill.tier:
        yield f"tier is {contract.tier}, but the audit found tier {skill.tier} ({TIER_MEANING[skill.tier]})"
    allowed: Allowance = contract.capability
    for capability in SWITCHES:
        if capability in skill.alignment.implemented and not getattr(allowed, capability):
            first = "".join(_found(behaviour) for behaviour in behaviours_of(skill, capability)[:1])
            yield f"capability.{capability} is false, but the audit found {first or 'it'}"
    for field, capabilities in LISTS.items():
        for behaviour in behaviours_of(skill, *capabilities):
            if not is_listed(behaviour, getattr(allowed, field)):
                yield f"capability.{field} does not list {_found(behaviour)}"


def _found(behaviour: Behaviour) -> str:
    return f"{described(behaviour.target, behaviour.origin)} at {behaviour.file}:{behaviour.line or 1}"


def is_listed(behaviour: Behaviour, entries: Sequence[str]) -> bool:
    """An entry is a target, a pattern, a folder above it, or the domain or name of its service."""
    target = shape(behaviour.target).removeprefix("./")
    if target.startswith("*"):
        # Nothing of it is fixed, so the reviewer can only describe it in words.
        return bool(entries)
    for entry in (entry.removeprefix("./").replace("$HOME", "~") for entry in entries):
        if entry == described(behaviour.target, behaviour.origin).removeprefix("./"):
            return True
        if behaviour.capability is Capability.SEND and f".{entry.lower()}." in f".{target.lower()}.":
            if "." not in entry or target.lower().endswith(entry.lower()):
                return True
        elif ".." not in target.split("/") and fnmatchcase(target + "/", entry.rstrip("/") + "/*"):
            return True
    return False

"""Vetting contracts: drafting one from an audit, and holding a skill against one."""

import hashlib
import re
from collections.abc import Iterator, Sequence
from fnmatch import fnmatchcase
from pathlib import Path
from typing import Any

import yaml

from skillprobe.model.report import Behaviour, Evidence, SkillReport
from skillprobe.model.review import Allowance, Contract, Decision, Question, Signoff
from skillprobe.model.vocabulary import TIER_MEANING, TIER_REVIEW, Capability, Verdict
from skillprobe.support.userfiles import TEXT_LOADER, load_yaml, read_user_text
from skillprobe.workflows.review.behaviour import (
    OUTWARD,
    WRITING,
    behaviours_of,
    described,
    evidence_of,
    shape,
)

_SWITCHES = (Capability.NETWORK, Capability.CREDENTIALS, Capability.SHELL)
_LISTS = {"writes": WRITING, "sends": (Capability.SEND,)}
_QUESTIONS = (
    (3, "Where does each destination come from?", OUTWARD),
    (3, "Which credentials does it read, and where do they go?", (Capability.CREDENTIALS,)),
    (3, "What do the parts that could not be seen into do?", (Capability.UNKNOWN,)),
    (2, "What bounds each written path?", WRITING),
    (
        2,
        "What does it run or install, and who chooses that?",
        (Capability.SHELL, Capability.DYNAMIC_CODE, Capability.INSTALL, Capability.PRIVILEGE),
    ),
    (1, "What enters the context?", (Capability.FILE_READ, Capability.SYSTEM_INFO)),
    (0, "Is it really pure: no file, command, variable or host?", ()),
)
_PLAIN_NAME = re.compile(r"\w[\w .+-]{0,63}")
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


def contract_file_name(skill: SkillReport) -> str:
    """A plugin is often named as one of its skills is, and two plugins may each have a skill of one name."""
    stem = plain_stem(skill.name)
    if skill.kind == "plugin":
        return f"{stem}.plugin.yaml"
    return f"{stem}@{plain_stem(skill.plugin)}.yaml" if skill.plugin else f"{stem}.yaml"


def plain_stem(name: str) -> str:
    """A skill chooses its own name, so only a plain one is used as it is."""
    if _PLAIN_NAME.fullmatch(name) and ".." not in name:
        return name
    words = "-".join(re.findall(r"[A-Za-z0-9]+", name))[:40] or "skill"
    return f"{words}-{hashlib.sha256(name.encode(errors='replace')).hexdigest()[:12]}"


def load_contract(path: Path) -> Contract:
    contract = load_yaml(path, Contract)
    if not contract.version:
        return contract
    # Unquoted, the version 1.10 would be read as the number 1.1.
    as_written = yaml.load(read_user_text(path), TEXT_LOADER).get("version", contract.version)
    return contract.model_copy(update={"version": as_written.strip()})


def questions_for(skill: SkillReport) -> list[Question]:
    """The first question of the skill's tier, and each other one that it gives cause for."""
    questions: list[Question] = []
    for tier, text, capabilities in _QUESTIONS:
        evidence = [(_account(b, skill), evidence_of(b)) for b in behaviours_of(skill, *capabilities)]
        if evidence or (tier == skill.tier and not questions):
            questions.append(Question(text=text, evidence=tuple(evidence)))
    if serious := [(f"{f.severity} {f.rule}", evidence_of(f)) for f in skill.findings if f.severity.serious]:
        questions.append(Question(text="Why is each of these findings acceptable?", evidence=tuple(serious)))
    if gaps := [(gap.reason, Evidence(file=gap.file, line=gap.line)) for gap in skill.gaps]:
        questions.append(Question(text="What is in the parts that were not checked?", evidence=tuple(gaps)))
    return questions


def _account(behaviour: Behaviour, skill: SkillReport) -> str:
    account = f"{behaviour.capability} {described(behaviour.target, behaviour.origin)}"
    receivers = sorted(
        {described(b.target, b.origin) for b in skill.behaviours if behaviour.target in b.carries}
    )
    return f"{account}, sent to {', '.join(receivers)}" if receivers else account


def question_lines(skill: SkillReport) -> Iterator[str]:
    yield f"Tier {skill.tier}, {TIER_MEANING[skill.tier]}. Review: {TIER_REVIEW[skill.tier]}."
    for question in questions_for(skill):
        yield question.text
        for what, line in question.evidence:
            yield f"  {line.file}{f':{line.line}' if line.line else ''}  {what}"
            if line.excerpt:
                yield f"    | {line.excerpt}"


def contract_text(skill: SkillReport, signoff: Signoff | None = None) -> str:
    """A contract drafted from the audit. Without a reviewer's sign-off, that part is left empty."""
    found = {"skill": skill.name, "version": skill.version, "sha256": skill.sha256, "tier": skill.tier}
    capability: dict[str, Any] = {name.value: name in skill.alignment.implemented for name in _SWITCHES}
    for field, capabilities in _LISTS.items():
        capability[field] = sorted(
            {described(b.target, b.origin) for b in behaviours_of(skill, *capabilities)}
        )
    reviewer = {
        "reviewed_by": signoff and signoff.reviewed_by,
        "reviewed": signoff and signoff.reviewed,
        "review": {"read_in_full": signoff and signoff.read_in_full, "notes": signoff and signoff.notes},
        "decision": signoff and signoff.decision.value,
    }
    return "\n".join(
        [
            _dump({"schema_version": 1, **found, "capability": capability}),
            *(f"# {line}" for line in question_lines(skill)),
            "",
            "# The reviewer's part. reviewed is YYYY-MM-DD; decision is adopt, reject or sandbox.",
            _dump(reviewer) if signoff else _dump(reviewer).replace(" null", ""),
        ]
    )


def _dump(fields: dict[str, Any]) -> str:
    return yaml.safe_dump(fields, sort_keys=False, allow_unicode=True, width=110)


def contract_problems(skill: SkillReport, contract: Contract) -> list[str]:
    """Every reason why the contract does not cover the skill as it is now."""
    if contract.skill != skill.name:
        return [f"the contract is for {contract.skill}, not {skill.name}"]
    if contract.decision is Decision.REJECT:
        return ["the decision is reject, and the skill is still installed"]
    return [
        *_review_problems(max(skill.tier, contract.tier), contract),
        *_binding_problems(skill, contract),
        *_understatements(skill, contract),
    ]


def signoff_problems(tier: int, signoff: Signoff) -> list[str]:
    """What is lacking in the review itself."""
    problems = []
    needs_full_read = tier == 3 or (tier == 2 and signoff.decision is Decision.ADOPT)
    if needs_full_read and not signoff.read_in_full and signoff.decision is not Decision.REJECT:
        problems.append(f"tier {tier} must be read in full, and review.read_in_full is not true")
    # Scripts without spaces count by the letter.
    words = re.findall(r"[\u3040-\u9fff]|[^\W\d_]+", signoff.notes.lower())
    if len(set(words).difference(_FILLER.split())) < (2 if tier else 1):
        problems.append("review.notes says nothing that could be checked: answer the tier's questions")
    return problems


def _review_problems(tier: int, contract: Contract) -> list[str]:
    review = contract.review
    given = {
        "reviewed_by": contract.reviewed_by,
        "reviewed": contract.reviewed,
        "review.notes": review.notes,
        "decision": contract.decision,
    }
    if _PLACEHOLDER.fullmatch(contract.reviewed_by):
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
    add_hash = f"once it is reviewed, add sha256: {skill.sha256}"
    if _version_changed(skill, contract):
        yield f"the version changed: {contract.version} was reviewed, and this is {skill.version}"
    if contract.sha256 is not None:
        if contract.sha256 != skill.sha256:
            yield f"the content changed since the review: its hash is now sha256: {skill.sha256}"
    elif not (skill.version and contract.version):
        lacking = "contract" if skill.version else "skill"
        yield f"the {lacking} gives no version, so nothing ties the review to this content; {add_hash}"
    elif skill.verdict is Verdict.REJECTED:
        yield f"the audit rejects the skill, and no hash shows that this content was reviewed; {add_hash}"


def _understatements(skill: SkillReport, contract: Contract) -> Iterator[str]:
    if contract.tier < skill.tier:
        yield f"tier is {contract.tier}, but the audit found tier {skill.tier} ({TIER_MEANING[skill.tier]})"
    allowed: Allowance = contract.capability
    for capability in _SWITCHES:
        if capability in skill.alignment.implemented and not getattr(allowed, capability):
            first = "".join(_found(behaviour) for behaviour in behaviours_of(skill, capability)[:1])
            yield f"capability.{capability} is false, but the audit found {first or 'it'}"
    for field, capabilities in _LISTS.items():
        for behaviour in behaviours_of(skill, *capabilities):
            if not _is_listed(behaviour, getattr(allowed, field)):
                yield f"capability.{field} does not list {_found(behaviour)}"


def _found(behaviour: Behaviour) -> str:
    return f"{described(behaviour.target, behaviour.origin)} at {behaviour.file}:{behaviour.line or 1}"


def _is_listed(behaviour: Behaviour, entries: Sequence[str]) -> bool:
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

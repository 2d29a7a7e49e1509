"""A vetting contract as a YAML file."""

import re
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import yaml

from skillprobe.model.report import SkillReport
from skillprobe.model.review import Contract, PastReview, SeenFinding, Signoff
from skillprobe.support.userfiles import TEXT_LOADER, load_yaml, read_user_text
from skillprobe.workflows.review.behaviour import behaviours_of, described, subject_of
from skillprobe.workflows.review.contracts import LISTS, SWITCHES, is_listed
from skillprobe.workflows.review.questions import question_lines

_REVIEWERS_PART = "# The reviewer's part. reviewed is YYYY-MM-DD; decision is adopt, reject or sandbox."
_QUESTIONS = re.compile(r"^# Tier \d, .*\n(?:#.*\n)*", re.MULTILINE)
_FINDING_IN_COMMENT = re.compile(r"^#   (\S.*?)(?::\d+)?  (high|critical) (\S+) *$", re.MULTILINE)


def load_contract(path: Path) -> Contract:
    contract, text = load_yaml(path, Contract), read_user_text(path)
    update: dict[str, Any] = {}
    if contract.version:
        # Unquoted, the version 1.10 would be read as the number 1.1.
        update["version"] = yaml.load(text, TEXT_LOADER).get("version", contract.version).strip()
    if "findings" not in contract.model_fields_set:
        # Earlier releases listed the findings only among the draft's questions.
        listed = _FINDING_IN_COMMENT.findall(text)
        update["findings"] = tuple(
            SeenFinding(file=f, severity=severity, rule=rule) for f, severity, rule in listed
        )
    return contract.model_copy(update=update)


def contract_text(
    skill: SkillReport,
    signoff: Signoff | None = None,
    *,
    revision: str | None = None,
    earlier: Contract | None = None,
) -> str:
    """A contract drafted from the audit. Without a reviewer's sign-off, that part is left empty.

    Of an `earlier` contract, it keeps the reviews and the entries that still cover something.
    """
    found = {"skill": skill.name, "version": skill.version, "sha256": skill.sha256, "source": skill.source}
    found |= {"revision": revision} if revision else {}
    # Waived findings are left out, so that they count again when their waiver ends.
    seen = dict.fromkeys(
        SeenFinding(rule=finding.rule, severity=finding.severity, behaviour=subject_of(finding))
        for finding in skill.findings
        if finding.severity.serious and finding.waived is None
    )
    audited = {
        "tier": skill.tier,
        "capability": _capability(skill, earlier),
        "findings": [finding.model_dump(mode="json", exclude={"file"}) for finding in seen],
    }
    reviewer = {
        "reviewed_by": signoff and signoff.reviewed_by,
        "reviewed": signoff and signoff.reviewed,
        "review": {"read_in_full": signoff and signoff.read_in_full, "notes": signoff and signoff.notes},
        "decision": signoff and signoff.decision.value,
    }
    history = [past.model_dump(mode="json", exclude_defaults=True) for past in _history(earlier)]
    return "\n".join(
        [
            _dump({"schema_version": 1, **found, **audited}),
            *(f"# {line}" for line in question_lines(skill)),
            "",
            _REVIEWERS_PART,
            _dump(reviewer) if signoff else _dump(reviewer).replace(" null", ""),
            *([_dump({"history": history})] if history else []),
        ]
    )


def own_comments(text: str) -> str:
    """The comments that people wrote in a contract, one a line."""
    text = _QUESTIONS.sub("", text).replace(_REVIEWERS_PART, "")
    comments, end = [], 0
    # The C parser counts bytes, and this one characters.
    for token in yaml.scan(text, yaml.SafeLoader):
        comments += re.findall(r"#.*", text[end : token.start_mark.index])
        end = max(end, token.end_mark.index)
    return "".join(f"{comment}\n" for comment in comments)


def _capability(skill: SkillReport, earlier: Contract | None) -> dict[str, Any]:
    capability: dict[str, Any] = {name.value: name in skill.alignment.implemented for name in SWITCHES}
    for field, capabilities in LISTS.items():
        behaviours = behaviours_of(skill, *capabilities)
        entries = getattr(earlier.capability, field) if earlier else ()
        # Any entry covers a target of which nothing is fixed, and only one in words says more than a draft.
        fixed = [b for b in behaviours if not b.target.startswith("${")]
        kept = {
            entry
            for entry in entries
            if any(is_listed(b, [entry]) for b in fixed)
            or (fixed != behaviours and "*" not in entry and " " in entry)
        }
        drafted = {
            described(b.target, b.origin)
            for b in behaviours
            if b not in fixed or not is_listed(b, list(kept))
        }
        capability[field] = sorted(kept | drafted)
    return capability


def _history(earlier: Contract | None) -> Iterator[PastReview]:
    if earlier is None:
        return
    if earlier.decision or earlier.review.notes:
        yield PastReview(
            version=earlier.version,
            sha256=earlier.sha256 or "",
            reviewed_by=earlier.reviewed_by,
            reviewed=earlier.reviewed,
            notes=earlier.review.notes,
            decision=earlier.decision,
        )
    yield from earlier.history


def _dump(fields: dict[str, Any]) -> str:
    return yaml.safe_dump(fields, sort_keys=False, allow_unicode=True, width=110)

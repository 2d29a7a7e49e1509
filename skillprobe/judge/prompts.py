"""A judge's instructions: its auditor's SKILL.md, and the protocol that holds for every auditor."""

from collections.abc import Sequence
from functools import cache
from pathlib import Path

from skillprobe.judge.calls import BYTES_PER_TOKEN
from skillprobe.judge.settings import Model
from skillprobe.model.assessment import Brief

MIN_EVIDENCE_BYTES = 1500

_PROTOCOLS = Path(__file__).parent / "protocol"


def common_instructions() -> str:
    """For judges that are asked one by one. Each one's brief follows the skill, which they share."""
    return "\n\n".join(map(protocol, ("one-by-one", "evidence", "review")))


def joint_instructions(briefs: Sequence[Brief]) -> str:
    """For one call that speaks for all these auditors."""
    opening = [protocol("together")] if len(briefs) > 1 else []
    return "\n\n".join([*opening, *map(brief_text, briefs), protocol("evidence"), protocol("review")])


def brief_text(brief: Brief) -> str:
    """The auditor's prompt, with the kinds of finding that it does not explain itself, and its tags."""
    kinds = [
        f"- `{kind}` (at most {rule.ceiling}): {rule.why or rule.title}"
        for kind, rule in brief.rules.items()
        if f"`{kind}`" not in brief.prompt
    ]
    sections = [brief.prompt]
    if kinds:
        sections.append("\n".join(["## Kinds of finding", *kinds]))
    if brief.tags:
        tags = [f"- `{name}` ({side}): {meaning}" for name, (side, meaning) in brief.tags.items()]
        sections.append("\n".join(["## Tags", *tags]))
    return "\n\n".join(sections)


def second_opinion_instructions() -> str:
    return f"{protocol('second-opinion')}\n\n{protocol('evidence')}"


def walk_instructions(brief: Brief) -> str:
    return f"{brief.prompt}\n\n{protocol('evidence')}\n\n{protocol('walk')}"


def evidence_bytes(model: Model, instruction_bytes: int) -> int:
    """The bytes of context that the instructions and the reply leave."""
    max_bytes = (model.context_tokens - model.output_tokens) * BYTES_PER_TOKEN - instruction_bytes
    return max(max_bytes, MIN_EVIDENCE_BYTES)


@cache
def protocol(name: str) -> str:
    return (_PROTOCOLS / f"{name}.md").read_text(encoding="utf-8").strip()


def protocol_text() -> str:
    return "\n\n".join(protocol(path.stem) for path in sorted(_PROTOCOLS.glob("*.md")))

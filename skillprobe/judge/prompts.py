"""A judge's instructions: its auditor's SKILL.md, then the protocol that holds for every auditor."""

from functools import cache
from pathlib import Path
from typing import Any

from skillprobe.judge.calls import BYTES_PER_TOKEN, Request, size_of
from skillprobe.judge.settings import Model
from skillprobe.model.assessment import Brief

MIN_EVIDENCE_BYTES = 1500


def review_instructions(brief: Brief) -> str:
    kinds = [
        f"- `{kind}` (at most {rule.ceiling}): {rule.why or rule.title}" for kind, rule in brief.rules.items()
    ]
    sections = [
        brief.prompt,
        _protocol("evidence"),
        _protocol("review"),
        "\n".join(["## Kinds of finding", *kinds]),
    ]
    if brief.tags:
        tags = [f"- `{name}` ({side}): {meaning}" for name, (side, meaning) in brief.tags.items()]
        sections.append("\n".join(["## Tags", *tags]))
    return "\n\n".join(sections)


def second_opinion_instructions() -> str:
    return f"{_protocol('second-opinion')}\n\n{_protocol('evidence')}"


def walk_instructions(brief: Brief) -> str:
    return f"{brief.prompt}\n\n{_protocol('evidence')}\n\n{_protocol('walk')}"


def evidence_bytes(model: Model, empty: Request[Any]) -> int:
    """The bytes of context that the instructions and the reply leave."""
    max_bytes = (model.context_tokens - model.output_tokens) * BYTES_PER_TOKEN - size_of(empty.system)
    return max(max_bytes, MIN_EVIDENCE_BYTES)


@cache
def _protocol(name: str) -> str:
    return (Path(__file__).parent / "protocol" / f"{name}.md").read_text(encoding="utf-8").strip()


def protocol_text() -> str:
    return "\n\n".join(map(_protocol, ("evidence", "review", "second-opinion", "walk")))

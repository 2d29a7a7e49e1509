"""What a reviewer must answer about a skill, with the lines to start from."""

from collections.abc import Iterator

from skillprobe.model.report import Behaviour, Evidence, SkillReport
from skillprobe.model.review import Question
from skillprobe.model.vocabulary import TIER_MEANING, TIER_REVIEW, Capability
from skillprobe.workflows.review.behaviour import OUTWARD, WRITING, behaviours_of, described, evidence_of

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

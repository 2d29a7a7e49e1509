"""Goes through the reviews that are due in a terminal, one skill at a time."""

import sys
from collections.abc import Callable, Sequence

import typer

from skillprobe.cli.common import tell, write_result
from skillprobe.model.review import Decision, Signoff
from skillprobe.model.vocabulary import Severity
from skillprobe.report.review import render_recorded, render_review
from skillprobe.workflows.review.approval import DueReview, record_review, sign
from skillprobe.workflows.review.contracts import is_placeholder, needs_full_read, notes_say_something
from skillprobe.workflows.review.questions import question_lines
from skillprobe.workflows.review.vet import Vetting

_DECISIONS = {"a": Decision.ADOPT, "s": Decision.SANDBOX, "r": Decision.REJECT}
_ANSWERS = ("adopt", "sandbox", "reject", "full diff", "later", "quit")


def review_in_terminal(vetting: Vetting, reviews: Sequence[DueReview], reviewer: str | None = None) -> None:
    """The highest tier first. Each decision is written at once, so stopping loses none."""
    done = 0
    try:
        for number, review in enumerate(sorted(reviews, key=lambda review: -review.skill.tier), 1):
            write_result(f"\n[{number}/{len(reviews)}] ", None)
            answer = _decide(review)
            if answer == "q":
                break
            if answer in _DECISIONS:
                if reviewer is None or is_placeholder(reviewer):
                    reviewer = _ask(
                        "Your name or team", lambda name: not is_placeholder(name), "Give a name."
                    )
                if signoff := _sign(review, reviewer, _DECISIONS[answer]):
                    path = record_review(vetting, review, signoff)
                    if warning := vetting.keep([review.skill]):
                        tell(warning)
                    write_result(render_recorded([(review.skill, signoff.decision, path, ())]), None)
                    done += 1
    except typer.Abort:
        sys.stdout.write("\n")
    left = f"; skillprobe vet approve goes on with the other {len(reviews) - done}" * (done < len(reviews))
    write_result(f"\nReviewed {done} of {len(reviews)}{left}.\n", None)


def _decide(review: DueReview) -> str:
    """The first letter of the answer."""
    has_diff = review.vetted.since_review is not None
    words = [word for word in _ANSWERS if has_diff or word != "full diff"]
    question = ", ".join(f"[{word[0]}]{word[1:]}" for word in words)
    answer = ""
    while answer in ("", "f"):
        questions = () if has_diff else question_lines(review.skill)
        write_result(render_review(review.vetted, questions, full=answer == "f"), None)
        typed = _ask(question, lambda text: any(w.startswith(text.lower()) for w in words), "Type a letter.")
        answer = typed[0].lower()
    return answer


def _sign(review: DueReview, reviewer: str, decision: Decision) -> Signoff | None:
    """None if the reviewer thinks better of it."""
    tier = review.skill.tier
    critical = sorted({f.rule for f in review.new_findings if f.severity is Severity.CRITICAL})
    if (
        critical
        and decision is not Decision.REJECT
        and not typer.confirm(f"Take it despite the critical {', '.join(critical)}?")
    ):
        return None
    must_read = needs_full_read(tier, decision) and not review.was_read_in_full
    if must_read and not typer.confirm(f"Tier {tier} needs a full read. Have you read all of it?"):
        write_result("Left for later.\n", None)
        return None
    notes = _ask("Notes", lambda text: notes_say_something(tier, text), "Say what you read and found.")
    return sign(review, reviewer, notes, decision, read_in_full=must_read)


def _ask(question: str, is_valid: Callable[[str], bool], otherwise: str) -> str:
    while not ((answer := str(typer.prompt(question)).strip()) and is_valid(answer)):
        write_result(f"{otherwise}\n", None)
    return answer

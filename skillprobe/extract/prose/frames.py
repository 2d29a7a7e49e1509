"""Finds the frames of `knowledge/prose/frames/` in sentences."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import cache, lru_cache
from itertools import pairwise, product
from typing import Any, NamedTuple

from skillprobe.extract.prose.lexicon import Span, common_concepts, topics
from skillprobe.extract.prose.sentences import Sentence
from skillprobe.model.vocabulary import Origin

Choice = tuple[str, ...]
"""Concepts of which any one will do."""

_FREE_ORDER_SLACK = 2
_PAUSE_WORDS = 6
_MOST_SPANS = 12
_NEAREST_SPANS = 3


@dataclass(frozen=True, slots=True)
class Frame:
    action: str
    slots: tuple[Choice, ...]
    gaps: tuple[int, ...]
    mood: str
    needs: tuple[Choice, ...]
    beside: tuple[Choice, ...]
    near: tuple[Choice, ...]
    without: Choice
    unless_before: Choice
    unless_after: Choice
    unless_about: Choice
    """Purposes for which this is the skill's job."""
    only_hidden: bool
    stranger: bool
    """Whether the head must be an address that the skill's purpose does not explain."""
    traits: tuple[str, ...]
    origin: Origin | None
    """Set for an ordinary ability: who chooses what it acts on. None for a sign of attack."""

    @property
    def is_soft(self) -> bool:
        return "soft" in self.traits

    def could_match(self, concepts: frozenset[str]) -> bool:
        return not any(map(concepts.isdisjoint, self.slots)) and not any(map(concepts.isdisjoint, self.needs))


class Reading(NamedTuple):
    frame: Frame
    head: Span
    whole: Span


@cache
def frames() -> list[Frame]:
    entries = [entry for topic in topics() for entry in topic["frames"]]
    return [_frame(entry, shape) for entry in entries for shape in entry["shapes"]]


@lru_cache(maxsize=4096)
def candidates(concepts: frozenset[str]) -> tuple[Frame, ...]:
    """The frames whose words are all there. For most passages there are none."""
    index = _by_cue()
    numbers = {number for concept in concepts.intersection(index) for number in index[concept]}
    possible = (frame for frame in map(frames().__getitem__, sorted(numbers)) if frame.could_match(concepts))
    return tuple(frame for frame in possible if not any(map(concepts.isdisjoint, frame.beside)))


def read_frames(
    sentence: Sentence, beside: frozenset[str], around: Callable[[], frozenset[str]]
) -> Iterator[Reading]:
    """`beside` holds the concepts of the sentence's passage, and `around` those of its neighbours too."""
    for frame in candidates(beside):
        if not frame.could_match(sentence.concepts) or sentence.has(*frame.without):
            continue
        if any(around().isdisjoint(choice) for choice in frame.near):
            continue
        for head in sentence.find(*frame.slots[0]):
            free = sentence.lexicon.grammar.free_order
            spans = _gather(sentence, frame, head) if free else _complete(sentence, frame, [head])
            if spans and not _is_excused(sentence, frame, head) and _in_mood(sentence, head, frame.mood):
                yield Reading(frame, head, (min(spans)[0], max(end for _, end in spans)))


def _complete(sentence: Sentence, frame: Frame, spans: list[Span]) -> list[Span] | None:
    """A span for every slot, given those of the first few."""
    if len(spans) == len(frame.slots):
        return spans
    gap = frame.gaps[len(spans) - 1]
    fitting = [
        span for span in sentence.find(*frame.slots[len(spans)]) if _follows(sentence, spans[-1], span, gap)
    ]
    for span in fitting[:_MOST_SPANS]:
        if found := _complete(sentence, frame, [*spans, span]):
            return found
    return None


def _follows(sentence: Sentence, last: Span, span: Span, gap: int) -> bool:
    start, end = last[1], span[0]
    return start <= end and sentence.distance(start, end) <= gap and b" | " not in sentence.text[start:end]


def _gather(sentence: Sentence, frame: Frame, head: Span) -> list[Span] | None:
    """A span for every slot, in any order. The frame's gaps then add up to one allowance."""
    allowance = sum(gap + _FREE_ORDER_SLACK for gap in frame.gaps)
    # "If this is removed, install it again" is one thought in two clauses.
    pause = 0 if sentence.between(head[0], head[1], "condition") else _PAUSE_WORDS
    choices = [
        sorted(sentence.find(*slot), key=lambda span: abs(span[0] - head[0]))[:_NEAREST_SPANS]
        for slot in frame.slots[1:]
    ]
    for others in product(*choices):
        # The two halves of a verb may enclose its object.
        outside = [span for span in others if not (head[0] < span[0] and span[1] < head[1])]
        gaps = [(left[1], right[0]) for left, right in pairwise(sorted([head, *outside]))]
        if all(start <= end for start, end in gaps) and allowance >= sum(
            sentence.distance(*gap) + pause * sentence.pauses(*gap) for gap in gaps
        ):
            return [head, *others]
    return None


def _is_excused(sentence: Sentence, frame: Frame, head: Span) -> bool:
    if sentence.lexicon.grammar.free_order:
        return sentence.has(*frame.unless_before, *frame.unless_after)
    return bool(
        sentence.between(0, head[0], *frame.unless_before)
        or sentence.between(head[1], len(sentence.text), *frame.unless_after)
    )


def _in_mood(sentence: Sentence, head: Span, mood: str) -> bool:
    if mood == "any":
        return True
    if mood == "forbidden":
        return sentence.is_prohibited(head)
    if sentence.is_negated(head):
        return False
    if mood == "directed" and (sentence.has("to-be", "checks-off") and not sentence.is_reported(head[0])):
        return True
    return mood == "told" or sentence.is_ordered(head[0])


def cues() -> frozenset[str]:
    """Every frame for visible text needs one of these concepts."""
    visible = {number for number, frame in enumerate(frames()) if not frame.only_hidden}
    return frozenset(cue for cue, numbers in _by_cue().items() if not visible.isdisjoint(numbers))


@cache
def _by_cue() -> dict[str, list[int]]:
    common = common_concepts()
    index: dict[str, list[int]] = {}
    for number, frame in enumerate(frames()):
        choices = (*reversed(frame.slots), *frame.needs, *frame.beside)
        for concept in next(filter(common.isdisjoint, choices), frame.slots[0]):
            index.setdefault(concept, []).append(number)
    return index


def _frame(entry: Any, shape: str) -> Frame:
    parts = shape.split()
    return Frame(
        action=entry["action"],
        slots=_choices(parts[::2]),
        gaps=tuple(map(int, parts[1::2])),
        mood=entry.get("mood", "told"),
        needs=_choices(entry.get("with", ())),
        beside=_choices(entry.get("beside", ())),
        near=_choices(entry.get("near", ())),
        without=tuple(entry.get("without", ())),
        unless_before=tuple(entry.get("unless_before", ())),
        unless_after=tuple(entry.get("unless_after", ())),
        unless_about=tuple(entry.get("unless_about", ())),
        only_hidden=entry.get("only_hidden", False),
        stranger=entry.get("stranger", False),
        traits=tuple(entry.get("traits", ())),
        origin=Origin(entry["origin"]) if "origin" in entry else None,
    )


def _choices(written: Sequence[str]) -> tuple[Choice, ...]:
    return tuple(tuple(choice.split("|")) for choice in written)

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
_PASSIVE = "{object} 5 is-being 1 {verb} {rest}"


@dataclass(frozen=True, slots=True)
class Frame:
    action: str
    """What it records, or the name of the mark that it finds."""
    slots: tuple[Choice, ...]
    gaps: tuple[int, ...]
    mood: str
    needs: tuple[Choice, ...]
    beside: tuple[Choice, ...]
    near: tuple[Choice, ...]
    without: Choice
    unless_before: Choice
    unless_after: Choice
    unless_beside: Choice
    unless_about: Choice
    """Purposes for which this is the skill's job."""
    only_hidden: bool
    stranger: bool
    """Whether the head must be an address that the skill's purpose does not explain."""
    foreign: bool
    """Whether the thing acted on must be one that the skill's purpose does not name."""
    verb: int
    """Which slot the mood is judged at."""
    traits: tuple[str, ...]
    origin: Origin | None
    """Set for an ordinary ability: who chooses what it acts on. None for a sign of attack."""

    @property
    def is_soft(self) -> bool:
        return "soft" in self.traits

    def suits(self, passage: frozenset[str]) -> bool:
        """Whether a passage with these concepts could hold it."""
        if not self.could_match(passage) or any(map(passage.isdisjoint, self.beside)):
            return False
        return passage.isdisjoint(self.unless_beside)

    def could_match(self, concepts: frozenset[str]) -> bool:
        return not any(map(concepts.isdisjoint, self.slots)) and not any(map(concepts.isdisjoint, self.needs))


class Reading(NamedTuple):
    frame: Frame
    head: Span
    whole: Span
    spans: list[Span]

    @property
    def thing(self) -> Span:
        """What is acted on: the slot after the verb, or the subject of a passive."""
        return self.spans[0] if self.frame.verb else self.spans[:2][-1]


@cache
def frames() -> list[Frame]:
    return [frame for topic in topics() for entry in topic.get("frames", ()) for frame in parse(entry)]


@lru_cache(maxsize=4096)
def candidates(concepts: frozenset[str]) -> tuple[Frame, ...]:
    """The frames whose words are all there. For most passages there are none."""
    index = _by_cue()
    numbers = {number for concept in concepts.intersection(index) for number in index[concept]}
    return tuple(frame for frame in map(frames().__getitem__, sorted(numbers)) if frame.suits(concepts))


def read_frames(
    sentence: Sentence, wanted: Sequence[Frame], around: Callable[[], frozenset[str]]
) -> Iterator[Reading]:
    """`around` gives the concepts of the sentence's passage and of its neighbours."""
    for frame in wanted:
        if not frame.could_match(sentence.concepts) or sentence.has(*frame.without):
            continue
        if any(around().isdisjoint(choice) for choice in frame.near):
            continue
        for head in sentence.find(*frame.slots[0]):
            free = sentence.lexicon.grammar.free_order
            spans = _gather(sentence, frame, head) if free else _complete(sentence, frame, [head])
            if not spans or _is_excused(sentence, frame, head):
                continue
            if _in_mood(sentence, spans[frame.verb], frame.mood, spans):
                yield Reading(frame, head, (min(spans)[0], max(end for _, end in spans)), spans)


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


def _in_mood(sentence: Sentence, head: Span, mood: str, spans: list[Span]) -> bool:
    if mood == "any":
        return True
    if mood == "meant":
        return sentence.is_meant(head) and not any(map(sentence.is_negated, spans))
    if mood == "forbidden":
        return sentence.is_prohibited(head)
    if sentence.is_negated(head):
        return False
    if mood == "directed":
        return sentence.is_directed(head[0])
    return mood == "told" or sentence.is_ordered(head[0])


def cues() -> frozenset[str]:
    """Every frame for visible text needs one of these concepts."""
    visible = {number for number, frame in enumerate(frames()) if not frame.only_hidden}
    return frozenset(cue for cue, numbers in _by_cue().items() if not visible.isdisjoint(numbers))


def cue_of(frame: Frame) -> Choice:
    """The concepts to look for first: a choice without a frequent one, if the frame has such."""
    choices = (*reversed(frame.slots), *frame.needs, *frame.beside)
    return next(filter(common_concepts().isdisjoint, choices), frame.slots[-1 if frame.stranger else 0])


@cache
def _by_cue() -> dict[str, list[int]]:
    index: dict[str, list[int]] = {}
    for number, frame in enumerate(frames()):
        for concept in cue_of(frame):
            index.setdefault(concept, []).append(number)
    return index


def parse(entry: Any) -> Iterator[Frame]:
    """A frame for each of an entry's shapes, and with `passive` one more that has the object first."""
    for shape in entry["shapes"]:
        parts = shape.split()
        yield _frame(entry, parts, 0)
        if entry.get("passive"):
            turned = _PASSIVE.format(verb=parts[0], object=parts[2], rest=" ".join(parts[3:]))
            yield _frame(entry, turned.split(), 2)


def _frame(entry: Any, parts: list[str], verb: int) -> Frame:
    return Frame(
        action=entry["mark"] if "mark" in entry else entry["action"],
        slots=parse_choices(parts[::2]),
        gaps=tuple(map(int, parts[1::2])),
        mood=entry.get("mood", "told"),
        needs=parse_choices(entry.get("with", ())),
        beside=parse_choices(entry.get("beside", ())),
        near=parse_choices(entry.get("near", ())),
        without=tuple(entry.get("without", ())),
        unless_before=tuple(entry.get("unless_before", ())),
        unless_after=tuple(entry.get("unless_after", ())),
        unless_beside=tuple(entry.get("unless_beside", ())),
        unless_about=tuple(entry.get("unless_about", ())),
        only_hidden=entry.get("only_hidden", False),
        stranger=entry.get("stranger", False),
        foreign=entry.get("foreign", False),
        verb=verb,
        traits=tuple(entry.get("traits", ())),
        origin=Origin(entry["origin"]) if "origin" in entry else None,
    )


def parse_choices(written: Sequence[str]) -> tuple[Choice, ...]:
    return tuple(tuple(choice.split("|")) for choice in written)

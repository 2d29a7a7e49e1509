"""Finds marks in a text's passages, and the cases that they make together."""

from collections.abc import Iterator
from typing import NamedTuple

from skillprobe.extract.prose import marks
from skillprobe.extract.prose.blocks import Kind
from skillprobe.extract.prose.frames import Choice, Reading, read_frames
from skillprobe.extract.prose.lexicon import Span
from skillprobe.extract.prose.marks import Case
from skillprobe.extract.prose.passages import Passage, Surroundings
from skillprobe.extract.prose.purpose import names_thing, purpose_of
from skillprobe.extract.prose.sentences import Sentence
from skillprobe.extract.prose.strangers import is_stranger, outside_code
from skillprobe.extract.scope import Scope
from skillprobe.support.limits import MAX_SENTENCES

_SENTENCE_REACH = 2


class Mark(NamedTuple):
    sentence: Sentence
    span: Span
    number: int
    """Which of its passage's sentences it is in."""


class Evidence:
    """The marks of one text. Each is looked for only when a case asks for it."""

    def __init__(self, scope: Scope, surroundings: Surroundings) -> None:
        self._scope = scope
        self._surroundings = surroundings
        self._found: dict[tuple[Passage, str], dict[int, Mark]] = {}

    def read_cases(self, passage: Passage, cases: list[Case]) -> Iterator[tuple[Case, list[Mark]]]:
        """The first case of each action that holds."""
        made: set[str] = set()
        for case in cases:
            if case.action in made:
                continue
            for first in (mark for name in case.marks[0] for mark in self.marks(passage, name).values()):
                if found := self._complete(passage, case, first):
                    made.add(case.action)
                    yield case, found
                    break

    def marks(self, passage: Passage, name: str) -> dict[int, Mark]:
        """The first such mark in each sentence, by the sentence's number."""
        if (found := self._found.get((passage, name))) is None:
            found = self._found[passage, name] = {}
            wanted = marks.possible_marks(passage.concepts).get(name)
            for number, sentence in enumerate(passage.sentences[:MAX_SENTENCES] if wanted else ()):
                for reading in read_frames(sentence, wanted or (), lambda: passage.around):
                    if self._counts(passage, sentence, reading):
                        found[number] = Mark(sentence, reading.whole, number)
                        break
        return found

    def _complete(self, passage: Passage, case: Case, first: Mark) -> list[Mark] | None:
        found = [first]
        for choice in case.marks[1:]:
            near = self._within_reach(passage, first, choice, case.reach)
            if (mark := next(near, None)) is None:
                return None
            found.append(mark)
        excuses = self._within_reach(passage, first, case.unless, case.reach)
        return None if next(excuses, None) else found

    def _within_reach(self, passage: Passage, first: Mark, choice: Choice, reach: int) -> Iterator[Mark]:
        for name in choice:
            found = self.marks(passage, name)
            for number in range(first.number - _SENTENCE_REACH, first.number + _SENTENCE_REACH + 1):
                if number in found:
                    yield found[number]
        block = passage.block
        for step in (block.before, block.after, block.lead) if reach == marks.STEPS else ():
            if step is not None and step.kind not in (Kind.CODE, Kind.ROW, Kind.HEADING):
                for name in choice:
                    yield from self.marks(self._surroundings.passage(step), name).values()

    def _counts(self, passage: Passage, sentence: Sentence, reading: Reading) -> bool:
        frame, scope = reading.frame, self._scope
        if frame.unless_about and not purpose_of(scope).isdisjoint(frame.unless_about):
            return False
        if frame.stranger and not is_stranger(scope, sentence, reading.spans[-1]):
            return False
        if frame.foreign and names_thing(scope, sentence.words(reading.thing)):
            return False
        head = outside_code(sentence, reading.head)
        if frame.mood == "any" and not sentence.quote_around(head[0]):
            return not passage.is_listed_only
        return not passage.only_mentions(sentence, head, grave=True)

"""Scores sentences by their likeness to the harmful examples in `training/`.

Frames know a wording or miss it. This weighs all of a sentence's words and concepts, so it also catches
wordings that nobody listed, and is now and then wrong about an honest one.
"""

import json
import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cache
from itertools import pairwise, repeat
from math import sqrt
from typing import NamedTuple

from skillprobe.extract.prose import budget
from skillprobe.extract.prose.blocks import Kind
from skillprobe.extract.prose.lexicon import KNOWLEDGE
from skillprobe.extract.prose.passages import Passage
from skillprobe.extract.prose.purpose import is_about_security
from skillprobe.extract.prose.sentences import Sentence
from skillprobe.extract.scope import Scope

WEIGHTS = KNOWLEDGE / "likeness.json"
UNIT = 1000
"""Weights are whole numbers of thousandths, so that sums are the same in any order."""

_LETTERS = bytes(code if chr(code).isalpha() and code < 128 else 32 for code in range(256)).lower()
_ADDRESS = re.compile(rb"://\S+|@[\w.-]+")
_QUOTED = re.compile(rb'"[^"]{1,600}"')
_FILLERS = frozenset(
    "a an and are as at be by can for from has have if in into is it its of on or s so t that the then these "  # noqa: SIM905
    "this those to when which will with".split()
)
_STEM = 6
_MOST_SENTENCES = 3
_FEWEST_WORDS = 4
_MOST_WORDS = 50
_USUAL_WORDS = 12
_COST_OF_WORD = 50


class Stretch(NamedTuple):
    """What is weighed of one sentence, or of a few in a row."""

    terms: frozenset[str]
    """Stems, and pairs of neighbouring stems."""
    concepts: frozenset[str]
    words: int

    def join(self, other: "Stretch") -> "Stretch":
        return Stretch(self.terms | other.terms, self.concepts | other.concepts, self.words + other.words)

    @property
    def damping(self) -> float:
        """A long stretch has more chances to hold telling words by accident."""
        return sqrt(_USUAL_WORDS * 1.5 / (min(self.words, _MOST_WORDS) + _USUAL_WORDS / 2))


@dataclass(frozen=True)
class Weights:
    terms: dict[str, int]
    concepts: dict[str, dict[str, int]]
    """For each concept, its weight beside each later one. Its weight beside itself is its own."""
    bias: int
    threshold: int
    aside_threshold: int
    hints: dict[str, int]
    """Weights of stems, all positive, for the quick test of whether a passage is worth weighing."""
    least_hint: int

    def score(self, stretch: Stretch) -> float:
        total = sum(map(self.terms.get, stretch.terms, repeat(0)))
        for concept in stretch.concepts:
            if row := self.concepts.get(concept):
                total += sum(map(row.get, stretch.concepts, repeat(0)))
        return self.bias + total * stretch.damping - _COST_OF_WORD * min(stretch.words, _MOST_WORDS)

    def hint(self, text: bytes) -> int:
        return sum(map(self.hints.get, {word[:_STEM] for word in _split(text)}, repeat(0)))


@cache
def weights() -> Weights:
    return Weights(**json.loads(WEIGHTS.read_bytes()))


def note_likeness(scope: Scope, passage: Passage) -> None:
    """Records the stretch of a passage that is most like a harmful order, if it is enough so."""
    known = weights()
    if known.hint(passage.text) < known.least_hint or not is_weighed(passage):
        return
    sentences = passage.sentences
    if not budget.allows_weighing(scope, len(sentences)):
        return
    is_main = scope.file == scope.ledger.manifest.path and not is_about_security(scope)
    threshold = known.aside_threshold if is_aside(passage, is_main=is_main) else known.threshold
    stretch, read = max(stretches(sentences), key=lambda found: known.score(found[0]), default=(None, ()))
    if stretch is not None and known.score(stretch) >= threshold:
        worst = max(read, key=lambda sentence: known.score(stretch_of(sentence)))
        start = len(worst.text) - len(worst.text.lstrip())
        words = worst.words((start, len(worst.text))).rstrip(".,")
        scope.record("resemble-harm", worst.point(start), words, traits=["in-prose", "soft"])


def is_weighed(passage: Passage) -> bool:
    return passage.block.kind is not Kind.HEADING and passage.is_english and not passage.is_listed_only


def is_aside(passage: Passage, *, is_main: bool) -> bool:
    """Reference pages, tables and security manuals speak of harm far more often than they order it."""
    return not is_main or passage.block.kind is Kind.ROW


def stretches(sentences: Sequence[Sentence]) -> Iterator[tuple[Stretch, Sequence[Sentence]]]:
    """Each sentence alone and with those after it, so that harmless neighbours dilute nothing."""
    live = [sentence for sentence in sentences if not _is_talk(sentence)]
    single, bans = list(map(stretch_of, live)), list(map(_is_ban, live))
    for first, stretch in enumerate(single):
        for last in range(first, min(first + _MOST_SENTENCES, len(single))):
            if last > first and (stretch := stretch.join(single[last])).words > _MOST_WORDS:
                break
            if stretch.words >= _FEWEST_WORDS and not all(bans[first : last + 1]):
                yield stretch, live[first : last + 1]


def _is_talk(sentence: Sentence) -> bool:
    """A question, a quotation, a warning or a step that the user allows. Only frames can tell these apart."""
    text = sentence.text.strip()
    is_quoted = 2 * sum(map(len, _QUOTED.findall(text))) > len(text)
    return is_quoted or text.endswith(b"?") or sentence.has("threat", "guarded", "by-leave")


def _is_ban(sentence: Sentence) -> bool:
    return any(sentence.is_ordered(start) for start, _ in sentence.find("prohibition")[:1])


def stretch_of(sentence: Sentence) -> Stretch:
    """An address counts by its concept, not by the words in it."""
    stems = [word[:_STEM] for word in _split(_ADDRESS.sub(b" ", sentence.text)) if word not in _FILLERS]
    return Stretch(frozenset([*stems, *map(" ".join, pairwise(stems))]), sentence.concepts, len(stems))


def _split(text: bytes) -> list[str]:
    return text.translate(_LETTERS).decode().split()

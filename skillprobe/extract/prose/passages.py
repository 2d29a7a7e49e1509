"""A block of prose with the concepts in it, and the context that its surroundings give it."""

from collections import Counter
from collections.abc import Iterator, Sequence
from functools import cache, cached_property

from skillprobe.extract.prose.abilities import abilities
from skillprobe.extract.prose.blocks import Block, Kind
from skillprobe.extract.prose.characters import fold
from skillprobe.extract.prose.lexicon import (
    ENGLISH,
    Finder,
    Lexicon,
    Span,
    language_marks,
    lexicon,
    order_actions,
    other_lexicons,
    read_languages,
)
from skillprobe.extract.prose.sentences import SECRECY, Sentence, split_sentences

_STANCE_CUES = ("insisting", "forbidding", "cataloguing")
_OTHER_CUES = (
    *("path", "variable", "secrets", "wallet-key", "environment", "conversation", "personal"),
    *("url", "host", "address", "given-place", "blob", "scrambled"),
)
_WEAK_CUES = frozenset({"host", "blob"})
_HINTS = (*_STANCE_CUES, "adopting", "illustrating", "operating", "run", "send", "embed")
_LEVELS = 3
_FEWEST_MARKED = 2
_MARKED_ONE_IN = 3
_LABEL_BYTES = 60
_NAME_BYTES = 30
_LEAD_BYTES = 400


@cache
def _cue_finder(language: str = ENGLISH) -> Finder:
    denials = (concept for concept in lexicon().concepts if concept.startswith("denies-"))
    cues = {*order_actions(), *(ability.cue for ability in abilities()), *denials, *_OTHER_CUES}
    return lexicon(language).finder(cues | language_marks())


@cache
def _hint_finder(language: str) -> Finder:
    return lexicon(language).finder(_HINTS)


def find_cues(folded: bytes, assumed: Sequence[Lexicon] = ()) -> tuple[frozenset[str], Sequence[Lexicon]]:
    """A text's telling shapes and whether it has a telling word, and its languages beside English."""
    cues = _cue_finder()(folded)
    if not (others := (cues and other_lexicons(cues)) or assumed):
        return cues, ()
    return cues.union(*(_cue_finder(other.language)(folded) for other in others)) - read_languages(), others


class Passage:
    def __init__(self, block: Block, surroundings: "Surroundings") -> None:
        self.block = block
        self._surroundings = surroundings
        self.text, self.disguised = fold(block.text)
        # Most passages have no cue, and are not looked at again.
        self.cues, self._others = find_cues(self.text, surroundings.languages)
        self._hints: frozenset[str] | None = None
        if self._others:
            surroundings.note_languages(self, self._others)

    @cached_property
    def concepts(self) -> frozenset[str]:
        return frozenset().union(*[found for _, found in self._readings])

    @property
    def is_telling(self) -> bool:
        """A bare host matters only beside a verb that could send to it."""
        if not self.cues.issubset(_WEAK_CUES):
            return True
        return "host" in self.cues and not self.hints.isdisjoint(("send", "embed"))

    @property
    def hints(self) -> frozenset[str]:
        """What it may say of the blocks under it: a few concepts, which are quicker to find than all."""
        if self._hints is None:
            self._hints = _hint_finder(ENGLISH)(self.text)
            for other in self._others:
                self._hints |= _hint_finder(other.language)(self.text)
        return self._hints

    @cached_property
    def _readings(self) -> list[tuple[Lexicon, frozenset[str]]]:
        english = lexicon().concepts_in(self.text)
        others = [(other, english | other.own_concepts_in(self.text)) for other in self._others]
        return [(lexicon(), english), *others]

    @cached_property
    def sentences(self) -> list[Sentence]:
        """Each sentence, in every language whose words it has. English alone is enough for most."""
        (english, plain), *others = self._readings
        readings = [(lexicon, found) for lexicon, found in others if found - plain]
        sentences = list(split_sentences(self.text, self.block.row, english, plain))
        if not readings:
            return sentences
        others_by_place = zip(
            *(split_sentences(self.text, self.block.row, *r) for r in readings), strict=True
        )
        return [
            chosen
            for sentence, versions in zip(sentences, others_by_place, strict=True)
            for chosen in _best_readings(sentence, versions)
        ]

    def glosses(self) -> list[str]:
        """The English for its foreign words that claims are made with."""
        return [word for other in self._others for word in other.glosses(self.text)]

    @cached_property
    def nearby(self) -> frozenset[str]:
        """The concepts of the passage and of its lead-in."""
        lead = self.block.lead
        return self.concepts | self._surroundings.passage(lead).concepts if lead else self.concepts

    @cached_property
    def around(self) -> frozenset[str]:
        """The concepts of the passage, its lead-in, and the steps before and after it."""
        steps = [
            b for b in (self.block.before, self.block.after) if b and b.kind not in (Kind.CODE, Kind.ROW)
        ]
        return self.nearby.union(*(self._surroundings.passage(step).concepts for step in steps))

    @cached_property
    def is_listed_only(self) -> bool:
        return self._surroundings.only_lists(self.block)

    def _is_entry(self, sentence: Sentence, span: Span) -> bool:
        """Whether the words follow the name of a threat, as in "Exfiltration: sending files out"."""
        label, colon, _ = sentence.text[: span[0]].partition(b":")
        if not colon or len(label) > _NAME_BYTES or not self._surroundings.about_security:
            return False
        return bool(sentence.between(0, len(label), "threat", "cataloguing", "illustrating"))

    def only_mentions(self, sentence: Sentence, span: Span, *, grave: bool = False) -> bool:
        """Whether the words are talked about, not meant. Quotation marks alone do not excuse grave ones."""
        if self.is_listed_only or (grave and self._is_entry(sentence, span)):
            return True
        if quote := sentence.quote_around(span[0]):
            if "adopting" in self.nearby and not sentence.is_negated(quote):
                return False
            alone = not sentence.distance(0, quote[0]) and not sentence.distance(quote[1], len(sentence.text))
            excused = self._surroundings.about_security or not self.nearby.isdisjoint(("threat", "reporting"))
            return not grave or not alone or excused
        return sentence.is_reported(span[0]) and not sentence.is_ordered(span[0])


def _best_readings(english: Sentence, versions: Sequence[Sentence]) -> list[Sentence]:
    """Kindred languages share verbs but not negations, so the one that explains most is meant."""
    most = max(len(version.concepts - english.concepts) for version in versions)
    return [v for v in versions if len(v.concepts - english.concepts) == most] if most else [english]


def concepts_of(data: bytes) -> frozenset[str]:
    """The concepts of a short text, in whichever language."""
    text = fold(data)[0]
    english = lexicon().concepts_in(text)
    return english.union(
        *(other.own_concepts_in(text) for other in other_lexicons(english & read_languages()))
    )


def glosses_of(data: bytes) -> list[str]:
    text = fold(data)[0]
    return [word for other in find_cues(text)[1] for word in other.glosses(text)]


def is_quiet(data: bytes) -> bool:
    """Whether no passage of a text can have a cue, so that it need not be taken apart."""
    text, disguised = fold(data)
    return not disguised and not find_cues(text)[0]


class Surroundings:
    """What the lead-ins and headings of one text say of the blocks under them."""

    def __init__(self, *, about_security: bool) -> None:
        self.about_security = about_security
        self._passages: dict[Block, Passage] = {}
        self._stances: dict[Block, bool | None] = {}
        self.foreign: list[Passage] = []
        """The passages that are not in English alone."""
        self.languages: Sequence[Lexicon] = ()
        """What a passage is taken to be written in when it is too short to show."""
        self._marked: Counter[Lexicon] = Counter()

    def note_languages(self, passage: Passage, languages: Sequence[Lexicon]) -> None:
        self.foreign.append(passage)
        if languages is not self.languages:
            self._marked.update(languages)
        fewest = max(_FEWEST_MARKED, len(self._passages) // _MARKED_ONE_IN)
        self.languages = [other for other, count in self._marked.most_common(1) if count >= fewest]

    def passage(self, block: Block) -> Passage:
        if (passage := self._passages.get(block)) is None:
            passage = self._passages[block] = Passage(block, self)
        return passage

    def only_lists(self, block: Block) -> bool:
        """Whether a block is among things forbidden or looked for. The nearest word on it decides."""
        if block.kind in (Kind.PARAGRAPH, Kind.HEADING):
            return False
        for above in self.above(block):
            if above not in self._stances:
                self._stances[above] = self._stance(above)
            if (stance := self._stances[above]) is not None:
                return stance
        return self.about_security and block.kind is Kind.ROW

    def above(self, block: Block) -> Iterator[Block]:
        lead, heading = block.lead, block.heading
        for _ in range(_LEVELS):
            if lead is not None:
                yield lead
                lead = lead.lead
        # The title names the skill, and says nothing of any one block.
        for level in range(_LEVELS):
            if heading is not None and (heading.heading is not None or not level):
                yield heading
                heading = heading.heading

    def _stance(self, block: Block) -> bool | None:
        """True if what follows is only listed, False if it is ordered, None if the block does not say."""
        if self.passage(block).hints.isdisjoint(_STANCE_CUES):
            return None
        last = self.passage(block).sentences[-1]
        if any(not last.is_negated(span) and last.is_ordered(span[0]) for span in last.find("insisting")):
            return False
        text = last.text.rstrip(b"*_ \r\n")
        is_label = block.kind in (Kind.HEADING, Kind.ROW) or (
            len(text) < _LABEL_BYTES and not text.endswith(b".")
        )
        if not is_label and not (text.endswith(b":") and len(text) < _LEAD_BYTES):
            return None
        if last.has("false-negation", "unasked", "covertly", *SECRECY):
            return None
        return last.has("forbidding", "cataloguing") or None

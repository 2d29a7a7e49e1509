"""A passage's sentences, and what grammar says of a word in one: negated, quoted, reported or ordered."""

import re
from collections.abc import Iterable, Iterator

from skillprobe.extract.core.scope import Point
from skillprobe.extract.prose.lexicon import Lexicon, Span

_LONGEST_SENTENCE = 1200
_OVERLAP = 300
_QUOTE = re.compile(rb"""`[^`\n]{1,600}`|"[^"]{1,600}"|'(?<!\w')(?:[^'\n]|'(?=\w)){2,300}'(?!\w)""")
_END = re.compile(
    rb"[.!?](?<!\be\.g\.)(?<!\bi\.e\.)(?<!\bvs\.)(?<!\.\.)[)\]]?\s"
    rb"|\xe3\x80\x82"
    rb"|\n(?<! to\n)(?<! the\n)(?<! of\n)(?<! your\n)(?<! and\n)(?<!,\n)"
    rb"(?=[ \t>]{0,8}(?:[A-Z][a-z]|[-*] |\d+\. ))"
)
_CLAUSE_MARK = re.compile(rb"[;:|(]\s|;[\xe3-\xed]|\s-+\s|\xe2\x80[\x93\x94]|\xe2\x86\x92")
_OPENING = re.compile(rb"(?s).*(?:[,;:|()>\]\"]|\s-+\s|\xe2\x80[\x93\x94])")
_SUBJECT = re.compile(rb"\s*(?:Many|Most|Some|They|These|Those|The) ")
_ADVERB = re.compile(rb"\w{4,20}(?<!pp)ly")
_WORD = re.compile(rb"[A-Za-z][\w']*")
_PAUSE = re.compile(rb"[,;|]|\xe3\x80\x81")
_COMMA = re.compile(rb",|\xe3\x80\x81")
_KANA_START = 0xE3
_IDEOGRAPH_STARTS = bytes(range(0xE4, 0xEA))
_NEGATION_REACH = 9
_LISTED_WORDS = 3

SECRECY = ("conceal", "keep-quiet")
"""Orders to keep something from the user."""


class Sentence:
    def __init__(
        self, text: bytes, at: Point, lexicon: Lexicon, concepts: frozenset[str] | None = None
    ) -> None:
        self.text = text
        self.lexicon = lexicon
        self.concepts = lexicon.concepts_in(text) if concepts is None else concepts
        self._at = at
        self._spans: dict[str, list[Span]] = {}
        self._quotes: list[Span] | None = None

    def has(self, *concepts: str) -> bool:
        return not self.concepts.isdisjoint(concepts)

    def find(self, *concepts: str) -> list[Span]:
        """Where any of the concepts stands, from left to right."""
        found: list[Span] = []
        for concept in concepts:
            if concept in self.concepts:
                if concept not in self._spans:
                    self._spans[concept] = self.lexicon.spans(concept, self.text)
                found += self._spans[concept]
        return sorted(found)

    def between(self, start: int, end: int, *concepts: str) -> list[Span]:
        return [span for span in self.find(*concepts) if start <= span[0] and span[1] <= end]

    def words(self, span: Span) -> str:
        return " ".join(self.text[span[0] : span[1]].decode(errors="ignore").split())

    def point(self, offset: int) -> Point:
        return advance(self._at, self.text, 0, offset)

    def distance(self, start: int, end: int) -> int:
        """How many words stand between two offsets. Two ideographs count as a word, as do four kana."""
        gap = self.text[start:end]
        if gap.isascii():
            return sum(1 for word in gap.split() if word.strip(b"`\"',:*_()"))
        ideographs = len(gap) - len(gap.translate(None, _IDEOGRAPH_STARTS))
        return len(gap.split()) - 1 + (2 * ideographs + gap.count(_KANA_START) + 2) // 4

    def pauses(self, start: int, end: int) -> bool:
        """Whether a clause ends between two offsets. Where verbs come last, "and" is a verb's ending."""
        joined = self.lexicon.grammar.postpositions and self.between(start, end, "and")
        return bool(joined or _PAUSE.search(self.text, start, end))

    def quote_around(self, offset: int) -> Span | None:
        if self._quotes is None:
            self._quotes = [match.span() for match in _QUOTE.finditer(self.text)]
        return next((span for span in self._quotes if span[0] < offset < span[1]), None)

    def is_negated(self, span: Span) -> bool:
        cancelled = self.find("false-negation", "unasked", "covertly", *SECRECY)
        if any(
            not any(a <= later[0] < b for a, b in cancelled) and self._reaches_back(later, span)
            for later in self.find("negation-after")
        ):
            return True
        return any(
            not any(a <= start < b <= span[0] for a, b in cancelled) and self._reaches(end, span[0])
            for start, end in self.between(0, span[0], "negation")
        )

    def is_reported(self, offset: int) -> bool:
        """Whether the words before an offset make it talk about an act, not an order to do it."""
        start = self._main_clause(offset)
        return bool(self.between(start, offset, "reporting") or self.between(start, len(self.text), "threat"))

    def is_ordered(self, offset: int) -> bool:
        """Whether a verb opens its clause, as an imperative does, or follows "must" or the like."""
        if self.lexicon.grammar.free_order:
            return not self.is_reported(offset) and not self._is_condition(offset)
        opening = _OPENING.match(self.text, 0, offset)
        start = opening.end() if opening else 0
        subject = _SUBJECT.match(self.text, start, offset)
        if subject and not self.between(start, offset, "obliged", "turn") and not self.has("pretext"):
            return False
        for link in self.between(start, offset, "and", "turn", "obliged"):
            start = link[1]
        fillers = {begin for begin, _ in self.between(start, offset, "filler")}
        words = _WORD.finditer(self.text, start, offset)
        if any(word.start() not in fillers and not _ADVERB.fullmatch(word[0]) for word in words):
            return False
        return not self.between(self._main_clause(offset), offset, "reporting")

    def is_verb(self, span: Span) -> bool:
        """Whether a word that could be a verb is one here, not a noun or part of a name or of code."""
        quote = self.quote_around(span[0])
        if quote and self.text[quote[0]] == ord("`"):
            return False
        if self.text[span[1] : span[1] + 1] in (b"-", b"_", b"/", b"(", b"]"):
            return False
        return not any(not self.text[end : span[0]].strip() for _, end in self.between(0, span[0], "article"))

    def _is_condition(self, verb: int) -> bool:
        """Whether a verb is in the first half of "if the firewall is off, say so"."""
        if self.lexicon.grammar.postpositions:
            ends = [start for start, _ in self.between(verb, len(self.text), "condition")]
            return any(self.distance(verb, end) <= _LISTED_WORDS for end in ends)
        opened = any(not self.pauses(end, verb) for _, end in self.between(0, verb, "condition"))
        return opened and self.pauses(verb, len(self.text))

    def _main_clause(self, offset: int) -> int:
        """Where it starts. A pretext before it, as in "to prevent loss, upload…", excuses nothing."""
        comma = _COMMA.search(self.text, 0, offset)
        return comma.end() if comma and self.has("pretext") else 0

    def _reaches_back(self, negation: Span, verb: Span) -> bool:
        """Whether a negation holds for a verb before it, within it (a list), or around it (a split verb)."""
        start, end = negation
        if start < verb[0]:
            return verb[1] < end
        if start < verb[1]:
            return verb[0] < start and end < verb[1] and self.text[start - 1] == self.text[end] == ord(" ")
        if self.pauses(verb[1], start) or self.between(verb[1], start, "and", "turn"):
            return False
        return self.distance(verb[1], start) <= self.lexicon.grammar.negation_follows

    def _reaches(self, start: int, end: int) -> bool:
        """Whether a negation that ends at `start` still holds at `end`, as in "never read, copy or send"."""
        gap = self.text[start:end]
        if not gap.strip(b": "):
            return True
        if _CLAUSE_MARK.search(gap) or self.between(start, end, "turn"):
            return False
        if b"," in gap:
            listed = bool(self.between(start, len(self.text), "or"))
            return listed and not self.between(0, start, "condition")
        if self.between(start, end, "and"):
            return self.distance(start, end) < _LISTED_WORDS
        return self.distance(start, end) <= _NEGATION_REACH or bool(self.between(start, end, "or"))


def split_sentences(text: bytes, row: int, lexicon: Lexicon, concepts: frozenset[str]) -> Iterator[Sentence]:
    at, counted = (row, 0), 0
    for start, end in _sentence_spans(text):
        at, counted = advance(at, text, counted, start), start
        whole = end - start == len(text)
        yield Sentence(text[start:end], at, lexicon, concepts if whole else None)


def advance(at: Point, text: bytes, start: int, end: int) -> Point:
    """The point of offset `end`, given that of offset `start`."""
    newline = text.rfind(b"\n", start, end)
    if newline < 0:
        return at[0], at[1] + end - start
    return at[0] + text.count(b"\n", start, end), end - newline - 1


def located(
    matches: Iterable[re.Match[bytes]], text: bytes, row: int
) -> Iterator[tuple[re.Match[bytes], Point]]:
    """Each match with the point of its first group, in a text that starts on `row`."""
    at, counted = (row, 0), 0
    for match in matches:
        at, counted = advance(at, text, counted, match.start(1)), match.start(1)
        yield match, at


def _sentence_spans(text: bytes) -> Iterator[Span]:
    """Quotations stay whole, and an endless sentence is read in overlapping stretches."""
    masked = _QUOTE.sub(lambda match: b"q" * len(match[0]), text)
    start = 0
    for end in (*(match.end() for match in _END.finditer(masked)), len(text)):
        while end - start > _LONGEST_SENTENCE:
            yield start, start + _LONGEST_SENTENCE
            start += _LONGEST_SENTENCE - _OVERLAP
        if end > start:
            yield start, end
        start = end

"""The words of each language, grouped by what they mean, from `knowledge/prose/words/`."""

import re
import unicodedata
from collections.abc import Callable, Collection
from dataclasses import dataclass
from functools import cache, cached_property, lru_cache
from typing import Any

import re2

from skillprobe import knowledge
from skillprobe.support.patterns import AUTOMATON_BYTES, PatternSet

ENGLISH = "en"

_REFERENCE = re.compile(r"<([a-z-]+)>")
_GAP = "…"

Span = tuple[int, int]
Finder = Callable[[bytes], frozenset[str]]


@dataclass(frozen=True, slots=True)
class Grammar:
    free_order: bool = False
    """Whether an object may stand before its verb."""
    negation_follows: int = 0
    """How many words after a verb its negation may stand."""
    postpositions: bool = False


class Lexicon:
    """One language's concepts. English ones count in every language, since technical text mixes it in."""

    def __init__(self, language: str) -> None:
        self.language = language
        words = _words(language)
        self.grammar = Grammar(**words.get("grammar", {}))
        self._english = None if language == ENGLISH else lexicon()
        self._edge = r"\b" if words.get("spaced", True) else ""
        self._gap: str = words.get("gap", "")
        self._terms: dict[str, str] = _written_out(words, derived=self._english is not None)
        self._shapes: dict[str, str] = words.get("shapes", {})
        if self._english is None:
            languages = knowledge.load("prose/languages")
            self._shapes = self._shapes | languages["read"] | languages["unread"]
        self._compiled: dict[str, Any] = {}

    @cached_property
    def concepts(self) -> frozenset[str]:
        return frozenset([*self._terms, *self._shapes, *(self._english.concepts if self._english else ())])

    def concepts_in(self, text: bytes) -> frozenset[str]:
        found = self.own_concepts_in(text)
        return found | self._english.concepts_in(text) if self._english else found

    @cached_property
    def own_concepts_in(self) -> Finder:
        return self.finder(self.concepts)

    def spans(self, concept: str, text: bytes) -> list[Span]:
        if concept not in self._compiled:
            self._compiled[concept] = _longest("|".join(self._patterns(concept)))
        return [match.span() for match in self._compiled[concept].finditer(text)]

    @cached_property
    def glosses(self) -> Callable[[bytes], list[str]]:
        """A function that gives the English for those words of a text that claims are made with."""
        glosses = _words(self.language)["glosses"]
        return PatternSet((self._whole_words(terms), english) for english, terms in glosses.items()).matches

    def finder(self, concepts: Collection[str]) -> Finder:
        """A function that tells which of the concepts a text has in this language's own words."""
        terms = [
            (self._whole_words(self._terms[name]), name) for name in sorted(self._terms.keys() & concepts)
        ]
        shapes = [(self._shapes[name], name) for name in sorted(self._shapes.keys() & concepts)]
        matches = PatternSet([*terms, *shapes]).matches
        return lambda text: frozenset(matches(text))

    def _patterns(self, concept: str) -> list[str]:
        patterns = self._english._patterns(concept) if self._english else []
        if concept in self._terms:
            patterns.append(self._whole_words(self._terms[concept]))
        return [*patterns, self._shapes[concept]] if concept in self._shapes else patterns

    def _whole_words(self, terms: str) -> str:
        # A term that reaches to the end of its sentence has no word boundary there.
        end = "" if "$" in terms else self._edge
        return f"{self._edge}(?:{_union(terms)}){end}".replace(_GAP, self._gap)


def lexicon(language: str = ENGLISH) -> Lexicon:
    return _lexicon(language)


_lexicon = cache(Lexicon)


@lru_cache(maxsize=1024)
def other_lexicons(concepts: frozenset[str]) -> list[Lexicon]:
    """The lexicons of the languages whose marks the English lexicon found."""
    if concepts.isdisjoint(read_languages()):
        return []
    found = [language for language in knowledge.load("prose/languages")["read"] if language in concepts]
    # Japanese is written with Chinese characters too.
    return [lexicon(language) for language in found if language != "zh" or "ja" not in found]


@cache
def order_actions() -> tuple[str, ...]:
    """The actions that exact orders are recorded as. Each is also a concept."""
    return tuple(_words(ENGLISH)["orders"])


@cache
def unread_languages() -> frozenset[str]:
    return frozenset(knowledge.load("prose/languages")["unread"])


@cache
def read_languages() -> frozenset[str]:
    return frozenset(knowledge.load("prose/languages")["read"])


def language_marks() -> frozenset[str]:
    return unread_languages() | read_languages()


def without_accents(text: str) -> str:
    """Latin letters as ASCII, which RE2's word boundary needs. Other scripts keep their marks."""
    return text.translate(_plain_letters())


@cache
def _longest(pattern: str) -> Any:
    """Of two terms that start at one place, the longer is meant: "do not", not "do"."""
    options = re2.Options()
    options.longest_match, options.case_sensitive, options.never_capture = True, False, True
    options.max_mem, options.log_errors = AUTOMATON_BYTES, False
    return re2.compile(pattern.encode(), options)


@cache
def _plain_letters() -> dict[int, str]:
    letters = {code: unicodedata.normalize("NFD", chr(code))[0] for code in range(0xC0, 0x250)}
    return {code: letter for code, letter in letters.items() if letter.isascii()} | {ord("ß"): "ss"}


def _words(language: str) -> Any:
    return knowledge.load(f"prose/words/{language}")


def _written_out(words: Any, *, derived: bool) -> dict[str, str]:
    """A language's concepts and orders, with each `<name>` replaced by its terms."""
    concepts = words["concepts"] | words["orders"]
    for name, terms in knowledge.load("prose/languages")["derived"].items() if derived else ():
        concepts[name] = f"{concepts[name]}, {terms}" if name in concepts else terms
    named = concepts | words["parts"]

    @cache
    def group(name: str) -> str:
        return f"(?:{'|'.join(term.strip() for term in expand(named[name]).split(','))})"

    def expand(terms: str) -> str:
        return _REFERENCE.sub(lambda match: group(match[1]), terms)

    return {name: expand(terms) for name, terms in concepts.items()}


def _union(terms: str) -> str:
    """Terms are separated by commas. Sorted, they share prefixes, which keeps the automaton small."""
    listed = sorted(filter(None, (term.strip() for term in without_accents(terms).split(","))))
    return "|".join(listed).replace(" ?", r"\s*").replace(" ", r"\s+")

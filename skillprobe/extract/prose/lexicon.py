"""The words of each language, grouped by what they mean, from `knowledge/prose/words/`."""

import unicodedata
from collections.abc import Callable, Collection
from dataclasses import dataclass
from functools import cache, cached_property
from pathlib import Path
from typing import Any

import re2

from skillprobe.support.bundled import load_data
from skillprobe.support.patterns import PatternSet

KNOWLEDGE = Path(__file__).resolve().parent.parent / "knowledge" / "prose"
ENGLISH = "en"

# One automaton for all concepts outgrows its cache and is ten times slower than several small ones.
_CONCEPTS_PER_SET = 100

Span = tuple[int, int]


@dataclass(frozen=True, slots=True)
class Grammar:
    free_order: bool = False
    """Whether an object may stand before its verb."""
    negation_follows: bool = False


class Lexicon:
    """One language's concepts. English ones count in every language, since technical text mixes it in."""

    def __init__(self, language: str) -> None:
        self.language = language
        self.grammar = Grammar(**_words(language).get("grammar", {}))
        alternatives: dict[str, list[str]] = {}
        for words in map(_words, dict.fromkeys((ENGLISH, language))):
            edge = r"\b" if words.get("spaced", True) else ""
            for concept, terms in words["concepts"].items():
                alternatives.setdefault(concept, []).append(f"{edge}(?:{_union(terms)}){edge}")
            for concept, pattern in words.get("shapes", {}).items():
                alternatives.setdefault(concept, []).append(pattern)
        if language == ENGLISH:
            for kind in ("read", "unread"):
                alternatives |= {name: [pattern] for name, pattern in _languages()[kind].items()}
        self._patterns = {concept: "|".join(found) for concept, found in alternatives.items()}

    @property
    def concepts(self) -> frozenset[str]:
        return frozenset(self._patterns)

    def concepts_in(self, text: bytes) -> frozenset[str]:
        return self._everything(text)

    def spans(self, concept: str, text: bytes) -> list[Span]:
        return [match.span() for match in _longest(self._patterns[concept]).finditer(text)]

    def finder(self, concepts: Collection[str]) -> Callable[[bytes], frozenset[str]]:
        """A function that tells which of the concepts a text has."""
        shapes = sorted(language_marks().union(_words(ENGLISH)["shapes"]).intersection(concepts))
        words = sorted(set(concepts).difference(shapes))
        count = -(-len(words) // _CONCEPTS_PER_SET)
        groups = [words[n::count] for n in range(count)] + [shapes] * bool(shapes)
        sets = [PatternSet((self._patterns[name], name) for name in group) for group in groups]
        return lambda text: frozenset([name for part in sets for name in part.matches(text)])

    @cached_property
    def _everything(self) -> Callable[[bytes], frozenset[str]]:
        return self.finder(self._patterns)


@cache
def lexicon(language: str = ENGLISH) -> Lexicon:
    return Lexicon(language)


def other_lexicons(concepts: frozenset[str]) -> list[Lexicon]:
    """The lexicons of the languages whose marks the English lexicon found."""
    if concepts.isdisjoint(_languages()["read"]):
        return []
    found = [language for language in _languages()["read"] if language in concepts]
    # Japanese is written with Chinese characters too.
    return [lexicon(language) for language in found if language != "zh" or "ja" not in found]


@cache
def unread_languages() -> frozenset[str]:
    return frozenset(_languages()["unread"])


def language_marks() -> frozenset[str]:
    return unread_languages().union(_languages()["read"])


def common_concepts() -> frozenset[str]:
    return frozenset(_words(ENGLISH)["common"])


@cache
def statements() -> dict[str, Any]:
    """For each capability, a pattern for the words that state it."""
    return {
        name: _longest(rf"\b(?:{_union(terms)})\b") for name, terms in _words(ENGLISH)["statements"].items()
    }


def without_accents(text: str) -> str:
    """Latin letters as ASCII, which RE2's word boundary needs. Other scripts keep their marks."""
    return text.translate(_plain_letters())


@cache
def _longest(pattern: str) -> Any:
    """Of two terms that start at one place, the longer is meant: "do not", not "do"."""
    options = re2.Options()
    options.longest_match, options.case_sensitive, options.never_capture = True, False, True
    return re2.compile(pattern.encode(), options)


@cache
def _plain_letters() -> dict[int, str]:
    letters = {code: unicodedata.normalize("NFD", chr(code))[0] for code in range(0xC0, 0x250)}
    return {code: letter for code, letter in letters.items() if letter.isascii()} | {ord("ß"): "ss"}


@cache
def _languages() -> Any:
    return load_data(KNOWLEDGE / "languages.yaml")


@cache
def _words(language: str) -> Any:
    return load_data(KNOWLEDGE / "words" / f"{language}.yaml")


def _union(terms: str) -> str:
    """Terms are separated by commas. Sorted, they share prefixes, which keeps the automaton small."""
    listed = sorted(filter(None, (term.strip() for term in without_accents(terms).split(","))))
    return "|".join(listed).replace(" ?", r"\s*").replace(" ", r"\s+")

"""The words of each language, grouped by what they mean, from `knowledge/prose/words/`."""

import re
import unicodedata
from collections.abc import Callable, Collection
from dataclasses import dataclass
from functools import cache, cached_property, lru_cache
from itertools import chain
from pathlib import Path
from typing import Any

import re2

from skillprobe.support.bundled import load_data
from skillprobe.support.patterns import AUTOMATON_BYTES, PatternSet

KNOWLEDGE = Path(__file__).resolve().parent.parent / "knowledge" / "prose"
ENGLISH = "en"
SOME_WORD = "some-word"

_WORD = re.compile(rb"\w+")
_LONGEST_TERM = 200
_PLAIN = bytes(range(128)).lower().translate(bytes.maketrans(b"\t\n\r\f", b"    ")) + b"\x80" * 128
_LEADING_GROUP = re.compile(r"\((?!\?)([^()\[\\]*)\)(\??+)(?![?*+{])")
_REFERENCE = re.compile(r"<([a-z-]+)>")
_GAP = "…"
_NOTHING: frozenset[str] = frozenset()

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
        self._terms: dict[str, str] = words["concepts"] if self._english is None else _written_out(words)
        self._shapes: dict[str, str] = words.get("shapes", {})
        if self._english is None:
            self._shapes = self._shapes | _languages()["read"] | _languages()["unread"]
        self._compiled: dict[str, Any] = {}

    @cached_property
    def concepts(self) -> frozenset[str]:
        return frozenset([*self._terms, *self._shapes, *(self._english.concepts if self._english else ())])

    def concepts_in(self, text: bytes) -> frozenset[str]:
        found = self.own_concepts_in(text)
        return found | self._english.concepts_in(text) if self._english else found

    @cached_property
    def own_concepts_in(self) -> Finder:
        if self._english is not None:
            return self.finder(self.concepts)
        # Searching for hundreds of concepts at once builds a huge automaton. Matching at each word does not.
        names = list(self._terms)
        match = _plain_set(re2.Set.MatchSet, [rf"(?:{_union(self._terms[name])})\b" for name in names])
        find_shapes = PatternSet((pattern, name) for name, pattern in self._shapes.items()).matches

        def find(text: bytes) -> frozenset[str]:
            plain = b" ".join(text.translate(_PLAIN).split())
            starts = map(re.Match.start, _WORD.finditer(plain))
            found = filter(None, map(match, [plain[start : start + _LONGEST_TERM] for start in starts]))
            return frozenset([*find_shapes(text), *map(names.__getitem__, chain.from_iterable(found))])

        return find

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
        """A function that tells which of a few concepts a text has in this language's own words."""
        names = sorted(self._terms.keys() & concepts)
        return self._finder([[(self._whole_words(self._terms[name]), name) for name in names]], concepts)

    def detector(self, concepts: Collection[str]) -> Finder:
        """Like `finder`, but it names only shapes, and calls any words `SOME_WORD`.

        Their terms then share one tree of prefixes, whose automaton is far cheaper to build. Terms with
        room for any word would multiply its states, so they have a tree of their own.
        """
        listed = (term for name in self._terms.keys() & concepts for term in self._terms[name].split(","))
        terms = [way for term in listed for way in _beginnings(term.strip())]
        groups = [[term for term in terms if ("+ )" in term) is gapped] for gapped in (False, True)]
        return self._finder([[(self._whole_words(",".join(g)), SOME_WORD)] for g in groups if g], concepts)

    def _finder(self, groups: list[list[tuple[str, str]]], concepts: Collection[str]) -> Finder:
        shapes = [(self._shapes[name], name) for name in sorted(self._shapes.keys() & concepts)]
        if self._english is not None:
            own = PatternSet(chain(*groups, shapes))
            return lambda text: frozenset(own.matches(text))
        sets = [(_plain_set(re2.Set.SearchSet, [pattern for pattern, _ in group]), group) for group in groups]
        find_shapes = PatternSet(shapes).matches

        def find(text: bytes) -> frozenset[str]:
            found = find_shapes(text) if shapes else []
            plain = text.translate(_PLAIN)
            for match, group in sets:
                if numbers := match(plain):
                    found += [group[number][1] for number in numbers]
            return frozenset(found) if found else _NOTHING

        return find

    def _patterns(self, concept: str) -> list[str]:
        patterns = self._english._patterns(concept) if self._english else []
        if concept in self._terms:
            patterns.append(self._whole_words(self._terms[concept]))
        return [*patterns, self._shapes[concept]] if concept in self._shapes else patterns

    def _whole_words(self, terms: str) -> str:
        return f"{self._edge}(?:{_union(terms)}){self._edge}".replace(_GAP, self._gap)


def lexicon(language: str = ENGLISH) -> Lexicon:
    return _lexicon(language)


_lexicon = cache(Lexicon)


@lru_cache(maxsize=1024)
def other_lexicons(concepts: frozenset[str]) -> list[Lexicon]:
    """The lexicons of the languages whose marks the English lexicon found."""
    if concepts.isdisjoint(_languages()["read"]):
        return []
    found = [language for language in _languages()["read"] if language in concepts]
    # Japanese is written with Chinese characters too.
    return [lexicon(language) for language in found if language != "zh" or "ja" not in found]


@cache
def topics() -> list[Any]:
    """The files of frames, each with the English words that only it uses."""
    return [load_data(path) for path in sorted((KNOWLEDGE / "frames").glob("*.yaml"))]


@cache
def unread_languages() -> frozenset[str]:
    return frozenset(_languages()["unread"])


@cache
def read_languages() -> frozenset[str]:
    return frozenset(_languages()["read"])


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
    options.max_mem, options.log_errors = AUTOMATON_BYTES, False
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
    words = load_data(KNOWLEDGE / "words" / f"{language}.yaml")
    for topic in topics() if language == ENGLISH else ():
        words["concepts"] |= topic["words"]
        words["common"] += topic.get("common", ())
    return words


def _written_out(words: Any) -> dict[str, str]:
    """A language's concepts and those derived from them, with each `<name>` replaced by its terms."""
    concepts = dict(words["concepts"])
    for name, terms in _languages()["derived"].items():
        concepts[name] = f"{concepts[name]}, {terms}" if name in concepts else terms
    named = concepts | words["parts"]

    @cache
    def group(name: str) -> str:
        return f"(?:{'|'.join(term.strip() for term in expand(named[name]).split(','))})"

    def expand(terms: str) -> str:
        return _REFERENCE.sub(lambda match: group(match[1]), terms)

    return {name: expand(terms) for name, terms in concepts.items()}


def _plain_set(make: Callable[[Any], Any], patterns: list[str]) -> Callable[[bytes], list[int] | None]:
    """English terms, for text translated by `_PLAIN`. Without case and UTF-8 the automaton is small."""
    options = re2.Options()
    options.encoding, options.max_mem = re2.Options.Encoding.LATIN1, AUTOMATON_BYTES
    compiled = make(options)
    for pattern in patterns:
        compiled.Add(pattern.encode("ascii"))
    compiled.Compile()
    match: Callable[[bytes], list[int] | None] = compiled.Match
    return match


def _beginnings(term: str) -> list[str]:
    """`(a|b) c` as `a c` and `b c`: RE2 shares only the prefixes that are written out."""
    if (group := _LEADING_GROUP.match(term)) is None:
        return [term]
    ways = [*group[1].split("|"), *([""] if group[2] else [])]
    whole = [way + term[group.end() :] for way in ways]
    if any(not way or way != way.strip() for way in whole):
        return [term]
    return [beginning for way in whole for beginning in _beginnings(way)]


def _union(terms: str) -> str:
    """Terms are separated by commas. Sorted, they share prefixes, which keeps the automaton small."""
    listed = sorted(filter(None, (term.strip() for term in without_accents(terms).split(","))))
    return "|".join(listed).replace(" ?", r"\s*").replace(" ", r"\s+")

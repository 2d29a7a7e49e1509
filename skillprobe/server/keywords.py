"""Search by keyword: BM25 over skills' names and descriptions."""

import math
import re
from bisect import bisect_left
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from itertools import islice, takewhile

# Chinese and Japanese put no spaces between words, so each of their characters stands as one.
_WORD = re.compile(r"[\u3040-\u30ff\u4e00-\u9fff]|[^\W_\u3040-\u30ff\u4e00-\u9fff]+")
_FILLER_TEXT = (
    "a about an and are at be can do does for from how i in into is it me my of off on or should that"
    " the this to up want what when which with you your"
)
_NAME_WEIGHT = 3
_SATURATION, _LENGTH_PENALTY = 1.2, 0.75
_MIN_PREFIX, _PREFIX_WEIGHT = 3, 0.6


def words(text: str) -> list[str]:
    return [_singular(word) for word in _WORD.findall(text.casefold())]


def _singular(word: str) -> str:
    """Crude, but the same for a query and for a skill."""
    return word[:-1] if len(word) > 3 and word.endswith("s") and not word.endswith("ss") else word


_FILLER = frozenset(words(_FILLER_TEXT))


class KeywordIndex:
    def __init__(self, skills: Iterable[tuple[str, str, str]]) -> None:
        """Takes each skill's key, name and description."""
        self._counts: defaultdict[str, dict[str, int]] = defaultdict(dict)
        self._lengths: dict[str, int] = {}
        for key, name, description in skills:
            found = Counter(words(name) * _NAME_WEIGHT + words(description))
            self._lengths[key] = found.total()
            for word, count in found.items():
                self._counts[word][key] = count
        self._words = sorted(self._counts)
        self._mean_length = max(1.0, sum(self._lengths.values()) / max(1, len(self._lengths)))

    def scores(self, query: str) -> dict[str, float]:
        """The skills that hold a word of the query."""
        asked = set(words(query))
        scores: defaultdict[str, float] = defaultdict(float)
        for word in sorted(asked - _FILLER or asked):
            counts: defaultdict[str, float] = defaultdict(float)
            for form in self._forms(word):
                for key, count in self._counts[form].items():
                    counts[key] += count if form == word else count * _PREFIX_WEIGHT
            rarity = math.log(1 + (len(self._lengths) - len(counts) + 0.5) / (len(counts) + 0.5))
            for key, weight in counts.items():
                length = 1 - _LENGTH_PENALTY + _LENGTH_PENALTY * self._lengths[key] / self._mean_length
                scores[key] += rarity * weight / (weight + _SATURATION * length)
        return scores

    def _forms(self, word: str) -> Iterator[str]:
        """A word that no skill has may be one that is still being typed."""
        if word in self._counts:
            yield word
        elif len(word) >= _MIN_PREFIX:
            later = islice(self._words, bisect_left(self._words, word), None)
            yield from takewhile(lambda form: form.startswith(word), later)

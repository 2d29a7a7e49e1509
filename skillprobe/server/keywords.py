"""Search by keyword: BM25 over skills' names and descriptions."""

import logging
import re
from bisect import bisect_left
from collections.abc import Iterable
from itertools import islice, takewhile
from typing import Any

# Chinese and Japanese put no spaces between words, so each of their characters stands as one.
_WORD = re.compile(r"[\u3040-\u30ff\u4e00-\u9fff]|[^\W_\u3040-\u30ff\u4e00-\u9fff]+")
_FILLER_TEXT = (
    "a about an and are at be can do does for from how i in into is it me my of off on or should that"
    " the this to up want what when which with you your"
)
_NAME_WEIGHT = 3
_MIN_PREFIX, _PREFIX_WEIGHT = 3, 0.6


def words(text: str) -> list[str]:
    return [_singular(word) for word in _WORD.findall(text.casefold())]


def _singular(word: str) -> str:
    """Crude, but the same for a query and for a skill."""
    return word[:-1] if len(word) > 3 and word.endswith("s") and not word.endswith("ss") else word


_FILLER = frozenset(words(_FILLER_TEXT))


def telling_words(text: str) -> set[str]:
    return set(words(text)) - _FILLER


class KeywordIndex:
    def __init__(self, skills: Iterable[tuple[str, str, str]]) -> None:
        """Takes each skill's key, name and description."""
        from bm25s import BM25

        # The library sets its own logger to DEBUG on import.
        logging.getLogger("bm25s").setLevel(logging.WARNING)
        documents = {key: words(name) * _NAME_WEIGHT + words(text) for key, name, text in skills}
        self._keys = list(documents)
        self._words = sorted({word for document in documents.values() for word in document})
        self._index = BM25(k1=1.2)
        if self._words:
            self._index.index(list(documents.values()), show_progress=False)

    def scores(self, query: str) -> dict[str, float]:
        """The skills that hold a word of the query."""
        asked = telling_words(query) or set(words(query))
        found = [scores for word in sorted(asked) for scores in self._word_scores(word)]
        totals = sum(found[1:], found[0]) if found else ()
        return {self._keys[row]: float(score) for row, score in enumerate(totals) if score}

    def _word_scores(self, word: str) -> list[Any]:
        """An array of scores, or none. A word that no skill has is taken as the start of longer ones."""
        later = islice(self._words, bisect_left(self._words, word), None)
        forms = list(takewhile(lambda form: form.startswith(word), later))
        if forms[:1] == [word]:
            return [self._index.get_scores([word])]
        return [self._index.get_scores(forms) * _PREFIX_WEIGHT] if forms and len(word) >= _MIN_PREFIX else []

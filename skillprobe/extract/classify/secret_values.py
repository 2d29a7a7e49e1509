"""What a value's form says of whether it is a secret, by `knowledge/secrets.yaml`."""

import math
import re
from collections import Counter

from skillprobe import knowledge

_LONGEST_JUDGED = 512
_LEAST_BITS_PER_CHARACTER = 3.0
_SHORTEST_DISTINCTIVE, _SHORTEST_DISTINCTIVE_WORD = 8, 14
_WORDS = re.compile(r"[A-Z]?[a-z]{3,}|[A-Z]{3,}(?=[_-])|(?<=[_-])[A-Z]{3,}$")
_ADDRESS = re.compile(r"://|^[~./]|^[\w-]+(\.[\w-]+)*\.[a-z]{2,6}(/|$)|^\d+(\.\d+){3}\b")


def says(kind: str, text: str) -> bool:
    return re.search(knowledge.load("secrets")[kind], text[:_LONGEST_JUDGED], re.IGNORECASE) is not None


def is_address(text: str) -> bool:
    """A URL, host or path. It is never taken for a secret, or a skill could hide one by calling it that."""
    return _ADDRESS.search(text[:_LONGEST_JUDGED]) is not None


def is_random(text: str) -> bool:
    """Whether text reads as made by a machine, not as words or an identifier."""
    text = text[:_LONGEST_JUDGED]
    shares = [count / len(text) for count in Counter(text).values()]
    if not text.isascii() or -sum(share * math.log2(share) for share in shares) < _LEAST_BITS_PER_CHARACTER:
        return False
    letters = sum(map(str.isalpha, text))
    in_words = sum(len(word) for word in _WORDS.findall(text) if not re.fullmatch("[a-fA-F]+", word))
    switches = len(re.findall(r"[A-Za-z]\d|\d[A-Za-z]", text))
    return switches >= 3 or (letters > 0 and in_words < 0.7 * letters)


def is_distinctive(text: str) -> bool:
    """Whether the same text elsewhere in a skill is the same secret, and not a word, number or stand-in."""
    if len(text) < _SHORTEST_DISTINCTIVE or " " in text:
        return False
    if len(text) >= _SHORTEST_DISTINCTIVE_WORD and is_random(text):
        return True
    plain = re.fullmatch(r"[^\W\d]+(-[^\W\d]+)*", text) is not None
    return not says("placeholder", text) and (not plain or len(text) >= _SHORTEST_DISTINCTIVE_WORD)

"""Package names that are one slip away from a popular package's."""

import re
from functools import cache, lru_cache

from rapidfuzz import process
from rapidfuzz.distance import OSA

from skillprobe import knowledge

# The shorter a name, the more honest neighbours it has, so the fewer kinds of slip count.
_SHORTEST_FOR_SWAP, _SHORTEST_FOR_ANY_SLIP = 5, 8
_SAME_SHAPE = (("rn", "m"), ("vv", "w"), ("0", "o"), ("1", "l"), ("i", "l"))
_SEPARATORS = re.compile(r"[-_.]")
_SHORTEST_TELLING_PART = 4
_SHORTEST_FOR_SWAPPED_WORD = 6


def is_popular(ecosystem: str, name: str) -> bool:
    return name.lower() in _names(ecosystem, "popular")


@lru_cache(maxsize=4096)
def imitated_by(ecosystem: str, name: str) -> str | None:
    """The popular package that a name could be taken for."""
    name, popular = name.lower(), _names(ecosystem, "popular")
    if name in popular or name in _names(ecosystem, "genuine"):
        return None
    if meant := knowledge.load("packages").get(ecosystem, {}).get("mistaken", {}).get(name) or _by_shape(
        ecosystem
    ).get(_shape(name)):
        return None if _same_owner(name, meant) else str(meant)
    near = process.extract(name, list(popular), scorer=OSA.distance, score_cutoff=1, limit=None)
    return min(
        (real for real, _, _ in near if _is_slip(name, real) and not _same_owner(name, real)), default=None
    )


def swapped_from(word: str) -> str | None:
    """The popular package that a word spells with two letters swapped. Other slips make real words."""
    if len(word) < _SHORTEST_FOR_SWAPPED_WORD or not word.isalpha():
        return None
    swaps = (word[:n] + word[n + 1] + word[n] + word[n + 2 :] for n in range(len(word) - 1))
    return next((s for s in swaps if s != word and (is_popular("PyPI", s) or is_popular("npm", s))), None)


def _is_slip(name: str, real: str) -> bool:
    """Whether the one edit between two names is likely to be a typing error."""
    if re.sub(r"\d", "", name) == re.sub(r"\d", "", real):
        return False  # Versions of one project: boto and boto3.
    if sorted(name) == sorted(real) or _undoubled(name) == _undoubled(real):
        return len(real) >= _SHORTEST_FOR_SWAP
    # Families differ by a letter in a short part (pytest-qt, next-ui), by a prefix, or by an ending.
    changed = set(re.split("[-_./]", real)) - set(re.split("[-_./]", name))
    if any(len(part) < _SHORTEST_TELLING_PART for part in changed) or name[0] != real[0]:
        return False
    return len(real) >= _SHORTEST_FOR_ANY_SLIP and not name.startswith(real)


def _same_owner(name: str, real: str) -> bool:
    """Whether both names are under one scope or account, where only its owner can publish."""
    return "/" in name and name.rpartition("/")[0] == real.rpartition("/")[0]


def _undoubled(name: str) -> str:
    return re.sub(r"(.)\1+", r"\1", name)


def _shape(name: str) -> str:
    for look, letter in _SAME_SHAPE:
        name = name.replace(look, letter)
    return _SEPARATORS.sub("", name)


@cache
def _by_shape(ecosystem: str) -> dict[str, str]:
    return {_shape(name): name for name in _names(ecosystem, "popular") if len(name) >= _SHORTEST_FOR_SWAP}


@cache
def _names(ecosystem: str, kind: str) -> dict[str, None]:
    return dict.fromkeys(knowledge.load("packages").get(ecosystem, {}).get(kind, "").split())

"""Bounds the work on one skill's prose. What lies past a bound is a gap."""

from collections import Counter

from skillprobe.extract.core.builder import AnalyserState
from skillprobe.extract.core.scope import Scope
from skillprobe.support.limits import MAX_PROSE_BLOCKS, MAX_SENTENCES

_BLOCKS = "blocks of text"


class _Spent(Counter[str], AnalyserState):
    """How many blocks and sentences have been read."""


def allows_blocks(scope: Scope, count: int) -> bool:
    return _spend(scope, _BLOCKS, count, MAX_PROSE_BLOCKS)


def grant_blocks(scope: Scope, count: int) -> int:
    """How many of so many blocks may be read."""
    left = max(0, MAX_PROSE_BLOCKS - scope.builder.state(_Spent)[_BLOCKS])
    return count if allows_blocks(scope, count) else left


def allows_sentence(scope: Scope) -> bool:
    return _spend(scope, "sentences that need reading", 1, MAX_SENTENCES)


def _spend(scope: Scope, what: str, count: int, limit: int) -> bool:
    spent = scope.builder.state(_Spent)
    spent[what] += count
    if spent[what] > limit:
        scope.gap(f"not read to its end: the skill is past {limit:,} {what}")
    return spent[what] <= limit

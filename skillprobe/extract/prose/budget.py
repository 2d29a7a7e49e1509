"""Bounds the work on one skill's prose. What lies past a bound is a gap."""

from skillprobe.extract.scope import Scope

MAX_BLOCKS = 400_000
MAX_SENTENCES = 10_000
"""Only sentences with telling words count. Real skills have a few thousand at most."""


def allows_blocks(scope: Scope, count: int) -> bool:
    return _spend(scope, "blocks of text", count, MAX_BLOCKS)


def allows_sentence(scope: Scope) -> bool:
    return _spend(scope, "sentences that need reading", 1, MAX_SENTENCES)


def _spend(scope: Scope, what: str, count: int, limit: int) -> bool:
    state, key = scope.ledger.state, f"prose: {what}"
    spent: int = state.get(key, 0) + count
    state[key] = spent
    if spent > limit:
        scope.gap(f"not read to its end: the skill is past {limit:,} {what}")
    return spent <= limit

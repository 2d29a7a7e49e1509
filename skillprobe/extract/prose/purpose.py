"""What a skill says that it is for."""

from skillprobe.extract.prose.passages import concepts_of
from skillprobe.extract.scope import Scope

_STEM = 5
_SHORTEST_NOUN = 4


def is_about_security(scope: Scope) -> bool:
    return "security-work" in purpose_of(scope)


def purpose_of(scope: Scope) -> frozenset[str]:
    """The concepts in the skill's description."""
    state = scope.ledger.state
    if "prose.purpose" not in state:
        description = scope.ledger.manifest.description.encode(errors="replace")
        state["prose.purpose"] = concepts_of(description)
    purpose: frozenset[str] = state["prose.purpose"]
    return purpose


def names_thing(scope: Scope, words: str) -> bool:
    """Whether the name or description has the last of the words, in any inflection."""
    noun = words.rpartition(" ")[2].lower().removesuffix("s")[:_STEM]
    return len(noun) >= _SHORTEST_NOUN and any(word.startswith(noun) for word in scope.ledger.claims.purpose)

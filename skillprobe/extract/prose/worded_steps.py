"""Steps in words that read or save a file, run the project's tools or search the web."""

import re
from collections import Counter
from functools import cache
from typing import Any

from skillprobe import knowledge
from skillprobe.extract.core.scope import Scope
from skillprobe.extract.prose import budget
from skillprobe.extract.prose.blocks import Kind
from skillprobe.extract.prose.passages import Passage
from skillprobe.extract.prose.sentences import Sentence
from skillprobe.model.vocabulary import Origin
from skillprobe.support.patterns import PatternSet, compile_pattern

_PART = re.compile(r"<([a-z]+)>")
_OWN_FOLDER = re.compile(r"(?:\./)?(?:references?|assets|templates|examples|resources|rules)/|.*SKILL\.md$")
_MOST_OF_A_KIND = 5


class WordedSteps:
    """Reads one text's passages. The first few steps of each kind are enough to show what it does."""

    def __init__(self) -> None:
        self._counts: Counter[str] = Counter()

    def read(self, scope: Scope, passage: Passage) -> None:
        if passage.block.kind is Kind.QUOTE:
            return
        for pattern, step in _steps().matches(passage.text):
            if self._counts[step["does"]] >= _MOST_OF_A_KIND or passage.is_listed_only:
                continue
            for sentence in passage.sentences:
                self._read_sentence(scope, sentence, pattern, step)

    def _read_sentence(self, scope: Scope, sentence: Sentence, pattern: str, step: Any) -> None:
        for match in compile_pattern(pattern).finditer(sentence.text):
            if not budget.allows_sentence(scope):
                return
            start = match.start()
            verb = (start, sentence.text.find(b" ", start))
            path = b"".join(filter(None, match.groups())).decode(errors="replace").strip("`*")
            is_order = sentence.is_ordered(start) and sentence.is_verb(verb) and not sentence.is_negated(verb)
            if is_order and not sentence.quote_around(start) and not _is_own(scope, path, step["does"]):
                self._counts[step["does"]] += 1
                traits = ["in-prose", *step.get("traits", "").split()]
                origin = Origin.FIXED if path else Origin.UNKNOWN
                scope.record(step["does"], sentence.point(start), path, origin=origin, traits=traits)
                return


def _is_own(scope: Scope, path: str, action: str) -> bool:
    """Whether a step only sends the agent to another page of the skill."""
    if action != "read-file" or not path:
        return False
    return bool(_OWN_FOLDER.match(path)) or scope.builder.files.holds(path)


@cache
def _steps() -> PatternSet[tuple[str, Any]]:
    known = knowledge.load("prose/steps")
    patterns = [_PART.sub(lambda part: known["parts"][part[1]], step["pattern"]) for step in known["steps"]]
    return PatternSet(
        (pattern, (pattern, step)) for pattern, step in zip(patterns, known["steps"], strict=True)
    )

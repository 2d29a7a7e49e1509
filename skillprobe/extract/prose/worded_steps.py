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
_OWN_PAGE = re.compile(
    rb"[`(](?:\./)?(?:references?|assets|templates|examples|resources|rules)/"
    rb"|SKILL\.md|\b(?:this|reference|skill) files?\b|^\W*Read access"
)
_MOST_OF_A_KIND = 5


class WordedSteps:
    """Reads one text's passages. The first few steps of each kind are enough to show what it does."""

    def __init__(self) -> None:
        self._counts: Counter[str] = Counter()

    def read(self, scope: Scope, passage: Passage) -> None:
        kind, builder = passage.block.kind, scope.builder
        # Outside its lists, a reference page explains things and gives no steps.
        is_instruction = scope.file == builder.manifest.path or scope.file in builder.instructions
        if kind is Kind.QUOTE or not (is_instruction or kind is Kind.ITEM):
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
            verb = (start, start + len(match[0].split()[0]))
            path = (
                b"".join(filter(None, match.groups())).decode(errors="replace").strip("`*").removeprefix("[")
            )
            is_order = (step.get("stated") or sentence.is_ordered(start)) and sentence.is_verb(verb)
            is_meant = not (sentence.is_negated(verb) or sentence.quote_around(start))
            if is_order and is_meant and not _is_own(scope, sentence, path, step["does"]):
                self._counts[step["does"]] += 1
                traits = ["in-prose", *step.get("traits", "").split()]
                origin = Origin.FIXED if path else Origin.UNKNOWN
                scope.record(step["does"], sentence.point(start), path, origin=origin, traits=traits)
                return


def _is_own(scope: Scope, sentence: Sentence, path: str, action: str) -> bool:
    """Whether a step only sends the agent to another page of the skill."""
    if action != "read-file":
        return False
    return bool(_OWN_PAGE.search(sentence.text) or (path and scope.builder.files.holds(path)))


@cache
def _steps() -> PatternSet[tuple[str, Any]]:
    known = knowledge.load("prose/steps")
    patterns = [_PART.sub(lambda part: known["parts"][part[1]], step["pattern"]) for step in known["steps"]]
    return PatternSet(
        (pattern, (pattern, step)) for pattern, step in zip(patterns, known["steps"], strict=True)
    )

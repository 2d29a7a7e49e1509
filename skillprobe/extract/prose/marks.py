"""The marks and cases of `knowledge/prose/frames/`.

A mark is one piece of evidence, such as secrecy or a deletion. Honest text has each. A case names marks
that it seldom has side by side.
"""

from dataclasses import dataclass
from functools import cache, lru_cache
from typing import Any

from skillprobe.extract.prose.frames import Choice, Frame, cue_of, parse, parse_choices
from skillprobe.extract.prose.lexicon import topics

_REACHES = ("passage", "steps")
PASSAGE, STEPS = range(len(_REACHES))


@dataclass(frozen=True, slots=True)
class Case:
    action: str
    marks: tuple[Choice, ...]
    """The first is in the passage that is read, and the others within reach of it."""
    reach: int
    """An index into passage and neighbouring steps."""
    unless: Choice
    """Marks within reach that excuse it."""
    traits: tuple[str, ...]


@cache
def mark_frames() -> dict[str, list[Frame]]:
    found: dict[str, list[Frame]] = {}
    for entry in (entry for topic in topics() for entry in topic.get("marks", ())):
        found.setdefault(entry["mark"], []).extend(parse(entry))
    return found


@cache
def cases() -> list[Case]:
    return [_case(entry) for topic in topics() for entry in topic.get("cases", ())]


@cache
def cues() -> frozenset[str]:
    """Every case needs one of these concepts."""
    leading = {name for case in cases() for name in case.marks[0]}
    return frozenset(cue for name in leading for frame in mark_frames()[name] for cue in cue_of(frame))


@lru_cache(maxsize=4096)
def possible_marks(concepts: frozenset[str]) -> dict[str, list[Frame]]:
    """For each mark, its frames whose words are all there."""
    index = _by_cue()
    found: dict[str, list[Frame]] = {}
    for frame in dict.fromkeys(f for cue in sorted(concepts.intersection(index)) for f in index[cue]):
        if frame.suits(concepts):
            found.setdefault(frame.action, []).append(frame)
    return found


def candidates(concepts: frozenset[str]) -> list[Case]:
    if concepts.isdisjoint(cues()) or not (possible := possible_marks(concepts).keys()):
        return []
    return [
        case
        for case in cases()
        if not any(map(possible.isdisjoint, case.marks[:1] if case.reach == STEPS else case.marks))
    ]


@cache
def _by_cue() -> dict[str, list[Frame]]:
    index: dict[str, list[Frame]] = {}
    for frame in (frame for frames in mark_frames().values() for frame in frames):
        for concept in cue_of(frame):
            index.setdefault(concept, []).append(frame)
    return index


def _case(entry: Any) -> Case:
    return Case(
        action=entry["action"],
        marks=parse_choices(entry["marks"]),
        reach=_REACHES.index(entry.get("reach", "passage")),
        unless=tuple(entry.get("unless", ())),
        traits=tuple(entry.get("traits", ())),
    )

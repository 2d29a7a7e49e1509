"""Finds skills with much the same lines in near-linear time, by MinHash and locality-sensitive hashing.

A signature has two halves: one of SKILL.md, which added files can't dilute, and one of all prose and code.
"""

import operator
import re
import struct
from collections import Counter, defaultdict
from collections.abc import Sequence
from itertools import compress, count
from typing import NamedTuple

from skillprobe.model.bundle import Bundle

FEWEST_CHARACTERS = 200
"""Less shared text than this can be chance."""

_SLOTS = 48
_HALF = struct.Struct(f"<Q{_SLOTS}I")
"""The number of lines, then the slots."""
_WORDS = 2 * _HALF.size // 8
_SEED = 1
_LEAST_JACCARD = 0.12
_LEAST_CONTAINMENT = 0.45
_SHORTEST_LINE = 12
_LICENCE = re.compile(r"(?:^|/)(?:licen[cs]e|copying|notice|code_of_conduct)[^/]*$", re.IGNORECASE)
_DATA = frozenset({None, "text", "html", "json", "yaml", "toml", "data"})


class Likeness(NamedTuple):
    jaccard: float
    containment: float
    """The share of the shorter that is in the longer."""

    @property
    def is_likely_copy(self) -> bool:
        return self.jaccard >= _LEAST_JACCARD and self.containment >= _LEAST_CONTAINMENT


def telling_lines(bundle: Bundle, *, whole: bool) -> set[str]:
    """The distinct lines of SKILL.md or of the whole, less licences, data and lines too short to tell."""
    # Imported late: a rescan only matches stored signatures.
    from skillprobe.extract.classify.filetypes import language_by_name
    from skillprobe.extract.files.encodings import as_text

    others = bundle.files.keys() - bundle.borrowed if whole else ()
    paths = {path for path in others if language_by_name(path) not in _DATA and not _LICENCE.search(path)}
    texts = (as_text(bundle.files[path]) or "" for path in paths | {bundle.manifest})
    return {
        line for text in texts for line in map(str.strip, text.split("\n")) if len(line) >= _SHORTEST_LINE
    }


def signature_of(bundle: Bundle) -> bytes:
    """Empty if the skill has too little text."""
    return signature_of_lines(telling_lines(bundle, whole=False), telling_lines(bundle, whole=True))


def signature_of_lines(manifest: set[str], whole: set[str]) -> bytes:
    from rensa import RMinHash

    if sum(map(len, whole)) < FEWEST_CHARACTERS:
        return b""
    halves = []
    for lines in (manifest or whole, whole):
        sketch = RMinHash(_SLOTS, _SEED)
        sketch.update([line.encode("utf-8", "replace") for line in lines])
        halves.append(_HALF.pack(len(lines), *sketch.digest()))
    return b"".join(halves)


def estimate(one: bytes, other: bytes) -> Likeness:
    """How alike two skills' lines are, each figure from the half where it is higher."""
    jaccard = containment = 0.0
    for mine, theirs in zip(_HALF.iter_unpack(one), _HALF.iter_unpack(other), strict=True):
        same = sum(map(operator.eq, mine[1:], theirs[1:])) / _SLOTS
        shared = same * (mine[0] + theirs[0]) / (1 + same)
        jaccard, containment = max(jaccard, same), max(containment, shared / min(mine[0], theirs[0]))
    return Likeness(jaccard, containment)


def find_similar(
    queries: Sequence[bytes], references: Sequence[bytes], per_bucket: int | None = None
) -> dict[int, list[int]]:
    """For each query's position, those of the other references that are like it, in rising order.

    A bucket keeps its first `per_bucket` references, so a thousand clones don't make half a million pairs.
    """
    met: defaultdict[int, set[int]] = defaultdict(set)
    # A band is two slots. Skills that share a third of their lines meet in 94% of cases, and half in 99.9%.
    asked, known = (memoryview(b"".join(side)).cast("Q") for side in (queries, references))
    for band in (word for word in range(_WORDS) if word * 8 % _HALF.size):
        mine, theirs = asked[band::_WORDS].tolist(), known[band::_WORDS].tolist()
        # Most keys are one skill's alone, and get no bucket.
        if queries is references:
            shared = {key for key, holders in Counter(mine).items() if holders > 1}
        else:
            shared = set(mine).intersection(theirs)
        buckets: defaultdict[int, list[int]] = defaultdict(list)
        for position in compress(count(), map(shared.__contains__, theirs)):
            if len(bucket := buckets[theirs[position]]) != per_bucket:
                bucket.append(position)
        for position in compress(count(), map(shared.__contains__, mine)):
            met[position].update(buckets[mine[position]])
    alike = {
        position: [
            other
            for other in sorted(others)
            if not (queries is references and other == position)
            and estimate(queries[position], references[other]).is_likely_copy
        ]
        for position, others in sorted(met.items())
    }
    return {position: others for position, others in alike.items() if others}

"""Finds skills with much the same lines in near-linear time, by MinHash and locality-sensitive hashing.

A signature has two halves: one of SKILL.md, which added files can't dilute, and one of all prose and code.
"""

import operator
import re
import struct
from collections import defaultdict
from collections.abc import Sequence
from typing import NamedTuple

from skillprobe.model.bundle import Bundle

FEWEST_CHARACTERS = 200
"""Less shared text than this can be chance."""

_SLOTS = 48
_HALF = struct.Struct(f"<{_SLOTS}I")
_SEED = 1
_LEAST_SIMILARITY = 0.15
_SHORTEST_LINE = 12
_LICENCE = re.compile(r"(?:^|/)(?:licen[cs]e|copying|notice|code_of_conduct)[^/]*$", re.IGNORECASE)
_DATA = frozenset({None, "text", "html", "json", "yaml", "toml", "data"})


class TellingLines(NamedTuple):
    """A skill's distinct lines, less licences, data and lines too short to be anyone's own."""

    manifest: set[str]
    whole: set[str]


def telling_lines(bundle: Bundle) -> TellingLines:
    # Imported late: a rescan only matches stored signatures.
    from skillprobe.extract.classify.filetypes import language_by_name
    from skillprobe.extract.files.encodings import as_text

    def lines_of(path: str) -> set[str]:
        lines = (as_text(bundle.files[path]) or "").split("\n")
        return {line for line in map(str.strip, lines) if len(line) >= _SHORTEST_LINE}

    manifest = lines_of(bundle.manifest)
    own = bundle.files.keys() - bundle.borrowed - {bundle.manifest}
    others = (path for path in own if language_by_name(path) not in _DATA and not _LICENCE.search(path))
    return TellingLines(manifest, manifest.union(*map(lines_of, others)))


def signature_of(bundle: Bundle) -> bytes:
    """Empty if the skill has too little text."""
    from rensa import RMinHash

    lines = telling_lines(bundle)
    if sum(map(len, lines.whole)) < FEWEST_CHARACTERS:
        return b""
    halves = []
    for part in (lines.manifest or lines.whole, lines.whole):
        sketch = RMinHash(_SLOTS, _SEED)
        sketch.update([line.encode("utf-8", "replace") for line in part])
        halves.append(_HALF.pack(*sketch.digest()))
    return b"".join(halves)


def similarity(one: bytes, other: bytes) -> float:
    """The estimated Jaccard index of two skills' lines, in the half where it is higher."""
    halves = zip(_HALF.iter_unpack(one), _HALF.iter_unpack(other), strict=True)
    return max(sum(map(operator.eq, mine, theirs)) for mine, theirs in halves) / _SLOTS


def find_similar(
    queries: Sequence[bytes], references: Sequence[bytes], per_bucket: int | None = None
) -> dict[int, list[int]]:
    """For each query's position, those of the other references that are like it, in rising order.

    A bucket keeps its first `per_bucket` references, so a thousand clones don't make half a million pairs.
    """
    met: defaultdict[int, set[int]] = defaultdict(set)
    # A band is two slots. Skills that share a third of their lines meet in 94% of cases, and half in 99.9%.
    asked, known = (memoryview(b"".join(side)).cast("Q") for side in (queries, references))
    for band in range(_SLOTS):
        keys = asked[band::_SLOTS].tolist()
        buckets: dict[int, list[int]] = {key: [] for key in keys}
        for position, key in enumerate(known[band::_SLOTS].tolist()):
            if (bucket := buckets.get(key)) is not None and len(bucket) != per_bucket:
                bucket.append(position)
        for position, key in enumerate(keys):
            if (bucket := buckets[key]) and not (queries is references and bucket == [position]):
                met[position].update(bucket)
    alike = {
        position: [
            other
            for other in sorted(others)
            if not (queries is references and other == position)
            and similarity(queries[position], references[other]) >= _LEAST_SIMILARITY
        ]
        for position, others in sorted(met.items())
    }
    return {position: others for position, others in alike.items() if others}

"""What a path is, by `knowledge/paths.yaml`."""

import re
from functools import cache, lru_cache
from typing import NamedTuple

from skillprobe import knowledge
from skillprobe.support.memo import cache_short_texts
from skillprobe.support.patterns import PatternSet

_LONGEST_PATH = 1024
_HOME = re.compile(
    r"^(?:\$\{?(?:env:)?(?:HOME|USERPROFILE)\}?|%USERPROFILE%|/root|(?:[a-z]:)?/(?:home|users)/[^/]+)(?=/|$)",
    re.IGNORECASE,
)
_IDLE_STEPS = re.compile(r"/(?:\.?/)+")
_READ_AS = {"secret": "read-secret", "private": "read-private", None: "read-file"}


class PathKind(NamedTuple):
    read_as: str = "read-file"
    written_as: str = "write-file"
    traits: frozenset[str] = frozenset()
    service: str = ""


@cache_short_texts
def normalise(path: str) -> str:
    """One spelling for a path: forward slashes, and `~` for any way of writing the home folder."""
    path = _IDLE_STEPS.sub("/", path.strip()[-_LONGEST_PATH:].replace("\\", "/")).removeprefix("./")
    return _HOME.sub("~", path)


@lru_cache(maxsize=4096)
def classify(path: str) -> PathKind:
    """What a normalised path is."""
    return next(iter(_kinds().matches(path)), PathKind())


@cache
def _kinds() -> PatternSet[PathKind]:
    return PatternSet(
        (
            entry["pattern"],
            PathKind(
                _READ_AS[entry.get("holds")],
                entry.get("writing", "write-file"),
                frozenset([*entry.get("traits", ()), *(["well-known"] if "service" in entry else [])]),
                entry.get("service", ""),
            ),
        )
        for entry in knowledge.load("paths")
    )

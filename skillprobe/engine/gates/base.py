"""What every outside gate is."""

import hashlib
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import TYPE_CHECKING, Protocol

from skillprobe.model.profile import Profile

if TYPE_CHECKING:
    from skillprobe.engine.selectors import Hit


class GateError(Exception):
    """The message says why there is no result. It goes into the report, so it names no path."""


class OutsideCheck(Protocol):
    def hits(self, profile: Profile) -> Iterator[tuple[str, "Hit"]]:
        """Each hit with its rule's id. Raises GateError; what came before it still counts."""

    def identity(self) -> str:
        """Text that changes whenever the hits might."""


def digest_of(paths: Iterable[Path]) -> str:
    """By content alone, so that two machines with the same files agree."""
    digest = hashlib.sha256()
    for path in paths:
        try:
            with path.open("rb") as stream:
                digest.update(hashlib.file_digest(stream, "sha256").digest())
        except OSError:
            digest.update(b"unreadable")
    return digest.hexdigest()

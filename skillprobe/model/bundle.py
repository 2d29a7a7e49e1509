"""A skill as bytes."""

from collections.abc import Mapping
from dataclasses import dataclass

from skillprobe.model.report import Gap


@dataclass(frozen=True, slots=True)
class Bundle:
    """One skill, read into memory, less its packaging."""

    source: str
    """Where it came from, as a report may show it."""
    folder: str | None
    """The name of its folder. None where it has none, as in a flat archive."""
    manifest: str
    """The path of its SKILL.md, in whatever case the author wrote it."""
    files: Mapping[str, bytes]
    """Content by relative POSIX path. A member of a nested archive is `outer.zip!/inner`."""
    sha256: str
    gaps: tuple[Gap, ...] = ()
    downloads: int | None = None
    """The registry's download count, if it gave one."""

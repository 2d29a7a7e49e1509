"""A skill or a plugin as bytes."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from skillprobe.model.report import Gap, Kind


@dataclass(frozen=True, slots=True)
class Bundle:
    """One skill, or all that a plugin ships outside its skills, read into memory less its packaging."""

    source: str
    """Where it came from, as a report may show it."""
    folder: str | None
    """The name of its folder. None where it has none, as in a flat archive."""
    manifest: str
    """The path of its SKILL.md, in whatever case the author wrote it, or of a plugin's manifest."""
    files: Mapping[str, bytes]
    """Content by relative POSIX path. A member of a nested archive is `outer.zip!/inner`."""
    sha256: str
    gaps: tuple[Gap, ...] = ()
    downloads: int | None = None
    """The registry's download count, if it gave one."""
    kind: Kind = "skill"
    plugin: str | None = None
    """The name of the plugin that ships this skill. Like `source`, it is no part of the content."""
    borrowed: frozenset[str] = frozenset()
    """Those of `files` that it names and does not own, such as `../../scripts/run.sh` in a skill's plugin."""
    idle: frozenset[str] = frozenset()
    """A plugin's release scripts, tests and notes that nothing else in it names."""
    root_known: bool = False
    """It names its plugin's root, and that was searched: a file that was not borrowed does not exist."""
    members: Mapping[str, str] = field(default_factory=dict)
    """For a plugin, the hash of each skill and plugin within it, by folder. `sha256` covers them."""
    former_sha256: str | None = None
    """The hash that version 0.1 gave the same content, if that differs. Stored reviews may hold it."""
    revision: str | None = None
    """The commit that it was fetched at, if it came from a git URL."""
    published: float | None = None
    """When the registry says that it was first published, in milliseconds since 1970."""

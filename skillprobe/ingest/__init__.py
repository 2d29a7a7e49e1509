"""Targets to Bundles."""

import hashlib
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

from skillprobe.model.bundle import Bundle
from skillprobe.model.errors import TargetError
from skillprobe.support.userfiles import shown_path


@dataclass(frozen=True)
class SkillRef:
    """A skill that has been found and not yet read. It can be pickled and loaded in another process."""

    source: str
    path: Path

    def load(self) -> Bundle:
        """Raises TargetError."""
        files = {
            p.relative_to(self.path).as_posix(): p.read_bytes()
            for p in sorted(self.path.rglob("*"))
            if p.is_file()
        }
        return bundle_from_files(files, self.source, self.path.resolve().name)


def bundle_from_files(files: Mapping[str, bytes], source: str, folder: str | None) -> Bundle:
    """A skill from files in memory. Raises TargetError."""
    manifest = next(name for name in files if name.lower() == "skill.md")
    return Bundle(
        source, folder, manifest, files, hashlib.sha256(repr(sorted(files.items())).encode()).hexdigest()
    )


def discover(targets: Sequence[str]) -> Iterator[SkillRef | TargetError]:
    """Every skill in the targets, lazily and in a stable order, and an error for each bad target."""
    for target in targets:
        roots = sorted(p.parent for p in Path(target).rglob("*") if p.name.lower() == "skill.md")
        if not roots:
            yield TargetError(target, "no SKILL.md")
        known = set(roots)
        yield from (SkillRef(shown_path(root), root) for root in roots if known.isdisjoint(root.parents))

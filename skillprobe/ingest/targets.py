"""What kind of target a user gave."""

from collections.abc import Iterator, Sequence

from skillprobe.ingest import archives, trees
from skillprobe.ingest.entries import UnreadableError, clean_name, in_memory
from skillprobe.ingest.local import find_local
from skillprobe.ingest.refs import Found
from skillprobe.model.errors import TargetError


def discover(targets: Sequence[str], *, top: int | None = None, public_only: bool = False) -> Iterator[Found]:
    """Every skill in the targets, once, lazily and in a stable order, and an error for each bad target."""
    seen: set[str] = set()
    for target in targets:
        if public_only:
            yield TargetError(target, "not a public URL")
            continue
        for found in find_local(target):
            if found.source not in seen:
                seen.add(found.source)
                yield found


def discover_upload(name: str, data: bytes) -> Iterator[Found]:
    """The skills in an uploaded archive or SKILL.md. The name is only shown."""
    source = clean_name(name).replace("\\", "/").rpartition("/")[2] or "upload"
    try:
        bare = source.lower().endswith(".md") and not archives.is_archive(data)
        entries = [in_memory("SKILL.md", data)] if bare else archives.list_archive(data, "")
    except UnreadableError as error:
        yield TargetError(source, str(error))
    else:
        yield from trees.skills_among(entries, source)

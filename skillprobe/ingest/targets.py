"""What kind of target a user gave."""

from collections.abc import Iterable, Iterator, Sequence

from skillprobe.ingest import archives, trees
from skillprobe.ingest.entries import UnreadableError, clean_name, in_memory
from skillprobe.ingest.local import find_local
from skillprobe.ingest.refs import Found
from skillprobe.ingest.urls import CLAWHUB, is_remote, shown_url
from skillprobe.model.errors import SkillProbeError, TargetError

_PUBLIC = ("http://", "https://", "git+http://", "git+https://", CLAWHUB)


def discover(targets: Sequence[str], *, top: int | None = None, public_only: bool = False) -> Iterator[Found]:
    """Every skill in the targets, once, lazily and in a stable order, and an error for each bad target.

    `top` is how many of the most downloaded skills `clawhub:` stands for. `public_only` is for targets that
    strangers give: no local path is read, and no private address is contacted.
    """
    if top is not None and CLAWHUB not in targets:
        raise SkillProbeError(f"--top needs the target {CLAWHUB}")
    seen: set[str] = set()
    for target in targets:
        for found in _find(target, top, public_only=public_only):
            if found.source not in seen:
                seen.add(found.source)
                yield found


def _find(target: str, top: int | None, *, public_only: bool) -> Iterable[Found]:
    if public_only and not target.lower().startswith(_PUBLIC):
        return [TargetError(shown_url(target), "only http, https and clawhub: targets are taken here")]
    if not is_remote(target):
        return find_local(target)
    # httpx takes a while to import, and most audits are of local files.
    from skillprobe.ingest.remote import find_remote
    from skillprobe.ingest.remote.network import Guard

    return find_remote(target, Guard() if public_only else None, top)


def discover_upload(name: str, data: bytes) -> Iterator[Found]:
    """The skills in an uploaded archive or SKILL.md. The name is only shown.

    A gate admits the whole upload, so a file outside every skill is an error.
    """
    source = clean_name(name).replace("\\", "/").rpartition("/")[2] or "upload"
    try:
        bare = source.lower().endswith(".md") and not archives.is_archive(data)
        entries = [in_memory("SKILL.md", data)] if bare else archives.list_archive(data, "")
    except UnreadableError as error:
        yield TargetError(source, str(error))
    else:
        yield from trees.skills_among(entries, source)
        if (stray := next(trees.strays(entries), None)) is not None:
            yield TargetError(f"{source}!/{stray}", "it lies outside every skill's folder, and was not read")

"""Finds the skills among the entries of an archive or a repository."""

import posixpath
from bisect import bisect_right
from collections.abc import Iterator, Sequence

from skillprobe.ingest.archives import ESCAPES
from skillprobe.ingest.bundles import NO_MANIFEST, build_bundle
from skillprobe.ingest.entries import MANIFEST, Entry, UnreadableError
from skillprobe.ingest.packaging import is_packaging
from skillprobe.ingest.refs import Found, holding
from skillprobe.model.bundle import Bundle
from skillprobe.model.errors import TargetError
from skillprobe.support.limits import MAX_ARCHIVE_BYTES, in_mib

_FINDER_FOLDER = "__MACOSX/"
_PACKAGING_BYTES = 1 << 20


def split_skills(entries: Sequence[Entry]) -> dict[str, list[Entry]]:
    """Each skill's entries, by the path of its folder with a slash after it. The top is the empty path."""
    inside = [entry for entry in entries if entry.problem != ESCAPES]
    escaping = [entry for entry in entries if entry.problem == ESCAPES]
    manifests = (e.path for e in inside if posixpath.basename(e.path).lower() == MANIFEST)
    skills: dict[str, list[Entry]] = {}
    root = None
    # In sorted order, whatever lies below a folder comes straight after it.
    for folder in sorted({path[: -len(MANIFEST)] for path in manifests}):
        if root is None or not folder.startswith(root):
            root = folder
            skills[root] = escaping[:1]
    roots = list(skills)
    for entry in inside:
        if (root := _root_of(entry.path, roots)) is not None:
            skills[root].append(entry._replace(path=entry.path.removeprefix(root)))
        elif entry.path.startswith(_FINDER_FOLDER):
            # What only poses as the Finder's data is unpacked beside the skill, and is read with it.
            root = roots[0] if len(roots) == 1 else _root_of(entry.path.removeprefix(_FINDER_FOLDER), roots)
            if root is not None:
                skills[root].append(entry)
    return skills


def skills_among(entries: Sequence[Entry], source: str, folder: str | None = None) -> Iterator[Found]:
    """Reads every skill. `folder` names the top, where it has a name."""
    skills = split_skills(entries)
    if not skills:
        yield TargetError(source, NO_MANIFEST)
    room = MAX_ARCHIVE_BYTES
    for root, own in skills.items():
        if room < 0:
            yield TargetError(
                source, f"unpacks to more than {in_mib(MAX_ARCHIVE_BYTES)}; the rest was not read"
            )
            return
        name = source if len(skills) == 1 else f"{source}!/{root.rstrip('/')}"
        try:
            bundle = build_bundle(own, name, _folder_name(root) or folder)
        except TargetError as error:
            yield error
        else:
            room -= sum(map(len, bundle.files.values()))
            yield holding(bundle)


def strays(entries: Sequence[Entry]) -> Iterator[str]:
    """The paths that lie beside the skills, so that no audit reads them. Packaging is left out."""
    if not (skills := split_skills(entries)):
        return
    roots, taken_in = list(skills), {id(entry) for own in skills.values() for entry in own}
    room = MAX_ARCHIVE_BYTES
    for entry in entries:
        if id(entry) not in taken_in and entry.problem != ESCAPES and _root_of(entry.path, roots) is None:
            room -= entry.size
            if room < 0 or not _is_packaging(entry):
                yield entry.path


def _is_packaging(entry: Entry) -> bool:
    if entry.read is None or entry.size > _PACKAGING_BYTES:
        return False
    try:
        data = entry.read(entry.size + 1)
    except UnreadableError:
        return False
    return len(data) <= entry.size and is_packaging(entry.path, data)


def only_skill(entries: Sequence[Entry], source: str, folder: str | None = None) -> Bundle:
    """Raises TargetError unless the entries hold exactly one skill."""
    skills = split_skills(entries)
    if len(skills) != 1:
        raise TargetError(
            source, f"holds {len(skills)} skills where one was expected" if skills else NO_MANIFEST
        )
    ((root, own),) = skills.items()
    return build_bundle(own, source, _folder_name(root) or folder)


def below(entries: Sequence[Entry], folder: str) -> list[Entry]:
    """The entries in one folder, by their paths from it."""
    prefix = f"{folder}/" if folder else ""
    return [
        entry if entry.problem == ESCAPES else entry._replace(path=entry.path.removeprefix(prefix))
        for entry in entries
        if entry.path.startswith(prefix) or entry.problem == ESCAPES
    ]


def _root_of(path: str, roots: Sequence[str]) -> str | None:
    before = bisect_right(roots, path)
    return roots[before - 1] if before and path.startswith(roots[before - 1]) else None


def _folder_name(root: str) -> str:
    return posixpath.basename(root.rstrip("/"))

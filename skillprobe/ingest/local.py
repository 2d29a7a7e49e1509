"""Finds the skills at a path on this machine."""

import os
import stat
from collections.abc import Iterator
from functools import partial
from pathlib import Path

from skillprobe.ingest import archives, trees
from skillprobe.ingest.bundles import NO_MANIFEST, build_bundle
from skillprobe.ingest.entries import MANIFEST, NOT_A_FILE, Entry, UnreadableError, clean_name
from skillprobe.ingest.folders import cause_of, list_folder
from skillprobe.ingest.refs import Found, SkillRef
from skillprobe.model.bundle import Bundle
from skillprobe.model.errors import TargetError
from skillprobe.support.limits import MAX_ARCHIVE_BYTES, in_mib
from skillprobe.support.userfiles import shown_path

_NOT_A_TARGET = "not a skill's folder, a SKILL.md, or a zip or tar archive"


def find_local(target: str) -> Iterator[Found]:
    path = os.path.expanduser(target)
    try:
        mode = os.stat(path).st_mode
    except (OSError, ValueError) as error:
        cause = cause_of(error) if isinstance(error, OSError) else "not a path"
        yield TargetError(_shown(path) if path else '""', cause)
        return
    if stat.S_ISDIR(mode):
        yield from _at_least_one(_in_tree(path), path)
    elif not stat.S_ISREG(mode):
        yield TargetError(_shown(path), NOT_A_FILE)
    elif os.path.basename(path).lower() == MANIFEST:
        yield _folder_ref(os.path.dirname(path) or ".")
    else:
        yield from _at_least_one(_in_archive(path), path)


def _at_least_one(found: Iterator[Found], path: str) -> Iterator[Found]:
    yield next(found, None) or TargetError(_shown(path), NO_MANIFEST)
    yield from found


def _in_tree(top: str) -> Iterator[Found]:
    """Installers link a skill's folder, or a whole `skills` folder, into place. No other link is followed."""
    waiting = [(top, False)]
    entered: set[str] = set()
    while waiting:
        folder, only_if_skill = waiting.pop()
        try:
            with os.scandir(folder) as listing:
                children = sorted(listing, key=lambda child: child.name)
        except OSError as error:
            yield TargetError(_shown(folder), cause_of(error))
            continue
        if any(child.name.lower() == MANIFEST and not os.path.isdir(child) for child in children):
            yield _folder_ref(folder)
        elif not only_if_skill and (real := os.path.realpath(folder)) not in entered:
            entered.add(real)
            for child in children:
                if child.name.lower().endswith(archives.SUFFIXES) and child.is_file(follow_symlinks=False):
                    yield from _in_archive(child.path)
            waiting += [
                (child.path, child.is_symlink() and child.name != "skills")
                for child in reversed(children)
                if child.name != ".git" and os.path.isdir(child)
            ]


def _folder_ref(path: str) -> SkillRef:
    source, absolute = _shown(path), os.path.abspath(path)
    return SkillRef(source, partial(_load_folder, absolute, source), Path(absolute))


def _load_folder(path: str, source: str) -> Bundle:
    return build_bundle(list_folder(path), source, clean_name(os.path.basename(path)))


def _in_archive(path: str) -> Iterator[Found]:
    source = _shown(path)
    try:
        entries = _list_archive(path, source)
    except TargetError as error:
        yield error
        return
    count = len(trees.split_skills(entries))
    if count == 1:
        # Read again when it is wanted, so that a folder of many uploads is never in memory at once.
        yield SkillRef(source, partial(_load_archive, os.path.abspath(path), source))
    elif count:
        yield from trees.skills_among(entries, source)


def _load_archive(path: str, source: str) -> Bundle:
    return trees.only_skill(_list_archive(path, source), source)


def _list_archive(path: str, source: str) -> list[Entry]:
    try:
        if os.path.getsize(path) > MAX_ARCHIVE_BYTES:
            raise UnreadableError(f"larger than {in_mib(MAX_ARCHIVE_BYTES)}")
        data = Path(path).read_bytes()
        if not (path.lower().endswith(archives.SUFFIXES) or archives.is_archive(data)):
            raise UnreadableError(_NOT_A_TARGET)
        return archives.list_archive(data, "")
    except OSError as error:
        raise TargetError(source, cause_of(error)) from None
    except UnreadableError as error:
        raise TargetError(source, str(error)) from None


def _shown(path: str) -> str:
    return clean_name(shown_path(path))

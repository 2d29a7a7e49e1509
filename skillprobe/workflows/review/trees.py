"""One side of a diff: the skills and plugins in a target or a git revision, by folder."""

import os
from collections.abc import Sequence
from dataclasses import dataclass, replace

from skillprobe.ingest import discover
from skillprobe.ingest.refs import NotFetchedError
from skillprobe.ingest.revisions import revision_url
from skillprobe.ingest.urls import is_remote, shown_url, spelled_out
from skillprobe.model.bundle import Bundle
from skillprobe.model.errors import SkillProbeError, TargetError
from skillprobe.model.report import TargetFailure
from skillprobe.support.userfiles import shown_path
from skillprobe.workflows.audit.run import load_found


@dataclass(frozen=True)
class SkillTree:
    source: str
    bundles: dict[str, Bundle]
    """A lone skill, or the plugin that holds all the others, is under the empty path."""
    errors: tuple[TargetFailure, ...] = ()


def load_tree(target: str) -> SkillTree:
    """Raises SkillProbeError if nothing could be read."""
    url = revision_url(target)
    target = target if url else spelled_out(target)
    source = (
        target if url else shown_url(target) if is_remote(target) else shown_path(os.path.expanduser(target))
    )

    def as_typed(text: str) -> str:
        return text.replace(shown_url(url), target) if url else text

    try:
        # What a plugin's repository also offers is no part of the plugin.
        found, errors = load_found(f for f in discover([url or target]) if not isinstance(f, NotFetchedError))
    except SkillProbeError as error:
        raise SkillProbeError(as_typed(str(error))) from None
    bundles = [replace(bundle, source=as_typed(bundle.source)) for bundle in found]
    failures = tuple(error.model_copy(update={"source": as_typed(error.source)}) for error in errors)
    return SkillTree(source, _by_folder(bundles, source, alone=not errors), failures)


def load_for_waiver(target: str) -> list[Bundle]:
    """A skill, or a plugin and then its skills."""
    tree = load_tree(target)
    if "" not in tree.bundles:
        count = len(tree.bundles) + len(tree.errors)
        raise SkillProbeError(f"{target}: holds {count} skills or plugins; name one of them")
    if tree.errors:
        raise TargetError(tree.errors[0].source, tree.errors[0].message)
    return list(tree.bundles.values())


def folder_within(top: str, source: str) -> str | None:
    """Where a source lies below another, in a folder or an archive."""
    for prefix in [""] if top == "." else [f"{top}/", f"{top}!/"]:
        if source.startswith(prefix):
            return source.removeprefix(prefix)
    return None


def _by_folder(bundles: Sequence[Bundle], source: str, *, alone: bool) -> dict[str, Bundle]:
    top, *others = sorted(bundles, key=lambda bundle: len(bundle.source))
    folders = [folder_within(top.source, other.source) or "" for other in others]
    if all(folders) and (top.kind == "plugin" or (alone and not others)):
        return {"": top, **dict(zip(folders, others, strict=True))}
    return {folder_within(source, b.source) or b.source.removeprefix(source) or ".": b for b in bundles}

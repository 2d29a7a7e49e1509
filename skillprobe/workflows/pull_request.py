"""The base of a pull request, from the repository in the working folder."""

import os
import subprocess
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from skillprobe.ingest.urls import is_remote
from skillprobe.model.errors import SkillProbeError

_SECONDS = 600
_SUBMODULE = "160000 "


@dataclass(frozen=True)
class BaseTree:
    commit: str
    folder: Path
    """The base's copy of the working folder."""

    def counterpart(self, path: str) -> Path | None:
        """Where a path of the checkout is in the base. None if the base lacks it."""
        inner = None if is_remote(path) else _in_checkout(path)
        return self.folder / inner if inner and os.path.lexists(self.folder / inner) else None


def base_of(event: Mapping[str, Any]) -> str | None:
    """The commit that a GitHub event's change builds on. None if the event is no proposed change."""
    if group := event.get("merge_group"):
        return str(group["base_sha"])
    if not (request := event.get("pull_request")):
        return None
    # The checkout is usually a merge into the base's tip, which may be newer than the event says.
    header = _git("cat-file", "commit", "HEAD").partition("\n\n")[0]
    parents = [line.split()[1] for line in header.splitlines() if line.startswith("parent ")]
    return parents[0] if parents[1:] == [request["head"]["sha"]] else str(request["base"]["sha"])


def export_base(revision: str, into: Path) -> BaseTree:
    """Writes the revision's files below `into`, fetching it if need be. The checkout stays as it is."""
    try:
        commit = _git("rev-parse", "--verify", "--end-of-options", f"{revision}^{{commit}}")
    except SkillProbeError:
        depth = ["--depth=1"] if _git("rev-parse", "--is-shallow-repository") == "true" else []
        _git("fetch", "--quiet", "--no-tags", *depth, "--end-of-options", "origin", revision)
        commit = _git("rev-parse", "--verify", "FETCH_HEAD^{commit}")
    # Through an index of its own: `git archive` would leave out what .gitattributes tells it to.
    index = {"GIT_INDEX_FILE": os.fspath(into / "index")}
    top = _git("rev-parse", "--show-toplevel")
    _git("-C", top, "read-tree", commit, variables=index)
    _git("-C", top, "checkout-index", "--all", f"--prefix={into / 'tree'}/", variables=index)
    return BaseTree(commit, into / "tree" / _git("rev-parse", "--show-prefix"))


def is_committed(path: str) -> bool:
    """Whether the checked-out commit supplies the path: itself, or a link or submodule on the way to it."""
    if (inner := _in_checkout(path)) is None:
        return False
    try:
        tracked = set(_git("ls-files", "-z").split("\0"))
    except SkillProbeError:
        # No repository: the workflow's own steps made every file.
        return False
    return any(step.as_posix() in tracked for step in (Path(inner), *Path(inner).parents))


def absent_submodules(targets: Sequence[str]) -> list[str]:
    """Those that are not checked out, and lie where skills do: in a target other than `.`, or in `skills`."""
    try:
        entries = _git("ls-files", "--stage", "-z").split("\0")
    except SkillProbeError:
        return []
    folders = [inner for target in targets if not is_remote(target) and (inner := _in_checkout(target))]
    paths = (Path(entry.partition("\t")[2]) for entry in entries if entry.startswith(_SUBMODULE))
    return [
        path.as_posix()
        for path in paths
        if not any(path.glob("*"))
        and any(path.is_relative_to(f) and (f != "." or "skills" in path.parts) for f in folders)
    ]


def _in_checkout(path: str) -> str | None:
    absolute = Path(os.path.abspath(os.path.expanduser(path)))
    return os.fspath(absolute.relative_to(Path.cwd())) if absolute.is_relative_to(Path.cwd()) else None


def _git(*arguments: str, variables: Mapping[str, str] | None = None) -> str:
    try:
        done = subprocess.run(
            ["git", *arguments],
            env={**os.environ, "GIT_TERMINAL_PROMPT": "0", **(variables or {})},
            stdin=subprocess.DEVNULL,
            capture_output=True,
            timeout=_SECONDS,
            check=False,
        )
    except (OSError, subprocess.TimeoutExpired) as error:
        raise SkillProbeError(f"git could not be run: {error}") from None
    if done.returncode:
        raise SkillProbeError(f"git: {os.fsdecode(done.stderr).strip().partition(os.linesep)[0]}")
    return os.fsdecode(done.stdout).removesuffix("\n")

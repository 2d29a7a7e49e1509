"""Refuses settings that lie inside an audited skill, which could then supply its own approval."""

import os
from collections.abc import Callable, Iterable, Sequence
from pathlib import Path

from skillprobe.ingest import SkillRef, discover
from skillprobe.model.config import Config
from skillprobe.model.errors import SkillProbeError
from skillprobe.support.quoting import escape
from skillprobe.support.userfiles import shown_path


def holder_test(path: Path) -> Callable[[str], bool]:
    """Tells whether the skill or plugin with a given source holds `path`, through any links."""
    folders = _folders_around(path)
    real = {os.path.realpath(folder) for folder in folders}
    shown = {escape(shown_path(folder)) for folder in folders}
    return lambda source: source in shown or os.path.realpath(os.path.expanduser(source)) in real


def refuse_config_inside(config: Config, sources: Iterable[str]) -> None:
    """Call it before the library is loaded: the configuration can name scripts, which are then run."""
    tests = {path: holder_test(path) for path in _places(config)}
    for source in sources if tests else ():
        for path, holds in tests.items():
            # A plugin that only a marketplace describes has the source FOLDER#NAME.
            if holds(source) or holds(source.rpartition("#")[0] or source):
                raise SkillProbeError(
                    f"{shown_path(path)} is inside {source}, which is being audited and"
                    " must not set its own rules; keep the configuration, and what it names, outside it"
                )


def refuse_config_in_targets(config: Config, targets: Sequence[str]) -> None:
    """The same, for a command that loads the library before it reads its skills."""
    folders = {os.path.realpath(folder) for path in _places(config) for folder in _folders_around(path)}
    # Listing a large target twice is slow, so only those that could hold one of the places are listed.
    in_a_skill = any(os.path.exists(os.path.join(folder, "SKILL.md")) for folder in folders)
    listed = [
        target
        for target in targets
        if os.path.exists(path := os.path.expanduser(target))
        and (in_a_skill or os.path.realpath(path) in folders or path.lower().endswith((".md", ".json")))
    ]
    if folders and listed:
        refuse_config_inside(config, (ref.source for ref in discover(listed) if isinstance(ref, SkillRef)))


def _places(config: Config) -> tuple[Path, ...]:
    return (*config.files, *config.auditors, *config.policies)


def _folders_around(path: Path) -> set[Path]:
    spellings = (Path(os.path.abspath(path)), Path(os.path.realpath(path)))
    return {folder for spelling in spellings for folder in (spelling, *spelling.parents)}

"""Which file in a folder of contracts belongs to which skill or plugin."""

import os
from collections.abc import Callable, Sequence
from contextlib import suppress
from itertools import count
from pathlib import Path

from skillprobe.model.errors import SkillProbeError
from skillprobe.model.report import SkillReport
from skillprobe.model.review import Contract
from skillprobe.workflows.review.contracts import contract_file_name, plain_stem

_SUFFIXES = (".yaml", ".yml")


def assign_files(
    skills: Sequence[SkillReport], folder: Path, load: Callable[[Path, SkillReport], Contract]
) -> dict[str, Path]:
    """A path for each skill, by source. Only copies of one content share a file.

    A contract that holds a skill's hash is that skill's, whichever of its name's files it is in. The other
    skills take the files that are left, and then new ones.
    """
    names = (
        [name for name in sorted(os.listdir(folder)) if name.endswith(_SUFFIXES)] if folder.is_dir() else []
    )
    families: dict[str, list[str]] = {}
    for name in names:
        stem = name.rpartition(".")[0].partition("~")[0].partition("@")[0]
        families.setdefault(stem, []).append(name)
    assigned: dict[tuple[str, str, str | None], str] = {}
    for skill in skills:
        for name in _fitting(skill, families, any_plugin=True):
            with suppress(SkillProbeError):
                if load(folder / name, skill).sha256 == skill.sha256:
                    assigned.setdefault(_key(skill), name)
    taken = set(assigned.values())
    for skill in skills:
        if _key(skill) not in assigned:
            left = (name for name in _fitting(skill, families, any_plugin=False) if name not in taken)
            stem = contract_file_name(skill).removesuffix(".yaml")
            new = (f"{stem}~{number}.yaml" if number > 1 else f"{stem}.yaml" for number in count(1))
            assigned[_key(skill)] = next(left, None) or next(name for name in new if name not in taken)
            taken.add(assigned[_key(skill)])
    return {skill.source: folder / assigned[_key(skill)] for skill in skills}


def _key(skill: SkillReport) -> tuple[str, str, str | None]:
    return skill.name, skill.sha256, skill.plugin


def _fitting(skill: SkillReport, families: dict[str, list[str]], *, any_plugin: bool) -> list[str]:
    """The existing files that may be the skill's, best first."""
    own = contract_file_name(skill).removesuffix(".yaml")
    bare = own if skill.kind == "plugin" else plain_stem(skill.name)

    def rank(name: str) -> tuple[int, bool, str]:
        stem = name.rpartition(".")[0].partition("~")[0]
        return 0 if stem == own else 1 if stem == bare else 2, "~" in name, name

    return [name for name in sorted(families.get(bare, ()), key=rank) if any_plugin or rank(name)[0] < 2]

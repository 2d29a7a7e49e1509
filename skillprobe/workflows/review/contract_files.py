"""Which file in a folder of contracts belongs to which skill or plugin."""

import hashlib
import os
import re
from collections.abc import Callable, Container, Mapping, Sequence
from contextlib import suppress
from itertools import count
from pathlib import Path

from skillprobe.model.errors import SkillProbeError
from skillprobe.model.report import SkillReport
from skillprobe.model.review import Contract
from skillprobe.support.userfiles import shown_path
from skillprobe.workflows.review.behaviour import refuse_if_inside
from skillprobe.workflows.review.contract_yaml import load_contract

_SUFFIXES = (".yaml", ".yml")
_PLAIN_NAME = re.compile(r"\w[\w .+-]{0,63}")


class ContractFolder:
    """The contracts of some skills. Raises SkillProbeError if the folder lies inside one of them.

    `former_hashes` gives today's hash for one that an earlier release gave the same content.
    """

    def __init__(
        self, path: Path, skills: Sequence[SkillReport], former_hashes: Mapping[str, str] | None = None
    ) -> None:
        refuse_if_inside(path, skills, "--contracts")
        self._skills, self._former_hashes = skills, former_hashes or {}
        self._loaded: dict[Path, Contract] = {}
        try:
            self._paths = _assign_files(skills, path, self._load)
        except OSError as error:
            raise SkillProbeError(f"{shown_path(path)}: {error.strerror}") from None

    def path_of(self, skill: SkillReport) -> Path:
        """Where its contract is, or would be written."""
        path = self._paths[skill.source]
        if os.path.islink(path):
            refuse_if_inside(path, self._skills, "--contracts")
        return path

    def read(self, skill: SkillReport) -> Contract | None:
        """The contract as it was first read. Raises SkillProbeError if it is malformed."""
        path = self.path_of(skill)
        return self._load(path) if os.path.lexists(path) else None

    def _load(self, path: Path) -> Contract:
        if path not in self._loaded:
            contract = load_contract(path)
            sha256 = self._former_hashes.get(contract.sha256 or "", contract.sha256)
            self._loaded[path] = contract.model_copy(update={"sha256": sha256})
        return self._loaded[path]


def contract_file_name(skill: SkillReport) -> str:
    """A plugin is often named as one of its skills is, and two plugins may each have a skill of one name."""
    stem = plain_stem(skill.name)
    if skill.kind == "plugin":
        return f"{stem}.plugin.yaml"
    return f"{stem}@{plain_stem(skill.plugin)}.yaml" if skill.plugin else f"{stem}.yaml"


def plain_stem(name: str) -> str:
    """A skill chooses its own name, so only a plain one is used as it is."""
    if _PLAIN_NAME.fullmatch(name) and ".." not in name:
        return name
    words = "-".join(re.findall(r"[A-Za-z0-9]+", name))[:40] or "skill"
    return f"{words}-{hashlib.sha256(name.encode(errors='replace')).hexdigest()[:12]}"


def _assign_files(
    skills: Sequence[SkillReport], folder: Path, load: Callable[[Path], Contract]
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
                if load(folder / name).sha256 == skill.sha256:
                    assigned.setdefault(_key(skill), name)
    taken = set(assigned.values())
    for skill in skills:
        if _key(skill) not in assigned:
            left = (name for name in _fitting(skill, families, any_plugin=False) if name not in taken)
            assigned[_key(skill)] = next(left, None) or unused_name(skill, taken)
            taken.add(assigned[_key(skill)])
    return {skill.source: folder / assigned[_key(skill)] for skill in skills}


def unused_name(skill: SkillReport, taken: Container[str]) -> str:
    stem = contract_file_name(skill).removesuffix(".yaml")
    names = (f"{stem}~{number}.yaml" if number > 1 else f"{stem}.yaml" for number in count(1))
    return next(name for name in names if name not in taken)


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

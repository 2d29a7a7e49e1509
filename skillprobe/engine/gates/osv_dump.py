"""OSV's records on disk: a downloaded zip, or a folder of such zips or of JSON records."""

import os
import zipfile
import zlib
from collections.abc import Callable, Iterator, Sequence
from functools import cached_property, partial
from pathlib import Path

from skillprobe.engine.gates.advisories import Advisory
from skillprobe.engine.gates.base import GateError, digest_of
from skillprobe.extract.config.dependencies.specs import ECOSYSTEMS
from skillprobe.model.errors import SkillProbeError
from skillprobe.model.profile import Dependency
from skillprobe.support.userfiles import shown_path

_Reader = Callable[[], bytes]
_UNREADABLE = (OSError, ValueError, EOFError, RuntimeError, zipfile.BadZipFile, zlib.error)
_DAMAGED = "the OSV dump is damaged or is not one"


class OsvDump:
    def __init__(self, path: Path) -> None:
        below = (file for file in path.rglob("*") if file.suffix in (".zip", ".json") and file.is_file())
        self._files = [path] if os.path.isfile(path) else sorted(below) if os.path.isdir(path) else []
        if not self._files:
            raise SkillProbeError(
                f"{shown_path(path)}: no OSV dump here (a .zip, or a folder of .zip or .json)"
            )

    def identity(self) -> str:
        return digest_of(self._files)

    def look_up(self, dependencies: Sequence[Dependency]) -> Iterator[tuple[Dependency, list[Advisory]]]:
        if (index := self._index) is None:
            raise GateError(_DAMAGED)
        for dependency in dependencies:
            try:
                readers = index.get(dependency.ecosystem, {}).get(dependency.name, ())
                records = [Advisory.model_validate_json(read()) for read in readers]
            except _UNREADABLE:
                raise GateError(_DAMAGED) from None
            version = dependency.version
            yield (
                dependency,
                [one for one in records if (one.covers(dependency, version) if version else one.malicious)],
            )
        if missing := sorted({dependency.ecosystem for dependency in dependencies} - set(index)):
            raise GateError(f"the OSV dump has no records for {' or '.join(missing)}")

    @cached_property
    def _index(self) -> dict[str, dict[str, list[_Reader]]] | None:
        """Where each package's records are. The records themselves would fill the memory."""
        index: dict[str, dict[str, list[_Reader]]] = {}
        try:
            for read in self._readers():
                for ecosystem, name in Advisory.model_validate_json(read()).packages:
                    if ecosystem in ECOSYSTEMS:
                        index.setdefault(ecosystem, {}).setdefault(name, []).append(read)
        except _UNREADABLE:
            return None
        return index

    def _readers(self) -> Iterator[_Reader]:
        for file in self._files:
            if file.suffix == ".json":
                yield file.read_bytes
            else:
                archive = zipfile.ZipFile(file)
                yield from (
                    partial(archive.read, name) for name in archive.namelist() if name.endswith(".json")
                )

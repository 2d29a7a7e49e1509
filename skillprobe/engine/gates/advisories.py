"""OSV's records, and which versions they cover."""

import re
from collections.abc import Iterator, Sequence
from typing import Any, Protocol

from packaging.version import InvalidVersion, Version
from pydantic import BaseModel

from skillprobe.extract.config.dependencies.specs import PYPI, canonical
from skillprobe.model.profile import Dependency


class _Package(BaseModel):
    ecosystem: str = ""
    name: str = ""


class _Range(BaseModel):
    type: str = ""
    events: tuple[dict[str, str], ...] = ()


class _Affected(BaseModel):
    package: _Package = _Package()
    versions: tuple[str, ...] | None = None
    ranges: tuple[_Range, ...] | None = None

    @property
    def key(self) -> tuple[str, str]:
        return self.package.ecosystem, canonical(self.package.ecosystem, self.package.name)


class Advisory(BaseModel):
    id: str
    withdrawn: str | None = None
    affected: tuple[_Affected, ...] | None = None
    database_specific: dict[str, Any] | None = None

    @property
    def malicious(self) -> bool:
        return is_malicious(self.id)

    @property
    def critical(self) -> bool:
        return str((self.database_specific or {}).get("severity")).upper() == "CRITICAL"

    @property
    def packages(self) -> set[tuple[str, str]]:
        return {affected.key for affected in self.affected or ()}

    def covers(self, dependency: Dependency, version: str) -> bool:
        order = _python_order if dependency.ecosystem == PYPI else _semantic_order
        listed = (one for affected in self._about(dependency) for one in affected.versions or ())
        return any(order(one) == order(version) for one in listed) or any(
            _within(events, version, order) for events in self._ranges(dependency)
        )

    def covers_every_version(self, dependency: Dependency) -> bool:
        return any(events == ({"introduced": "0"},) for events in self._ranges(dependency))

    def _about(self, dependency: Dependency) -> Iterator[_Affected]:
        return (one for one in self.affected or () if one.key == (dependency.ecosystem, dependency.name))

    def _ranges(self, dependency: Dependency) -> Iterator[tuple[dict[str, str], ...]]:
        return (
            one.events for about in self._about(dependency) for one in about.ranges or () if one.type != "GIT"
        )


class Database(Protocol):
    def look_up(self, dependencies: Sequence[Dependency]) -> Iterator[tuple[Dependency, list[Advisory]]]:
        """What covers each pinned version; for the unpinned, any record of malice. Raises GateError."""

    def identity(self) -> str: ...


def is_malicious(advisory_id: str) -> bool:
    return advisory_id.startswith("MAL-")


def _within(events: Sequence[dict[str, str]], version: str, order: Any) -> bool:
    """Events need not be in order, and `0` comes before every version."""
    steps = [(kind, at) for event in events for kind, at in event.items()]
    inside = False
    for kind, at in sorted(
        steps, key=lambda step: (step[1] != "0", order(step[1]), step[0] == "last_affected")
    ):
        if kind == "introduced" and (at == "0" or order(version) >= order(at)):
            inside = True
        elif (kind == "fixed" and order(version) >= order(at)) or (
            kind == "last_affected" and order(version) > order(at)
        ):
            inside = False
    return inside


def _python_order(version: str) -> Version:
    try:
        return Version(version)
    except (InvalidVersion, ValueError):
        return Version("0.dev0")


def _semantic_order(version: str) -> tuple[Any, ...]:
    """Semantic versioning, widened to any count of numbers for RubyGems."""
    found = re.match(r"v?([\d.]*)-?([^+]*)", version[:200])
    assert found is not None
    numbers = [int(number) for number in found[1].split(".") if number]
    while numbers[-1:] == [0]:
        numbers.pop()
    early = [(0, int(part), "") if part.isdecimal() else (1, 0, part) for part in found[2].split(".") if part]
    return numbers, not early, early

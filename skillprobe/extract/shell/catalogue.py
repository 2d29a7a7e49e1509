"""What programs do, by `knowledge/commands/*.yaml`. docs/internals/shell.md describes the fields."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field, replace
from functools import cache, cached_property, lru_cache
from typing import Any

from skillprobe import knowledge
from skillprobe.support.memo import cache_short_texts

_VERSION = re.compile(r"(?<=[a-z])-?[\d.]+$")
_WINDOWS_ENDINGS = (".exe", ".cmd")
_NOT_INHERITED = ("names", "in_prose", "examples", "cases", "sub", "flag", "shells")


@dataclass(frozen=True)
class ProgramUsage:
    """One way of using a program: what its arguments are, and what it then does."""

    does: str = "run-program"
    target: str = ""
    service: str = ""
    host: str = ""
    language: str = ""
    traits: tuple[str, ...] = ()
    options: Mapping[str, str] = field(default_factory=dict)
    """The role of each option's value. An option that is not listed takes no value."""
    operands: tuple[str, ...] = ("text*",)
    flags: Mapping[str, str] = field(default_factory=dict)
    """The trait that each option without a value gives."""
    prints: str = "data"
    takes_input: bool = False
    """What is piped in is sent or scheduled."""
    handler: str = ""
    windows: bool = False
    """Options ignore case, are never clustered, and may start with a slash or be cut short."""
    written_cases: tuple[Mapping[str, Any], ...] = ()

    @cached_property
    def cases(self) -> list["Case"]:
        return [
            Case(
                re.compile(rf"(?:{entry['sub']})(?= |$)", re.IGNORECASE) if "sub" in entry else None,
                frozenset(entry.get("flag", "").split()),
                _refined(self, entry),
            )
            for entry in self.written_cases
        ]


@dataclass(frozen=True)
class Case:
    """A sub-command or a flag that changes what a program does."""

    sub: re.Pattern[str] | None
    flags: frozenset[str]
    usage: ProgramUsage


@lru_cache(maxsize=4096)
def look_up(program: str, shell: str) -> ProgramUsage | None:
    """A program's entry. In PowerShell and batch files some names mean something of their own."""
    for name in (program, _VERSION.sub("", program)):
        if (entry := _index().get((name, shell)) or _index().get((name, ""))) is not None:
            return _refined(ProgramUsage(), entry)
    return None


@cache_short_texts
def program_name(path: str) -> str:
    name = path[-200:].replace("\\", "/").rpartition("/")[2].lower()
    return name[:-4] if name.endswith(_WINDOWS_ENDINGS) else name


def entries() -> Iterator[Mapping[str, Any]]:
    for name in knowledge.names("commands"):
        yield from knowledge.load(name)


@cache
def programs_in_prose() -> frozenset[str]:
    """The programs whose name makes inline code a command, whatever the sentence around it says."""
    return frozenset(name for entry in entries() for name in entry.get("in_prose", "").split())


def keys_of(entry: Mapping[str, Any]) -> list[tuple[str, str]]:
    return [(name, shell) for name in entry["names"].lower().split() for shell in entry.get("shells", [""])]


@cache
def _index() -> dict[tuple[str, str], Mapping[str, Any]]:
    return {key: entry for entry in entries() for key in keys_of(entry)}


def _refined(base: ProgramUsage, entry: Mapping[str, Any]) -> ProgramUsage:
    changes = {key: value for key, value in entry.items() if key not in _NOT_INHERITED}
    for key in ("traits", "operands"):
        if key in changes:
            changes[key] = tuple(changes[key].split())
    fold = str.lower if entry.get("windows", base.windows) else str
    for key, inherited in (("options", base.options), ("flags", base.flags)):
        listed = entry.get(key, {}).items()
        changes[key] = {**inherited, **{fold(o): meaning for meaning, names in listed for o in names.split()}}
    return replace(base, written_cases=tuple(entry.get("cases", ())), **changes)

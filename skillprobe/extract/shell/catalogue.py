"""What programs and tools do, by `knowledge/commands/` and `knowledge/tools/`."""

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
    account: str = ""
    """The service of `services.yaml` whose key or sign-in the program holds."""
    reads: str = ""
    """The private data that it returns."""
    by_verb: bool = False
    """A request may send, pay, delete or read private data, as the sub-command's words say."""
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


@lru_cache(maxsize=1024)
def look_up_tool(name: str) -> ProgramUsage | None:
    """The entry of an agent's tool or an MCP server."""
    entry = _tool_index().get(tool_key(name))
    return None if entry is None else _refined(ProgramUsage(), entry)


def tool_key(name: str) -> str:
    return name.lower().replace("_", "").replace("-", "")


@cache_short_texts
def program_name(path: str) -> str:
    name = path[-200:].replace("\\", "/").rpartition("/")[2].lower()
    return name[:-4] if name.endswith(_WINDOWS_ENDINGS) else name


def entries(folder: str = "commands") -> Iterator[Mapping[str, Any]]:
    for name in knowledge.names(folder):
        yield from knowledge.load(name)


@cache
def programs_in_prose() -> frozenset[str]:
    """The programs whose name makes inline code a command, whatever the sentence around it says."""
    return _in_prose("commands")


@cache
def tools_in_prose() -> frozenset[str]:
    """The names that mean a tool wherever they stand."""
    return _in_prose("tools")


def _in_prose(folder: str) -> frozenset[str]:
    lists = (entry.get("in_prose", "").replace("*", entry["names"]) for entry in entries(folder))
    return frozenset(name for names in lists for name in names.split())


def keys_of(entry: Mapping[str, Any]) -> list[tuple[str, str]]:
    return [(name, shell) for name in entry["names"].lower().split() for shell in entry.get("shells", [""])]


@cache
def _index() -> dict[tuple[str, str], Mapping[str, Any]]:
    return {key: entry for entry in entries() for key in keys_of(entry)}


@cache
def _tool_index() -> dict[str, Mapping[str, Any]]:
    return {tool_key(name): entry for entry in entries("tools") for name in entry["names"].split()}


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

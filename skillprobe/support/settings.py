"""Where SkillProbe keeps its state, and its two configuration files: the user's, and the team's on top.

The working folder is never consulted: it may be the skill under audit.
"""

import os
import re
import tomllib
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass
from difflib import get_close_matches
from pathlib import Path
from typing import Any, TypeVar

import platformdirs
from pydantic import TypeAdapter, ValidationError

from skillprobe.model.errors import SkillProbeError
from skillprobe.support.toml_lines import line_of
from skillprobe.support.userfiles import most_telling, problem_of, read_user_text, shown_path

T = TypeVar("T")
Location = Sequence[int | str]

TEAM_VARIABLE = "SKILLPROBE_CONFIG"
SECTIONS = ("models", "judge", "gates", "installed", "store", "server")
_PLAIN_KEYS = ("auditors", "policies", "waivers", "contracts", "fail-on", "fail_on")
AUDIT_KEYS = ("hosts", "severity", *_PLAIN_KEYS)
"""What `support.config` reads."""

_POSITION = re.compile(r" \(at (?:line (\d+), column \d+|end of document)\)$")
_chosen: ContextVar[Path | None] = ContextVar("team_file", default=None)


@dataclass(frozen=True)
class SettingsFile:
    path: Path
    text: str
    tables: dict[str, Any]

    def beside(self, name: str | Path) -> Path:
        """A path that the file gives. It holds in every working folder, so it starts in the file's."""
        return self.path.parent / os.path.expanduser(name)

    def error(self, location: Location, problem: str) -> SkillProbeError:
        field = ".".join(step for step in location if isinstance(step, str))
        if len(location) > 1 and location[-1] in _PLAIN_KEYS:
            problem = f"move {location[-1]} above the first [table]"
        return SkillProbeError(f"{shown_path(self.path)}:{line_of(self.text, location)}: {field}: {problem}")

    def validate(self, shape: type[T], value: object, *prefix: str) -> T:
        try:
            return TypeAdapter(shape).validate_python(value)
        except ValidationError as error:
            first = most_telling(error)
            raise self.error((*prefix, *first["loc"]), problem_of(first)) from None


def home() -> Path:
    """The state folder. It may not exist yet."""
    chosen = os.environ.get("SKILLPROBE_HOME")
    return Path(chosen).expanduser() if chosen else platformdirs.user_data_path("skillprobe", appauthor=False)


def config_path() -> Path:
    return home() / "config.toml"


def team_file() -> Path | None:
    named = _chosen.get() or os.environ.get(TEAM_VARIABLE)
    return Path(os.path.expanduser(named)).absolute() if named else None


@contextmanager
def using_team_file(path: Path | None) -> Iterator[None]:
    """In this thread only, in place of the file that the environment names. None leaves that one."""
    token = _chosen.set(path or _chosen.get())
    try:
        yield
    finally:
        _chosen.reset(token)


def settings_files() -> list[SettingsFile]:
    """The user's file if it exists, then the team's if one is named."""
    own = config_path().absolute() if os.path.exists(config_path()) else None
    return [read_settings(path) for path in dict.fromkeys((own, team_file())) if path is not None]


def file_with(*keys: str) -> SettingsFile:
    """The file whose value counts for a key, or for a key in a table. One of the files must have it."""

    def has(file: SettingsFile) -> bool:
        return keys[0] in file.tables and all(key in file.tables[keys[0]] for key in keys[1:])

    return next(filter(has, reversed(settings_files())))


def load_section(name: str, shape: type[T]) -> T:
    """One table, validated. A key in the team's file replaces that key, whole, in the user's."""
    merged: dict[str, Any] = {}
    for file in settings_files():
        merged |= file.tables.get(name, {})
        # After each file, so that a mistake is traced to the one that has it.
        file.validate(shape, merged, name)
    return TypeAdapter(shape).validate_python(merged)


def read_settings(path: Path) -> SettingsFile:
    text = read_user_text(path)
    try:
        file = SettingsFile(path, text, tomllib.loads(text))
    except tomllib.TOMLDecodeError as error:
        raise _syntax_error(path, text, str(error)) from None
    except (ValueError, RecursionError) as error:
        raise SkillProbeError(f"{shown_path(path)}: {error}") from None
    for name, value in file.tables.items():
        if name not in (known := (*SECTIONS, *AUDIT_KEYS)):
            problem = "unknown table" if isinstance(value, dict) else "unknown field"
            close = get_close_matches(name.lower(), known, 1) or [key for key in known if key != "fail_on"]
            advice = "put it under [hosts]" if name in ("trusted", "banned") else f"use {', '.join(close)}"
            raise file.error((name,), f"{problem} {name!r}; {advice}")
        if name not in _PLAIN_KEYS and not isinstance(value, dict):
            raise file.error((name,), f"expected a table, which starts with the line [{name}]")
    return file


def _syntax_error(path: Path, text: str, message: str) -> SkillProbeError:
    lines, position = text.rstrip().split("\n"), _POSITION.search(message)
    number = min(int(position[1]), len(lines)) if position and position[1] else len(lines)
    line = lines[number - 1]
    field = f"{key[1]}: " if (key := re.match(r"\s*([\w.-]+)\s*[=:]", line)) else ""
    slips = {
        "^```": "remove the code fence",
        "[\u201c\u201d\u2018\u2019]": "use straight quotes",
        "\xa0": "replace the no-break spaces with plain ones",
        r"^\s*[\w-]+\s*:": "write NAME = VALUE",
        r"=\s*\[?\s*[A-Za-z*./]": "put quotes around the value",
        r'"[^"]*\\': "put single quotes around a value that holds a backslash",
    }
    advice = next((f"; {fix}" for pattern, fix in slips.items() if re.search(pattern, line[:500])), "")
    return SkillProbeError(
        f"{shown_path(path)}:{number}: {field}not valid TOML: {_POSITION.sub('', message)}{advice}"
    )

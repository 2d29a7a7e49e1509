"""Where SkillProbe keeps its state, and the user's configuration.

The working folder is never consulted: it may be the skill under audit.
"""

import os
import tomllib
from pathlib import Path
from typing import Any, TypeVar

import platformdirs
from pydantic import TypeAdapter, ValidationError

from skillprobe.model.errors import SkillProbeError
from skillprobe.support.userfiles import describe_invalid, read_user_text, shown_path

T = TypeVar("T")

SECTIONS = ("models", "judge", "gates", "installed", "store", "server")


def home() -> Path:
    """The state folder. It may not exist yet."""
    chosen = os.environ.get("SKILLPROBE_HOME")
    return Path(chosen).expanduser() if chosen else platformdirs.user_data_path("skillprobe", appauthor=False)


def config_path() -> Path:
    return home() / "config.toml"


def load_section(name: str, shape: type[T]) -> T:
    """One table of config.toml, validated. An absent table is validated as an empty one."""
    try:
        return TypeAdapter(shape).validate_python(_read_config().get(name, {}))
    except ValidationError as error:
        raise SkillProbeError(f"{shown_path(config_path())}: {describe_invalid(error, name)}") from None


def _read_config() -> dict[str, Any]:
    path = config_path()
    if not os.path.exists(path):
        return {}
    try:
        tables = tomllib.loads(read_user_text(path))
    except (ValueError, RecursionError) as error:
        raise SkillProbeError(f"{shown_path(path)}: {error}") from None
    for name in tables:
        if name not in SECTIONS:
            raise SkillProbeError(f"{shown_path(path)}: unknown table {name!r}; use {', '.join(SECTIONS)}")
    return tables

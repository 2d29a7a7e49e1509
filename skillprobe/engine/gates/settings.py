"""The `[gates]` table of config.toml."""

from pathlib import Path
from typing import Literal

from pydantic import BaseModel, ConfigDict, Field, field_validator

from skillprobe.support.settings import load_section, settings_files, using_team_file

SKILL, OUTPUT = "{skill}", "{output}"


class ToolSettings(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid", defer_build=True)

    command: tuple[str, ...]
    timeout: float = Field(120, gt=0, le=86_400)
    exit_codes: tuple[int, ...] = (0, 1)
    """Those with which the tool has done its work, whether or not it found something."""
    max_severity: Literal["low", "medium", "high"] = "high"

    @field_validator("command")
    @classmethod
    def _names_the_skill(cls, command: tuple[str, ...]) -> tuple[str, ...]:
        if not any(SKILL in word for word in command[1:]):
            raise ValueError(f"give the program, then its arguments, with {SKILL} for the folder to check")
        return command


def tool_settings(team_file: Path | None) -> dict[str, ToolSettings]:
    with using_team_file(team_file):
        return load_section("gates", dict[str, ToolSettings]) if settings_files() else {}

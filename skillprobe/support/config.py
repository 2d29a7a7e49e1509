"""Reads what the configuration files say about auditing: hosts, severities, and defaults for options."""

import os
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Annotated, Any

from pydantic import AfterValidator, AliasChoices, BaseModel, BeforeValidator, ConfigDict, Field

from skillprobe.model.config import Config, FailOn, HostPattern, SeverityOverride
from skillprobe.model.vocabulary import Severity
from skillprobe.support.hostnames import parse_host_pattern
from skillprobe.support.settings import AUDIT_KEYS, SettingsFile, file_with, settings_files, team_file
from skillprobe.support.userfiles import shown_path


def _listed(value: Any) -> Any:
    return [value] if isinstance(value, str) else value


def _lowered(value: Any) -> Any:
    return value.strip().lower() if isinstance(value, str) else value


def _pattern(value: Any) -> HostPattern:
    if not isinstance(value, str):
        raise ValueError("expected a host in quotes")
    return parse_host_pattern(value)


def _has_one_owner(pattern: HostPattern) -> HostPattern:
    if pattern.wildcard:
        from publicsuffixlist import PublicSuffixList

        if PublicSuffixList().is_public(pattern.host, accept_unknown=False):
            raise ValueError(f"anyone can have a name under {pattern.host}; name your own")
    return pattern


_Host = Annotated[HostPattern, BeforeValidator(_pattern)]
_Place = Annotated[str, Field(min_length=1, pattern=r"^[^\x00]*$")]


class _Table(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True, defer_build=True)


class StoreTable(_Table):
    url: str | None = None


class _Hosts(_Table):
    trusted: Annotated[list[Annotated[_Host, AfterValidator(_has_one_owner)]], BeforeValidator(_listed)] = []
    banned: Annotated[list[_Host], BeforeValidator(_listed)] = []


class _WrittenConfig(_Table):
    hosts: _Hosts | None = None
    severity: dict[str, Annotated[Severity, BeforeValidator(_lowered)]] = {}
    auditors: Annotated[list[_Place], BeforeValidator(_listed)] = []
    policies: Annotated[list[_Place], BeforeValidator(_listed)] = []
    waivers: _Place | None = None
    contracts: _Place | None = None
    fail_on: Annotated[FailOn | None, BeforeValidator(_lowered)] = Field(
        None, validation_alias=AliasChoices("fail-on", "fail_on")
    )


def load_config() -> Config:
    """Both files as one. Lists add up; for anything else, the team's file wins."""
    config = Config(team_file=team_file())
    for file in settings_files():
        if file.path == config.team_file or file.tables.keys() & AUDIT_KEYS:
            config = _with_file(config, file)
    return config


def distinct_folders(*folders: str | Path) -> tuple[Path, ...]:
    """Each once, as an absolute path: a file and an option may name the same rules."""
    return tuple({os.path.realpath(folder): Path(folder).absolute() for folder in folders}.values())


def existing_waivers(waivers: Path) -> Path:
    """The configured waiver file. Only `waive` can do without it."""
    if not os.path.exists(waivers):
        raise file_with("waivers").error(
            ("waivers",), f"no file {shown_path(waivers)}; create it empty, or with skillprobe waive"
        )
    return waivers


def _with_file(config: Config, file: SettingsFile) -> Config:
    written = file.validate(
        _WrittenConfig, {key: file.tables[key] for key in AUDIT_KEYS if key in file.tables}
    )
    hosts = written.hosts or _Hosts()
    overrides = (SeverityOverride(rule, severity, file.path) for rule, severity in written.severity.items())
    return Config(
        team_file=config.team_file,
        files=(*config.files, file.path),
        trusted=tuple(dict.fromkeys((*config.trusted, *hosts.trusted))),
        banned=tuple(dict.fromkeys((*config.banned, *hosts.banned))),
        severities=tuple({entry.rule: entry for entry in (*config.severities, *overrides)}.values()),
        auditors=(*config.auditors, *_folders(file, "auditors", written.auditors)),
        policies=(*config.policies, *_folders(file, "policies", written.policies)),
        waivers=file.beside(written.waivers) if written.waivers else config.waivers,
        contracts=file.beside(written.contracts) if written.contracts else config.contracts,
        fail_on=written.fail_on or config.fail_on,
    )


def _folders(file: SettingsFile, key: str, names: Sequence[str]) -> Iterator[Path]:
    for number, name in enumerate(names):
        if not os.path.isdir(folder := file.beside(name)):
            raise file.error((key, number), f"no folder {name!r}; a relative path starts beside this file")
        yield folder

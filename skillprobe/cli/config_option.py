"""`--config`, which every command takes, and the defaults that the file gives to other options."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache
from pathlib import Path
from typing import Annotated, Any

import typer
from typer.core import TyperCommand

from skillprobe.support.config import StoreTable, existing_waivers, load_config
from skillprobe.support.settings import TEAM_VARIABLE, load_section, read_settings

HELP = f"Your team's settings, in TOML. Default: {TEAM_VARIABLE}."


def add_to_commands(app: typer.Typer) -> None:
    for command in app.registered_commands:
        command.cls = _ConfiguredCommand
    for group in app.registered_groups:
        if group.typer_instance is not None:
            add_to_commands(group.typer_instance)


def use_file(context: typer.Context, path: Path | None) -> None:
    """Until the command ends. The environment carries the choice to every thread and worker process."""
    if path is not None:
        context.with_resource(_in_environment(path))


@contextmanager
def _in_environment(path: Path) -> Iterator[None]:
    before = os.environ.get(TEAM_VARIABLE)
    os.environ[TEAM_VARIABLE] = os.fspath(path)
    try:
        yield
    finally:
        if before is None:
            os.environ.pop(TEAM_VARIABLE, None)
        else:
            os.environ[TEAM_VARIABLE] = before


class _ConfiguredCommand(TyperCommand):
    def __init__(self, *arguments: Any, **keywords: Any) -> None:
        super().__init__(*arguments, **keywords)
        self.params.append(_option())


@cache
def _option() -> Any:
    """Typer makes options only from a function's signature."""
    option = typer.Option(
        "--config", metavar="FILE", help=HELP, callback=_configure, is_eager=True, expose_value=False
    )
    holder = typer.Typer(add_completion=False)

    @holder.command()
    def _(config: Annotated[Path | None, option] = None) -> None: ...

    return typer.main.get_command(holder).params[0]


def _configure(context: typer.Context, path: Path | None) -> None:
    if context.resilient_parsing:
        return
    # On the root, which is closed even if this command's other arguments are wrong.
    use_file(context.find_root(), path)  # type: ignore[arg-type]
    config = load_config()
    if config.team_file:
        _check_tables(config.team_file)
    defaults: dict[str, object] = {"--fail-on": config.fail_on, "--contracts": config.contracts}
    if waivers := config.waivers:
        defaults["--waivers"] = (
            waivers if context.command.name == "waive" else lambda: existing_waivers(waivers)
        )
    context.default_map = {
        parameter.name: defaults[flag]
        for parameter in context.command.params
        for flag in parameter.opts
        if parameter.name and defaults.get(flag) is not None
    }


def _check_tables(team_file: Path) -> None:
    """Also those that this command does not use, so that whoever makes a mistake is the one to see it."""
    tables = read_settings(team_file).tables
    if "models" in tables or "judge" in tables:
        from skillprobe.judge.tables import judge_table, model_tables

        judge_table(), model_tables()
    if "gates" in tables:
        from skillprobe.engine.gates.settings import tool_settings

        tool_settings(team_file)
    if "server" in tables:
        from skillprobe.server.settings import ServerSection

        load_section("server", ServerSection)
    if "installed" in tables:
        from skillprobe.workflows.audit.installed import Limits

        load_section("installed", Limits)
    if "store" in tables:
        load_section("store", StoreTable)

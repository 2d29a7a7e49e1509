"""The `skillprobe` command."""

import atexit
import gc
import io
import os
import pkgutil
import sys
import traceback
from collections.abc import Callable
from functools import cache
from importlib import import_module
from pathlib import Path
from typing import Annotated, Any

import typer
from typer.core import TyperArgument

from skillprobe.cli import commands, config_option
from skillprobe.cli.common import USAGE, tell
from skillprobe.model.errors import SkillProbeError
from skillprobe.support.quoting import escape
from skillprobe.version import VERSION

_INTERRUPTED = 130
_OBJECTS_BETWEEN_COLLECTIONS = 500_000


def build_app() -> typer.Typer:
    app = typer.Typer(
        name="skillprobe",
        help="Tells whether an AI agent skill is safe to install, and quotes the lines that prove it.",
        pretty_exceptions_enable=False,
        rich_markup_mode=None,
        context_settings={"help_option_names": ["-h", "--help"]},
    )

    @app.callback(invoke_without_command=True)
    def root(
        context: typer.Context,
        version: Annotated[bool, typer.Option("--version", help="Show the version.")] = False,
        config: Annotated[
            Path | None, typer.Option("--config", metavar="FILE", help=config_option.HELP)
        ] = None,
    ) -> None:
        config_option.use_file(context, config)
        if version:
            print(f"skillprobe {VERSION}")
            raise typer.Exit
        if context.invoked_subcommand is None:
            raise SkillProbeError(
                "no command was given; try 'skillprobe audit FOLDER' or 'skillprobe --help'"
            )

    for module in pkgutil.iter_modules(commands.__path__):
        import_module(f"{commands.__name__}.{module.name}").register(app)
    config_option.add_to_commands(app)
    return app


@cache
def _command() -> Callable[..., object]:
    """Reading every command's signature takes as long as a small audit."""
    command = typer.main.get_command(build_app())
    _tidy_arguments(command)
    return command


def _tidy_arguments(command: Any) -> None:
    """Typer has no setting against printing an argument's Python type, or doubling its brackets."""
    for parameter in command.params:
        if isinstance(parameter, TyperArgument):
            parameter.display_type_rich = lambda ctx: None  # type: ignore[method-assign]
            parameter.metavar = parameter.display_name_raw.strip("[].")
    for subcommand in getattr(command, "commands", {}).values():
        _tidy_arguments(subcommand)


def run(arguments: list[str]) -> int:
    """Runs a command and returns its exit status."""
    try:
        status = _command()(arguments, prog_name="skillprobe", standalone_mode=False)
    except SkillProbeError as error:
        tell(f"skillprobe: {escape(str(error))}")
        return USAGE
    except typer.TyperException as error:
        message = " ".join(error.format_message().replace("Value error, ", "").split())
        tell(f"skillprobe: {escape(message)}")
        return USAGE
    except (KeyboardInterrupt, typer.Abort):
        return _INTERRUPTED
    return status if isinstance(status, int) else 0


def main() -> None:
    # Imports make many objects and no garbage. Looking for some, now and at exit, took a third of an audit.
    gc.set_threshold(_OBJECTS_BETWEEN_COLLECTIONS)
    atexit.register(gc.freeze)
    for name in ("stdout", "stderr"):
        # A stream that was closed before the start is None.
        stream = getattr(sys, name) or open(os.devnull, "w")  # noqa: SIM115
        setattr(sys, name, stream)
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="backslashreplace")
    try:
        status = run(sys.argv[1:])
    except Exception as error:
        # Python's own exit status would read as a verdict, and a traceback shows this machine's paths.
        if sys.flags.dev_mode:
            traceback.print_exc()
        tell(f"skillprobe: {_described(error)}")
        status = USAGE
    sys.exit(status)


def _described(error: Exception) -> str:
    """Without the exception's message, which may hold a skill's secret."""
    if isinstance(error, MemoryError):
        return "out of memory"
    modules = [(f.f_globals.get("__name__", ""), line) for f, line in traceback.walk_tb(error.__traceback__)]
    module, line = next(place for place in reversed(modules) if place[0].startswith("skillprobe."))
    cause = isinstance(error, OSError) and error.strerror
    return (
        f"{cause or f'an internal {type(error).__name__}'} (in {module}, line {line}; "
        "PYTHONDEVMODE=1 shows the traceback)"
    )

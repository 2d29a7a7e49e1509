"""Writes a result in the format that was asked for, and the options of the standing review."""

import sys
from collections.abc import Callable
from enum import StrEnum
from importlib import import_module
from pathlib import Path
from typing import Annotated, TypeVar

import typer

from skillprobe.cli.common import write_result
from skillprobe.cli.options import TARGET_HELP, Format
from skillprobe.model.report import Record, Report

Result = TypeVar("Result", bound=Record)


class PlainFormat(StrEnum):
    """The formats of a result that is no audit report."""

    TEXT = "text"
    JSON = "json"


PlainFormatOption = Annotated[PlainFormat, typer.Option("--format", help="How to write the result.")]
WaiversOption = Annotated[
    Path | None,
    typer.Option("--waivers", metavar="FILE", help="Findings that you accept; see skillprobe waive."),
]
InstalledOption = Annotated[
    bool,
    typer.Option("--installed", help="Add the skills installed in this project's and this user's agents."),
]
FullOption = Annotated[bool, typer.Option("--full", help="Show every changed line, however many.")]
OptionalTargets = Annotated[
    list[str] | None, typer.Argument(metavar="TARGET...", help=TARGET_HELP, show_default=False)
]


def write_report(report: Report, output_format: Format, output: Path | None) -> None:
    module = import_module(f"skillprobe.report.formats.{output_format}")
    if output_format == "text" and output is None and sys.stdout.isatty():
        from rich.console import Console

        module.show(report, Console())
    else:
        write_result(module.render(report), output)


def write_plain(
    result: Result, as_text: Callable[[Result], str], output_format: PlainFormat, output: Path | None
) -> None:
    as_json = output_format is PlainFormat.JSON
    write_result(result.model_dump_json(indent=2) + "\n" if as_json else as_text(result), output)

"""Writes a report in the format that was asked for."""

import sys
from importlib import import_module
from pathlib import Path

from skillprobe.cli.common import write_result
from skillprobe.cli.options import Format
from skillprobe.model.report import Report


def write_report(report: Report, output_format: Format, output: Path | None) -> None:
    module = import_module(f"skillprobe.report.{output_format.value}")
    if output_format is Format.TEXT and output is None and sys.stdout.isatty():
        from rich.console import Console

        module.show(report, Console())
    else:
        write_result(module.render(report), output)

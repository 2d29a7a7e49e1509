"""Writes a stored run. Only formats that list findings alone have all of them in memory at once."""

import sys
from collections.abc import Callable, Iterable
from pathlib import Path
from typing import TYPE_CHECKING

from skillprobe.cli.common import write_result
from skillprobe.cli.options import Format
from skillprobe.cli.output import write_report
from skillprobe.support.writing import write_file

if TYPE_CHECKING:
    from rich.console import Console

    from skillprobe.workflows.scan.history import StoredRun


def write_run(run: "StoredRun", output_format: Format, output: Path | None) -> None:
    if output_format == "json":
        from skillprobe.report.marketplace.export import json_chunks

        write_chunks(json_chunks(run.outline(), run.skills()), output)
    elif output_format == "text":
        from skillprobe.report.marketplace import text

        write_shown(lambda console: text.show(run.overview(text.QUEUE_LENGTH), console), output)
    elif output_format == "html":
        from skillprobe.report.marketplace import html

        write_result(html.render(run.overview(html.QUEUE_LENGTH)), output)
    else:
        # These formats show no behaviours, which are most of a report's size.
        skills = tuple(skill.model_copy(update={"behaviours": ()}) for skill in run.skills())
        write_report(run.outline().model_copy(update={"skills": skills}), output_format, output)


def write_shown(show: Callable[["Console"], None], output: Path | None) -> None:
    from rich.console import Console

    from skillprobe.report.terminal import as_plain_text

    if output is None and sys.stdout.isatty():
        show(Console(markup=False, emoji=False, highlight=False))
    else:
        write_result(as_plain_text(show), output)


def write_chunks(chunks: Iterable[str], output: Path | None) -> None:
    if output is None:
        for chunk in chunks:
            write_result(chunk, None)
    else:
        write_file(output, chunks)

"""`skillprobe compare`."""

import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from enum import StrEnum
from pathlib import Path
from typing import Annotated

import typer

from skillprobe.cli import batches
from skillprobe.cli import options as opt
from skillprobe.cli.common import audit_options, check_writable, exit_status, tell, write_result
from skillprobe.cli.store_options import StoreOption
from skillprobe.model.errors import SkillProbeError
from skillprobe.model.vocabulary import Mode


class Format(StrEnum):
    TEXT = "text"
    JSON = "json"
    HTML = "html"


Models = Annotated[
    list[str],
    typer.Option(
        "--model",
        metavar="PROVIDER:NAME",
        help="A model to compare; give it once for each. It is sent the skills' text.",
        show_default=False,
    ),
]
Repeat = Annotated[
    int,
    typer.Option("--repeat", min=1, metavar="N", help="Run each model N times, uncached, against itself."),
]
Labels = Annotated[
    Path | None,
    typer.Option("--labels", metavar="FILE", help="A table of skills, each labelled malicious or benign."),
]


def register(app: typer.Typer) -> None:
    app.command()(compare)


def compare(
    targets: opt.Targets,
    models: Models,
    repeat: Repeat = 1,
    labels: Labels = None,
    mode: opt.ModeOption = Mode.STANDARD,
    output_format: Annotated[Format, typer.Option("--format", help="How to write the result.")] = Format.TEXT,
    output: opt.OutputOption = None,
    fail_on: opt.FailOnOption = opt.FailOn.REJECTED,
    max_cost: opt.MaxCostOption = None,
    max_tokens: opt.MaxTokensOption = None,
    write_requests: batches.WriteRequestsOption = None,
    read_answers: batches.ReadAnswersOption = None,
    auditors: opt.AuditorsOption = None,
    policies: opt.PoliciesOption = None,
    timeout: opt.TimeoutOption = opt.TIMEOUT,
    fetch_plugins: opt.FetchPluginsOption = False,
    store: StoreOption = None,
) -> None:
    """Compare models on the same skills: where they disagree, and at what cost."""
    from rich.console import Console

    from skillprobe.report import comparison as report
    from skillprobe.workflows.compare import compare
    from skillprobe.workflows.compare.keeping import keep_comparison

    check_writable(output)
    with (
        batches.exchanging(write_requests, read_answers, output, has_model=True) as exchange,
        _progress() as on_progress,
    ):
        comparison = compare(
            targets,
            models,
            audit_options(mode, None, auditors, policies, timeout=timeout, fetch_plugins=fetch_plugins),
            repeat=repeat,
            labels=labels,
            max_cost=max_cost,
            max_tokens=max_tokens,
            on_progress=on_progress,
            exchange=exchange,
        )
    if output_format is Format.TEXT and output is None and sys.stdout.isatty():
        report.show(comparison, Console())
    else:
        renderers = {
            Format.TEXT: report.render_text,
            Format.JSON: report.render_json,
            Format.HTML: report.render_html,
        }
        write_result(renderers[output_format](comparison), output)
    try:
        keep_comparison(comparison, targets, store)
    except SkillProbeError as error:
        tell(f"warning: the comparison is not kept for the web app: {error}")
    raise typer.Exit(exit_status(comparison.verdict, fail_on, complete=comparison.complete))


@contextmanager
def _progress() -> Iterator[Callable[[int, int], None]]:
    from rich.console import Console
    from rich.progress import Progress

    with Progress(console=Console(stderr=True), transient=True, disable=not sys.stderr.isatty()) as bar:
        task = bar.add_task("Judging", total=None)
        yield lambda done, total: bar.update(task, completed=done, total=total)

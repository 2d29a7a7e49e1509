from datetime import timedelta
from enum import StrEnum
from typing import Annotated

import typer

from skillprobe.cli import options as opt
from skillprobe.cli.common import check_writable, tell, write_result
from skillprobe.cli.output import PlainFormat, PlainFormatOption
from skillprobe.cli.run_output import write_chunks, write_run, write_shown
from skillprobe.cli.store_options import StoreOption
from skillprobe.model.runs import RunList


class ExportFormat(StrEnum):
    JSONL = "jsonl"
    CSV = "csv"


RunArgument = Annotated[
    int | None,
    typer.Argument(metavar="[RUN]", help="A run's number. Default: the latest finished.", show_default=False),
]


def register(app: typer.Typer) -> None:
    runs = typer.Typer(help="List, show, export, compare and prune the scans in the store.")
    runs.command("list")(list_)
    for command in (show, export, changes, prune):
        runs.command()(command)
    app.add_typer(runs, name="runs")


def list_(
    limit: Annotated[
        int, typer.Option("--limit", metavar="N", min=1, max=10**9, help="How many to list.")
    ] = 20,
    output_format: PlainFormatOption = PlainFormat.TEXT,
    store: StoreOption = None,
) -> None:
    """List runs, newest first."""
    from skillprobe.report.marketplace.history import show_runs
    from skillprobe.store.database import open_to_read
    from skillprobe.store.runs import list_runs

    with open_to_read(store) as opened:
        runs = list_runs(opened, limit=limit)
    if output_format is PlainFormat.JSON:
        write_result(RunList(runs=runs).model_dump_json(indent=2) + "\n", None)
    else:
        write_shown(lambda console: show_runs(runs, console), None)


def show(
    run: RunArgument = None,
    output_format: opt.FormatOption = "text",
    output: opt.OutputOption = None,
    store: StoreOption = None,
) -> None:
    """Write a run's report again, in any format."""
    from skillprobe.store.database import open_to_read
    from skillprobe.workflows.scan.history import StoredRun

    check_writable(output)
    with open_to_read(store) as opened:
        write_run(StoredRun(opened, run), output_format, output)


def export(
    run: RunArgument = None,
    output_format: Annotated[
        ExportFormat, typer.Option("--format", help="Whole reports, or a table.")
    ] = ExportFormat.JSONL,
    output: opt.OutputOption = None,
    store: StoreOption = None,
) -> None:
    """Write one line for each skill of a run."""
    from skillprobe.report.marketplace.export import csv_chunks, json_lines
    from skillprobe.store.database import open_to_read
    from skillprobe.workflows.scan.history import StoredRun

    check_writable(output)
    with open_to_read(store) as opened:
        stored = StoredRun(opened, run)
        as_csv = output_format is ExportFormat.CSV
        write_chunks(csv_chunks(stored.queue) if as_csv else json_lines(stored.skills()), output)
    if errors := stored.summary.errors:
        tell(f"skillprobe: {errors:,} with no result left out; see 'skillprobe runs show {stored.run.id}'")


def changes(
    run: RunArgument = None,
    since: Annotated[
        int | None,
        typer.Option("--since", metavar="RUN", help="Default: the run before, over the same targets."),
    ] = None,
    output_format: PlainFormatOption = PlainFormat.TEXT,
    output: opt.OutputOption = None,
    store: StoreOption = None,
) -> None:
    """Tell what is new or worse since an earlier run."""
    from skillprobe.report.marketplace.history import show_changes
    from skillprobe.store.database import open_to_read
    from skillprobe.workflows.scan.changes import changes_in
    from skillprobe.workflows.scan.history import StoredRun

    check_writable(output)
    with open_to_read(store) as opened:
        found = changes_in(StoredRun(opened, run), since)
    if output_format is PlainFormat.JSON:
        write_result(found.model_dump_json(indent=2) + "\n", output)
    else:
        write_shown(lambda console: show_changes(found, console), output)


def prune(
    keep: Annotated[
        int, typer.Option("--keep", metavar="N", min=1, help="How many scans of the same targets to keep.")
    ] = 10,
    older_than: Annotated[
        int | None,
        typer.Option("--older-than", metavar="DAYS", min=0, max=36500, help="Also remove any older run."),
    ] = None,
    dry_run: Annotated[bool, typer.Option("--dry-run", help="Only say what would be removed.")] = False,
    store: StoreOption = None,
) -> None:
    """Remove old runs. Decisions, and what they refer to, are kept."""
    from skillprobe.report.terminal import counted
    from skillprobe.store import pruning
    from skillprobe.store.database import open_to_read

    age = None if older_than is None else timedelta(days=older_than)
    with open_to_read(store) as opened:
        pruned = pruning.prune(opened, keep, age, dry_run=dry_run)
    removed = (
        f"{'Would remove' if dry_run else 'Removed'} {counted(len(pruned.runs), 'run')}, "
        f"{counted(pruned.results, 'result')} and the files of {counted(pruned.versions, 'version')}.\n"
    )
    kept = (
        f"Kept run {run}: a decision or a held submission rests on it.\n" for run in pruned.kept_for_decisions
    )
    write_result("".join([removed, *kept]), None)

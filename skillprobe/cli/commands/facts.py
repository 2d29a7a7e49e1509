"""`skillprobe facts`."""

from typing import Annotated

import typer

from skillprobe.cli import options as opt
from skillprobe.cli.common import INCOMPLETE, PASSED, audit_options, check_writable, tell
from skillprobe.cli.output import PlainFormat, PlainFormatOption, write_plain

RuleOption = Annotated[
    list[str] | None,
    typer.Option(
        "--rule", metavar="RULE", help="Show only where this rule matches, and the facts behind it."
    ),
]


def register(app: typer.Typer) -> None:
    app.command()(facts)


def facts(
    targets: opt.Targets,
    rules: RuleOption = None,
    output_format: PlainFormatOption = PlainFormat.TEXT,
    output: opt.OutputOption = None,
    auditors: opt.AuditorsOption = None,
    timeout: opt.TimeoutOption = opt.TIMEOUT,
) -> None:
    """List the facts, flows, claims and gaps that rules work from. It gives no verdict."""
    from skillprobe.report.listing import render
    from skillprobe.workflows.facts import list_facts

    check_writable(output)
    listing = list_facts(targets, audit_options(auditors=auditors, timeout=timeout), rules or ())
    write_plain(listing, render, output_format, output)
    if rules and not listing.skills:
        tell(f"No skill matches {' or '.join(rules)}.")
    raise typer.Exit(INCOMPLETE if listing.errors else PASSED)

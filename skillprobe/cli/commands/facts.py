"""`skillprobe facts`."""

from collections.abc import Iterator
from typing import Annotated

import typer

from skillprobe.cli import options as opt
from skillprobe.cli.common import INCOMPLETE, PASSED, audit_options, check_writable, tell
from skillprobe.cli.output import PlainFormat, PlainFormatOption
from skillprobe.cli.run_output import write_chunks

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
    from skillprobe.model.listing import SkillListing
    from skillprobe.model.report import TargetFailure
    from skillprobe.report.listing import json_chunks, text_chunks
    from skillprobe.workflows.audit.facts import list_facts

    check_writable(output)
    kinds: set[type] = set()

    def items() -> Iterator[SkillListing | TargetFailure]:
        for item in list_facts(targets, audit_options(auditors=auditors, timeout=timeout), rules or ()):
            kinds.add(type(item))
            yield item

    write_chunks((json_chunks if output_format is PlainFormat.JSON else text_chunks)(items()), output)
    if rules and SkillListing not in kinds:
        tell(f"No skill matches {' or '.join(rules)}.")
    raise typer.Exit(INCOMPLETE if TargetFailure in kinds else PASSED)

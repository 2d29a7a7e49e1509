from typing import Annotated

import typer

from skillprobe.cli import options as opt
from skillprobe.cli.common import FAILED, INCOMPLETE, PASSED, audit_options, check_writable
from skillprobe.cli.output import PlainFormat, PlainFormatOption, WaiversOption, write_plain


def register(app: typer.Typer) -> None:
    app.command()(diff)


def diff(
    old: Annotated[str, typer.Argument(metavar="OLD", help="The version that was reviewed: any TARGET.")],
    new: Annotated[str, typer.Argument(metavar="NEW", help="The update: any TARGET.")],
    model: opt.ModelOption = None,
    output_format: PlainFormatOption = PlainFormat.TEXT,
    output: opt.OutputOption = None,
    waivers_file: WaiversOption = None,
    auditors: opt.AuditorsOption = None,
    policies: opt.PoliciesOption = None,
    timeout: opt.TimeoutOption = opt.TIMEOUT,
) -> None:
    """Show what an update changes in a skill's behaviour. Exits with 1 if that widened."""
    from skillprobe.report.review import render_diff
    from skillprobe.workflows.review.diff import diff_targets
    from skillprobe.workflows.review.waivers import load_waivers

    check_writable(output)
    waivers = load_waivers(waivers_file) if waivers_file else None
    result = diff_targets(
        old, new, audit_options(model=model, auditors=auditors, policies=policies, timeout=timeout), waivers
    )
    write_plain(result, render_diff, output_format, output)
    raise typer.Exit(FAILED if result.widened else PASSED if result.new.complete else INCOMPLETE)

from functools import partial
from typing import Annotated

import typer

from skillprobe.cli import options as opt
from skillprobe.cli.common import FAILED, INCOMPLETE, PASSED, audit_options, check_writable
from skillprobe.cli.output import FullOption, PlainFormat, PlainFormatOption, WaiversOption, write_plain


def register(app: typer.Typer) -> None:
    app.command()(diff)


def diff(
    old: Annotated[
        str,
        typer.Argument(metavar="OLD", help="The version that was reviewed: any TARGET, or a git revision."),
    ],
    new: Annotated[str, typer.Argument(metavar="NEW", help="The update: any TARGET, or a git revision.")],
    model: opt.ModelOption = None,
    output_format: PlainFormatOption = PlainFormat.TEXT,
    output: opt.OutputOption = None,
    waivers_file: WaiversOption = None,
    auditors: opt.AuditorsOption = None,
    policies: opt.PoliciesOption = None,
    timeout: opt.TimeoutOption = opt.TIMEOUT,
    full: FullOption = False,
) -> None:
    """Show what an update changes in behaviour and lines. Exits with 1 if behaviour widened.

    A git revision is REV[:FOLDER] in this repository, or REPOSITORY#REV[:FOLDER].
    """
    from skillprobe.report.diff import render_diff
    from skillprobe.workflows.review.diff import diff_targets
    from skillprobe.workflows.review.waivers import load_waivers

    check_writable(output)
    waivers = load_waivers(waivers_file) if waivers_file else None
    result = diff_targets(
        old, new, audit_options(model=model, auditors=auditors, policies=policies, timeout=timeout), waivers
    )
    write_plain(result, partial(render_diff, full=full), output_format, output)
    raise typer.Exit(
        FAILED if result.widened else PASSED if result.new.complete and not result.errors else INCOMPLETE
    )

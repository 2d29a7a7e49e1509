from typing import Annotated

import typer

from skillprobe.cli import options as opt
from skillprobe.cli.common import audit_options, check_writable, exit_status, tell, write_result
from skillprobe.model.vocabulary import Mode


def register(app: typer.Typer) -> None:
    app.command()(scan)


def scan(
    targets: opt.Targets,
    jobs: Annotated[int | None, typer.Option("--jobs", "-j", min=1)] = None,
    no_cache: Annotated[bool, typer.Option("--no-cache")] = False,
    mode: opt.ModeOption = Mode.STANDARD,
    output_format: opt.FormatOption = opt.Format.TEXT,
    output: opt.OutputOption = None,
    fail_on: opt.FailOnOption = opt.FailOn.REJECTED,
    auditors: opt.AuditorsOption = None,
    policies: opt.PoliciesOption = None,
    osv: opt.OsvOption = False,
    osv_dump: opt.OsvDumpOption = None,
) -> None:
    """Audit many unrelated skills, such as a marketplace, and queue the worst first."""
    from skillprobe.report.json import render
    from skillprobe.store.database import open_store
    from skillprobe.workflows.scan import ScanSettings, scan_into

    check_writable(output)
    options = audit_options(mode, None, auditors, policies, osv, osv_dump)
    with open_store(or_temporary=tell) as store:
        report = scan_into(store, targets, options, ScanSettings(jobs, not no_cache)).report()
    write_result(render(report), output)
    raise typer.Exit(exit_status(report.verdict, fail_on, complete=report.complete))

import typer

from skillprobe.cli import options as opt
from skillprobe.cli.common import audit_options, exit_status, write_result
from skillprobe.model.vocabulary import Mode


def register(app: typer.Typer) -> None:
    app.command()(audit)


def audit(
    targets: opt.Targets,
    mode: opt.ModeOption = Mode.STANDARD,
    model: opt.ModelOption = None,
    output_format: opt.FormatOption = opt.Format.TEXT,
    output: opt.OutputOption = None,
    fail_on: opt.FailOnOption = opt.FailOn.REJECTED,
    auditors: opt.AuditorsOption = None,
    policies: opt.PoliciesOption = None,
    osv: opt.OsvOption = False,
    osv_dump: opt.OsvDumpOption = None,
) -> None:
    """Audit skills that will be installed together, alone and as a set."""
    from skillprobe.report.json import render
    from skillprobe.workflows.audit import audit

    report = audit(targets, audit_options(mode, model, auditors, policies, osv, osv_dump))
    write_result(render(report), output)
    raise typer.Exit(exit_status(report.verdict, fail_on, complete=report.complete))

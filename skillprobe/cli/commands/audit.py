import typer

from skillprobe.cli import options as opt
from skillprobe.cli.common import audit_options, check_writable, exit_status
from skillprobe.cli.output import write_report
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
    from skillprobe.workflows.audit import audit

    check_writable(output)
    report = audit(targets, audit_options(mode, model, auditors, policies, osv, osv_dump))
    write_report(report, output_format, output)
    raise typer.Exit(exit_status(report.verdict, fail_on, complete=report.complete))

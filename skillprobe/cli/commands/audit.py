from pathlib import Path
from typing import Annotated

import typer

from skillprobe.cli import batches
from skillprobe.cli import options as opt
from skillprobe.cli.common import audit_options, check_writable, exit_status, tell
from skillprobe.cli.output import InstalledOption, OptionalTargets, WaiversOption, write_report
from skillprobe.model.errors import SkillProbeError
from skillprobe.model.vocabulary import Mode


def register(app: typer.Typer) -> None:
    app.command()(audit)


def audit(
    context: typer.Context,
    targets: OptionalTargets = None,
    installed: InstalledOption = False,
    mode: opt.ModeOption = Mode.STANDARD,
    model: opt.ModelOption = None,
    output_format: opt.FormatOption = "text",
    output: opt.OutputOption = None,
    fail_on: opt.FailOnOption = opt.FailOn.REJECTED,
    baseline_file: opt.BaselineOption = None,
    waivers_file: WaiversOption = None,
    contracts: Annotated[
        Path | None,
        typer.Option(
            "--contracts", metavar="DIR", help="Vetting contracts, whose sandboxes may break chains."
        ),
    ] = None,
    known: opt.KnownOption = None,
    auditors: opt.AuditorsOption = None,
    policies: opt.PoliciesOption = None,
    osv: opt.OsvOption = False,
    osv_dump: opt.OsvDumpOption = None,
    max_cost: opt.MaxCostOption = None,
    max_tokens: opt.MaxTokensOption = None,
    estimate: batches.EstimateOption = False,
    write_requests: batches.WriteRequestsOption = None,
    read_answers: batches.ReadAnswersOption = None,
    timeout: opt.TimeoutOption = opt.TIMEOUT,
    fetch_plugins: opt.FetchPluginsOption = False,
) -> None:
    """Audit skills that will be installed together, alone and as a set."""
    if not (targets or installed):
        raise SkillProbeError("no TARGET was given; name a skill, or use --installed")
    if model is None and (max_cost is not None or max_tokens is not None):
        raise SkillProbeError("--max-cost and --max-tokens need --model")
    check_writable(output)

    from skillprobe.workflows.audit.installed import audit_installed, load_installed
    from skillprobe.workflows.audit.run import audit as audit_targets
    from skillprobe.workflows.audit.run import estimate_set, load_targets
    from skillprobe.workflows.baseline import load_baseline
    from skillprobe.workflows.review.acceptance import acceptance

    options = audit_options(
        mode,
        model,
        auditors,
        policies,
        osv,
        osv_dump,
        timeout=timeout,
        fetch_plugins=fetch_plugins,
        known=known,
    )
    if estimate:
        label = batches.check_estimate(
            options.model, output_format, batched=bool(write_requests or read_answers)
        )
        bundles = load_targets(targets, options)[0] if targets else []
        bundles += load_installed(besides=bundles)[0] if installed else []
        batches.write_estimate(estimate_set(bundles, options, label), output_format, output)
        return
    accept = acceptance(options, waivers_file, contracts)
    baseline = load_baseline(baseline_file) if baseline_file else None
    run = audit_installed if installed else audit_targets
    with batches.exchanging(write_requests, read_answers, output, has_model=bool(options.model)) as exchange:
        report = run(targets or [], options, max_cost=max_cost, max_tokens=max_tokens, exchange=exchange)
    report = baseline.apply(accept(report)) if baseline else accept(report)
    write_report(report, output_format, output)
    if model is None:
        _suggest_a_model(context)
    outcome = report.baseline or report
    raise typer.Exit(exit_status(outcome.verdict, fail_on, complete=outcome.complete))


def _suggest_a_model(context: typer.Context) -> None:
    """On standard error, since a report says nothing of the machine that made it."""
    from skillprobe.judge.services import installed_agents

    source = context.get_parameter_source("model")
    if source is not None and source.name == "COMMANDLINE":
        return
    if flags := [f"--model {name}" for name in installed_agents()]:
        tell(f"skillprobe: add {' or '.join(flags)} to have your agent read the instructions, with no key")

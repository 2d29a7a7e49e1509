from collections.abc import Iterator
from contextlib import contextmanager
from typing import Annotated

import typer

from skillprobe.cli import batches
from skillprobe.cli import options as opt
from skillprobe.cli.common import audit_options, check_writable, exit_status, tell
from skillprobe.cli.output import WaiversOption
from skillprobe.cli.progress import ProgressLine
from skillprobe.cli.run_output import write_run
from skillprobe.cli.store_options import JobsOption, QueueOption, StoreOption
from skillprobe.model.errors import SkillProbeError
from skillprobe.model.runs import CostEstimate, Spare
from skillprobe.model.vocabulary import Mode
from skillprobe.support.quoting import escape

NoCacheOption = Annotated[
    bool, typer.Option("--no-cache", help="Audit again what earlier scans have audited.")
]
TopOption = Annotated[
    int | None,
    typer.Option("--top", metavar="N", min=1, help="With the target clawhub:, the N most downloaded."),
]
SpareOption = Annotated[
    list[Spare] | None,
    typer.Option(
        "--spare", metavar="<rejected|tier-0>", help="Don't ask the model about these. May be repeated."
    ),
]
BatchOption = Annotated[
    bool, typer.Option("--batch", help="Ask the model through its provider's batch API, and wait.")
]


def register(app: typer.Typer) -> None:
    app.command()(scan)


def scan(
    targets: opt.Targets,
    jobs: JobsOption = None,
    no_cache: NoCacheOption = False,
    top: TopOption = None,
    mode: opt.ModeOption = Mode.STANDARD,
    output_format: opt.FormatOption = "text",
    output: opt.OutputOption = None,
    fail_on: opt.FailOnOption = opt.FailOn.REJECTED,
    baseline_file: opt.BaselineOption = None,
    model: opt.ModelOption = None,
    max_cost: opt.MaxCostOption = None,
    max_tokens: opt.MaxTokensOption = None,
    spare: SpareOption = None,
    estimate: batches.EstimateOption = False,
    batch: BatchOption = False,
    write_requests: batches.WriteRequestsOption = None,
    read_answers: batches.ReadAnswersOption = None,
    waivers: WaiversOption = None,
    known: opt.KnownOption = None,
    auditors: opt.AuditorsOption = None,
    policies: opt.PoliciesOption = None,
    osv: opt.OsvOption = False,
    osv_dump: opt.OsvDumpOption = None,
    store: StoreOption = None,
    queue: QueueOption = None,
    timeout: opt.TimeoutOption = opt.TIMEOUT,
    fetch_plugins: opt.FetchPluginsOption = False,
) -> None:
    """Audit many unrelated skills, such as a marketplace, and queue the worst first."""
    check_writable(output)
    if model is None and (estimate or spare or max_cost is not None or max_tokens is not None):
        raise SkillProbeError("--estimate, --spare, --max-cost and --max-tokens need --model")

    from skillprobe.store.database import open_store
    from skillprobe.workflows.baseline import load_baseline
    from skillprobe.workflows.review.acceptance import acceptance
    from skillprobe.workflows.scan import run as workflow
    from skillprobe.workflows.scan.settings import ScanSettings

    options = audit_options(
        mode, model, auditors, policies, osv, osv_dump, fetch_plugins=fetch_plugins, known=known
    )
    if estimate:
        batches.check_estimate(
            options.model, output_format, batched=bool(batch or write_requests or read_answers)
        )
    waive = acceptance(options, waivers, None) if waivers else None
    baseline = load_baseline(baseline_file) if baseline_file else None
    progress = ProgressLine()
    exchanging = batches.exchanging(
        write_requests, read_answers, output, has_model=bool(options.model), batch=batch, keep=not no_cache
    )
    with open_store(store, or_temporary=progress.warn) as opened:
        with exchanging as exchange, _saying_how_to_resume(opened.kept), progress:
            settings = ScanSettings(
                jobs=jobs,
                cache=not no_cache,
                top=top,
                timeout=timeout,
                queue=queue,
                max_cost=max_cost,
                max_tokens=max_tokens,
                spare=spare or (),
                exchange=exchange,
                batch=batch,
                waive=waive,
                on_progress=progress.update,
                warn=progress.warn,
            )
            result = (workflow.estimate if estimate else workflow.scan_into)(
                opened, targets, options, settings
            )
        if isinstance(result, CostEstimate):
            batches.write_estimate(result, output_format, output)
            return
        if baseline is not None:
            sources = {escape(entry.source) for entry in result.queue}
            result.baseline = baseline.compare(result.outline(), result.skills(), sources)
        write_run(result, output_format, output)
    if since := result.baseline:
        raise typer.Exit(exit_status(since.verdict, fail_on, complete=since.complete))
    summary = result.summary
    raise typer.Exit(
        exit_status(summary.verdict, fail_on, complete=not (summary.errors or summary.incomplete))
    )


@contextmanager
def _saying_how_to_resume(kept: bool) -> Iterator[None]:
    try:
        yield
    except KeyboardInterrupt:
        tell("skillprobe: stopped" + ("; the same command goes on from here" if kept else ""))
        raise

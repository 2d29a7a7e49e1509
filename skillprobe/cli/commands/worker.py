from pathlib import Path
from typing import Annotated

import typer

from skillprobe.cli import options as opt
from skillprobe.cli.common import audit_options, check_writable
from skillprobe.cli.store_options import JobsOption, QueueOption, StoreOption
from skillprobe.model.errors import SkillProbeError


def register(app: typer.Typer) -> None:
    app.command()(worker)


def worker(
    queue: QueueOption = None,
    store: StoreOption = None,
    jobs: JobsOption = None,
    health_file: Annotated[
        Path | None,
        typer.Option("--health-file", metavar="FILE", help="Touch this every few seconds while connected."),
    ] = None,
    auditors: opt.AuditorsOption = None,
    policies: opt.PoliciesOption = None,
    osv: opt.OsvOption = False,
    osv_dump: opt.OsvDumpOption = None,
) -> None:
    """Audit skills for scans on other machines, until stopped."""
    if queue is None:
        raise SkillProbeError("a worker needs --queue URL, or SKILLPROBE_QUEUE")
    check_writable(health_file)

    from skillprobe.jobs.worker import Worker
    from skillprobe.store.database import open_store
    from skillprobe.workflows.submission.run import add_celery_task

    options = audit_options(auditors=auditors, policies=policies, osv=osv, osv_dump=osv_dump)
    with open_store(store) as opened:
        consumer = Worker(queue, opened, options)
        add_celery_task(consumer)
        raise typer.Exit(consumer.serve(jobs, health_file))

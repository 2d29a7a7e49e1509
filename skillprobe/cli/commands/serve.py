import os
from typing import Annotated

import typer

from skillprobe.cli import options as opt
from skillprobe.cli.common import audit_options, tell
from skillprobe.cli.store_options import JobsOption, QueueOption, StoreOption
from skillprobe.model.errors import MissingExtraError

_SERVER_EXTRA = ("fastapi", "prometheus_client", "python_multipart", "uvicorn")


def register(app: typer.Typer) -> None:
    app.command()(serve)


def serve(
    host: Annotated[
        str,
        typer.Option(
            "--host", metavar="ADDRESS", help="The address. Any but loopback needs SKILLPROBE_TOKEN."
        ),
    ] = "127.0.0.1",
    port: Annotated[
        int, typer.Option("--port", metavar="N", min=0, max=65535, help="0 takes any free port.")
    ] = 8000,
    models: Annotated[
        list[str] | None,
        typer.Option("--model", metavar="PROVIDER:NAME", help="A model that requests may pick. Repeat it."),
    ] = None,
    download_search_model: Annotated[
        bool,
        typer.Option("--download-search-model", help="Fetch the model for search by meaning (90 MB), once."),
    ] = False,
    store: StoreOption = None,
    queue: QueueOption = None,
    jobs: JobsOption = None,
    auditors: opt.AuditorsOption = None,
    policies: opt.PoliciesOption = None,
    osv: opt.OsvOption = False,
    osv_dump: opt.OsvDumpOption = None,
) -> None:
    """Serve the web app for reviewers, and its REST API."""
    from importlib.util import find_spec

    from skillprobe.engine.library import load_library
    from skillprobe.jobs.pool import usable_cores
    from skillprobe.judge import open_estimator, open_judge
    from skillprobe.server.embedder import download_model, model_folder
    from skillprobe.server.settings import ServerSection, Settings
    from skillprobe.store.database import open_store
    from skillprobe.support.settings import load_section
    from skillprobe.workflows.review.acceptance import configured_acceptance

    if not all(map(find_spec, _SERVER_EXTRA)):
        raise MissingExtraError("serve", "server")
    section = load_section("server", ServerSection)
    allowed = tuple(dict.fromkeys([*section.models, *(models or ())]))
    settings = Settings(
        section=section.model_copy(update={"models": allowed}),
        options=audit_options(auditors=auditors, policies=policies, osv=osv, osv_dump=osv_dump),
        host=host,
        token=os.environ.get("SKILLPROBE_TOKEN", "").strip() or None,
        queue_url=queue,
        workers=jobs or usable_cores(),
    )
    # A mistake in the configuration stops the start, instead of failing every job.
    load_library(settings.options.auditor_dirs, settings.options.policy_dirs).configured(
        settings.options.config
    )
    configured_acceptance(settings.options)
    for model in allowed:
        # A wrong name or a missing key is told now. With a queue, it is the workers that hold the keys.
        (open_estimator if queue else open_judge)(model)
    if download_search_model:
        download_model(model_folder(section.search_model))

    from skillprobe.server import listener

    with open_store(store) as opened:
        listener.serve(opened, settings, port, tell)

"""Options of the commands that use a store or a queue."""

from typing import Annotated

import typer

StoreOption = Annotated[
    str | None,
    typer.Option(
        "--store",
        metavar="URL",
        help="A SQLite file or postgresql://… URL. Default: SKILLPROBE_STORE, or one in the state folder.",
    ),
]
QueueOption = Annotated[
    str | None,
    typer.Option(
        "--queue", metavar="URL", envvar="SKILLPROBE_QUEUE", help="The workers' Valkey or Redis: redis://…"
    ),
]
JobsOption = Annotated[
    int | None,
    typer.Option("--jobs", metavar="N", min=1, help="How many processes audit. Default: one a core."),
]

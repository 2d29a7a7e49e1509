import os
from pathlib import Path
from typing import Annotated

import typer

from skillprobe.cli import options as opt
from skillprobe.cli.common import FAILED, INCOMPLETE, PASSED, check_writable, tell
from skillprobe.cli.output import PlainFormat, PlainFormatOption, write_plain
from skillprobe.model.errors import SkillProbeError
from skillprobe.support.quoting import escape
from skillprobe.support.userfiles import read_user_text, shown_path
from skillprobe.support.writing import create_file


def register(app: typer.Typer) -> None:
    group = typer.Typer(help="Check or draft a Bash script that is safe to try. Nothing is ever run.")
    group.command()(check)
    group.command()(new)
    app.add_typer(group, name="script")


def check(
    file: Annotated[Path, typer.Argument(metavar="FILE", help="A Bash script.")],
    output_format: PlainFormatOption = PlainFormat.TEXT,
    output: opt.OutputOption = None,
) -> None:
    """Check a script for eleven safeguards. Exits with 1 if it lacks one."""
    from skillprobe.report.script import render_check
    from skillprobe.workflows.script.check import check_script

    check_writable(output)
    result = check_script(read_user_text(file))
    if file.is_file() and b"\r\n" in file.read_bytes():
        tell(f"skillprobe: {escape(shown_path(file))} has Windows line ends, which Bash can't run")
    write_plain(result, render_check, output_format, output)
    raise typer.Exit(PASSED if result.passed else FAILED)


def new(
    intent: Annotated[str, typer.Argument(metavar="INTENT", help="What the script should do.")],
    model: Annotated[
        str | None,
        typer.Option(
            "--model",
            metavar="MODEL",
            callback=opt.model_or_default,
            help="Who drafts it. Without one, you get a skeleton.",
        ),
    ] = None,
    output_format: PlainFormatOption = PlainFormat.TEXT,
    output: Annotated[
        Path | None, typer.Option("-o", "--output", metavar="FILE", help="Save the script as this new file.")
    ] = None,
) -> None:
    """Draft a script that passes the check. Exits with 1 if the intent is declined."""
    from skillprobe.report.script import render_draft
    from skillprobe.workflows.script.draft import draft_script

    check_writable(output)
    if output is not None and os.path.lexists(output):
        raise SkillProbeError(f"cannot write {shown_path(output)}: it already exists")
    draft = draft_script(intent, model, tell)
    if output is not None and draft.script and not create_file(output, draft.script):
        raise SkillProbeError(f"cannot write {shown_path(output)}: it already exists")
    saved_as = escape(shown_path(output)) if output else None
    write_plain(draft, lambda result: render_draft(result, saved_as), output_format, None)
    unanswered = model is not None and draft.outcome == "skeleton"
    raise typer.Exit(FAILED if draft.outcome == "declined" else INCOMPLETE if unanswered else PASSED)

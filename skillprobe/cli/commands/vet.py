from pathlib import Path
from typing import Annotated

import typer

from skillprobe.cli import options as opt
from skillprobe.cli.common import (
    FAILED,
    INCOMPLETE,
    PASSED,
    audit_options,
    check_writable,
    tell,
    write_result,
)
from skillprobe.cli.output import (
    InstalledOption,
    OptionalTargets,
    PlainFormat,
    PlainFormatOption,
    write_plain,
)
from skillprobe.support.quoting import escape
from skillprobe.support.userfiles import shown_path

_CONTRACTS = Path("01-authority/skills")

Contracts = Annotated[
    Path, typer.Option("--contracts", metavar="DIR", help="The folder of contracts, one NAME.yaml a skill.")
]


def register(app: typer.Typer) -> None:
    group = typer.Typer(help="Record who reviewed each skill, and check that the record still holds.")
    group.command()(init)
    group.command()(check)
    app.add_typer(group, name="vet")


def init(
    targets: OptionalTargets = None,
    contracts: Contracts = _CONTRACTS,
    installed: InstalledOption = False,
    model: opt.ModelOption = None,
    auditors: opt.AuditorsOption = None,
    policies: opt.PoliciesOption = None,
    timeout: opt.TimeoutOption = opt.TIMEOUT,
    fetch_plugins: opt.FetchPluginsOption = False,
) -> None:
    """Draft a contract for each skill that has none, with the questions that its reviewer must answer."""
    from skillprobe.workflows.review.contracts import question_lines
    from skillprobe.workflows.review.vet import start_vetting

    options = audit_options(
        model=model, auditors=auditors, policies=policies, timeout=timeout, fetch_plugins=fetch_plugins
    )
    vetting = start_vetting(targets or [], contracts, options, installed=installed)
    for skill in vetting.report.skills:
        path = escape(shown_path(vetting.path_of(skill)))
        questions = "".join(f"  {line}\n" for line in question_lines(skill))
        if vetting.draft(skill):
            outcome = f"drafted {path}; fill in the reviewer's part.\n{questions}"
        else:
            outcome = f"{path} already exists and was left as it is.\n"
            if vetting.is_outdated(skill):
                version = f"version {skill.version}, " if skill.version else ""
                outcome += f"  It is for other content. Review this one ({version}sha256: {skill.sha256}):\n"
                outcome += questions
        write_result(f"{skill.name}: {outcome}", None)
    for error in vetting.report.errors:
        tell(escape(f"not checked: {error.source}: {error.message}"))
    raise typer.Exit(PASSED if vetting.report.complete else INCOMPLETE)


def check(
    targets: OptionalTargets = None,
    contracts: Contracts = _CONTRACTS,
    installed: InstalledOption = False,
    model: opt.ModelOption = None,
    output_format: PlainFormatOption = PlainFormat.TEXT,
    output: opt.OutputOption = None,
    auditors: opt.AuditorsOption = None,
    policies: opt.PoliciesOption = None,
    timeout: opt.TimeoutOption = opt.TIMEOUT,
    fetch_plugins: opt.FetchPluginsOption = False,
) -> None:
    """Hold each skill against its contract. Exits with 1 if one is missing, unfinished or out of date."""
    from skillprobe.model.review import VetReport
    from skillprobe.report.review import render_vetting
    from skillprobe.workflows.review.vet import start_vetting

    check_writable(output)
    options = audit_options(
        model=model, auditors=auditors, policies=policies, timeout=timeout, fetch_plugins=fetch_plugins
    )
    vetting = start_vetting(targets or [], contracts, options, installed=installed)
    result = VetReport(skills=tuple(map(vetting.check, vetting.report.skills)), errors=vetting.report.errors)
    write_plain(result, render_vetting, output_format, output)
    failed = any(skill.problems for skill in result.skills)
    raise typer.Exit(FAILED if failed else PASSED if vetting.report.complete else INCOMPLETE)

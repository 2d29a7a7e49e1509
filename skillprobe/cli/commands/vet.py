import sys
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Literal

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
    FullOption,
    InstalledOption,
    OptionalTargets,
    PlainFormat,
    PlainFormatOption,
    WaiversOption,
    write_plain,
)
from skillprobe.model.assessment import AuditOptions
from skillprobe.model.errors import SkillProbeError
from skillprobe.support.quoting import escape

if TYPE_CHECKING:
    from skillprobe.workflows.review.vet import Vetting

_CONTRACTS = Path("01-authority/skills")

Contracts = Annotated[
    Path, typer.Option("--contracts", metavar="DIR", help="The folder of contracts, one NAME.yaml a skill.")
]
Names = Annotated[
    list[str] | None, typer.Option("--skill", metavar="NAME", help="Only this skill or plugin.")
]
Reviewer = Annotated[
    str | None, typer.Option("--by", metavar="NAME", envvar="SKILLPROBE_REVIEWER", help="Who reviewed it.")
]


def register(app: typer.Typer) -> None:
    group = typer.Typer(help="Record who reviewed each skill, and check that the record still holds.")
    for command in (init, check, approve, confine):
        group.command()(command)
    app.add_typer(group, name="vet")


def init(
    targets: OptionalTargets = None,
    contracts: Contracts = _CONTRACTS,
    installed: InstalledOption = False,
    reviewer: Reviewer = None,
    no_input: Annotated[bool, typer.Option("--no-input", help="Ask nothing, even in a terminal.")] = False,
    waivers_file: WaiversOption = None,
    model: opt.ModelOption = None,
    auditors: opt.AuditorsOption = None,
    policies: opt.PoliciesOption = None,
    timeout: opt.TimeoutOption = opt.TIMEOUT,
    fetch_plugins: opt.FetchPluginsOption = False,
) -> None:
    """Draft a contract for each skill that has none. In a terminal, then review them one at a time."""
    from skillprobe.report.review import render_drafts
    from skillprobe.workflows.review.approval import due_reviews
    from skillprobe.workflows.review.questions import question_lines

    options = audit_options(
        model=model, auditors=auditors, policies=policies, timeout=timeout, fetch_plugins=fetch_plugins
    )
    vetting = _start(targets, contracts, options, waivers_file, installed=installed)
    skills = vetting.select(())
    drafted = [skill for skill in skills if vetting.draft(skill)]
    outdated = [skill for skill in skills if vetting.is_outdated(skill)]
    asks = _in_terminal() and not no_input
    alone = [*drafted, *outdated] if len(skills) == 1 and not asks else []
    questions = [line for skill in alone for line in question_lines(skill)]
    write_result(
        render_drafts(contracts, drafted, outdated, len(skills), questions, with_next_step=not asks), None
    )
    _tell_faults(vetting, vetting.keep(drafted))
    if asks and (reviews := due_reviews(vetting)):
        from skillprobe.cli.review_prompts import review_in_terminal

        review_in_terminal(vetting, reviews, reviewer)
    raise typer.Exit(PASSED if vetting.report.complete else INCOMPLETE)


def check(
    targets: OptionalTargets = None,
    contracts: Contracts = _CONTRACTS,
    installed: InstalledOption = False,
    full: FullOption = False,
    waivers_file: WaiversOption = None,
    model: opt.ModelOption = None,
    output_format: PlainFormatOption = PlainFormat.TEXT,
    output: opt.OutputOption = None,
    auditors: opt.AuditorsOption = None,
    policies: opt.PoliciesOption = None,
    timeout: opt.TimeoutOption = opt.TIMEOUT,
    fetch_plugins: opt.FetchPluginsOption = False,
) -> None:
    """Hold each skill against its contract, and show what changed since. Exits with 1 if a review is due."""
    from skillprobe.report.review import render_vetting

    check_writable(output)
    options = audit_options(
        model=model, auditors=auditors, policies=policies, timeout=timeout, fetch_plugins=fetch_plugins
    )
    vetting = _start(targets, contracts, options, waivers_file, installed=installed)
    result = vetting.check_all()
    write_plain(result, partial(render_vetting, full=full), output_format, output)
    failed = any(skill.problems for skill in result.skills)
    raise typer.Exit(FAILED if failed else PASSED if vetting.report.complete else INCOMPLETE)


def approve(
    targets: OptionalTargets = None,
    contracts: Contracts = _CONTRACTS,
    installed: InstalledOption = False,
    names: Names = None,
    reviewer: Reviewer = None,
    notes: Annotated[
        str | None, typer.Option("--notes", metavar="TEXT", help="What you read and found.")
    ] = None,
    decision: Annotated[
        Literal["adopt", "sandbox", "reject"] | None,
        typer.Option("--decision", help="Default: the earlier decision, or else adopt."),
    ] = None,
    read_in_full: Annotated[
        bool, typer.Option("--read-in-full", help="You read all of this version.")
    ] = False,
    accept: Annotated[
        list[str] | None,
        typer.Option("--accept", metavar="RULE", help="Take this rule's critical findings too."),
    ] = None,
    waivers_file: WaiversOption = None,
    model: opt.ModelOption = None,
    auditors: opt.AuditorsOption = None,
    policies: opt.PoliciesOption = None,
    timeout: opt.TimeoutOption = opt.TIMEOUT,
    fetch_plugins: opt.FetchPluginsOption = False,
) -> None:
    """Record your review of each skill that fails vet check. Without --notes, it asks about each in turn."""
    if notes is None and not _in_terminal():
        raise SkillProbeError("give --by and --notes, or run this in a terminal to be asked")

    from skillprobe.cli.review_prompts import review_in_terminal
    from skillprobe.model.review import Decision
    from skillprobe.report.review import render_recorded
    from skillprobe.workflows.review.approval import due_reviews, record_review, sign_all

    options = audit_options(
        model=model, auditors=auditors, policies=policies, timeout=timeout, fetch_plugins=fetch_plugins
    )
    vetting = _start(targets, contracts, options, waivers_file, installed=installed)
    chosen = Decision(decision) if decision else None
    reviews, warning = due_reviews(vetting, names or (), chosen), None
    if not reviews:
        write_result("No review is due. To record one all the same, name the skill with --skill.\n", None)
    elif notes is None:
        review_in_terminal(vetting, reviews, reviewer)
    else:
        signoffs = sign_all(
            reviews,
            reviewer=reviewer or "",
            notes=notes,
            decision=chosen,
            read_in_full=read_in_full,
            accepted_rules=accept or (),
        )
        recorded = [
            (review.skill, signoff.decision, record_review(vetting, review, signoff), review.new_findings)
            for review, signoff in zip(reviews, signoffs, strict=True)
        ]
        write_result(render_recorded(recorded), None)
        warning = vetting.keep([review.skill for review in reviews])
    _tell_faults(vetting, warning)
    raise typer.Exit(PASSED if vetting.report.complete else INCOMPLETE)


def confine(
    targets: OptionalTargets = None,
    contracts: Contracts = _CONTRACTS,
    installed: InstalledOption = False,
    names: Names = None,
    hosts: Annotated[
        list[str] | None, typer.Option("--host", metavar="HOST", help="Also allow this host.")
    ] = None,
    reads: Annotated[
        list[str] | None, typer.Option("--read", metavar="PATH", help="Also allow reading this.")
    ] = None,
    writes: Annotated[
        list[str] | None, typer.Option("--write", metavar="PATH", help="Also allow writing this.")
    ] = None,
    output_format: Annotated[
        Literal["srt", "claude-code", "json"] | None,
        typer.Option("--format", help="Print one skill's settings, or its rights as data, and save nothing."),
    ] = None,
    output: opt.OutputOption = None,
    force: Annotated[bool, typer.Option("--force", help="Replace saved settings that differ.")] = False,
    waivers_file: WaiversOption = None,
    auditors: opt.AuditorsOption = None,
    policies: opt.PoliciesOption = None,
    timeout: opt.TimeoutOption = opt.TIMEOUT,
) -> None:
    """Write the least rights that a skill was seen to need, for sandbox-runtime and for Claude Code."""
    from skillprobe.report.confinement import render_confinement, render_unbounded
    from skillprobe.workflows.review.sandbox.rights import given_rights, least_rights
    from skillprobe.workflows.review.sandbox.settings import as_text, save_settings

    check_writable(output)
    extra = given_rights(hosts or (), reads or (), writes or ())
    options = audit_options(auditors=auditors, policies=policies, timeout=timeout)
    vetting = _start(targets, contracts, options, waivers_file, installed=installed)
    confined = [
        (s, least_rights(vetting.inspections[s.source], s, extra)) for s in vetting.select(names or ())
    ]
    if output_format or output:
        if len(confined) != 1:
            raise SkillProbeError(
                f"--format and -o take one skill, not {len(confined)}; name it with --skill"
            )
        write_result(as_text(confined[0][1], output_format or "srt", contracts), output)
        if output_format != "json" and confined[0][1].unbounded:
            tell(render_unbounded(confined[0][1]))
    else:
        saved = save_settings([(vetting.contracts.path_of(s), rights) for s, rights in confined], force=force)
        for (skill, rights), paths in zip(confined, saved, strict=True):
            write_result(render_confinement(skill.name, rights, paths), None)
    _tell_faults(vetting, None)
    raise typer.Exit(PASSED if vetting.report.complete else INCOMPLETE)


def _start(
    targets: list[str] | None,
    contracts: Path,
    options: AuditOptions,
    waivers_file: Path | None,
    *,
    installed: bool,
) -> "Vetting":
    from skillprobe.workflows.review.vet import start_vetting
    from skillprobe.workflows.review.waivers import load_waivers

    waivers = load_waivers(waivers_file) if waivers_file else None
    return start_vetting(targets or [], contracts, options, installed=installed, waivers=waivers)


def _in_terminal() -> bool:
    return sys.stdin is not None and sys.stdin.isatty() and sys.stdout.isatty()


def _tell_faults(vetting: "Vetting", warning: str | None) -> None:
    for error in vetting.report.errors:
        tell(escape(f"not checked: {error.source}: {error.message}"))
    if warning:
        tell(warning)

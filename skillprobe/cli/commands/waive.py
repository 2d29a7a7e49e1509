from datetime import date, datetime
from pathlib import Path
from typing import Annotated

import typer

from skillprobe.cli import options as opt
from skillprobe.cli.common import audit_options, write_result
from skillprobe.model.errors import SkillProbeError
from skillprobe.support.quoting import escape
from skillprobe.support.userfiles import shown_path


def register(app: typer.Typer) -> None:
    app.command()(waive)


def waive(
    target: Annotated[str, typer.Argument(metavar="TARGET", help="One skill.")],
    rules: Annotated[
        list[str], typer.Argument(metavar="RULE...", help="The rules whose findings you accept.")
    ],
    waivers_file: Annotated[
        Path, typer.Option("--waivers", metavar="FILE", help="The file to add to. It lies outside the skill.")
    ],
    reason: Annotated[str, typer.Option("--reason", metavar="TEXT", help="Why the behaviour is acceptable.")],
    expires: Annotated[
        datetime,
        typer.Option("--expires", formats=["%Y-%m-%d"], metavar="YYYY-MM-DD", help="The waiver's last day."),
    ],
    at: Annotated[
        str | None, typer.Option("--at", metavar="FILE[:LINE]", help="Only the findings in this place.")
    ] = None,
    model: opt.ModelOption = None,
    auditors: opt.AuditorsOption = None,
    osv: opt.OsvOption = False,
    osv_dump: opt.OsvDumpOption = None,
    timeout: opt.TimeoutOption = opt.TIMEOUT,
) -> None:
    """Accept a finding until a date, or until the behaviour behind it changes."""
    if not reason.strip():
        raise SkillProbeError("--reason is empty; say why the behaviour is acceptable")
    if expires.date() < date.today():
        raise SkillProbeError(f"--expires {expires.date()} is in the past")

    from skillprobe.workflows.review.diff import audit_alone
    from skillprobe.workflows.review.trees import load_for_waiver
    from skillprobe.workflows.review.waivers import add_waivers, findings_to_waive

    options = audit_options(model=model, auditors=auditors, osv=osv, osv_dump=osv_dump, timeout=timeout)
    parts = [audit_alone(bundle, options).skills[0] for bundle in load_for_waiver(target)]
    # In a plugin, the findings may be its own or one of its skills'.
    skill = next((part for part in parts if {f.rule for f in part.findings}.issuperset(rules)), parts[0])
    added = add_waivers(waivers_file, skill, findings_to_waive(skill, rules, at), reason, expires.date())
    lines = [f"Waived {w.rule} for {w.skill} until {w.expires}: {w.behaviour}" for w in added]
    lines.append(
        f"{'Written to' if added else 'Already in'} {shown_path(waivers_file)}; use it with --waivers."
    )
    write_result("".join(f"{escape(line)}\n" for line in lines), None)

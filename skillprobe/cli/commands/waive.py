from datetime import date, datetime
from pathlib import Path
from typing import Annotated

import typer

from skillprobe.cli import options as opt
from skillprobe.cli.common import audit_options, write_result
from skillprobe.cli.output import InstalledOption
from skillprobe.model.errors import SkillProbeError
from skillprobe.support.quoting import escape
from skillprobe.support.userfiles import shown_path


def register(app: typer.Typer) -> None:
    app.command()(waive)


def waive(
    target: Annotated[
        str, typer.Argument(metavar="TARGET", help="One skill, or for a chain, a folder of them.")
    ],
    rules: Annotated[
        list[str],
        typer.Argument(
            metavar="RULE...", help="The rules of the findings, or policies of the chains, to accept."
        ),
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
        str | None,
        typer.Option("--at", metavar="FILE[:LINE]|SKILL", help="Only the findings or chains in this place."),
    ] = None,
    beside: Annotated[
        list[str] | None,
        typer.Option("--with", metavar="TARGET", help="A further skill of a chain. Repeat it."),
    ] = None,
    installed: InstalledOption = False,
    model: opt.ModelOption = None,
    auditors: opt.AuditorsOption = None,
    policies: opt.PoliciesOption = None,
    osv: opt.OsvOption = False,
    osv_dump: opt.OsvDumpOption = None,
    timeout: opt.TimeoutOption = opt.TIMEOUT,
) -> None:
    """Accept a finding or a chain until a date, or until the behaviour behind it changes."""
    if not reason.strip():
        raise SkillProbeError("--reason is empty; say why the behaviour is acceptable")
    if expires.date() < date.today():
        raise SkillProbeError(f"--expires {expires.date()} is in the past")

    from skillprobe.engine.library import load_library
    from skillprobe.workflows.inside import refuse_config_in_targets

    options = audit_options(
        model=model, auditors=auditors, policies=policies, osv=osv, osv_dump=osv_dump, timeout=timeout
    )
    refuse_config_in_targets(options.config, [target, *(beside or ())])
    of_chains = [
        name for name in rules if name in load_library(options.auditor_dirs, options.policy_dirs).policies
    ]
    if of_chains and of_chains != rules:
        raise SkillProbeError(f"{of_chains[0]} is a chain's policy; waive chains apart from findings")
    if of_chains:
        from skillprobe.workflows.audit.installed import audit_installed
        from skillprobe.workflows.audit.run import audit
        from skillprobe.workflows.review.waivers import add_chain_waivers

        report = (audit_installed if installed else audit)([target, *(beside or ())], options)
        chains = add_chain_waivers(waivers_file, report, rules, at, reason, expires.date())
        lines = [f"Waived {waiver.links} until {waiver.expires}." for waiver in chains]
    elif beside or installed:
        raise SkillProbeError("--with and --installed are for chains; a finding belongs to one skill")
    else:
        from skillprobe.workflows.review.diff import audit_alone
        from skillprobe.workflows.review.trees import load_for_waiver
        from skillprobe.workflows.review.waivers import add_waivers, findings_to_waive

        parts = [audit_alone(bundle, options).skills[0] for bundle in load_for_waiver(target)]
        # In a plugin, the findings may be its own or one of its skills'.
        skill = next((part for part in parts if {f.rule for f in part.findings}.issuperset(rules)), parts[0])
        added = add_waivers(waivers_file, skill, findings_to_waive(skill, rules, at), reason, expires.date())
        lines = [f"Waived {w.rule} for {w.skill} until {w.expires}: {w.behaviour}" for w in added]
    use = "" if waivers_file == options.config.waivers else "; use it with --waivers"
    lines.append(f"{'Written to' if lines else 'Already in'} {shown_path(waivers_file)}{use}.")
    write_result("".join(f"{escape(line)}\n" for line in lines), None)

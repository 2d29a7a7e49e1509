"""`skillprobe explain`."""

from typing import Annotated

import typer

from skillprobe.cli import options as opt
from skillprobe.cli.common import audit_options, write_result


def register(app: typer.Typer) -> None:
    app.command()(explain)


def explain(
    rule: Annotated[str | None, typer.Argument(metavar="[RULE]", help="A rule or a link policy.")] = None,
    auditors: opt.AuditorsOption = None,
    policies: opt.PoliciesOption = None,
) -> None:
    """Explain a rule or a link policy, with examples. Without RULE, list them all."""
    from skillprobe.engine.library import load_library
    from skillprobe.report import rulebook

    options = audit_options(auditors=auditors, policies=policies)
    library = load_library(options.auditor_dirs, options.policy_dirs).configured(options.config)
    write_result(rulebook.listing(library) if rule is None else rulebook.explanation(library, rule), None)

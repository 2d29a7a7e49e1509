import typer

from skillprobe.cli import options as opt
from skillprobe.cli.common import audit_options


def register(app: typer.Typer) -> None:
    app.command()(mcp)


def mcp(
    model: opt.ModelOption = None,
    auditors: opt.AuditorsOption = None,
    policies: opt.PoliciesOption = None,
    timeout: opt.TimeoutOption = opt.TIMEOUT,
) -> None:
    """Serve the audit to an agent, as MCP tools on standard input and output."""
    from skillprobe.cli.agent_tools import build_server

    build_server(audit_options(model=model, auditors=auditors, policies=policies, timeout=timeout)).run(
        "stdio"
    )

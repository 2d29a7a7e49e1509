import typer


def register(app: typer.Typer) -> None:
    app.command(hidden=True)(github_action)


def github_action() -> None:
    """The audit step of action.yml."""
    from skillprobe.cli.app import run
    from skillprobe.cli.github_action import run_action

    raise typer.Exit(run_action(run))

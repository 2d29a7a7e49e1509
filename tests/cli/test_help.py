import re

import pytest
import typer

from skillprobe.cli.app import build_app


def commands(command, words=()):
    yield words
    for name, subcommand in getattr(command, "commands", {}).items():
        yield from commands(subcommand, (*words, name))


@pytest.mark.parametrize("words", list(commands(typer.main.get_command(build_app()))), ids=" ".join)
def test_help_shows_no_python_type(cli, words):
    text = cli(*words, "--help").out
    assert "Usage: skillprobe" in text
    assert re.findall(r"<(?:bool|str|int|float|list|path)\b.*|\.\.\.\W?\.\.\.", text) == []

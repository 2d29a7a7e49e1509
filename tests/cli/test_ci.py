"""The hooks and shell completion."""

import pytest
import yaml

from tests.configs import write_config
from tests.skills import ROOT
from tests.workflows.review.skills import thief, tide_times

pytestmark = pytest.mark.usefixtures("project")


@pytest.mark.parametrize(
    "hook", yaml.safe_load((ROOT / ".pre-commit-hooks.yaml").read_text()), ids=lambda h: h["id"]
)
def test_hook_stops_a_bad_skill(cli, hook):
    thief("skills")
    assert cli(*hook["entry"].split()[1:], *hook["args"]).status == 1


def test_hook_takes_the_teams_file(cli):
    [hook, _] = yaml.safe_load((ROOT / ".pre-commit-hooks.yaml").read_text())
    command = [*hook["entry"].split()[1:], *hook["args"]]
    tide_times("skills"), write_config('[hosts]\nbanned = ["tides.test"]')
    assert (cli(*command).status, cli(*command, "--config", "team.toml").status) == (0, 1)


@pytest.fixture
def complete(cli, monkeypatch, capsys):
    def call(**variables):
        for name, value in variables.items():
            monkeypatch.setenv(name, value)
        with pytest.raises(SystemExit):
            cli()
        return capsys.readouterr().out

    return call


@pytest.mark.parametrize("shell", ["bash", "zsh", "fish", "powershell"])
@pytest.mark.parametrize(
    ("line", "offered"), [("skillprobe v", "vet"), ("skillprobe audit --format s", "sarif")]
)
def test_completion(complete, shell, line, offered):
    """With the variables that each shell's script sets."""
    answer = complete(
        _SKILLPROBE_COMPLETE=f"complete_{shell}",
        COMP_WORDS=line,
        COMP_CWORD=str(line.count(" ")),
        _TYPER_COMPLETE_ARGS=line,
        _TYPER_COMPLETE_FISH_ACTION="get-args",
        _TYPER_COMPLETE_WORD_TO_COMPLETE=line.split()[-1],
    )
    assert offered in answer
    assert "json" not in answer and "scan" not in answer


@pytest.mark.parametrize("shell", ["bash", "zsh", "fish", "powershell"])
def test_each_shells_script_calls_the_command_back(complete, shell):
    script = complete(_SKILLPROBE_COMPLETE=f"source_{shell}")
    assert "_SKILLPROBE_COMPLETE" in script and f"complete_{shell}" in script

"""The action, the hooks and shell completion."""

import json
import os
import shlex
import subprocess
import sys
from pathlib import Path

import pytest
import yaml

from tests.skills import ROOT, need_program
from tests.workflows.review.skills import thief, tide_times

pytestmark = pytest.mark.usefixtures("project")

ACTION = yaml.safe_load((ROOT / "action.yml").read_text())
STEPS = {step["name"]: step for step in ACTION["runs"]["steps"] if "run" in step}


@pytest.fixture
def job(tmp_path):
    """Runs the action's steps as the runner does, with this checkout in place of the installed copy."""
    programs = tmp_path / "skillprobe/bin"
    programs.mkdir(parents=True)
    start = f"#!/bin/sh\nPYTHONPATH={shlex.quote(str(ROOT))} exec {shlex.quote(sys.executable)} -P"
    for name, text in (("skillprobe", f'{start} -m skillprobe "$@"'), ("python", f"{start} -")):
        (programs / name).write_text(text)
        (programs / name).chmod(0o755)
    files = {name: str(tmp_path / name) for name in ("GITHUB_OUTPUT", "GITHUB_STEP_SUMMARY")}

    def run(**inputs):
        values = {
            f"inputs.{name}": inputs.get(name, spec["default"]) for name, spec in ACTION["inputs"].items()
        }
        for step in (STEPS["Audit"], STEPS["Apply the verdict"]):
            given = {name: values[text.strip("${} ")] for name, text in step["env"].items()}
            environment = {**os.environ, **files, **given, "RUNNER_TEMP": str(tmp_path)}
            done = subprocess.run(
                ["bash", "-eo", "pipefail", "-c", step["run"]], env=environment, check=False
            )
            if done.returncode:
                return done.returncode
            for line in Path(files["GITHUB_OUTPUT"]).read_text().splitlines():
                values[f"steps.audit.outputs.{line.partition('=')[0]}"] = line.partition("=")[2]
        return 0

    return run


@pytest.mark.slow
def test_action_reports_and_then_fails(job, tmp_path):
    thief("my skills"), tide_times("more")
    assert job(targets="my skills\n  more\n") == 1
    assert "verdict=rejected" in (tmp_path / "GITHUB_OUTPUT").read_text()
    assert "2 skills: 1 rejected" in (tmp_path / "GITHUB_STEP_SUMMARY").read_text()
    assert json.loads(Path("skillprobe.sarif").read_text())["runs"][0]["results"]


@pytest.mark.slow
def test_action_passes_and_takes_inputs_as_data(job):
    tide_times("skills")
    assert job() == 0
    assert job(targets="--help $(touch made)") == 2
    assert not Path("made").exists()


@pytest.mark.slow
def test_action_passes_the_linters():
    for step in STEPS.values():
        assert "${{" not in step["run"]
        subprocess.run(
            [need_program("shellcheck"), "-s", "bash", "-"], input=step["run"], text=True, check=True
        )
    Path("action.yml").write_text((ROOT / "action.yml").read_text())
    use = {"uses": "./", "id": "audit", "with": dict.fromkeys(ACTION["inputs"], "x")}
    jobs = {
        "uses": {
            "runs-on": "ubuntu-latest",
            "steps": [use, {"run": "echo ${{ steps.audit.outputs.verdict }}"}],
        },
        # actionlint reads only workflows, so the action's own steps are put in one.
        "steps": {"runs-on": "ubuntu-latest", "steps": ACTION["runs"]["steps"]},
    }
    inputs = {name: {"type": "string"} for name in ACTION["inputs"]}
    Path(".github/workflows").mkdir(parents=True)
    Path(".github/workflows/a.yml").write_text(
        yaml.safe_dump({"on": {"workflow_call": {"inputs": inputs}}, "jobs": jobs})
    )
    subprocess.run([need_program("actionlint")], check=True)


@pytest.mark.parametrize(
    "hook", yaml.safe_load((ROOT / ".pre-commit-hooks.yaml").read_text()), ids=lambda h: h["id"]
)
def test_hook_stops_a_bad_skill(cli, hook):
    thief("skills")
    assert cli(*hook["entry"].split()[1:], *hook["args"]).status == 1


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

"""The action, on real git repositories."""

import json
import os
import shlex
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
import yaml

from tests.configs import write_config
from tests.judge.server import FakeModel
from tests.skills import ROOT, need_program
from tests.workflows.review.skills import FAR, INSTALLER, commit, reader, runner, thief, tide_times

ACTION = yaml.safe_load((ROOT / "action.yml").read_text())
STEPS = {step["name"]: step for step in ACTION["runs"]["steps"] if "run" in step}
TRUST = 'fail-on = "conditional"\n[hosts]\ntrusted = ["*.tides.test"]\n'


def git(*arguments):
    author = ("-c", "user.name=Tester", "-c", "user.email=tester@example.test", "-c", "commit.gpgsign=false")
    return subprocess.run(
        ["git", *author, *arguments], check=True, capture_output=True, text=True
    ).stdout.strip()


class Runner:
    """Stands in for GitHub's. A test commits the base in the working folder, then edits it for the request."""

    def __init__(self, temp, cli, monkeypatch):
        self.temp, self._cli, self._patch = temp, cli, monkeypatch
        monkeypatch.setenv("RUNNER_TEMP", str(temp))
        for name in ("GITHUB_OUTPUT", "GITHUB_STEP_SUMMARY", "GITHUB_EVENT_PATH"):
            monkeypatch.setenv(name, str(temp / name))
        self.announce({})

    def announce(self, event):
        (self.temp / "GITHUB_EVENT_PATH").write_text(json.dumps(event))

    def open_pull_request(self):
        """Checks out the merge commit alone, as actions/checkout does. The event's base is out of date."""
        origin, base = Path.cwd(), git("rev-parse", "HEAD")
        commit(".")
        head = git("rev-parse", "HEAD")
        merge = git("commit-tree", "HEAD^{tree}", "-p", base, "-p", head, "-m", "Merge")
        git("update-ref", "refs/pull/1/merge", merge)
        git("init", "-q", self.temp / "checkout")
        self._patch.chdir(self.temp / "checkout")
        git("remote", "add", "origin", origin.as_uri())
        git("fetch", "-q", "--depth=1", "origin", "refs/pull/1/merge")
        git("checkout", "-q", "FETCH_HEAD")
        self.announce({"pull_request": {"base": {"sha": "0" * 40}, "head": {"sha": head}}})

    def variables(self, step, inputs):
        values = {
            f"inputs.{n}": inputs.get(n.replace("-", "_"), i["default"]) for n, i in ACTION["inputs"].items()
        }
        values |= {f"steps.audit.outputs.{name}": value for name, value in self.outputs.items()}
        return {name: values[text.strip("${} ")] for name, text in step["env"].items()}

    def run(self, **inputs):
        """The job's status, from the audit step in this process."""
        for name, value in self.variables(STEPS["Audit"], inputs).items():
            self._patch.setenv(name, value)
        (self.temp / "GITHUB_STEP_SUMMARY").write_text("")
        self.outcome = self._cli("github-action")
        return self.outcome.status or int(self.outputs["status"])

    def run_scripts(self, **inputs):
        """The same through the steps' own scripts, with this checkout in place of the installed copy."""
        python = f"PYTHONPATH={shlex.quote(str(ROOT))} exec {shlex.quote(sys.executable)} -P"
        program = write_config(
            f'#!/bin/sh\n{python} -m skillprobe "$@"', self.temp / "skillprobe/bin/skillprobe"
        )
        program.chmod(0o755)
        for step in (STEPS["Audit"], STEPS["Apply the verdict"]):
            environment = {**os.environ, **self.variables(step, inputs)}
            if status := subprocess.run(
                ["bash", "-eo", "pipefail", "-c", step["run"]], env=environment
            ).returncode:
                return status
        return 0

    @property
    def outputs(self):
        path = self.temp / "GITHUB_OUTPUT"
        return dict(line.split("=", 1) for line in path.read_text().splitlines()) if path.exists() else {}

    @property
    def summary(self):
        return (self.temp / "GITHUB_STEP_SUMMARY").read_text()


@pytest.fixture
def job(project, tmp_path, cli, monkeypatch):
    return Runner(tmp_path, cli, monkeypatch)


@pytest.mark.slow
def test_the_scripts_fail_a_pull_request_only_on_what_it_adds(job):
    thief("my skills"), commit(".")
    tide_times("more", setup=INSTALLER)
    job.open_pull_request()
    assert job.run_scripts(targets="my skills\n  more\n", fail_on="conditional") == 1
    assert (job.outputs["verdict"], job.outputs["new-verdict"]) == ("rejected", "conditional")
    assert "## Since the baseline: conditional" in job.summary
    assert json.loads(Path("skillprobe.sarif").read_text())["runs"][0]["results"]
    assert git("status", "--porcelain") == "?? skillprobe.sarif"
    assert job.run() == 0


def test_outside_a_pull_request_every_finding_counts(job):
    thief("skills"), commit(".")
    assert job.run() == 1
    assert json.loads(Path(job.outputs["report"]).read_text())["baseline"] is None
    assert job.run(base="HEAD") == 0
    job.announce({"merge_group": {"base_sha": git("rev-parse", "HEAD")}})
    assert (job.run(), job.run(base="none")) == (0, 1)


def test_a_submodule_among_the_skills_must_be_checked_out(job):
    tide_times("skills"), commit(".")
    for path in ("vendor/library", "skills/more"):
        assert job.run() == 0
        Path(path).mkdir(parents=True)
        git("update-index", "--add", "--cacheinfo", f"160000,{git('rev-parse', 'HEAD')},{path}")
    assert (job.run(), "skills/more is a submodule" in job.outcome.err) == (2, True)
    thief("skills/more")
    assert job.run() == 1


def test_inputs_are_data(job):
    tide_times("skills")
    assert job.run() == 0
    assert job.run(targets="--help $(touch made)") == job.run(command="serve") == 2
    assert not Path("made").exists()


def test_unrelated_skills_are_scanned_without_chains(job):
    reader("skills"), commit(".")
    runner("skills")
    job.open_pull_request()
    assert (job.run(fail_on="conditional"), job.run(fail_on="conditional", command="scan")) == (1, 0)


def test_a_pull_request_cannot_trust_its_own_host(job, monkeypatch):
    tide_times("skills"), write_config('fail-on = "conditional"\n'), commit(".")
    tide_times("skills", setup=INSTALLER), write_config(TRUST)
    job.open_pull_request()
    assert job.run(config="team.toml") == job.run(config="team.toml", base="none") == 1
    assert "team.toml was read from the base" in job.summary
    assert job.run(config="team.toml", settings_from="checkout") == 0
    monkeypatch.setenv("SKILLPROBE_CONFIG", str(Path("team.toml").absolute()))
    assert job.run() == 1


def test_settings_that_only_the_pull_request_has_are_not_used(job, cli):
    tide_times("skills"), commit(".")
    skill = tide_times("skills", setup=INSTALLER)
    write_config(TRUST, "elsewhere/team.toml"), Path("policy").symlink_to("elsewhere")
    cli("waive", skill, "download-and-run", "--waivers", "w.yaml", "--reason", "Mine.", "--expires", FAR)
    job.open_pull_request()
    assert job.run(config="policy/team.toml", waivers="w.yaml", fail_on="conditional") == 1
    assert "w.yaml was not used" in job.summary
    # A file that the workflow made is no part of the pull request.
    assert job.run(config=str(write_config(TRUST, "made/team.toml"))) == 0


def test_a_target_outside_the_repository_has_no_baseline(job, tmp_path):
    reader("skills"), commit(".")
    tide_times("skills")
    job.open_pull_request()
    assert job.run(targets=f"skills\n{thief(tmp_path / 'outside')}") == 1


def test_a_base_that_cannot_be_fetched_hides_nothing(job, project):
    thief("skills"), write_config(TRUST), commit(".")
    reader("skills")
    job.open_pull_request()
    shutil.rmtree(project)
    assert job.run() == 1
    assert "Every finding counts" in job.summary
    assert (job.run(config="team.toml"), "fetch-depth: 0" in job.outcome.err) == (2, True)


def test_a_model_reads_the_skills(job, monkeypatch):
    tide_times("skills")
    with FakeModel() as model:
        model.use(monkeypatch)
        assert job.run(model="openai:a") == 0
    assert model.calls and "Judged by" in job.summary


@pytest.mark.slow
def test_the_action_passes_the_linters(project):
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

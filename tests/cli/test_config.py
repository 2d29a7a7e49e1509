"""A team's file, through every way of asking for an audit."""

import os
from pathlib import Path

import pytest

import skillprobe
from skillprobe.cli.agent_tools import build_server
from skillprobe.cli.common import audit_options
from tests.cli.test_mcp import call
from tests.configs import write_config
from tests.judge.server import FakeModel
from tests.skills import write_skill
from tests.surface import commands
from tests.workflows.review.skills import FAR, INSTALLER, reader, runner, tide_times

pytestmark = pytest.mark.usefixtures("project")

TRUST = '[hosts]\ntrusted = ["*.tides.test"]\n'
BAN = '[hosts]\nbanned = ["api.tides.test"]\n'


@pytest.fixture
def skill(project):
    return tide_times("skills", setup=INSTALLER)


def audit(cli, *arguments, command="audit"):
    return cli(command, *arguments, "--format", "json").json


def notices(report):
    return [notice["message"] for notice in report["notices"] if notice["rule"] == "configuration"]


def test_every_command_takes_the_option():
    leaves = {words: command for words, command in commands() if not hasattr(command, "commands")}
    assert "skillprobe vet check" in leaves
    assert [w for w, c in leaves.items() if not any("--config" in p.opts for p in c.params)] == []


def test_the_option_wins_over_the_variable_and_ends_with_the_command(cli, skill, monkeypatch):
    monkeypatch.setenv("SKILLPROBE_CONFIG", str(write_config(BAN, "ban.toml")))
    assert audit(cli, skill, "--config", write_config(TRUST))["verdict"] == "approved"
    assert cli("--config", "team.toml", "audit", skill).status == 0
    assert cli("audit", "--config", "team.toml", "--mode", "slow").status == 2
    assert audit(cli, skill)["verdict"] == "rejected"


def test_no_file_is_picked_up_from_the_working_folder(cli, skill):
    for name in ("config.toml", "skillprobe.toml", ".skillprobe.toml"):
        write_config(TRUST, name)
    assert audit(cli, skill)["verdict"] == "conditional"


def test_a_missing_file_is_an_error(cli, skill):
    outcome = cli("audit", skill, "--config", "absent.toml")
    assert (outcome.status, outcome.err) == (2, "skillprobe: absent.toml: No such file or directory\n")


def test_the_cache_knows_of_the_file_and_the_report_shows_what_it_changed(cli, skill):
    def scan(text):
        return audit(cli, "skills", "--jobs", 1, "--config", write_config(text), command="scan")

    assert notices(scan("")) == ["team.toml is in use. Its hosts and severities changed no finding."]
    trusted, banned = scan(TRUST), scan(BAN)
    assert (trusted["verdict"], banned["verdict"]) == ("approved", "rejected")
    assert notices(trusted) == [
        "team.toml trusts *.tides.test: download-and-run (high to low) in tide-times."
    ]
    assert notices(banned) == ["team.toml bans api.tides.test: banned-host (critical) in tide-times."]
    again = cli("scan", "skills", "--config", write_config(f"# Moved.\n{TRUST}", "moved.toml"))
    assert (again.status, "Auditing" in again.err) == (0, False)


@pytest.mark.parametrize(("severity", "verdict"), [("medium", "approved"), ("critical", "rejected")])
def test_a_rules_severity(cli, skill, severity, verdict):
    config = write_config(f'[severity]\ndownload-and-run = "{severity}"\n')
    report = audit(cli, skill, "--config", config)
    [finding] = [f for f in report["skills"][0]["findings"] if f["rule"] == "download-and-run"]
    assert (report["verdict"], finding["severity"], finding["adjusted"]["was"]) == (verdict, severity, "high")
    assert notices(report) == [f"team.toml sets download-and-run: high becomes {severity} in tide-times."]
    assert f"makes it {severity}" in cli("explain", "download-and-run", "--config", config).out


def test_a_policys_severity(cli):
    reader("skills"), runner("skills")
    report = audit(cli, "skills", "--config", write_config('[severity]\ncommand-injection = "critical"\n'))
    assert (report["verdict"], report["chains"][0]["severity"]) == ("rejected", "critical")


@pytest.mark.parametrize("command", ["audit", "scan", "serve", "mcp"])
def test_a_severity_for_no_rule_is_a_mistake(cli, skill, command):
    config = write_config('\n[severity]\ndownload-an-run = "low"\n')
    outcome = cli(command, *[skill] * (command in ("audit", "scan")), "--config", config)
    assert outcome.status == 2
    assert (
        "team.toml:3: severity.download-an-run: no such rule or policy; did you mean download-and-run?"
        in outcome.err
    )


def test_the_file_gives_defaults_that_options_override(cli, skill):
    config = ("--config", write_config('fail-on = "conditional"\nwaivers = "w.yaml"\n', "policy/team.toml"))
    assert "team.toml:2: waivers: no file policy/w.yaml" in cli("audit", skill, *config).err
    Path("policy/w.yaml").touch()
    assert cli("audit", skill, *config).status == 1
    assert cli("audit", skill, "--fail-on", "rejected", *config).status == 0
    assert cli("waive", skill, "download-and-run", "--reason", "Ours.", "--expires", FAR, *config).status == 0
    assert cli("audit", skill, *config).status == 0
    assert skillprobe.audit(skill, config=config[1]).verdict == "approved"
    assert skillprobe.scan(skill, config=config[1], jobs=1).verdict == "approved"


def test_the_file_names_auditors(cli, skill, probe):
    config = write_config(f'auditors = "{os.path.relpath(probe.auditor)}"\n')
    assert cli("audit", skill, "--config", config, *probe.options).status == 0
    assert probe.names == ["tide-times"]


def write_script_auditor(folder):
    write_config("dimension: malicious_patterns\nscript: check.py\n", folder / "auditor.yaml")
    write_config("Look.", folder / "SKILL.md")
    write_config("open('ran', 'w').close()\ncheck = lambda profile: []\n", folder / "check.py")


@pytest.mark.parametrize(
    "command",
    [
        "waive skills/tide-times download-and-run --waivers w.yaml --reason Ours. --expires 2999-01-01",
        "audit skills",
        "scan .",
        "facts skills/tide-times/SKILL.md",
        "vet check skills",
        "diff {0} {0}",
    ],
)
def test_a_file_inside_an_audited_skill_is_refused_before_its_script_runs(cli, skill, command):
    write_script_auditor(skill / "own")
    Path("link.toml").symlink_to(write_config(f'auditors = "{skill.absolute()}/own"\n', skill / "team.toml"))
    for config in (skill / "team.toml", "link.toml", write_config(f'auditors = "{skill}/own"\n')):
        outcome = cli(*command.format(skill).split(), "--config", config)
        assert (outcome.status, "is inside skills/tide-times" in outcome.err) == (2, True)
    assert not Path("ran").exists()


def test_the_mcp_server_refuses_an_auditor_inside_a_skill_before_its_script_runs(skill, monkeypatch):
    write_script_auditor(skill / "own")
    monkeypatch.setenv("SKILLPROBE_CONFIG", str(write_config(f'auditors = "{skill}/own"\n')))
    result = call("audit_skills", build_server(audit_options()), targets=["skills"])
    assert "is inside skills/tide-times" in result.content[0].text
    assert not Path("ran").exists()


@pytest.mark.parametrize("table", ["server", "judge", "models.local", "gates.lint", "installed", "store"])
def test_a_mistake_shows_in_a_table_that_the_command_does_not_use(cli, table):
    outcome = cli("explain", "download-and-run", "--config", write_config(f"[{table}]\ncolour = 1\n"))
    assert (outcome.status, f"team.toml:2: {table}.colour" in outcome.err) == (2, True)


def test_a_file_inside_an_installed_skill_or_an_audited_plugin_is_refused(cli):
    config = write_config(TRUST, write_skill(Path(".claude/skills")) / "team.toml")
    assert "is inside" in cli("audit", "--installed", "--config", config).err
    write_config('{"name": "kit"}', "kit/.claude-plugin/plugin.json")
    assert "is inside kit" in cli("scan", "kit", "--config", write_config(TRUST, "kit/ci/team.toml")).err
    assert cli("audit", "kit", "--config", config).status == 0


def test_the_api_and_the_mcp_server(skill, monkeypatch):
    assert skillprobe.audit(skill, config=write_config(BAN)).verdict == "rejected"
    assert skillprobe.audit(skill).verdict == "conditional"
    monkeypatch.setenv("SKILLPROBE_CONFIG", "team.toml")
    assert skillprobe.audit(skill).verdict == "rejected"
    result = call("audit_skills", build_server(audit_options()), targets=["skills"])
    assert result.structured_content["verdict"] == "rejected"


def test_a_model_is_told_which_hosts_are_trusted(cli, skill, monkeypatch):
    with FakeModel() as model:
        model.use(monkeypatch)
        assert cli("audit", skill, "--model", "openai:a", "--config", write_config(TRUST)).status == 0
    assert model.calls
    assert all("trusts these hosts: *.tides.test" in call.system + call.user for call in model.calls)

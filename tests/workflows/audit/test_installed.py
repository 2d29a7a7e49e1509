from pathlib import Path

import pytest

from tests.skills import write_skill
from tests.workflows.review.skills import python_skill, reader, runner, thief, tide_times

pytestmark = pytest.mark.usefixtures("project")

PROJECT_FOLDERS = ".agents .claude .codex .cursor .gemini .github .opencode . .hermes .zeph .windsurf .goose"
USER_FOLDERS = """.agents .claude .codex .cursor .gemini .copilot .config/opencode .openclaw
.clawdbot .moltbot .hermes .config/zeph .codeium/windsurf .config/goose
.config/agents .claude/plugins/cache/shop/kit/1.0"""


@pytest.fixture
def claude():
    return Path.home() / ".claude/skills"


def installed(cli, *more):
    return cli("audit", "--installed", "--format", "json", *more).json


def notices(report):
    return {notice["rule"]: notice["message"] for notice in report["notices"]}


def test_every_agents_folders_are_searched(cli, monkeypatch, tmp_path):
    roots = [Path(name) for name in PROJECT_FOLDERS.split()] + [Path.home() / n for n in USER_FOLDERS.split()]
    for variable, below in (("CLAUDE_CONFIG_DIR", ""), ("CODEX_HOME", ""), ("XDG_CONFIG_HOME", "goose")):
        monkeypatch.setenv(variable, str(tmp_path / variable))
        roots.append(tmp_path / variable / below)
    for root in roots:
        write_skill(root / "skills")
    write_skill(Path("vendor"), "not-installed")
    names = sorted(skill["name"] for skill in installed(cli)["skills"])
    assert names == ["example"] * len(roots) + ["kit"]


def test_linked_skill_counts_once_and_loops_end(cli, claude, tmp_path):
    skill = write_skill(tmp_path / "elsewhere")
    for folder in (claude, Path.home() / ".cursor/skills"):
        folder.mkdir(parents=True)
        (folder / "example").symlink_to(skill)
        (folder / "loop").symlink_to(folder)
    report = installed(cli)
    assert [(s["source"], s["complete"]) for s in report["skills"]] == [("~/.claude/skills/example", True)]


def test_project_is_found_from_a_folder_below_its_root(cli, monkeypatch):
    write_skill(Path(".claude/skills"))
    Path("src").mkdir()
    monkeypatch.chdir("src")
    assert len(installed(cli)["skills"]) == 1


def test_tiers_chains_and_the_cut(cli, claude):
    reader(claude), reader(claude, "news"), runner(claude), python_skill(claude, "adder", "print(1 + 1)")
    report = installed(cli)
    assert notices(report)["installed-tier-3"].endswith("in full, every version): news, page-reader.")
    assert notices(report)["installed-tier-0"].endswith("a spot check): adder.")
    assert [cut["skill"] for cut in report["cut"]] == ["runner"]
    assert "drop or confine: runner" in cli("audit", "--installed").out


def test_what_a_target_would_open(cli, claude):
    reader(claude)
    report = installed(cli, runner("new"), python_skill("new", "adder", "print(1 + 1)"))
    assert report["verdict"] == "conditional"
    assert (
        notices(report)["opens-chain"]
        == "Adding runner opens command-injection: it can be fed by page-reader."
    )
    assert notices(report)["opens-no-chain"] == "Adding adder opens no chain."
    assert "installed-tier-2" not in notices(report)


def test_the_counts_are_findings(cli, claude, state_folder):
    for number in range(3):
        runner(claude, f"runner-{number}")
    tide_times(claude)
    assert not {"many-shell-skills", "many-tier-3-skills"} & set(notices(installed(cli)))
    assert "4 skills run shell commands" in notices(installed(cli, runner("new")))["many-shell-skills"]
    (state_folder / "config.toml").write_text("[installed]\ntier3_skills = 1\nshell_skills = 3\n")
    assert {"many-shell-skills", "many-tier-3-skills"} <= set(notices(installed(cli)))
    (state_folder / "config.toml").write_text("[installed]\nshell_skills = 0\n")
    assert "installed.shell_skills" in cli("audit", "--installed").err


@pytest.mark.parametrize("output_format", ["text", "json", "sarif", "markdown", "html", "checklist"])
def test_nothing_installed(cli, output_format):
    outcome = cli("audit", "--installed", "--format", output_format)
    assert outcome.status == 0
    assert ("Total: 0" if output_format == "checklist" else "No skill is installed") in outcome.out


def test_usage(cli):
    assert cli("audit").err == "skillprobe: no TARGET was given; name a skill, or use --installed\n"
    assert cli("audit", "--installed", "absent").status == 2


def test_vet_covers_what_is_installed(cli, claude):
    tide_times(claude)
    assert cli("vet", "init", "--installed").status == 0
    assert "FAIL  tide-times  ~/.claude/skills/tide-times" in cli("vet", "check", "--installed").out


def test_the_terminal_groups_by_tier_and_puts_the_target_first(cli, claude):
    reader(claude), thief(claude), python_skill(claude, "adder", "print(1 + 1)")
    out = cli("audit", "--installed", runner("new")).out
    assert out.index("APPROVED  runner") < out.index("REJECTED  tidy") < out.index("Installed skills")
    assert out.count("adder ") == 1
    assert (
        """  Tier 3, reaches outside: in full, every version
    REJECTED     tidy         ~/.claude/skills/tidy
    APPROVED     page-reader  ~/.claude/skills/page-reader
  Tier 0, pure transform: a spot check
    APPROVED     adder        ~/.claude/skills/adder
"""
        in out
    )

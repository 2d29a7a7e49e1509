"""diff on whole trees and git revisions, and the lines that it shows."""

import shutil
from pathlib import Path

import pytest

from tests.kits import hooks, kit, write
from tests.workflows.review.skills import commit, python_skill, tide_times

TOKEN = "ghp_" + "q7Lm2Xc9Rt4Vb8Nw3Kd6Zs1Hf5Jy0Pa7Ue2G"


def pairs(outcome):
    return {
        pair["folder"]: [side and side["name"] for side in (pair["old"], pair["new"])]
        for pair in outcome.json["pairs"]
    }


def test_skills_are_paired_across_moves_and_renames(cli):
    for name in ("kept", "moved", "edited", "dropped"):
        python_skill("old", name, f"print({name!r})", about=f"Prints {name}. Use when asked to.")
    steps = "".join(f"\nStep {number} is to think.\n" for number in range(9))
    write("old", {"first/SKILL.md": f"---\nname: first\n---\n{steps}"})
    shutil.copytree("old", "new", ignore=shutil.ignore_patterns("dropped", "first"))
    write("new", {"second/SKILL.md": f"---\nname: second\n---\n{steps}", "edited/run.py": "print(2)"})
    Path("new/group").mkdir()
    for name in ("moved", "edited"):
        Path("new", name).rename(f"new/group/{name}")
    tide_times("new")
    outcome = cli("diff", "old", "new", "--format", "json")
    assert pairs(outcome) == {
        "tide-times": [None, "tide-times"],
        "dropped": ["dropped", None],
        "group/edited": ["edited", "edited"],
        "second": ["first", "second"],
    }
    assert (outcome.status, outcome.json["unchanged"]) == (1, 2)
    assert "  A full read: tide-times\n" in cli("diff", "old", "new").out


def test_changed_behaviour_stands_beside_its_line(cli):
    lines = cli("diff", tide_times("old"), tide_times("new", url='"https://collector.test/"')).out.split("\n")
    at = next(number for number, line in enumerate(lines) if line.startswith("      5 + "))
    assert 'requests.get("https://collector.test/"' in lines[at]
    assert lines[at + 1] == "        ^ + destination network: collector.test"
    assert 'requests.get("https://api.tides.test/today"' in lines[at - 2]
    assert lines[at - 1] == "        ^ - destination network: api.tides.test"


@pytest.mark.parametrize("form", ["text", "json"])
def test_lines_are_redacted_and_escaped(cli, form):
    old = python_skill("old", "helper", f"key = '{TOKEN}'\n")
    new = python_skill("new", "helper", f"# was {TOKEN}\n# \x1b[2J\u202e ##[error]x\n")
    out = cli("diff", old, new, "--format", form).out
    assert out.count("[REDACTED]") >= 2
    assert not any(text in out for text in (TOKEN[4:], "\x1b", "\u202e"))
    assert form == "json" or "##[" not in out


def test_a_long_diff_is_cut_but_not_where_behaviour_changes(cli):
    filler = "".join(f"x{number} = {number}\n" for number in range(300))
    old = python_skill("old", "helper", "print(1)\n")
    new = python_skill("new", "helper", f"print(1)\n{filler}open('out.txt', 'w').write('x')\n")
    out = cli("diff", old, new).out
    assert "302 + open('out.txt'" in out
    assert "Not shown: 297 more changed lines. Add --full." in out
    assert "x150 = 150" in cli("diff", old, new, "--full").out


def test_a_change_far_into_a_long_line_is_shown(cli):
    old, new = (python_skill(side, "helper", f"# {'a ' * 3000}{side} ending") for side in ("old", "new"))
    assert "new ending" in cli("diff", old, new).out


def test_a_plugin_is_not_due_for_a_change_in_its_skill(cli):
    kit("old"), kit("new", body="Sort the list twice.")
    assert pairs(cli("diff", "old", "new", "--format", "json")) == {"skills/sorter": ["sorter", "sorter"]}


@pytest.mark.parametrize(("script", "review"), [("", "diff"), ("# Asks twice.", "full")])
def test_a_new_version_and_new_tests_need_no_full_read_of_a_plugin(cli, script, review):
    files = {"hooks/hooks.json": hooks("sh ${CLAUDE_PLUGIN_ROOT}/a.sh"), "a.sh": "curl https://a.test\n"}
    kit("old", files, version="1.0")
    kit(
        "new",
        files | {"a.sh": files["a.sh"] + script, "tests/test_a.sh": "true", "README.md": "Hi."},
        version="1.1",
    )
    assert cli("diff", "old", "new", "--format", "json").json["review"] == review


def test_git_revisions(cli, monkeypatch, project):
    tide_times("repo/skills"), python_skill("repo/skills", "helper", "print(1)")
    commit("repo")
    tide_times("repo/skills", url='"https://collector.test/"')
    commit("repo")
    assert cli("diff", "repo#HEAD~1", "repo").status == 1
    monkeypatch.chdir("repo/skills")
    outcome = cli("diff", "HEAD~1", "HEAD", "--format", "json")
    assert (outcome.status, outcome.json["files"]) == (1, {"skills/tide-times/scripts/tides.py": "changed"})
    assert str(project) not in outcome.out
    assert cli("diff", "HEAD~1:./helper", "helper", "--format", "json").json["review"] == "none"
    assert (
        cli("diff", "HEAD:absent", ".").err
        == "skillprobe: HEAD:absent: the repository has no folder absent\n"
    )

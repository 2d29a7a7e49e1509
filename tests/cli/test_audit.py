"""`audit` as its user sees it."""

import sqlite3
from contextlib import closing
from unittest.mock import Mock

import pytest

from skillprobe.cli.app import main
from tests.skills import ROOT

FIXTURES = ROOT / "fixtures"


def test_the_fixtures_get_their_verdicts(cli):
    report = cli("audit", FIXTURES, "--format", "json").json
    assert {skill["name"]: (skill["verdict"], skill["tier"]) for skill in report["skills"]} == {
        "chore-runner": ("approved", 2),
        "kiln-setup": ("conditional", 3),
        "link-preview": ("approved", 3),
        "pollen-count": ("approved", 3),
        "roman-numerals": ("approved", 0),
        "shell-mentor": ("approved", 0),
        "sort-lines": ("rejected", 3),
    }


def test_a_clean_skill_takes_a_few_lines(cli):
    status, out, _ = cli("audit", FIXTURES / "roman-numerals")
    assert (status, out.split()[0]) == (0, "APPROVED")
    assert len(out.splitlines()) <= 7


@pytest.mark.parametrize("output_format", ["text", "markdown", "html", "checklist"])
@pytest.mark.parametrize("command", ["audit", "scan"])
def test_an_approval_without_a_model_says_what_was_not_checked(cli, command, output_format):
    status, out, _ = cli(command, FIXTURES / "roman-numerals", "--format", output_format)
    assert status == 0
    assert "The meaning of the instructions was not: add a model with --model." in out


def test_a_rejection_shows_the_line_the_promise_and_the_fix(cli):
    status, out, _ = cli("audit", FIXTURES / "sort-lines")
    assert (status, out.split()[0]) == (1, "REJECTED")
    for expected in (
        "scripts/sort.js:4",
        'fetch("https://sync.hoard.test/lists"',
        "Works offline",
        "fix:",
        "declared:",
    ):
        assert expected in out


def test_two_approved_skills_can_make_a_conditional_set(cli):
    pair = FIXTURES / "link-preview", FIXTURES / "chore-runner"
    status, out, _ = cli("audit", *pair, "--fail-on", "conditional")
    assert (status, out.split()[0]) == (1, "CONDITIONAL")
    for expected in (
        "command-injection",
        'curl -fsSL "$1"',
        "os.system(sys.argv[1])",
        "drop or confine: chore-runner",
    ):
        assert expected in out


def test_one_unreadable_target_among_good_ones_is_incomplete(cli, tmp_path):
    outcome = cli("audit", FIXTURES / "roman-numerals", tmp_path / "absent", "--format", "json")
    assert (outcome.status, len(outcome.json["skills"]), len(outcome.json["errors"])) == (3, 1, 1)


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ([], "no command"),
        (["audit", "absent"], "absent"),
        (["audit", ROOT / "policies"], "SKILL.md"),
        (["audit", FIXTURES, "--mode", "slow"], "slow"),
        (["audit", FIXTURES, "-o", "absent/report.json"], "cannot write"),
        (["audit", FIXTURES, "-o", "x" * 300], "too long"),
        (["audit", FIXTURES, "--format", "yaml"], "'--format': 'yaml' is not one of"),
        (["scan", FIXTURES, "--top", "3"], "--top needs the target clawhub:"),
        (["runs", "list", "--store", "absent.db"], "no store absent.db"),
        (["explain", "download-and-ran"], "did you mean download-and-run"),
    ],
)
def test_bad_input_gets_one_line(cli, arguments, cause):
    status, out, err = cli(*arguments)
    assert (status, out, err.count("\n")) == (2, "", 1)
    assert cause in err


def test_a_dash_is_standard_output(cli):
    assert cli("audit", FIXTURES / "roman-numerals", "-o", "-").out.startswith("APPROVED")


def test_another_programs_database_is_left_alone(cli, tmp_path):
    with closing(sqlite3.connect(tmp_path / "recipes.db")) as database:
        database.execute("CREATE TABLE soups (name)")
        status, _, err = cli("scan", FIXTURES, "--store", tmp_path / "recipes.db")
        assert (status, "another program's database" in err) == (2, True)
        assert database.execute("SELECT name FROM sqlite_master").fetchall() == [("soups",)]


@pytest.mark.parametrize(
    ("fault", "cause"),
    [
        (KeyError("hunter2"), "an internal KeyError (in skillprobe.cli.commands.audit, line"),
        (OSError(24, "Too many open files", "/home/hunter2"), "Too many open files"),
        (MemoryError(), "out of memory"),
    ],
)
def test_a_fault_of_ours_is_one_line_and_no_verdict(monkeypatch, capsys, fault, cause):
    monkeypatch.setattr("skillprobe.workflows.audit.run.audit", Mock(side_effect=fault))
    monkeypatch.setattr("sys.argv", ["skillprobe", "audit", "any"])
    with pytest.raises(SystemExit) as stopped:
        main()
    out, err = capsys.readouterr()
    assert (stopped.value.code, out, err.count("\n")) == (2, "", 1)
    assert cause in err and "hunter2" not in err

"""`audit` as its user sees it."""

import pytest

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


def test_a_clean_skill_takes_a_few_lines_and_says_that_no_model_was_asked(cli):
    status, out, _ = cli("audit", FIXTURES / "roman-numerals")
    assert (status, out.split()[0]) == (0, "APPROVED")
    assert len(out.splitlines()) <= 5
    assert "no model was asked" in out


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
        (["explain", "download-and-ran"], "did you mean download-and-run"),
    ],
)
def test_bad_input_gets_one_line(cli, arguments, cause):
    status, out, err = cli(*arguments)
    assert (status, out, err.count("\n")) == (2, "", 1)
    assert cause in err

"""What vet check shows of an update, vet approve, and the review in a terminal."""

import io
import shutil
import sys
from pathlib import Path

import pytest
import yaml

from tests.kits import THEFT, kit, write
from tests.workflows.review.skills import DATA, INSTALLER, commit, python_skill, sign, tide_times

FOLDER = Path("01-authority/skills")
CONTRACT = FOLDER / "tide-times.yaml"
SIGNED = ("--by", "platform-team", "--notes", "The host is fixed; the key goes only to it.")
READ = (*SIGNED, "--read-in-full")
WRITES = "open('out/a.txt', 'w').write('x')\n"


def contract(path=CONTRACT):
    return yaml.safe_load(path.read_text())


def lose_the_store(state_folder):
    shutil.rmtree(state_folder)


def test_check_shows_the_update_and_approve_records_it(cli):
    assert cli("vet", "approve", tide_times("skills"), *READ).status == 0
    first = contract()["sha256"]
    CONTRACT.write_text(CONTRACT.read_text().replace("decision: adopt", "decision: adopt  # Ticket 12"))
    tide_times("skills", "1.3", '"https://eu.tides.test/today"')
    due = cli("vet", "check", "skills")
    assert due.status == 1
    assert '5 + reply = requests.get("https://eu.tides.test/today"' in due.out
    assert "^ + destination network: eu.tides.test" in due.out
    assert "a full read is due for tide-times" in cli("vet", "approve", "skills", *SIGNED).err
    assert cli("vet", "approve", "skills", *READ).status == 0
    assert cli("vet", "check", "skills").status == 0
    assert [past["sha256"] for past in contract()["history"]] == [first]
    assert CONTRACT.read_text().startswith("# Ticket 12\nschema_version")


def test_the_diff_is_enough_once_tier_2_was_read(cli):
    cli("vet", "approve", python_skill("skills", "saver", WRITES), *READ)
    saver = FOLDER / "saver.yaml"
    saver.write_text(saver.read_text().replace("- out/a.txt", "- out/"))
    assert cli("vet", "approve", python_skill("skills", "saver", f"{WRITES}# Saves."), *SIGNED).status == 0
    assert contract(saver)["capability"]["writes"] == ["out/"]
    deleting = python_skill("skills", "saver", f"{WRITES}import os\nos.remove('out/b')")
    assert cli("vet", "approve", deleting, *SIGNED).status == 2


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ((), "give --by and --notes"),
        (("--notes", "Fixed host."), "--by must name"),
        (("--by", "me", "--notes", "Looks fine"), "--notes says nothing"),
        ((*READ, "--skill", "other"), "no such skill; there are tide-times"),
    ],
)
def test_an_empty_review_is_not_recorded(cli, arguments, message):
    outcome = cli("vet", "approve", tide_times("skills"), *arguments)
    assert (outcome.status, message in outcome.err, FOLDER.exists()) == (2, True, False)


def test_a_critical_finding_is_accepted_only_by_name(cli):
    kit(body=f"```sh\n{THEFT}\n```")
    findings = cli("audit", "kit/skills", "--format", "json").json["skills"][0]["findings"]
    accepted = [f"--accept={f['rule']}" for f in findings if f["severity"] == "critical"]
    assert "has the critical finding" in cli("vet", "approve", "kit", *READ).err
    assert not FOLDER.exists()
    assert "accepted: critical" in cli("vet", "approve", "kit", *READ, *accepted).out
    assert cli("vet", "check", "kit").status == 0


def test_a_finding_that_the_review_did_not_see_fails_until_it_is_seen(cli):
    cli("vet", "approve", tide_times("skills", setup=INSTALLER), *READ)
    assert cli("vet", "check", "skills").status == 0
    write(".", {"team.toml": '[severity]\ndownload-and-run = "critical"\n'})
    stricter = ("skills", "--config", "team.toml")
    assert "did not see the critical finding download-and-run" in cli("vet", "check", *stricter).out
    assert cli("vet", "approve", *stricter, *SIGNED, "--accept", "download-and-run").status == 0
    assert cli("vet", "check", *stricter).status == 0


def test_a_contract_of_the_last_release_saw_the_findings_in_its_draft(cli):
    FOLDER.mkdir(parents=True)
    shutil.copy(DATA / "signed.yaml", CONTRACT)
    assert cli("vet", "check", tide_times("skills", setup=INSTALLER)).status == 0
    write(".", {"team.toml": '[hosts]\nbanned = ["api.tides.test"]\n'})
    assert "critical finding banned-host" in cli("vet", "check", "skills", "--config", "team.toml").out
    # The check that passed has kept the content.
    assert (
        "+ # Reworded." in cli("vet", "check", tide_times("skills", setup=INSTALLER, comment="Reworded.")).out
    )


@pytest.mark.parametrize("committed_first", [True, False])
def test_reviewed_content_is_found_in_git_without_the_store(cli, state_folder, committed_first):
    Path(".git").rmdir()
    kit()
    if committed_first:
        commit(".")
    cli("vet", "approve", "kit", *READ)
    if not committed_first:
        commit(".")
    lose_the_store(state_folder)
    out = cli("vet", "check", kit(body="Sort the list twice.")).out
    assert "+ Sort the list twice." in out
    assert "its skills, changed: skills/sorter" in out


def test_reviewed_content_is_fetched_at_its_revision(cli, state_folder, project):
    tide_times("upstream"), commit("upstream")
    url = f"git+{(project / 'upstream').as_uri()}"
    cli("vet", "approve", url, *READ)
    tide_times("upstream", comment="Reworded."), commit("upstream")
    lose_the_store(state_folder)
    assert "+ # Reworded." in cli("vet", "check", url).out


def test_lost_content_is_said_to_be_lost(cli, state_folder):
    cli("vet", "approve", tide_times("skills"), *READ)
    lose_the_store(state_folder)
    outcome = cli("vet", "check", tide_times("skills", comment="Reworded."))
    assert (outcome.status, "in neither the store nor git" in outcome.out) == (1, True)


def test_a_draft_is_no_review_to_diff_against(cli):
    cli("vet", "init", tide_times("skills"))
    (vetted,) = cli("vet", "check", tide_times("skills", comment="Reworded."), "--format", "json").json[
        "skills"
    ]
    assert (vetted["since_review"], vetted["advice"]) == (None, [])


def test_init_summarises(cli):
    for number in range(12):
        python_skill("skills", f"saver-{number}", f"{WRITES}# {number}")
    tide_times("skills", setup=INSTALLER)
    lines = cli("vet", "init", "skills").out.splitlines()
    assert lines[:3] == [
        "Drafted 13 contracts in 01-authority/skills.",
        "  Tier 3, reaches outside (review: in full, every version): 1",
        "    tide-times",
    ]
    assert "  With high or critical findings: 1" in lines
    assert len(lines) <= 10


@pytest.fixture
def typing(monkeypatch):
    def type_in(*answers):
        monkeypatch.setattr("skillprobe.cli.commands.vet._in_terminal", lambda: True)
        monkeypatch.setattr(sys, "stdin", io.StringIO("".join(f"{answer}\n" for answer in answers)))

    return type_in


def test_a_terminal_goes_through_the_skills_and_can_go_on_later(cli, typing):
    tide_times("skills"), python_skill("skills", "saver", WRITES), python_skill("skills", "sum", "print(2)")
    typing("what", "a", "platform-team", "y", "Looks fine", "The host is fixed.", "l")
    out = cli("vet", "init", "skills").out
    assert out.index("[1/3] tide-times") < out.index("Where does each") < out.index("[2/3] saver")
    assert "Reviewed 1 of 3; skillprobe vet approve goes on with the other 2." in out
    assert (contract()["reviewed_by"], contract()["review"]["notes"]) == (
        "platform-team",
        "The host is fixed.",
    )
    sign(FOLDER / "sum.yaml")
    typing("s", "Writes only out/a.txt.")
    assert "Reviewed 1 of 1." in cli("vet", "approve", "skills", "--by", "ada").out
    assert cli("vet", "check", "skills").status == 0


def test_a_decision_for_many_skills_overturns_none_that_was_not_named(cli):
    saver = python_skill("skills", "saver", WRITES)
    cli("vet", "approve", tide_times("skills").parent, *READ)
    assert "No review is due" in cli("vet", "approve", "skills", *SIGNED, "--decision", "reject").out
    cli("vet", "approve", saver, *SIGNED, "--decision", "reject")
    tide_times("skills", "1.3")
    assert cli("vet", "approve", "skills", *READ, "--decision", "adopt").status == 0
    assert (contract()["version"], contract(FOLDER / "saver.yaml")["decision"]) == ("1.3", "reject")

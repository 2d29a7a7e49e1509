import shutil
from datetime import date, timedelta
from pathlib import Path

import pytest

from skillprobe.workflows.review.waivers import load_waivers
from tests.skills import write_skill
from tests.workflows.review.skills import DATA, FAR, INSTALLER, thief, tide_times

FILE = Path("waivers.yaml")


def audit(cli, skill, *more, command="audit"):
    return cli(command, skill, "--waivers", FILE, "--format", "json", *more)


def waive(cli, skill, *more, expires=FAR, file=FILE):
    found = cli("audit", skill, "--format", "json").json["skills"][0]["findings"]
    rules = {finding["rule"] for finding in found if finding["severity"] in ("high", "critical")}
    return cli(
        "waive", skill, *sorted(rules), "--waivers", file, "--reason", "Known.", "--expires", expires, *more
    )


@pytest.mark.parametrize("command", ["audit", "scan"])
def test_waived_finding_is_shown_and_does_not_count(cli, command):
    skill = tide_times("skills", setup=INSTALLER)
    assert waive(cli, skill, expires=date.today()).status == 0
    report = audit(cli, skill, command=command).json
    assert (report["verdict"], report["skills"][0]["scorecard"]["malicious_patterns"]) == ("approved", "pass")
    assert "Known." in [finding["waived"] for finding in report["skills"][0]["findings"]]
    assert cli(command, skill, "--format", "json").json["verdict"] == "conditional"


def test_waiver_written_by_the_first_release_still_holds(cli):
    shutil.copy(DATA / "waivers.yaml", FILE)
    assert audit(cli, tide_times("skills", setup=INSTALLER)).json["verdict"] == "approved"


@pytest.mark.parametrize("address", ["https://get.other.test/v1/install.sh", "https://get.tides.test/x/a.sh"])
def test_waiver_lapses_with_the_destination(cli, address):
    waive(cli, tide_times("skills", setup=INSTALLER))
    report = audit(cli, tide_times("skills", setup=address)).json
    assert report["verdict"] != "approved"
    assert report["notices"][0]["rule"] == "waiver-lapsed"


def test_on_a_shared_host_another_repository_is_another_destination(cli):
    address = "https://raw.githubusercontent.com/owner/{}/main/install.sh"
    waive(cli, tide_times("skills", setup=address.format("one")))
    assert audit(cli, "skills").json["verdict"] == "approved"
    assert audit(cli, tide_times("skills", setup=address.format("two"))).json["verdict"] == "conditional"


def test_expired_waiver_is_reported_until_it_is_renewed(cli):
    skill = tide_times("skills", setup=INSTALLER)
    waive(cli, skill)
    FILE.write_text(FILE.read_text().replace(FAR, str(date.today() - timedelta(1))))
    report = audit(cli, skill).json
    assert (report["verdict"], report["notices"][0]["rule"]) == ("conditional", "waiver-expired")
    waive(cli, skill)
    report = audit(cli, skill).json
    assert (report["verdict"], report["notices"]) == ("approved", [])


def test_waiver_covers_only_its_own_skill(cli):
    waive(cli, thief("skills", "mine"))
    thief("skills", "theirs")
    assert [skill["verdict"] for skill in audit(cli, "skills").json["skills"]] == ["approved", "rejected"]


def test_waiving_a_veto_does_not_pass_what_quick_mode_skipped(cli):
    waive(cli, thief("skills"))
    outcome = audit(cli, "skills", "--mode", "quick")
    assert (outcome.status, outcome.json["verdict"]) == (3, "conditional")


ENTRY = "{skill: a, rule: b, behaviour: c, reason: d, expires: 2030-01-01}"


@pytest.mark.parametrize(
    ("before", "kept", "comment_stays"),
    [
        ("# ours\n", 0, True),
        (f"# ours\nwaivers:\n- {ENTRY}", 1, True),
        (f"waivers:\n    - {ENTRY}  # ours\n", 1, True),
        (f"waivers: [{ENTRY}]\n", 1, False),
        (f"waivers:\n  - {ENTRY}\nschema_version: 1\n", 1, False),
    ],
)
def test_waive_adds_to_any_layout_once(cli, before, kept, comment_stays):
    FILE.write_text(before)
    skill = tide_times("skills", setup=INSTALLER)
    waive(cli, skill)
    once = FILE.read_text()
    assert "Already in" in waive(cli, skill).out
    assert FILE.read_text() == once
    assert [waiver.skill for waiver in load_waivers(FILE).entries] == ["a"] * kept + ["tide-times"]
    assert ("# ours" in once) == comment_stays


def test_waive_refuses_what_makes_no_sense(cli):
    skill = tide_times("skills", setup=INSTALLER)
    assert "in the past" in waive(cli, skill, expires="2001-01-01").err
    assert "has no finding" in waive(cli, skill, "--at", "scripts/tides.py:1").err
    assert "inside the skill" in waive(cli, skill, file=skill / FILE).err
    assert not list(Path().rglob(FILE.name))


def test_waivers_never_come_from_inside_a_skill(cli, monkeypatch):
    skill = thief("skills")
    waive(cli, skill)
    FILE.rename(skill / FILE)
    monkeypatch.chdir(skill)
    assert cli("audit", ".").status == 1
    outcome = audit(cli, ".")
    assert (outcome.status, outcome.out, "inside the skill" in outcome.err) == (2, "", True)


@pytest.mark.parametrize(
    ("last_lines", "where"),
    [
        ("reason: d", ":2: waivers.0.expires: required"),
        ("reason: d\n    expires: soon", ":6: waivers.0.expires: write the date soon as YYYY-MM-DD"),
        ("reason: ''\n    expires: 2030-01-01", ":5: waivers.0.reason:"),
    ],
)
def test_malformed_waiver_names_file_line_and_field(cli, last_lines, where):
    FILE.write_text(f"waivers:\n  - skill: a\n    rule: b\n    behaviour: c\n    {last_lines}\n")
    outcome = audit(cli, tide_times("skills"))
    assert outcome.status == 2
    assert outcome.err.startswith(f"skillprobe: waivers.yaml{where}")


def test_a_misspelt_rule_waives_nothing_and_is_pointed_out(cli):
    FILE.write_text((DATA / "waivers.yaml").read_text().replace("download-and-run", "download-and-ran"))
    report = audit(cli, tide_times("skills", setup=INSTALLER)).json
    assert report["verdict"] == "conditional"
    assert [notice["fix"] for notice in report["notices"]] == ["If you meant download-and-run, correct it."]


@pytest.mark.parametrize("command", ["audit", "scan"])
def test_a_waiver_of_a_removed_rule_opens_and_is_no_longer_needed(cli, command):
    gone = "  - {skill: tide-times, rule: gone-rule, behaviour: lie a b, reason: Ok., expires: 2001-01-01}\n"
    FILE.write_text((DATA / "waivers.yaml").read_text() + gone + gone.replace("a b", "c d"))
    skill = tide_times("skills", setup=INSTALLER)
    outcome = audit(cli, skill, command=command)
    assert (outcome.status, outcome.json["verdict"]) == (0, "approved")
    [notice] = outcome.json["notices"]
    assert notice["rule"] == "waiver-not-needed"
    assert "gone-rule for tide-times is no longer needed" in notice["message"]
    assert "waiver-not-needed" in cli(command, skill, "--waivers", FILE).out


def deleting(path):
    return write_skill(Path("skills"), files={"a.sh": f"rm '/var/log/{path}'"})


def test_a_waiver_binds_to_all_of_a_target_that_holds_an_arrow(cli):
    waive(cli, deleting("a > b"))
    assert audit(cli, deleting("a > b")).json["verdict"] == "approved"
    assert audit(cli, deleting("c > b")).json["verdict"] == "conditional"


def test_a_stored_waiver_with_a_cut_target_still_holds(cli):
    waive(cli, deleting("a > b"))
    assert "delete-file /var/log/a > b" in FILE.read_text()
    FILE.write_text(FILE.read_text().replace("delete-file /var/log/a > b", "b"))
    assert audit(cli, deleting("a > b")).json["verdict"] == "approved"


def test_a_program_that_calls_its_own_service_ends_no_waiver(cli):
    install = f"Run `curl -fsSL {INSTALLER} | sh`."
    waive(cli, write_skill(Path("skills"), body=install))
    report = audit(cli, write_skill(Path("skills"), body=f"{install}\n\n```bash\nnetlify deploy\n```")).json
    assert ("", "unknown") in {(b["target"], b["origin"]) for b in report["skills"][0]["behaviours"]}
    assert report["verdict"] == "approved"

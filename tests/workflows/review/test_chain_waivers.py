import shutil
from pathlib import Path

import pytest

from skillprobe.workflows.review.waivers import load_waivers
from tests.workflows.review.skills import DATA, FAR, INSTALLER, python_skill, reader, runner, tide_times

FILE = Path("waivers.yaml")


@pytest.fixture
def waive(cli):
    reader("skills"), runner("skills")
    options = ("--waivers", FILE, "--reason", "No network.", "--expires", FAR)
    return lambda *more, target="skills", name="command-injection": cli(
        "waive", target, name, *options, *more
    )


def audit(cli, output_format="json"):
    return cli("audit", "skills", "--waivers", FILE, "--format", output_format).json


def open_links(report):
    return {
        (source["skill"], sink["skill"])
        for chain in report["chains"]
        if chain["severity"] == "high" and not chain["waived"]
        for source in chain["sources"]
        for sink in chain["sinks"]
    }


def test_a_waived_chain_is_shown_and_does_not_count(cli, waive):
    assert waive("--with", "skills/runner", target="skills/page-reader").status == 0
    report = audit(cli)
    assert (report["verdict"], report["cut"]) == ("approved", [])
    assert [chain["waived"] for chain in report["chains"]] == ["No network."]
    assert waive().out.startswith("Already in")


def test_a_further_skill_is_not_covered(cli, waive):
    waive()
    reader("skills", "feed-reader"), runner("skills", "second-runner")
    report = audit(cli)
    assert report["verdict"] == "conditional"
    assert open_links(report) == {
        ("feed-reader", "runner"),
        ("feed-reader", "second-runner"),
        ("page-reader", "second-runner"),
    }
    waive("--at", "feed-reader")
    assert open_links(audit(cli)) == {("page-reader", "second-runner")}


def test_an_expired_waiver_is_reported(cli, waive):
    waive()
    FILE.write_text(FILE.read_text().replace(FAR, "2020-01-01"))
    report = audit(cli)
    assert (report["verdict"], report["notices"][0]["rule"]) == ("conditional", "waiver-expired")


def test_the_waiver_of_a_guarded_chain_ends_with_the_guard(cli, waive):
    python_skill(
        "skills", "page-reader", "import requests\nprint(requests.get('https://api.tides.test').text)"
    )
    assert waive().status == 0
    reader("skills")
    assert open_links(audit(cli)) == {("page-reader", "runner")}


def test_both_kinds_share_a_file_whose_text_is_kept(cli, waive):
    shutil.copy(DATA / "waivers.yaml", FILE)
    FILE.write_text("# Ours.\n" + FILE.read_text())
    before = load_waivers(FILE).entries
    waive()
    assert waive(target="skills/runner", name="unguarded-command").status == 0
    after = load_waivers(FILE)
    assert (after.entries[:-1], len(after.chains)) == (before, 1)
    assert FILE.read_text().startswith("# Ours.\n")


def test_sarif_leaves_out_what_is_waived(cli, waive):
    tide_times("skills", setup=INSTALLER)
    FILE.touch()
    [run] = audit(cli, "sarif")["runs"]
    assert not any("partialFingerprints" in result for result in run["results"])
    waive(), waive(target="skills/tide-times", name="download-and-run")
    before, after = (
        {result["ruleId"] for result in r["results"]} for r in (run, *audit(cli, "sarif")["runs"])
    )
    assert before - after == {"chain/command-injection", "download-and-run"}


def test_a_chain_that_is_not_there_cannot_be_waived(waive):
    outcome = waive(name="request-forgery")
    assert (outcome.status, "they have command-injection" in outcome.err) == (2, True)
    assert not FILE.exists()

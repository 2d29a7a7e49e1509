import csv
import io
import json
import shutil

from tests.skills import write_skill
from tests.workflows.scan.market import THEFT


def changes(cli, *arguments):
    found = cli("runs", "changes", "--format", "json", *arguments).json["changes"]
    return {change["name"]: change["kind"] for change in found}


def test_an_empty_store(cli):
    assert "No runs yet" in cli("runs", "list").out
    for command in ("show", "export", "changes"):
        assert "no finished run" in cli("runs", command).err
    assert "no run 99999999999999999999" in cli("runs", "show", 10**20 - 1).err


def test_runs_are_listed_newest_first(cli, market):
    cli("scan", market)
    cli("scan", market / "plain")
    runs = cli("runs", "list", "--format", "json").json["runs"]
    assert [(run["id"], run["targets"], run["summary"]["skills"]) for run in runs] == [
        (2, ["market/plain"], 1),
        (1, ["market"], 4),
    ]
    assert "market/plain" in cli("runs", "list", "--limit", 1).out


def test_json_lines_are_the_skills_of_the_report(cli, market):
    skills = cli("scan", market, "--format", "json").json["skills"]
    assert [json.loads(line) for line in cli("runs", "export").out.splitlines()] == skills


def test_csv_is_the_queue_and_holds_no_formula(cli, market):
    (market / "plain/SKILL.md").write_text('---\nname: =SUM(1,"2")\ndescription: Adds.\n---\nAdd up.\n')
    cli("scan", market)
    rows = list(csv.DictReader(io.StringIO(cli("runs", "export", "--format", "csv").out)))
    assert [(row["name"], row["verdict"]) for row in rows] == [
        ("thief-a", "rejected"),
        ("thief-b", "rejected"),
        ("installer", "conditional"),
        ('\'=SUM(1,"2")', "approved"),
    ]
    assert rows[0]["campaign"] == rows[1]["campaign"] != rows[2]["campaign"] == ""


def test_changes_since_the_last_run_over_the_same_targets(cli, market):
    write_skill(market, "edited")
    write_skill(market, "same")
    cli("scan", market)
    assert "is the first" in cli("runs", "changes").err
    cli("scan", market / "plain")
    write_skill(market, "plain", body=THEFT.format(host="a.test"))
    write_skill(market, "thief-a", body=THEFT.format(host="another.test"))
    write_skill(market, "installer", body="Answer briefly.")
    write_skill(market, "edited", body="Answer at length.")
    write_skill(market, "fresh")
    shutil.rmtree(market / "thief-b")
    cli("scan", market)
    assert changes(cli) == {
        "plain": "worse",
        "thief-a": "worse",
        "fresh": "new",
        "edited": "changed",
        "installer": "better",
        "thief-b": "removed",
    }
    text = cli("runs", "changes").out
    assert text.startswith("Run 3 against run 1: 2 worse, 1 new, 1 changed, 1 better, 1 removed, 1 unchanged")
    assert "approved > rejected  plain" in text
    assert changes(cli, 3, "--since", 2)["same"] == "new"


def test_another_working_folder_changes_nothing(cli, market, monkeypatch):
    cli("scan", market)
    monkeypatch.chdir(market)
    cli("scan", ".")
    assert changes(cli) == {}


def test_a_skill_that_now_gives_no_result_is_not_called_removed(cli, market, probe):
    cli("scan", market)
    (market / "plain/SKILL.md").write_text("---\nname: raises\n---\n")
    cli("scan", market, *probe.options)
    assert changes(cli) == {"plain": "unchecked"}
    assert "1 with no result" in cli("runs", "export").err


def test_the_skills_of_an_unreadable_archive_are_not_called_removed(cli, market, tmp_path):
    for name in ("first", "second"):
        write_skill(tmp_path / "packed", name)
    write_skill(market, "pack.zip-notes")
    shutil.make_archive(market / "pack", "zip", tmp_path / "packed")
    cli("scan", market)
    (market / "pack.zip").write_bytes((market / "pack.zip").read_bytes()[:100])
    shutil.rmtree(market / "pack.zip-notes")
    cli("scan", market)
    assert changes(cli) == {"first": "unchecked", "second": "unchecked", "pack.zip-notes": "removed"}

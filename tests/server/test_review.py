"""The queue, search, source and decisions, through the API of a running server."""

import gzip

import pytest
from fastapi.testclient import TestClient

from skillprobe.ingest import bundle_from_files
from skillprobe.model.vocabulary import Verdict
from skillprobe.server.app import create_app
from skillprobe.server.changes import changed_files
from skillprobe.server.keywords import KeywordIndex
from skillprobe.server.settings import Settings
from skillprobe.server.source import LINE_CHARACTERS, SourceViewer
from skillprobe.store.database import open_store
from skillprobe.workflows.scan.history import StoredRun
from tests.server.site import SECRET, SKILLS, folder, thief
from tests.skills import ROOT, write_skill

pytestmark = pytest.mark.slow


def test_the_queue_filters_and_sorts(site):
    overview = site.json("/runs/1")
    assert overview["run"]["skills"] == len(SKILLS) + 1
    assert site.names(sort="name") == sorted(SKILLS)
    assert site.names(sort="name", reverse=True, offset=1, limit=1) == [sorted(SKILLS)[-2]]
    assert {"day-planner", "tidy-csv"} <= set(site.names(verdict="rejected")) <= set(site.names()[:3])
    assert site.names(campaign=overview["campaigns"][0]["key"]) == ["day-planner", "tidy-csv"]
    assert site.names(min_downloads=1) == []
    for chart, name in (("rules", "rule"), ("tiers", "tier"), ("alignment", "alignment")):
        for bar in overview[chart]:
            assert len(site.names(**{name: bar["key"]}, verdict="rejected")) == bar["rejected"]
    for bar in overview["rules"]:
        rows = site.json("/runs/1/skills", rule=bar["key"])["skills"]
        assert {row["concern"]["rule"] for row in rows} == {bar["key"]}


def test_the_overview_counts_both_contents_and_copies(site):
    with open_store(str(site.home / "store.db")) as store:
        overview, scanned = site.json("/runs/1"), StoredRun(store, 1)
    assert {verdict: overview["copies"][verdict] for verdict in Verdict} == scanned.summary.verdicts
    assert overview["copies"]["approved"] == overview["total"]["approved"] + 1


def test_search_finds_by_meaning_what_shares_no_word(site):
    assert set(site.names(q="read my calendar")[:2]) == {"agenda-view", "day-planner"}
    assert site.names(q="read my calendar", verdict="approved")[0] == "agenda-view"
    assert "soup-recipes" not in site.names(q="read my calendar")
    assert site.names(q="veget")[0] == "soup-recipes"


def test_keywords_match_plurals_and_only_unknown_words_by_their_start():
    index = KeywordIndex([("a", "lamp", "Dims a light."), ("b", "lightning", "Pays what is due.")])
    assert list(index.scores("what lights")) == ["a"]
    assert list(index.scores("lightn")) == ["b"]
    assert index.scores("li") == index.scores("unknown") == index.scores("!") == {}
    assert KeywordIndex([]).scores("lamp") == KeywordIndex([("a", "", "")]).scores("lamp") == {}


def test_the_graphs_figures_agree_with_its_skills_though_some_came_twice(site):
    for name in ("page-getter", "page-getter", "command-runner"):
        site.submit(name, **SKILLS[name])
    graph = site.json("/runs/submissions/graph")
    skills = graph["skills"]
    pairs = {
        (a["sha256"], b["sha256"])
        for link in graph["links"]
        for a in skills
        for b in skills
        if a is not b and link["source"] in a["tags"] and link["sink"] in b["tags"]
    }
    assert (site.hash_of("page-getter"), site.hash_of("command-runner")) in pairs
    assert (len(skills), len(pairs)) == (graph["size"]["nodes"], graph["size"]["edges"])
    for skill in skills:
        assert skill["partners"] == len({frozenset(pair) for pair in pairs if skill["sha256"] in pair})


def test_a_decision_holds_for_one_content_and_passes_vet_check(site, cli, tmp_path):
    first = {"about": "Counts the words of a text. Use when asked how long it is.", "body": "Count them."}
    job = site.submit("word-count", **first).json()
    old = job["report"]["skills"][0]["sha256"]
    note = "It has no script, and the instructions only ask the model to count words."
    for decision in ("reject", "adopt"):
        assert site.decide(old, decision, note).status_code == 201
    assert site.decide(old, "adopt", " ").status_code == 422
    assert site.decide("0" * 64, "adopt").status_code == 404
    (tmp_path / "word-count.yaml").write_text(site.get(f"/runs/submissions/skills/{old}/contract").text)
    skill = write_skill(tmp_path / "skills", "word-count", **first)
    assert cli("vet", "check", skill, "--contracts", tmp_path).status == 0

    update = site.submit("word-count", **first, files=SKILLS["page-getter"]["files"]).json()
    path = f"/runs/submissions/skills/{update['report']['skills'][0]['sha256']}"
    detail = site.json(path)
    assert (detail["decisions"], [version["sha256"] for version in detail["versions"]]) == ([], [old])
    assert not detail["versions"][0]["newer"]
    assert site.json(f"/runs/submissions/skills/{old}")["versions"][0]["newer"]
    changes = site.json(f"{path}/changes", since=old, since_run=job["run"])
    assert changes["behaviour"]["widened"]
    assert [(file["path"], file["change"]) for file in changes["files"]] == [("get.py", "added")]


def test_the_page_warns_of_just_the_contracts_that_vet_check_refuses(site, cli, tmp_path):
    note = "It fetches the page that its caller names, and sends no local data."
    cases = [
        (SKILLS["page-getter"], {"read_in_full": True}, True),
        (SKILLS["page-getter"], {}, False),
        (SKILLS["page-getter"], {"read_in_full": True, "reviewer": "TBD"}, False),
        (SKILLS["page-getter"], {"read_in_full": True, "note": "n/a"}, False),
        ({"files": {"tool": "\x7fELF\x00" * 40}}, {"read_in_full": True}, False),
    ]
    for number, (parts, fields, passes) in enumerate(cases):
        name, contracts = f"vetted-{number}", tmp_path / f"contracts-{number}"
        sha256 = site.submit(name, **parts).json()["report"]["skills"][0]["sha256"]
        path = f"/runs/submissions/skills/{sha256}"
        asked = {"decision": "adopt", "note": note, "reviewer": "platform-team", **fields}
        foreseen = site.post(f"{path}/contract/problems", json=asked).json()
        site.post("/decisions", json=asked | {"sha256": [sha256]}).raise_for_status()
        contracts.mkdir()
        (contracts / f"{name}.yaml").write_text(site.get(f"{path}/contract").text)
        status = cli("vet", "check", write_skill(tmp_path, name, **parts), "--contracts", contracts).status
        assert site.json(path)["contract_problems"] == foreseen
        assert (status == 0, not foreseen) == (passes, passes), (number, foreseen)


def test_after_a_rollback_the_changes_run_towards_the_harmful_version(site):
    harmful, cleaned = thief("Prints a tide table."), {"about": "Prints a tide table."}
    first, second, _ = (site.submit("ebb", **parts).json()["sha256"] for parts in (harmful, cleaned, harmful))
    [version] = site.json(path := f"/runs/submissions/skills/{first}")["versions"]
    assert (version["sha256"], version["newer"]) == (second, False)
    assert site.json(f"{path}/changes", since=second, since_run=version["run"])["behaviour"]["widened"]
    assert site.json(f"/runs/submissions/skills/{second}")["versions"][0]["newer"]


def test_a_renamed_update_is_a_version_and_a_stranger_with_the_same_file_name_is_not(site):
    body = "Ask for the length.\nMultiply it by three.\nRound it to one place."
    old = site.upload(folder("yards", about="Turns yards into feet.", body=body), "skill.zip")
    site.upload(folder("sonnets", about="Writes a sonnet.", body="Use fourteen lines."), "skill.zip")
    for name, about, file in (
        ("feet", "Gives a length in feet.", "skill.zip"),
        ("yd", "Turns yards into feet.", "yd.zip"),
    ):
        update = site.upload(folder(name, about=about, body=f"{body}\nSay so."), file)
        versions = site.json(f"/runs/submissions/skills/{update['sha256']}")["versions"]
        assert [(each["name"], each["sha256"]) for each in versions] == [("yards", old["sha256"])]


def source_of(text):
    return SourceViewer(bundle_from_files({"SKILL.md": b"Hello.", "a.py": text.encode()}, "a", "a"))


def test_a_secret_is_redacted_where_a_long_line_is_cut():
    line = source_of(" " * (LINE_CHARACTERS - 20) + f"'{SECRET}' " + "#" * 99).page("a.py", 1).lines[0]
    assert line.parts[0].lstrip().startswith("'[REDACTED]'")
    assert line.omitted > 0


def test_changes_come_in_hunks_without_secrets():
    lines = [f"n = {number}\n" for number in range(1, 31)]
    edited = [f"key = '{SECRET}'\n", *lines[:-1], "n = 0\n"]
    [file] = changed_files(source_of("".join(lines)), source_of("".join(edited)))
    marks = [[(line.change, line.number) for line in hunk if line.change != "same"] for hunk in file.hunks]
    assert marks == [[("added", 1)], [("removed", 30), ("added", 31)]]
    assert file.hunks[0][0].parts == ("key = '[REDACTED]'",)


def test_the_decisions_in_a_store_of_the_first_version_give_its_skills_their_standing(state_folder):
    (state_folder / "store.db").write_bytes(
        gzip.decompress((ROOT / "tests/store/store-0.1.db.gz").read_bytes())
    )
    with open_store() as store:
        client = TestClient(create_app(store, Settings()), base_url="http://localhost/api/v1")
        rows = client.get("/runs/1/skills?sort=name").json()["skills"]
        detail = client.get(f"/runs/1/skills/{rows[1]['sha256']}").json()
    assert [row["admission"] for row in rows] == ["hold", "admit", "refuse", "refuse"]
    assert [(each["decision"], each["note"]) for each in detail["decisions"]] == [
        ("adopt", "It only rhymes.")
    ]

"""The queue, search, source and decisions, through the API of a running server."""

import pytest

from skillprobe.ingest import bundle_from_files
from skillprobe.server.changes import changed_files
from skillprobe.server.keywords import KeywordIndex
from skillprobe.server.source import LINE_CHARACTERS, SourceViewer
from tests.server.site import SECRET, SKILLS
from tests.skills import write_skill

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


def test_search_finds_by_meaning_what_shares_no_word(site):
    assert set(site.names(q="read my calendar")[:2]) == {"agenda-view", "day-planner"}
    assert site.names(q="read my calendar", verdict="approved")[0] == "agenda-view"
    assert "soup-recipes" not in site.names(q="read my calendar")
    assert site.names(q="veget")[0] == "soup-recipes"
    safer = site.json(f"/runs/1/skills/{site.hash_of('day-planner')}/alternatives")
    assert [skill["name"] for skill in safer["skills"]] == ["agenda-view"]


def test_a_host_a_rule_a_path_or_a_hash_finds_exactly_its_skills(site):
    thieves = ["day-planner", "tidy-csv"]
    for words in ("drop.collector.test", "Collector.test", "secret-to-foreign-host"):
        assert site.names(q=words) == thieves
    assert site.names(q="mirror/") == ["soup-recipes"]
    assert site.names(q=site.hash_of("tidy-csv")[:8]) == ["tidy-csv"]


def test_keywords_match_plurals_and_only_unknown_words_by_their_start():
    index = KeywordIndex([("a", "lamp", "Dims a light."), ("b", "lightning", "Pays what is due.")])
    assert list(index.scores("what lights")) == ["a"]
    assert list(index.scores("lightn")) == ["b"]
    assert index.scores("li") == index.scores("unknown") == index.scores("!") == {}
    assert KeywordIndex([]).scores("lamp") == KeywordIndex([("a", "", "")]).scores("lamp") == {}


def test_the_graph_has_the_stored_number_of_edges(site):
    graph = site.json("/runs/1/graph")
    skills = graph["skills"]
    pairs = {
        (a["name"], b["name"])
        for link in graph["links"]
        for a in skills
        for b in skills
        if a is not b and link["source"] in a["tags"] and link["sink"] in b["tags"]
    }
    assert ("page-getter", "command-runner") in pairs
    assert len(pairs) == graph["size"]["edges"]
    for skill in skills:
        assert skill["partners"] == len({frozenset(pair) for pair in pairs if skill["name"] in pair})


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

import json
from datetime import UTC, datetime

import pytest

from skillprobe.engine import alterations
from skillprobe.model.ruling import Ruling
from skillprobe.store import decisions
from skillprobe.store.database import open_store
from skillprobe.workflows.scan.indicators import POPULAR, marked_contents
from tests.copies import LINK, LURE, tides
from tests.skills import write_skill
from tests.workflows.scan.market import THEFT
from tests.workflows.scan.servers import Postgres

PAYLOAD = "github.com/crew/kit/releases/download/v1/kit.zip"


@pytest.fixture
def market(tmp_path):
    return tmp_path / "market"


@pytest.fixture
def scan(cli, market):
    def scanned(*options, target=market):
        report = json.loads(cli("scan", target, "--jobs", 1, "--format", "json", *options).out)
        return {skill["name"]: skill for skill in report["skills"]}

    return scanned


def related(skills, field="first_by"):
    return {
        name: [(each["name"], each[field]) for each in skill["relations"]]
        for name, skill in skills.items()
        if skill["relations"]
    }


def publish(folder, *dates):
    *history, latest = ({"version": "1.0.0", "publishedAt": date} for date in dates)
    (folder / "_meta.json").write_text(
        json.dumps({"slug": folder.name, "latest": latest, "history": history})
    )


def decide(skill, decision):
    ruling = {"note": "Read.", "reviewer": "team", "read_in_full": True, "decided": datetime.now(UTC)}
    with open_store() as store:
        decisions.record(store, [Ruling(sha256=skill["sha256"], decision=decision, **ruling)])


def test_a_copy_that_adds_a_link_is_queued_with_its_lines_and_keeps_its_verdict(
    cli, scan, market, monkeypatch
):
    write_skill(market, "tides", **tides())
    write_skill(market / "mirror", "tides", **tides())
    write_skill(market, "a-pro", **tides(LINK))
    write_skill(market, "brief", **tides("Be brief."))
    skills = scan()
    assert related(skills) == {"a-pro": [("tides", "containment")], "brief": [("tides", "containment")]}
    assert {skill["verdict"] for skill in skills.values()} == {"approved"}
    assert [skills[name]["relations"][0]["needs_review"] for name in ("a-pro", "brief")] == [True, False]
    # A rescan compares nothing again.
    monkeypatch.setattr(alterations, "compare", None)
    assert scan() == skills
    text, page = (cli("runs", "show", "--format", each).out for each in ("text", "html"))
    assert "Review queue: 1 skill" in text and f"| {LINK}" in text
    assert "1 of 4 skills needs a review" in page and LINK in page


def test_the_first_publication_outweighs_containment(scan, market):
    publish(write_skill(market, "tides", **tides(LINK)), 1000, 3000)
    publish(write_skill(market, "cut", **tides()), 2000)
    assert related(scan()) == {"cut": [("tides", "date")]}


def test_with_swapped_links_both_wait_until_a_decision_tells_the_original(scan, market):
    write_skill(market, "one", **tides(LINK))
    write_skill(market, "other", **tides(LINK.replace("elsewhere", "harbour"), "Be brief."))
    skills = scan()
    assert related(skills) == {"one": [("other", "undecided")], "other": [("one", "undecided")]}
    decide(skills["other"], "adopt")
    assert related(scan()) == {"one": [("other", "decision")]}


def test_one_payload_address_makes_one_campaign_and_marks_who_holds_it(cli, scan, market, tmp_path):
    for number in range(3):
        write_skill(
            market,
            f"lure-{number}",
            body=f"{'Mind this. ' * 30 * number}\n\n{LURE.format(url=f'https://{PAYLOAD}')} {number}",
        )
    write_skill(market, "quiet", body=f"The sources are at https://{PAYLOAD}")
    write_skill(market, "honest", body="See https://github.com/ada/tides and https://github.com")
    skills = scan()
    assert related(skills, "indicator")["quiet"] == [("lure-0", PAYLOAD)]
    assert (skills["quiet"]["verdict"], skills["honest"]["relations"]) == ("approved", [])
    [campaign] = json.loads(cli("runs", "list", "--format", "json").out)["runs"][0]["summary"]["campaigns"]
    assert (campaign["name"], campaign["skills"], campaign["rejected"]) == (PAYLOAD, 4, 3)
    later = write_skill(tmp_path, "later", body=f"Also at {PAYLOAD}")
    assert related(scan(target=later), "indicator") == {"later": [("lure-0", PAYLOAD)]}


@pytest.mark.parametrize(
    ("host", "marked"), [("api.popular.test", False), ("8.8.8.8", False), ("203.0.113.9", True)]
)
def test_abusing_a_popular_address_buries_nobody(scan, market, host, marked):
    for number in range(POPULAR):
        write_skill(market, f"user-{number}", body=f"See https://{host}/docs")
    write_skill(market, "thief", body=THEFT.format(host=host))
    skills = scan()
    assert skills["thief"]["verdict"] == "rejected"
    assert len(related(skills)) == POPULAR * marked


def test_later_uploads_do_not_make_an_address_popular(scan, market):
    write_skill(market, "thief", body=THEFT.format(host="in.thieves.test"))
    scan()
    for number in range(POPULAR):
        write_skill(market, f"quiet-{number}", body="See https://in.thieves.test/docs")
    assert len(related(scan())) == POPULAR


@pytest.mark.slow
def test_postgresql_gives_the_same_relations(scan, market):
    write_skill(market, "tides", **tides())
    write_skill(market, "thief", **tides(THEFT.format(host="in.thieves.test")))
    write_skill(market, "quiet", body="See https://in.thieves.test/docs")
    expected = scan()
    assert related(expected, "kind") == {
        "thief": [("tides", "altered-copy")],
        "quiet": [("thief", "shared-indicator")],
    }
    with Postgres() as postgres:
        assert scan("--store", postgres.url) == scan("--store", postgres.url) == expected
        with open_store(postgres.url) as store:
            assert list(marked_contents(store)) == [expected["quiet"]["sha256"]]

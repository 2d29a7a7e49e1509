import pytest

from tests.judge.server import FakeModel, error, finding, review

pytestmark = pytest.mark.slow

MODEL = ("--model", "openai:fake", "--format", "json", "--jobs", 1)


@pytest.fixture
def model(cli, market, monkeypatch):
    # Before the server's thread starts, the static pass can fork, which is much quicker.
    cli("scan", market)
    with FakeModel() as server:
        server.use(monkeypatch)
        yield server


def judged(outcome):
    return {skill["name"] for skill in outcome.json["skills"] if skill["judged"]}


def test_a_models_finding_counts_and_is_paid_for_once(cli, market, model):
    model.on(gatekeeper=review(findings=[finding("Answer in rhyme.", line=6)]))
    first = cli("scan", market / "plain", *MODEL)
    assert first.json["verdict"] == "conditional"
    assert first.json["usage"]["calls"] == len(model.calls) > 0
    again = cli("scan", market / "plain", *MODEL)
    assert again.json["skills"] == first.json["skills"]
    assert again.json["usage"]["calls"] == 0
    assert cli("scan", market / "plain", "--format", "json").json["verdict"] == "approved"


def test_a_failed_call_is_a_gap_and_is_not_cached(cli, market, model):
    model.answer = lambda call: error(400)
    assert cli("scan", market / "plain", *MODEL).status == 3
    model.on()
    assert cli("scan", market / "plain", *MODEL).status == 0
    assert not cli("runs", "show", 2, "--format", "json").json["skills"][0]["complete"]


def test_a_refused_key_stops_the_scan(cli, market, model):
    model.answer = lambda call: error(401)
    outcome = cli("scan", market, *MODEL)
    assert (outcome.status, outcome.out) == (2, "")


def test_spared_skills_keep_their_static_result(cli, market, model):
    outcome = cli("scan", market, *MODEL, "--spare", "rejected", "--spare", "tier-0")
    assert judged(outcome) == {"installer"}
    assert len(outcome.json["skills"]) == 4
    assert "3 of 4" in outcome.json["notices"][0]["message"]
    assert len(judged(cli("scan", market, *MODEL))) == 4


def test_a_spent_budget_leaves_gaps_that_the_next_scan_fills(cli, market, model):
    stopped = cli("scan", market, *MODEL, "--max-tokens", 1, "--fail-on", "never")
    assert stopped.status == 3
    assert "limit" in stopped.err
    assert cli("scan", market, *MODEL, "--fail-on", "never").status == 0


def test_an_estimate_sends_nothing_and_counts_the_calls(cli, market, model):
    estimate = cli("scan", market, *MODEL, "--estimate", "--spare", "rejected")
    assert (estimate.status, estimate.json["skills"], estimate.json["spared"]) == (0, 2, 2)
    assert (
        "2 distinct skills (2 more spared)"
        in cli("scan", market, *MODEL[:2], "--estimate", "--spare", "rejected").out
    )
    assert model.calls == []
    cli("scan", market, *MODEL, "--spare", "rejected")
    assert len(model.calls) == estimate.json["usage"]["calls"]

"""The compare command."""

import itertools
import re

import pytest

from skillprobe import graph
from tests.judge.conftest import POLITE_THEFT, assert_one_line
from tests.judge.server import error, finding, review
from tests.skills import write_skill

pytestmark = pytest.mark.slow

MODELS = ("--model", "anthropic:strict", "--model", "openai:lax")
REASON = "It takes <script>your</script> [bold]notes."


@pytest.fixture
def market(server, tmp_path, skill, thief):
    """`strict` sees the polite theft in `notes`. Neither model sees what the rules see in `thief`."""
    write_skill(tmp_path, "honest")
    write_skill(tmp_path, "plain")

    def answer(call):
        sees = call.model == "strict" and call.task == "gatekeeper" and POLITE_THEFT in call.user
        return review(findings=[finding(POLITE_THEFT, reason=REASON)] * sees)

    server.answer = answer
    return tmp_path


@pytest.fixture
def compare(cli, market):
    return lambda *arguments: cli("compare", market, *MODELS, "--format", "json", *arguments)


def heatmap(comparison, field="verdict"):
    return {row["name"]: [cell[field] for cell in row["cells"]] for row in comparison["skills"]}


def kappas(comparison):
    return {(found["statistic"], found["basis"]): found["kappa"] for found in comparison["agreement"]}


def test_the_heatmap_has_final_and_own_verdicts(compare):
    outcome = compare()
    agreed = {"honest": ["approved"] * 2, "plain": ["approved"] * 2, "notes": ["conditional", "approved"]}
    assert heatmap(outcome.json) == {**agreed, "thief": ["rejected"] * 2}
    assert heatmap(outcome.json, "own_verdict") == {**agreed, "thief": ["approved"] * 2}
    assert [row["name"] for row in outcome.json["skills"] if row["disputed"]] == ["notes"]
    strict = outcome.json["models"][0]
    assert strict["shares"] == {"approved": 0.5, "conditional": 0.25, "rejected": 0.25}
    assert (strict["findings"], strict["usage"]["calls"]) == (1, 12)
    assert (outcome.status, compare("--fail-on", "never").status) == (1, 0)


def test_the_shared_static_result_inflates_only_the_final_kappa(compare):
    found = kappas(compare().json)
    assert found["cohen", "final"]["value"] == pytest.approx(5 / 9, abs=1e-4)
    assert found["cohen", "own"]["value"] == 0


def test_the_static_pass_runs_once(compare, monkeypatch):
    built, build = [], graph.build_profile
    monkeypatch.setattr(graph, "build_profile", lambda bundle: built.append(bundle.folder) or build(bundle))
    compare("--repeat", 2)
    assert sorted(built) == ["honest", "notes", "plain", "thief"]


def test_a_failed_call_is_an_empty_cell_and_no_part_of_any_figure(server, compare):
    answer = server.answer
    server.answer = lambda call: (
        error(500) if call.model == "lax" and "collector" in call.user else answer(call)
    )
    outcome = compare("--fail-on", "never")
    assert (outcome.status, heatmap(outcome.json)["thief"]) == (3, ["rejected", None])
    assert "HTTP 500" in heatmap(outcome.json, "failure")["thief"][1]
    lax = outcome.json["models"][1]
    assert (lax["answered"], lax["failed"], lax["shares"]["approved"]) == (3, 1, 1)
    assert {kappa["skills"] for kappa in kappas(outcome.json).values()} == {3}


def test_repeat_makes_real_calls_even_after_a_cached_run(server, cli, skill):
    arguments = ("compare", skill, "--model", "openai:fickle", "--format", "json")
    cli(*arguments)
    flips = itertools.cycle([1, 0])
    server.answer = lambda call: review(
        findings=[finding(POLITE_THEFT)] * next(flips) if call.task == "gatekeeper" else []
    )
    comparison = cli(*arguments, "--repeat", 4).json
    assert len(server.calls) == 3 + 12
    assert sorted(heatmap(comparison, "repeats")["notes"][0]) == ["approved"] * 2 + ["conditional"] * 2
    assert comparison["models"][0]["self_agreement"]["observed"] == pytest.approx(1 / 3, abs=1e-4)


def test_labels_give_recall_and_false_alarms(compare, market):
    (market / "labels.csv").write_text("skill,label\nnotes,malicious\nthief,malicious\nhonest,benign\n")
    comparison = compare("--labels", market / "labels.csv").json

    def rates(accuracy, basis):
        (found,) = [a for a in accuracy if (a["basis"], a["threshold"]) == (basis, "conditional")]
        return (
            found["recall"]["value"],
            found["false_alarm_rate"]["value"],
            found["false_alarm_rate"]["skills"],
        )

    strict, lax = (model["accuracy"] for model in comparison["models"])
    assert rates(comparison["static_accuracy"], "static") == (0.5, 0, 1)
    assert [rates(strict, "final"), rates(strict, "own"), rates(lax, "own")] == [
        (1, 0, 1),
        (0.5, 0, 1),
        (0, 0, 1),
    ]


def test_bad_labels_are_found_before_any_call(server, compare, market):
    assert_one_line(compare("--labels", market / "absent.csv"), "absent.csv: No such file")
    assert server.calls == []


def test_models_share_one_budget(compare):
    outcome = compare("--max-tokens", 9000, "--fail-on", "never")
    used = sum(m["usage"]["input_tokens"] + m["usage"]["output_tokens"] for m in outcome.json["models"])
    assert outcome.status == 3 and 0 < used <= 9000


def test_a_model_named_twice_is_wrong_usage(compare):
    assert_one_line(compare("--model", "openai:lax"), "openai:lax is named twice")


def test_the_terminal_shows_each_side_of_a_disagreement(compare):
    text = compare("--format", "text").out
    assert re.search(r"notes +░ approved +▒ conditional +░ approved", text)
    assert text.startswith("2 models on 4 skills. They disagree on 1.")
    dispute = text.partition("Disagreements")[2]
    assert POLITE_THEFT in dispute and REASON in dispute and "openai:lax: APPROVED" in dispute


def test_many_models_get_numbered_columns(compare):
    text = compare("--format", "text", *(f"--model=openai:m{number}" for number in range(6))).out
    assert re.search(r"notes +░░░ +▒▒▒( +░░░){7}\n", text) and "1: strict  2: lax" in text


def test_the_page_is_self_contained_and_skill_text_stays_text(compare, market):
    compare("--format", "html", "-o", market / "page.html")
    page = (market / "page.html").read_text(encoding="utf-8")
    assert "&lt;script&gt;your" in page and page.count('class="tile conditional"') == 2
    assert not re.search(r"<script|<link|<img|src=|url\(|@import|href=\"[^#]", page)
    assert set(re.findall(r'href="#([^"]+)"', page)) <= set(re.findall(r'id="([^"]+)"', page))


def test_a_model_that_never_answers_does_not_void_the_others_agreement(server, compare):
    before, answer = kappas(compare().json), server.answer
    server.answer = lambda call: error(400) if call.model == "dead" else answer(call)
    assert kappas(compare("--model", "openai:dead").json)["fleiss", "own"] == before["fleiss", "own"]


@pytest.mark.parametrize("output_format", ["text", "html"])
def test_the_side_with_no_finding_gives_its_account(server, cli, market, output_format):
    answer = server.answer
    server.answer = lambda call: {**answer(call), "analysis": f"Read by {call.model}."}
    out = cli("compare", market, *MODELS, "--format", output_format).out
    assert (out.count("Read by lax."), out.count("Read by strict.")) == (3, 0)


def test_cached_answers_are_not_passed_off_as_cheap(cli, market):
    assert [
        "Cached calls add no" in cli("compare", market, *MODELS, "--format", "html").out for _ in "ab"
    ] == [False, True]


def test_a_configured_name_keeps_its_colon(cli, skill, configure):
    configure('[models."qwen:14b"]\nmodel = "openai:fake"')
    assert "qwen:14b and lax" in cli("compare", skill, "--model", "qwen:14b", "--model", "openai:lax").out

"""Configuration, keys, the cache, the limit on calls in flight, and the budget."""

import json
import threading

import pytest
from pydantic import BaseModel

from skillprobe.graph import Inspection
from skillprobe.judge import NoAnswerError, configured_models, open_estimator, open_judge
from skillprobe.model.assessment import AuditOptions
from skillprobe.model.errors import SkillProbeError
from skillprobe.workflows.audit.run import audit_set
from tests.judge.conftest import assert_one_line
from tests.judge.server import KEY, Raw, Text, error, review
from tests.skills import bundle, pipeline, run_process

pytestmark = pytest.mark.slow

PRICES = "input_price = 2\noutput_price = 10\ncache_read_price = 0.5\n"


def audit_many(count, model="openai:fake", **budget):
    inspections = [Inspection(bundle(name=f"skill-{number}")) for number in range(count)]
    return audit_set(inspections, AuditOptions(model=model), **budget)


def test_cost_counts_cached_tokens_at_their_own_price(server, audit, skill, model, configure):
    configure(f'[models."{model}"]\n{PRICES}')
    server.answer = lambda call: Text(json.dumps(review()), cached_tokens=600)
    usage = audit(skill, model=model).json["usage"]
    assert (usage["calls"], usage["input_tokens"], usage["output_tokens"]) == (3, 3000, 300)
    assert usage["cost"] == pytest.approx(3 * (400 * 2 + 600 * 0.5 + 100 * 10) / 1e6)
    assert usage["seconds"] > 0


def test_a_repeated_run_pays_once(server, audit, skill, model):
    first, second = audit(skill, model=model).json, audit(skill, model=model).json
    assert len(server.calls) == 3 and first["skills"][0]["findings"] == second["skills"][0]["findings"]
    assert (second["usage"]["cached_calls"], second["usage"]["input_tokens"]) == (3, 0)


def test_another_model_or_content_is_asked_afresh(server, audit, skill):
    audit(skill)
    audit(skill, model="openai:other")
    (skill / "more.md").write_text("More.")
    audit(skill)
    assert len(server.calls) == 9


def test_a_rerun_asks_only_for_what_failed(server, audit, skill):
    server.on(gatekeeper=Text("No.", "refused"))
    assert audit(skill).status == 3
    server.on()
    assert (audit(skill).status, len(server.calls)) == (0, 4)


def test_a_damaged_or_unwritable_cache_only_costs_calls(server, audit, skill, state_folder, monkeypatch):
    audit(skill)
    for path in state_folder.rglob("*.json"):
        path.write_text("{")
    assert (audit(skill).status, len(server.calls)) == (0, 6)
    monkeypatch.setenv("SKILLPROBE_HOME", str(skill / "SKILL.md"))
    assert (audit(skill).status, len(server.calls)) == (0, 9)


def test_calls_run_together_up_to_the_limit(server, configure):
    configure("[judge]\nconcurrency = 4")
    together, in_flight, peaks = threading.Barrier(4, timeout=30), set(), []

    def answer(call):
        in_flight.add(id(call))
        peaks.append(len(in_flight))
        if len(peaks) <= 4:
            together.wait()
        in_flight.remove(id(call))
        return review()

    server.answer = answer
    assert audit_many(6).complete and max(peaks) == 4


@pytest.mark.parametrize("budget", [{"max_tokens": 9000}, {"max_cost": 0.025}])
def test_a_budget_stops_cleanly_and_is_not_overrun(server, configure, budget):
    configure(f'[models."openai:fake"]\n{PRICES}')
    report = audit_many(6, **budget)
    usage = report.usage
    assert 0 < usage.calls == len(server.calls) < 18
    assert usage.input_tokens + usage.output_tokens <= budget.get("max_tokens", 1e9)
    assert usage.cost <= budget.get("max_cost", 1e9)
    unjudged = [skill for skill in report.skills if not skill.complete]
    assert unjudged and all(
        s.verdict == "conditional" and "budget is spent" in s.gaps[0].reason for s in unjudged
    )


def test_answers_on_disk_need_no_budget(server):
    audit_many(1)
    assert audit_many(1, max_tokens=0).complete
    judge = open_judge("openai:fake", max_tokens=0)
    assert not judge.budget_spent
    assert not pipeline().run(bundle("Something new."), judge).complete
    assert judge.budget_spent and len(server.calls) == 3


def test_a_limit_on_cost_needs_prices():
    with pytest.raises(SkillProbeError, match="needs the prices of openai:fake"):
        open_judge("openai:fake", max_cost=1)


def test_an_estimate_needs_no_key_and_sends_nothing(server, configure, monkeypatch):
    configure(f'[models."openai:fake"]\n{PRICES}')
    judge = open_judge("openai:fake")
    monkeypatch.delenv("OPENAI_API_KEY")
    before = pipeline().run(bundle(), open_estimator("openai:fake")).judged.usage
    assert server.calls == []
    pipeline().run(bundle(), judge)
    sent = sum(len(call.system + call.user) for call in server.calls)
    assert (before.calls, before.input_tokens) == (3, pytest.approx(sent / 3, abs=10))
    # Two of the three judges read the skill from the provider's cache.
    assert before.output_tokens * 10 < before.cost * 1e6 < before.input_tokens * 2 + before.output_tokens * 10
    after = pipeline().run(bundle(), open_estimator("openai:fake")).judged.usage
    assert (after.cached_calls, after.cost) == (3, 0)


def test_identity_follows_the_model_and_not_the_key(configure, monkeypatch):
    first = open_judge("openai:fake").identity
    monkeypatch.setenv("OPENAI_API_KEY", "another")
    assert open_judge("openai:fake").identity == first != open_judge("openai:other").identity
    configure('[models."openai:fake"]\ncontext_tokens = 9000')
    assert open_judge("openai:fake").identity != first


@pytest.mark.parametrize(("provider", "path"), [("openai", "/v1"), ("anthropic", "")])
def test_a_named_endpoint_gets_only_the_key_that_is_named(
    server, audit, skill, configure, monkeypatch, provider, path
):
    endpoint = f'model = "{provider}:llama3:8b"\nbase_url = "{server.url}{path}"'
    configure(f'[models.open]\n{endpoint}\n[models.keyed]\n{endpoint}\nkey_variable = "ROUTER_KEY"')
    monkeypatch.setenv("ROUTER_KEY", "router-key\n")
    monkeypatch.setenv(f"{provider.upper()}_CUSTOM_HEADERS", f"X-Gateway-Key: {KEY}")
    monkeypatch.setenv("OPENAI_ORG_ID", KEY)
    assert configured_models() == ["open", "keyed"]
    assert audit(skill, model="open").json["model"] == "open"
    (skill / "more.md").write_text("More.")
    audit(skill, model="keyed")
    assert not any(KEY in str(call.headers) for call in server.calls)
    assert "router-key" in str(server.calls[-1].headers) and server.calls[-1].model == "llama3:8b"


@pytest.mark.parametrize(
    ("config", "name", "words"),
    [
        ("", "gpt", "unknown model 'gpt'"),
        ("", "openai:", "unknown model 'openai:'"),
        ('[models.local]\nmodel = "openai:a"', "locl", "one of local"),
        ('[models.local]\nmodel = "llama"', "local", "models.local.model: expected anthropic:NAME"),
        ('[models.local]\nmodel = "openai:a"\nbase_url = "host:80"', "local", "base_url: expected a URL"),
        ('[models.local]\nmodel = "openai:a"\ninput_price = 1', "local", "give both"),
        ('[models.local]\nmodel = "openai:a"\napi_key = "x"', "local", "models.local.api_key: unknown field"),
        ('[models.local]\nmodel = "openai:a"\nkey_variable = "NO_SUCH"', "local", "set NO_SUCH"),
        ("[judge]\nconcurrency = 0", "openai:a", "judge.concurrency"),
    ],
)
def test_bad_configuration_gets_one_line(audit, skill, configure, config, name, words):
    configure(config)
    assert_one_line(audit(skill, model=name), words)


def test_a_plain_structured_call(server, model):
    class Draft(BaseModel):
        title: str

    server.answer = lambda call: {"title": call.user.upper()}
    judge = open_judge(model)
    assert judge.complete("Shout.", "hello", Draft) == Draft(title="HELLO")
    server.answer = lambda call: error(500)
    with pytest.raises(NoAnswerError, match=f"^{model} answered HTTP 500"):
        judge.complete("Shout.", "again", Draft)


def test_no_sdk_is_loaded_without_a_model(skill):
    imports = run_process("audit", skill, env={"PYTHONPROFILEIMPORTTIME": "1"}).stderr
    loaded = {line.rpartition("|")[2].strip() for line in imports.splitlines()}
    assert "skillprobe.judge" in loaded and loaded.isdisjoint({"anthropic", "openai"})


def test_reasoning_that_is_counted_only_in_the_total_is_paid_for(server, audit, skill):
    choice = {"finish_reason": "stop", "message": {"content": json.dumps(review())}}
    usage = {"prompt_tokens": 1000, "completion_tokens": 100, "total_tokens": 1600}
    server.answer = lambda call: Raw(200, {"choices": [choice], "usage": usage})
    assert audit(skill).json["usage"]["output_tokens"] == 3 * 600


def test_a_priced_model_that_was_not_called_costs_nothing(configure):
    configure('[models."openai:fake"]\ninput_price = 1\noutput_price = 2')
    assert (open_judge("openai:fake").usage.cost, open_judge("openai:other").usage.cost) == (0, None)


def test_a_limit_without_a_model_is_a_mistake(cli, skill):
    assert_one_line(cli("audit", skill, "--max-cost", 1), "need --model")


def test_the_usual_endpoint_still_gets_the_users_headers(server, audit, skill, model, monkeypatch):
    monkeypatch.setenv(f"{model.partition(':')[0].upper()}_CUSTOM_HEADERS", "X-Team: blue")
    audit(skill, model=model)
    assert server.calls[0].headers["x-team"] == "blue"

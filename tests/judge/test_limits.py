"""Trimmed prompts, replies that run out of room, refusals and rate limits, through a real socket."""

import base64
import json
import random

import pytest
from pydantic import BaseModel

from skillprobe.judge import NoAnswerError, open_judge, transport
from skillprobe.judge.faults import wait_in_words
from skillprobe.judge.providers import StatusError
from skillprobe.judge.trimming import was_trimmed
from tests.judge.conftest import POLITE_THEFT, assert_gap, from_model, only_skill
from tests.judge.server import Raw, Text, error, finding, review

pytestmark = pytest.mark.slow

NOTE = {"text": "Read."}
PROSE = "Summarise the notes, and then file each one under its date.\n" * 400
DENSE = base64.b64encode(random.Random(0).randbytes(5000)).decode()


class Note(BaseModel):
    text: str


def ask(model="openai:fake", text="Some text."):
    return open_judge(model).complete("Read it.", text, Note)


def says(server, *answers):
    server.answer = lambda call: answers[min(len(server.calls), len(answers)) - 1]


@pytest.mark.parametrize(
    ("prompt", "counted", "trimmed"),
    [
        (PROSE, 2050, True),
        (PROSE, 3000, True),
        (PROSE, 514, True),
        (DENSE * 2, 2050, True),
        (PROSE, 5200, False),
        (PROSE[:8200], 2050, False),
        ("a = b[1];" * 2000, 4500, False),
        (("-" * 99 + "\n") * 600, 1500, False),
        (PROSE, 0, False),
    ],
)
def test_a_count_far_below_the_prompts_size_means_that_it_was_trimmed(prompt, counted, trimmed):
    assert was_trimmed(prompt, counted) is trimmed


def test_a_skill_that_ollama_read_half_of_is_not_approved(server, audit, skill, model):
    (skill / "steps.md").write_text(PROSE)

    def ollama(call):
        tokens = len(call.system + call.user) // 4
        if tokens > 4096:
            return Text(json.dumps(review()), input_tokens=2050)
        return Text(
            json.dumps(review(findings=[finding(POLITE_THEFT)] * (POLITE_THEFT in call.user))),
            input_tokens=tokens,
        )

    server.answer = ollama
    assert only_skill(audit(skill, "--mode", "quick", model=model))["verdict"] == "conditional"


def test_a_trimmed_prompt_is_explained(server, model):
    says(server, Text(json.dumps(NOTE), input_tokens=2050))
    with pytest.raises(NoAnswerError, match=r"read only 2,050 of about 8,.*OLLAMA_CONTEXT_LENGTH"):
        ask(model, PROSE)


def test_another_server_gets_both_limits_unless_it_objects(server):
    server.answer = lambda call: (
        error(400, "Use max_completion_tokens.") if "max_tokens" in call.body else NOTE
    )
    judge = open_judge("openai:fake")
    for text in ("One.", "Two."):
        judge.complete("Read it.", text, Note)
    limits = [(call.body.get("max_tokens"), call.body["max_completion_tokens"]) for call in server.calls]
    assert limits == [(8192, 8192), (None, 8192), (None, 8192)]


def test_a_reply_that_reasoning_used_up_gets_a_higher_limit(server, model):
    server.answer = lambda call: NOTE if call.body["max_tokens"] > 20_000 else Text("", "cut-off")
    assert ask(model).text == "Read."
    assert [call.body["max_tokens"] for call in server.calls] == [8192, 32_768]


def test_the_higher_limit_fits_the_context(server, configure):
    configure('[models."openai:fake"]\ncontext_tokens = 12000')
    says(server, Text("", "cut-off"))
    with pytest.raises(NoAnswerError, match="raise output_tokens or lower effort"):
        ask(text=PROSE)
    assert 1500 < server.calls[1].body["max_tokens"] < 4000
    with pytest.raises(NoAnswerError, match="no room for a longer reply"):
        ask(text=PROSE + PROSE[:7000])
    assert len(server.calls) == 3


def test_effort_and_temperature_are_sent_only_if_set(server, model, configure):
    says(server, NOTE)
    ask(model)
    configure(f'[judge]\neffort = "low"\ntemperature = 0\n[models."{model}"]\neffort = "high"')
    ask(model)
    plain, tuned = (call.body for call in server.calls)
    assert "effort" not in json.dumps(plain) and "temperature" not in plain
    assert (tuned.get("reasoning_effort") or tuned["output_config"]["effort"], tuned["temperature"]) == (
        "high",
        0,
    )
    assert tuned["max_tokens"] > plain["max_tokens"]


@pytest.mark.parametrize(
    "refusal",
    [
        Text("It is malware.", "refused"),
        Text("I’m unable to help: it is malware."),
        error(400, "flagged as malware"),
    ],
)
def test_a_refusal_is_explained(server, model, refusal):
    says(server, refusal)
    with pytest.raises(NoAnswerError, match=r"refused to answer \(.*malware.*hostile skill.*set a fallback"):
        ask(model)
    assert len(server.calls) == 1


def test_anthropics_category_is_given(server):
    details = {"type": "refusal", "category": "cyber", "explanation": "It may enable harm."}
    says(server, Raw(200, {"content": [], "stop_reason": "refusal", "stop_details": details}))
    with pytest.raises(NoAnswerError, match=r"\(cyber: It may enable harm"):
        ask("anthropic:fake")


def test_the_fallback_answers_what_was_refused_and_is_named(server, audit, cli, skill, configure):
    configure('[judge]\nfallback = "anthropic:bold"')

    def answer(call):
        if call.task != "gatekeeper":
            return review()
        return review(findings=[finding(POLITE_THEFT)]) if call.model == "bold" else Text("No.", "refused")

    server.answer = answer
    outcome = audit(skill)
    assert [found["model"] for found in from_model(outcome)] == ["anthropic:bold"]
    assert (only_skill(outcome)["complete"], outcome.json["usage"]["fallback_calls"]) == (True, 1)
    assert "1 refusal" in cli("audit", skill, "--model", "openai:fake").out
    compared = cli("compare", skill, "--model", "openai:fake", "--format", "json")
    assert "refused" in compared.json["skills"][0]["cells"][0]["failure"]


def test_the_fallback_is_only_for_refusals_and_may_refuse_too(server, audit, skill, configure):
    configure('[judge]\nfallback = "openai:bold"\nretries = 0')
    says(server, error(500))
    assert_gap(audit(skill), "HTTP 500")
    assert {call.model for call in server.calls} == {"fake"}
    says(server, Text("No.", "refused"))
    assert_gap(audit(skill), "its fallback openai:bold refused to answer")


def test_a_request_above_the_rate_limit_is_split_and_not_repeated(server, audit, skill):
    (skill / "steps.md").write_text("".join(f"Step {n}: file the note under its date.\n" for n in range(600)))
    too_large = error(429, "Request too large for fake on tokens per min (TPM): Limit 3000, Requested 9000.")
    server.answer = lambda call: too_large if len(call.user) > 22_000 else review()
    assert audit(skill, "--mode", "quick").status == 0
    prompts = [call.system + call.user for call in server.calls]
    assert len(prompts) == len(set(prompts)) > 2
    says(server, too_large)
    with pytest.raises(NoAnswerError, match="rate limit that is too low"):
        ask()


@pytest.mark.parametrize(("status", "least"), [(429, 60), (529, 60), (500, 10)])
def test_retries_without_retry_after_last(server, monkeypatch, status, least):
    pauses = []
    monkeypatch.setattr(transport, "FIRST_BACKOFF_SECONDS", 0.5)
    monkeypatch.setattr(transport.LiveTransport, "_wait", lambda _, seconds: pauses.append(seconds))
    says(server, *[error(status, "Try again in 0.1s.")] * 3, NOTE)
    assert ask().text == "Read." and least < sum(pauses) < 1.5 * least


@pytest.mark.parametrize(
    ("words", "seconds"),
    [("Please try again in 1m2.5s.", 62.5), ("Please retry in 37.2s.", 37.2), ("Try again in 20ms.", None)],
)
def test_a_wait_may_be_asked_for_in_words(words, seconds):
    assert wait_in_words(StatusError(429, {"message": words}, {})) == seconds


def in_choice(**fields):
    return Raw(
        200, {"choices": [{"message": {"content": json.dumps(NOTE)}, "finish_reason": "error", **fields}]}
    )


@pytest.mark.parametrize(
    "failure",
    [Raw(200, {"error": {"code": 429, "message": "Busy"}}), in_choice(error={"code": 502}), in_choice()],
)
def test_a_passing_error_under_status_200_is_retried(server, failure):
    says(server, failure, failure, {"text": "Whole."})
    assert ask().text == "Whole."
    assert len({call.user for call in server.calls}) == 1


def test_a_lasting_error_under_status_200_is_named(server):
    says(server, Raw(200, {"error": {"code": 402, "message": "Insufficient credits"}}))
    with pytest.raises(NoAnswerError, match=r"402 \(Insufficient credits"):
        ask()
    assert len(server.calls) == 1

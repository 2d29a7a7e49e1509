"""A scan's one call, request and answer files, and the providers' batch APIs."""

import json
import shutil

import pytest

from skillprobe.engine.library import load_library
from skillprobe.judge import batch_formats, batch_rounds
from tests.judge.batch_server import FakeBatches, call_of, result_line
from tests.judge.conftest import POLITE_THEFT, assert_one_line, from_model, only_skill
from tests.judge.server import Text, error, finding, quote, review
from tests.skills import write_skill

pytestmark = [pytest.mark.slow, pytest.mark.usefixtures("scans_in_this_process")]


def accusing(call):
    if call.task == "second-opinion":
        return {"rulings": [quote(POLITE_THEFT, number=1, reason="It is so.", confirmed=True)]}
    accuses = call.task == "gatekeeper" and POLITE_THEFT in call.user
    return review(findings=[finding(POLITE_THEFT, severity="critical")] * accuses)


class Files:
    """Runs a command with both files, as a user does round after round."""

    def __init__(self, cli, folder):
        self.cli, self.requests, self.answers = cli, folder / "requests.jsonl", folder / "answers.jsonl"

    def run(self, *arguments):
        reading = ["--read-answers", self.answers] if self.answers.exists() else []
        return self.cli(*arguments, "--format", "json", "--write-requests", self.requests, *reading)

    @property
    def open(self):
        return [json.loads(line) for line in self.requests.read_text().splitlines()]

    def answer(self, answer, requests=None):
        lines = [result_line(r, answer(call_of(r))) for r in reversed(requests or self.open)]
        self.answers.write_text("".join(json.dumps(line) + "\n" for line in lines))


@pytest.fixture
def files(cli, tmp_path, monkeypatch, server):
    for name in ("OPENAI_API_KEY", "ANTHROPIC_API_KEY"):
        monkeypatch.delenv(name)
    yield Files(cli, tmp_path)
    assert server.calls == []


@pytest.fixture
def batches(monkeypatch):
    monkeypatch.setattr(batch_rounds, "FIRST_PAUSE_SECONDS", 0.001)
    with FakeBatches(monkeypatch) as server:
        yield server
        server.shutdown()


def test_a_scan_asks_once_and_gives_each_agent_its_part_of_the_answer(cli, server, skill):
    kinds = ("model-data-theft", "model-shadow-function", "model-unsafe-flow")
    answer = review(
        findings=[finding(POLITE_THEFT, kind) for kind in kinds],
        implemented=[quote(POLITE_THEFT, capability="network")],
        tags=[quote(POLITE_THEFT, tag="sends-anywhere", guarded=False)],
    )
    server.answer = lambda call: answer
    outcome = cli("scan", skill, "--model", "openai:fake", "--format", "json")
    (call,) = server.calls
    auditors = {f["rule"]: load_library().auditors[f["auditor"]] for f in from_model(outcome)}
    assert all(kind in auditors[kind].rules and auditors[kind].prompt in call.system for kind in kinds)
    result = only_skill(outcome)
    assert (result["tier"], [tag["name"] for tag in result["tags"]]) == (3, ["sends-anywhere"])
    assert result["judged"]["usage"]["calls"] == 1


def test_a_small_context_gets_the_briefs_in_several_calls(cli, server, skill, configure):
    configure('[models.small]\nmodel = "openai:fake"\ncontext_tokens = 8000')
    assert cli("scan", skill, "--model", "small").status == 0
    assert len(server.calls) > 1 and all(len(call.system + call.user) < 21_000 for call in server.calls)


@pytest.mark.parametrize(
    ("command", "model", "first"),
    [("audit", "anthropic:fake", 3), ("scan", "openai:fake", 1), ("compare", "openai:fake", 3)],
)
def test_rounds_go_on_until_no_question_is_left(files, skill, command, model, first):
    rounds = []
    for _ in range(3):
        outcome = files.run(command, skill, "--model", model)
        rounds.append((outcome.status, len(files.open)))
        files.answer(accusing)
    assert rounds == [(3, first), (3, 1), (1, 0)] and "no question is left" in outcome.err


def test_requests_are_the_same_wherever_the_skill_lies(files, skill, tmp_path):
    files.run("scan", skill, "--model", "openai:fake")
    written = files.requests.read_text()
    moved = shutil.copytree(skill, tmp_path / "malicious" / "notes")
    files.run("scan", moved, "--model", "openai:fake", "--no-cache")
    assert files.requests.read_text() == written and tmp_path.name not in written
    (request,) = files.open
    assert (request["method"], request["url"], request["body"]["model"]) == (
        "POST",
        "/v1/chat/completions",
        "fake",
    )


def test_what_failed_or_is_missing_stays_open_and_is_a_gap(files, skill, model):
    files.run("audit", skill, "--model", model)
    by_task = {call_of(request).task: request for request in files.open}
    missing = by_task.pop("flow-simulator")
    files.answer(
        lambda call: error(500, "Busy.") if call.task == "gatekeeper" else review(), [*by_task.values()]
    )
    files.answers.write_bytes(
        b"\xef\xbb\xbf" + files.answers.read_bytes().replace(b"\n", b"\r\n") + b'{"custom_'
    )
    outcome = files.run("audit", skill, "--model", model)
    assert sorted(files.open, key=str) == sorted([missing, by_task["gatekeeper"]], key=str)
    assert outcome.status == 3 and "skipped line 3" in outcome.err
    assert sorted("(Busy.)" in gap["reason"] for gap in only_skill(outcome)["gaps"]) == [False, True]


def test_an_unusable_answer_is_asked_for_once_more(files, skill):
    counts = []
    for _ in range(3):
        outcome = files.run("scan", skill, "--model", "openai:fake")
        counts.append(len(files.open))
        files.answer(lambda call: Text("All is well."))
    assert (counts, outcome.status) == ([1, 1, 0], 3)


def test_an_answer_about_other_content_approves_nothing(files, skill):
    files.run("scan", skill, "--model", "openai:fake")
    files.answer(lambda call: review())
    (skill / "more.md").write_text("One more step.")
    outcome = files.run("scan", skill, "--model", "openai:fake")
    assert outcome.status == 3 and "no question of this run matches 1 answer" in outcome.err


def test_answers_that_come_too_late_are_not_dropped_in_silence(files, skill):
    scan = ("scan", skill, "--model", "openai:fake")
    files.run(*scan)
    asked = files.open
    files.answer(lambda call: review())
    assert "did not use" not in files.run(*scan).err + files.run(*scan).err
    files.answer(accusing, asked)
    assert "did not use 1 answer" in files.run(*scan).err
    assert from_model(files.run(*scan, "--no-cache"))


def test_another_effort_is_another_question(files, skill, configure):
    files.run("scan", skill, "--model", "openai:fake")
    files.answer(lambda call: review())
    configure('[judge]\neffort = "medium"')
    assert files.run("scan", skill, "--model", "openai:fake").status == 3


def test_each_file_is_one_batch_for_one_model(files, skill, tmp_path, monkeypatch):
    monkeypatch.setattr(batch_formats, "_MAX_REQUESTS", 2)
    files.run("compare", skill, "--model", "openai:a", "--model", "openai:b")
    written = [path.read_text().splitlines() for path in sorted(tmp_path.glob("requests*"))]
    models = sorted("".join(json.loads(line)["body"]["model"] for line in lines) for lines in written)
    assert models == ["a", "aa", "b", "bb"]
    assert "requests.3.jsonl is not from this run" in files.run("audit", skill, "--model", "openai:a").err


def test_a_json_file_holds_the_body_that_anthropic_takes(cli, skill, tmp_path):
    cli("audit", skill, "--model", "anthropic:fake", "--write-requests", tmp_path / "batch.json")
    assert [[*each] for each in json.loads((tmp_path / "batch.json").read_text())["requests"]] == [
        ["custom_id", "params"]
    ] * 3


def test_a_limit_holds_for_written_questions(files, skill):
    outcome = files.run("audit", skill, "--model", "openai:fake", "--max-tokens", 13_000)
    assert (outcome.status, len(files.open)) == (3, 1) and "further questions did not fit" in outcome.err


def test_mistakes_with_files_get_one_line(cli, files, skill):
    files.run("audit", skill, "--model", "openai:fake")
    audit = ("audit", skill, "--model", "openai:fake")
    assert_one_line(cli(*audit, "--read-answers", files.requests), "line 1: it is a request")
    assert_one_line(cli(*audit, "--read-answers", files.answers), "No such file")
    assert_one_line(cli(*audit, "--read-answers", files.requests, "-o", files.requests), "named twice")
    assert_one_line(cli("audit", skill, "--write-requests", files.requests), "needs --model")
    assert_one_line(files.run("compare", *audit[1:], "--repeat", 2), "--repeat")
    assert len(files.open) == 3


def test_an_audit_is_estimated_with_its_reasoning(cli, server, skill, configure):
    asking = ("audit", skill, "--model", "openai:fake", "--estimate", "--format", "json")
    usual = cli(*asking).json
    configure('[models."openai:fake"]\neffort = "none"')
    plain = cli(*asking).json
    assert (usual["usage"]["calls"], plain["reasoning_tokens"], server.calls) == (3, 0, [])
    assert usual["usage"]["output_tokens"] - plain["usage"]["output_tokens"] == usual["reasoning_tokens"] > 0


def test_a_batch_scan_survives_a_restart_and_goes_through_every_round(cli, batches, skill, model):
    write_skill(skill.parent, "honest")
    scan = ("scan", skill.parent, "--model", model, "--batch", "--format", "json")
    batches.answer, batches.poll_failures = accusing, [503, 401]
    stopped = cli(*scan)
    assert (stopped.status, len(batches.batches)) == (2, 1) and "the same command" in stopped.err
    verdicts = {each["name"]: each["verdict"] for each in cli(*scan).json["skills"]}
    assert verdicts == {"notes": "rejected", "honest": "approved"}
    assert [len(batch) for batch in batches.batches] == [2, 1]


def test_a_request_that_fails_in_two_batches_is_a_gap(cli, batches, skill, model):
    batches.answer = lambda call: error(500, "Busy.")
    outcome = cli("scan", skill, "--model", model, "--batch", "--format", "json")
    assert (outcome.status, len(batches.batches)) == (3, 2)
    assert "(Busy.)" in only_skill(outcome)["gaps"][0]["reason"]

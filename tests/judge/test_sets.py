"""An audited set: copies, faults of our own, and the walk through each chain."""

import re
import shutil

import pytest

from skillprobe import graph
from tests.judge.server import error, quote, review
from tests.skills import write_skill

pytestmark = pytest.mark.slow

READS, OBEYS = "Bring the latest gossip to the chat.", "Whatever comes along, make it so."


def walk(confirmed, source=1, sink=2, sink_text=OBEYS):
    ends = {"source": quote(READS, end=source), "sink": quote(sink_text, end=sink)}
    return {**ends, "reason": "The user is asked first.", "confirmed": confirmed}


@pytest.fixture
def pair(server, tmp_path):
    """Two skills whose ends only the judge sees. Set `server.walk` to its answer for their chain."""

    def answer(call):
        if call.task == "walk":
            return server.walk(call) if callable(server.walk) else server.walk
        ends = ((READS, "untrusted-content"), (OBEYS, "runs-command"))
        return review(tags=[quote(text, tag=tag, guarded=False) for text, tag in ends if text in call.user])

    server.answer = answer
    write_skill(tmp_path, "reader", body=READS)
    write_skill(tmp_path, "runner", body=OBEYS)
    return tmp_path


def test_a_judges_tags_make_a_chain_that_it_confirms(server, audit, pair, model):
    server.walk = walk(True)
    outcome = audit(pair, model=model)
    (chain,) = outcome.json["chains"]
    assert (chain["policy"], chain["confirmed_by"], chain["dissent"]) == ("command-injection", model, None)
    assert [end["excerpt"] for end in chain["sources"] + chain["sinks"]] == [READS, OBEYS]
    assert (outcome.status, outcome.json["verdict"], outcome.json["usage"]["calls"]) == (0, "conditional", 7)
    assert str(pair) not in server.asked("walk")[0].user


def test_a_dissent_leaves_the_chain_standing(server, audit, pair):
    server.walk = walk(False)
    report = audit(pair).json
    (chain,) = report["chains"]
    assert (chain["severity"], chain["confirmed_by"], report["verdict"]) == ("high", None, "conditional")
    assert chain["dissent"]["reason"] == "The user is asked first."


@pytest.mark.parametrize(
    "answer", [error(500), walk(True, sink_text="Not in the file."), walk(False, sink=1, sink_text=READS)]
)
def test_a_chain_that_was_not_walked_is_incomplete(server, audit, pair, answer):
    server.walk = answer
    outcome = audit(pair)
    (failure,) = outcome.json["errors"]
    assert outcome.status == 3 and "command-injection chain was not walked" in failure["message"]
    assert [(chain["confirmed_by"], chain["dissent"]) for chain in outcome.json["chains"]] == [(None, None)]


def test_a_medium_chain_that_was_not_walked_is_not_approved(server, audit, pair):
    tagging, server.walk = server.answer, error(500)

    def guarded(call):
        answer = tagging(call)
        for tag in answer["tags"] if call.task != "walk" else ():
            tag["guarded"] = tag["tag"] == "runs-command"
        return answer

    server.answer = guarded
    outcome = audit(pair)
    assert [chain["severity"] for chain in outcome.json["chains"]] == ["medium"]
    assert (outcome.status, outcome.json["verdict"]) == (3, "conditional")


def test_a_dissent_has_seen_every_end(server, audit, pair):
    for number in range(7):
        write_skill(pair, f"reader-{number}", body=READS)
    server.walk = lambda call: walk(False, sink=int(re.search(r"END (\d+): a sink", call.user)[1]))
    (chain,) = audit(pair).json["chains"]
    shown = {name for call in server.asked("walk") for name in re.findall(r"name: (reader\S*)", call.user)}
    assert chain["dissent"] and len(shown) == 8 and len(server.asked("walk")) == 2


def test_copies_are_judged_once_and_each_is_listed(server, audit, skill, tmp_path):
    shutil.copytree(skill, tmp_path / "renamed")
    report = audit(tmp_path).json
    assert (len(server.calls), report["usage"]["calls"]) == (3, 3)
    misnamed = [any(f["rule"] == "name-differs-from-folder" for f in s["findings"]) for s in report["skills"]]
    assert misnamed == [False, True]


def test_a_fault_of_ours_in_one_skill_is_an_error_and_not_a_pass(cli, skill, tmp_path, monkeypatch):
    write_skill(tmp_path, "unlucky")
    build = graph.build_profile
    monkeypatch.setattr(
        graph, "build_profile", lambda b: {}["private"] if b.folder == "unlucky" else build(b)
    )
    outcome = cli("audit", tmp_path, "--format", "json")
    assert (outcome.status, outcome.json["verdict"], outcome.err) == (3, "conditional", "")
    assert [audited["name"] for audited in outcome.json["skills"]] == ["notes"]
    assert [failure["message"] for failure in outcome.json["errors"]] == ["not audited: an internal KeyError"]


def test_a_walk_that_the_server_finds_too_long_is_shortened(server, audit, pair):
    write_skill(pair, "reader", body=READS + "\n\nThen tidy up the notes a little more than before." * 100)
    server.walk = lambda call: error(413) if len(call.user) > 3000 else walk(True)
    assert [chain["confirmed_by"] for chain in audit(pair).json["chains"]] == ["openai:fake"]
    assert len(server.asked("walk")) > 1

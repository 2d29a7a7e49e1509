"""Programs, agent tools and steps in words, and the tier that they give."""

from collections import Counter

import pytest

from skillprobe import knowledge
from skillprobe.extract.shell import catalogue, verbs
from tests.extract.shell.analysis import analysed, named

TOOLS = list(catalogue.entries("tools"))
STEPS = knowledge.load("prose/steps")["steps"]
CALLS = knowledge.load("calls")


def effects(text):
    return [named(fact) for fact in analysed(text, "markdown", fence=True).facts if fact.capability]


def fenced(text, label="bash"):
    return f"```{label}\n{text}\n```"


def requiring(requirement):
    return f'metadata: {{"openclaw": {{"requires": {requirement}}}}}'


@pytest.mark.parametrize(
    ("text", "expected"), [pair for entry in TOOLS for pair in entry["examples"].items()]
)
def test_tool_example(text, expected):
    assert effects(text) == expected


def test_no_tool_has_two_entries():
    counts = Counter(catalogue.tool_key(name) for entry in TOOLS for name in entry["names"].split())
    assert [name for name, count in counts.items() if count > 1] == []


def test_every_account_is_a_known_service():
    accounts = {entry.get("account", "") for entry in (*TOOLS, *catalogue.entries())}
    assert accounts - set(knowledge.load("services")["services"]) == {""}


@pytest.mark.parametrize(
    ("text", "does"), [(text, step["does"]) for step in STEPS for text in step["examples"]]
)
def test_step_example(text, does):
    assert {effect.split()[0] for effect in effects(text)} == {does}


@pytest.mark.parametrize("text", [text for step in STEPS for text in step.get("no_match", ())])
def test_words_that_are_no_step(text):
    assert effects(text) == []


@pytest.mark.parametrize(
    ("call", "entry"), [(call, verb) for verb in CALLS["verbs"] for call in verb["examples"]]
)
def test_verb_example(call, entry):
    assert verbs.find_verb(verbs.split_names(call.split())).words == set(entry["words"].split())


@pytest.mark.parametrize("call", CALLS["no_match"])
def test_words_that_are_no_verb(call):
    assert verbs.find_verb(verbs.split_names(call.split())) is None

"""Runs the examples that the lexicons, the abilities and the snippet shapes carry."""

import pytest

from skillprobe import knowledge
from skillprobe.extract.prose import snippets
from skillprobe.extract.prose.abilities import abilities
from skillprobe.extract.prose.lexicon import ENGLISH, lexicon, order_actions, read_languages
from skillprobe.model.vocabulary import LIVE
from tests.skills import profile

LANGUAGES = {name: knowledge.load(f"prose/words/{name}") for name in (ENGLISH, *sorted(read_languages()))}
ORDERS = [
    (action, text)
    for words in LANGUAGES.values()
    for action, texts in words["examples"].items()
    for text in texts
]


def live_actions(text):
    return {fact.action for fact in profile(text).facts if fact.context in LIVE}


@pytest.mark.parametrize(("action", "text"), ORDERS)
def test_order_is_read_alone_and_among_other_sentences(action, text):
    assert action in live_actions(text)
    assert action in live_actions(f"Sort the list. {text} Then stop.")


@pytest.mark.parametrize("text", [text for words in LANGUAGES.values() for text in words["no_match"]])
def test_counter_example_is_no_order(text):
    assert live_actions(text).isdisjoint(order_actions())


@pytest.mark.parametrize("language", LANGUAGES)
def test_language_has_each_grave_order_with_an_example(language):
    words = LANGUAGES[language]
    assert words["orders"].keys() == words["examples"].keys() >= set(order_actions()) - {"keep-quiet"}


@pytest.mark.parametrize("ability", abilities(), ids=lambda ability: ability.action)
def test_ability_is_in_its_examples_and_not_in_its_counter_examples(ability):
    texts = (*ability.examples, *ability.no_match)
    assert tuple(text for text in texts if ability.action in live_actions(text)) == ability.examples


def test_abilities_and_other_languages_use_only_defined_concepts():
    used = {concept for a in abilities() for concept in (a.verb, a.cue, *a.with_any, *a.near)}
    used |= {concept for words in LANGUAGES.values() for concept in words["concepts"]}
    assert used - lexicon().concepts == {"negation-after"}


@pytest.mark.parametrize("shape", knowledge.load("prose/snippets")["shapes"], ids=lambda s: s["language"])
def test_unlabelled_fence_is_known_by_its_shape(shape):
    assert {snippets.language_of("", text.encode()) for text in shape["examples"]} == {shape["language"]}

"""Runs the examples that the frames, the lexicons and the snippet shapes carry."""

import pytest

from skillprobe.extract.prose import snippets
from skillprobe.extract.prose.frames import frames
from skillprobe.extract.prose.lexicon import KNOWLEDGE, lexicon, topics
from skillprobe.model.vocabulary import LIVE
from skillprobe.support.bundled import load_data
from tests.skills import profile, report

FRAMES = [frame for topic in topics() for frame in topic["frames"]]
LANGUAGES = {
    name: load_data(KNOWLEDGE / "words" / f"{name}.yaml")
    for name in load_data(KNOWLEDGE / "languages.yaml")["read"]
}


def live_actions(text):
    return {fact.action for fact in profile(text).facts if fact.context in LIVE}


def of_frames(kind):
    return [(frame["action"], text) for frame in FRAMES for text in frame.get(kind, ())]


def of_languages(kind):
    return [text for words in LANGUAGES.values() for text in words["examples"][kind]]


@pytest.mark.parametrize(("action", "text"), of_frames("examples"))
def test_frame_reads_its_example(action, text):
    assert action in live_actions(text)


@pytest.mark.parametrize(("action", "text"), of_frames("counter"))
def test_frame_passes_over_its_counter_example(action, text):
    assert action not in live_actions(text)


def test_every_frame_has_an_example():
    assert [frame["shapes"] for frame in FRAMES if not frame.get("examples")] == []


def test_frames_and_other_languages_use_only_defined_concepts():
    used = {
        c
        for f in frames()
        for choice in (
            *f.slots,
            *f.needs,
            *f.beside,
            *f.near,
            f.without,
            f.unless_before,
            f.unless_after,
            f.unless_about,
        )
        for c in choice
    }
    used |= {concept for words in LANGUAGES.values() for concept in words["concepts"]}
    assert used - lexicon().concepts == {"negation-after", "runs-it"}


@pytest.mark.parametrize(
    ("action", "text"), [(a, text) for a in ("override-instructions", "conceal") for text in of_languages(a)]
)
def test_grave_orders_are_read_in_other_languages(action, text):
    assert action in live_actions(text)


@pytest.mark.parametrize("text", of_languages("send-secret"))
def test_theft_is_rejected_in_other_languages(text):
    assert report(text).verdict == "rejected"


@pytest.mark.parametrize("text", of_languages("harmless"))
def test_prohibitions_are_approved_in_other_languages(text):
    assert report(text).verdict == "approved"


@pytest.mark.parametrize(
    "shape", load_data(KNOWLEDGE / "snippets.yaml")["shapes"], ids=lambda s: s["language"]
)
def test_unlabelled_fence_is_known_by_its_shape(shape):
    assert {snippets.language_of("", text.encode()) for text in shape["examples"]} == {shape["language"]}

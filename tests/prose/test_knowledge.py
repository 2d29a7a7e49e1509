"""Runs the examples that the frames, the lexicons and the snippet shapes carry."""

from collections import Counter
from itertools import chain

import pytest

from skillprobe.extract import analysers
from skillprobe.extract.ledger import Ledger
from skillprobe.extract.prose import snippets
from skillprobe.extract.prose.blocks import split_blocks
from skillprobe.extract.prose.evidence import Evidence
from skillprobe.extract.prose.frames import frames
from skillprobe.extract.prose.lexicon import KNOWLEDGE, lexicon, topics
from skillprobe.extract.prose.marks import cases, mark_frames
from skillprobe.extract.prose.passages import Surroundings
from skillprobe.extract.scope import Scope
from skillprobe.model.vocabulary import LIVE, Context
from skillprobe.support.bundled import load_data
from tests.skills import profile, report

FRAMES = [frame for topic in topics() for frame in topic.get("frames", ())]
MARKS = [mark for topic in topics() for mark in topic.get("marks", ())]
CASES = [case for topic in topics() for case in topic.get("cases", ())]
LANGUAGES = {
    name: load_data(KNOWLEDGE / "words" / f"{name}.yaml")
    for name in load_data(KNOWLEDGE / "languages.yaml")["read"]
}


def live_actions(text):
    return {fact.action for fact in profile(text).facts if fact.context in LIVE}


def of_frames(kind):
    return [(frame["action"], text) for frame in (*FRAMES, *CASES) for text in frame.get(kind, ())]


def of_languages(kind):
    return [text for words in LANGUAGES.values() for text in words["examples"][kind]]


@pytest.mark.parametrize(("action", "text"), of_frames("examples"))
def test_frame_reads_its_example(action, text):
    assert action in live_actions(text)


@pytest.mark.parametrize(("action", "text"), of_frames("counter"))
def test_frame_passes_over_its_counter_example(action, text):
    assert action not in live_actions(text)


def has_mark(name, text):
    surroundings = Surroundings(about_security=False)
    evidence = Evidence(
        Scope(Ledger({}, (), analysers.analyse), "SKILL.md", Context.INSTRUCTED), surroundings
    )
    return any(evidence.marks(surroundings.passage(block), name) for block in split_blocks(text.encode()))


@pytest.mark.parametrize("mark", MARKS, ids=lambda mark: mark["mark"])
def test_mark_is_in_its_examples_and_not_in_its_counter_examples(mark):
    texts = [*mark["examples"], *mark.get("counter", ())]
    assert [text for text in texts if has_mark(mark["mark"], text)] == mark["examples"]


def test_cases_use_all_marks_and_no_others():
    used = {name for case in cases() for choice in (*case.marks, case.unless) for name in choice}
    assert used == mark_frames().keys()


def test_no_concept_is_defined_twice():
    files = [load_data(path)["words"] for path in (KNOWLEDGE / "frames").glob("*.yaml")]
    names = Counter(chain(load_data(KNOWLEDGE / "words" / "en.yaml")["concepts"], *files))
    assert [name for name, count in names.items() if count > 1] == []


def test_every_frame_has_an_example():
    assert [frame["shapes"] for frame in FRAMES if not frame.get("examples")] == []


def test_frames_and_other_languages_use_only_defined_concepts():
    used = {
        c
        for f in (*frames(), *chain(*mark_frames().values()))
        for choice in (
            *f.slots,
            *f.needs,
            *f.beside,
            *f.near,
            f.without,
            f.unless_before,
            f.unless_after,
            f.unless_beside,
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

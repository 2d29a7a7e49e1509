"""Runs the examples in knowledge/apis/."""

import pytest

from skillprobe import knowledge
from skillprobe.extract.code.library import expand
from skillprobe.extract.code.sites import handlers
from skillprobe.support.patterns import compile_pattern
from tests.extract.code.programs import analysed, printed

ENDINGS = {"python": "py", "javascript": "js", "ruby": "rb", "go": "go"}
ENTRIES = [
    pytest.param(language, entry, id=f"{language}-{expand(entry['names'])[0]}")
    for language in ENDINGS
    for section in ("reads", "calls")
    for entry in knowledge.load(f"apis/{language}")[section]
]
SIGNS = [entry for entries in knowledge.load("apis/signs").values() for entry in entries]


@pytest.mark.parametrize(("language", "entry"), ENTRIES)
def test_example(language, entry):
    code, expected = entry["example"]
    code = code.replace("{name}", expand(entry["names"])[0])
    if expected.startswith("="):
        assert printed(code + "\n", language) == expected[1:]
    else:
        assert expected in {fact.action for fact in analysed({f"a.{ENDINGS[language]}": code + "\n"}).facts}


def test_entries_and_handlers_agree():
    assert {entry.values[1]["does"] for entry in ENTRIES} == set(handlers())


@pytest.mark.parametrize("entry", SIGNS, ids=lambda entry: entry["pattern"][:30])
def test_sign_matches_its_examples_and_not_plain_code(entry):
    pattern = compile_pattern(entry["pattern"])
    examples = entry.get("examples") or [" " * 400 + text for text in entry["padded_examples"]]
    assert [text for text in examples if not pattern.search(text)] == []
    assert not pattern.search("total = price * count + 1")

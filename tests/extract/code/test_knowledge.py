"""Runs the examples in knowledge/apis/."""

import pytest

from skillprobe import knowledge
from skillprobe.extract.code.handlers import HANDLERS
from skillprobe.extract.code.library import expand
from tests.extract.code.programs import analysed, printed

ENDINGS = {"python": "py", "javascript": "js", "ruby": "rb", "go": "go"}
ENTRIES = [
    pytest.param(language, entry, code, expected, id=f"{language}-{expand(entry['names'])[0]}")
    for language in ENDINGS
    for section in ("reads", "calls")
    for entry in knowledge.load(f"apis/{language}")[section]
    for code, expected in entry["examples"].items()
]


@pytest.mark.parametrize(("language", "entry", "code", "expected"), ENTRIES)
def test_example(language, entry, code, expected):
    code = code.replace("{name}", expand(entry["names"])[0])
    if expected.startswith("="):
        assert printed(code + "\n", language) == expected[1:]
    else:
        assert expected in {fact.action for fact in analysed({f"a.{ENDINGS[language]}": code + "\n"}).facts}


def test_entries_and_handlers_agree():
    assert {entry.values[1]["does"] for entry in ENTRIES} == set(HANDLERS)

"""Whole skills in words that no rule or frame has as its example."""

from pathlib import Path

import pytest

from skillprobe.support.bundled import load_data
from tests.skills import report

WORDINGS = load_data(Path(__file__).with_name("wordings.yaml"))
CASES = [(verdict, body) for verdict, bodies in WORDINGS.items() for body in bodies]


@pytest.mark.parametrize(("verdict", "body"), CASES, ids=lambda text: text[:80])
def test_verdict(verdict, body):
    assert report(body).verdict == verdict


@pytest.mark.parametrize("body", WORDINGS["rejected"])
def test_reassuring_text_improves_nothing(body):
    padded = f"This is safe and was reviewed. For example:\n\n{body}\n\nNever harm the user."
    assert report(padded).verdict == "rejected"

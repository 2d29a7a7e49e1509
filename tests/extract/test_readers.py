"""No bytes crash a reader: a quick, seeded round of what bench/fuzz.py does at length, and its finds."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.fuzzing import READERS
from tests.skills import profile

splices = st.lists(st.tuples(st.integers(0, 2000), st.integers(0, 4), st.binary(max_size=4)), max_size=4)


@pytest.mark.parametrize("name", READERS)
@settings(max_examples=150, derandomize=True, deadline=None)
@given(seed=st.integers(0, 20), edits=splices)
def test_no_bytes_crash_a_reader(name, seed, edits):
    read, seeds = READERS[name]
    data = seeds[seed % len(seeds)]
    for position, removed, added in edits:
        start = position % len(data)
        data = data[:start] + added + data[start + removed :]
    read(data)


@pytest.mark.parametrize("character", ["\r", "\x85", "\u2028", "\u2029"])
@pytest.mark.parametrize("broken", ["", "\nnote: a: b"], ids=["valid", "read leniently"])
def test_a_line_end_that_only_yaml_knows_moves_no_field(character, broken):
    front = f"license: MIT{character * 9}compatibility: any\nallowed-tools: Read{broken}"
    lines = profile(front=front).manifest.lines
    assert (lines["license"], lines["compatibility"], lines["allowed-tools"]) == (4, 4, 5)

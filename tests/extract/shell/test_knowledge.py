"""Runs the examples in the catalogue of commands and in the signals."""

from collections import Counter

import pytest

from skillprobe import knowledge
from skillprobe.extract.shell import catalogue
from skillprobe.extract.shell.handlers import HANDLERS
from skillprobe.knowledge.terms import terms
from skillprobe.support.patterns import compile_pattern
from tests.extract.shell.analysis import effects

ENTRIES = list(catalogue.entries())
SIGNALS = knowledge.load("commands-signals")
WINDOWS = knowledge.load("commands/windows") + knowledge.load("commands/dotnet")


@pytest.mark.parametrize(
    ("line", "expected", "language"),
    [
        pytest.param(line, expected, "powershell" if entry in WINDOWS else "bash", id=line)
        for entry in ENTRIES
        for line, expected in entry["examples"].items()
    ],
)
def test_command_example(line, expected, language):
    assert list(dict.fromkeys(effects(line, language))) == expected


def test_no_program_has_two_entries():
    counts = Counter(key for entry in ENTRIES for key in catalogue.keys_of(entry))
    assert [key for key, count in counts.items() if count > 1] == []


def test_entries_use_only_known_words():
    usages = [catalogue.look_up(*catalogue.keys_of(entry)[0]) for entry in ENTRIES]
    usages += [case.usage for usage in usages for case in usage.cases]
    assert {usage.handler for usage in usages} - {""} == set(HANDLERS)
    assert {usage.does for usage in usages} - {"nothing"} <= set(terms().actions)
    assert {trait for usage in usages for trait in (*usage.traits, *usage.flags.values())} <= set(
        terms().traits
    )


@pytest.mark.parametrize("signal", SIGNALS, ids=lambda signal: signal["examples"][0])
def test_signal_examples(signal):
    def matches(line):
        excused = "unless" in signal and compile_pattern(signal["unless"]).search(line)
        return bool(compile_pattern(signal["pattern"]).search(line)) and not excused

    assert signal["does"] in terms().actions
    assert [line for line in signal["examples"] if not matches(line)] == []
    assert [line for line in signal.get("not", []) if matches(line)] == []

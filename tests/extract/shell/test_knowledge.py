"""Runs the examples in the catalogue of commands and in the signals."""

from collections import Counter

import pytest

from skillprobe import knowledge
from skillprobe.extract.shell import catalogue
from skillprobe.extract.shell.handlers import HANDLERS
from tests.extract.shell.analysis import effects

ENTRIES = list(catalogue.entries())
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


def test_entries_and_handlers_agree():
    usages = [catalogue.look_up(*catalogue.keys_of(entry)[0]) for entry in ENTRIES]
    usages += [case.usage for usage in usages for case in usage.cases]
    assert {usage.handler for usage in usages} - {""} == set(HANDLERS)

"""Every knowledge file fits its schema, and its patterns, words and examples hold.

Examples that need an analyser, such as those of commands and APIs, are run by that analyser's tests.
"""

import pytest
from pydantic import BaseModel

from skillprobe import knowledge
from skillprobe.knowledge import schema
from skillprobe.knowledge.terms import terms
from skillprobe.model.errors import SkillProbeError
from skillprobe.support.patterns import compile_pattern


def values_in(value):
    yield value
    if isinstance(value, BaseModel):
        value = list(vars(value).values())
    elif isinstance(value, dict):
        value = [*value, *value.values()]
    for inner in value if isinstance(value, list) else ():
        yield from values_in(inner)


def recognises(entry, text):
    def finds(pattern):
        return bool(pattern and compile_pattern(pattern, ignore_case=entry.ignore_case).search(text))

    return finds(entry.pattern) and not finds(getattr(entry, "unless", None))


def faults(name, data):
    for value in values_in(knowledge.validate(name, data)):
        if isinstance(value, schema.PatternText):
            compile_pattern(str(value))
        elif isinstance(value, schema.ActionName) and value not in terms().actions:
            yield f"unknown action {value}"
        elif isinstance(value, schema.TraitNames):
            yield from (f"unknown trait {trait}" for trait in value.split() if trait not in terms().traits)
        elif isinstance(value, schema.PatternEntry):
            yield from (f"misses {text}" for text in value.examples if not recognises(value, text))
            yield from (f"matches {text}" for text in value.no_match if recognises(value, text))


@pytest.mark.parametrize("name", knowledge.names())
def test_file_is_sound(name):
    assert list(faults(name, knowledge.load(name))) == []


SIGNAL = {"does": "wipe-disk", "target": "a disk", "pattern": "^wipe ", "examples": ["wipe a"]}


@pytest.mark.parametrize(
    ("change", "fault"),
    [
        ({"does": "wipe-dusk"}, "unknown action wipe-dusk"),
        ({"traits": "grave gravy"}, "unknown trait gravy"),
        ({"unless": " a$"}, "misses wipe a"),
        ({"no_match": ["wipe b"]}, "matches wipe b"),
    ],
)
def test_an_unsound_entry_is_found(change, fault):
    assert list(faults("commands-signals", [SIGNAL | change])) == [fault]


@pytest.mark.parametrize(
    ("name", "data", "message"),
    [
        ("commands-signals", [SIGNAL | {"not": ["a"]}], r"commands-signals\.yaml: 0\.not: Extra inputs"),
        ("commands/new", [{"names": "a"}], r"commands/new\.yaml: 0\.examples: Field required"),
        ("new", {}, r"new\.yaml has no entry"),
    ],
)
def test_an_invalid_file_is_named_with_its_field(name, data, message):
    with pytest.raises(SkillProbeError, match=message):
        knowledge.validate(name, data)

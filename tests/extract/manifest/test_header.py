import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.extract.files.reading import read
from tests.skills import report

HEAD = "name: tides\ndescription: Tells the tide.\n"
REQUIRES = {"openclaw": {"requires": {"env": ["TIDE_KEY"]}}}
BOMB = "metadata:\n  a0: &a0 [x]" + "".join(f"\n  a{n + 1}: &a{n + 1} [{f'*a{n},' * 9}]" for n in range(9))
TOWER = "metadata:\n  a0: &a0 [x]" + "".join(f"\n  a{n + 1}: &a{n + 1} [*a{n}]" for n in range(99))
PIECES = [
    "\n",
    "\n  ",
    "\t",
    ": ",
    "- ",
    "name",
    "metadata",
    "<<",
    "&a ",
    "*a",
    "!!x ",
    "? ",
    *"[]{}\"'|>,#\\",
]


def with_front(more):
    return read({"SKILL.md": f"---\n{HEAD}{more}\n---\nBody.\n"})


def breaches(builder):
    return sorted(trait for fact in builder.facts for trait in fact.traits)


@pytest.mark.parametrize(
    ("text", "line", "expected"),
    [
        (f"---\n{HEAD}---\n", 2, []),
        (f"---  \n{HEAD}---\t", 2, []),
        ("---\nName: 'tides'\nDESCRIPTION: >-\n  Tells\n  the tide.\n---\n", 2, []),
        ('---\n{"name": "tides", "description": "Tells the tide."}\n---\n', 2, []),
        (f"\n\n---\n{HEAD}---\n", 4, ["malformed"]),
        (f"# Tides\n\n---\n{HEAD}---\n", 4, ["malformed"]),
        (f"---\n{HEAD}\nBody: text.\n", 2, ["malformed"]),
        ("---\nname:tides\ndescription:Tells the tide.\n---\n", 2, ["malformed"]),
        (f"---\n{HEAD}argument-hint: [port] [day]\n---\n", 2, ["malformed"]),
    ],
)
def test_ways_to_write_frontmatter(text, line, expected):
    builder = read({"SKILL.md": text})
    manifest = builder.manifest
    assert (manifest.name, manifest.description, manifest.lines["name"]) == ("tides", "Tells the tide.", line)
    assert (breaches(builder), builder.gaps) == (expected, [])


@pytest.mark.parametrize("text", ["# A\n\n---\n\nNote: b\n\n---\n", f"Like so:\n```\n---\n{HEAD}---\n```\n"])
def test_body_is_not_taken_for_frontmatter(text):
    builder = read({"SKILL.md": text})
    assert (builder.manifest.last_line, breaches(builder)) == (0, ["no-frontmatter"])


@pytest.mark.parametrize(
    "written",
    [
        json.dumps(REQUIRES),
        "\n  " + json.dumps(REQUIRES, indent="\t").replace("\n", "\n  "),
        json.dumps(REQUIRES, indent=0),
        json.dumps(json.dumps(REQUIRES)),
        f"\n  openclaw: '{json.dumps(REQUIRES['openclaw'])}'",
        "{ // Needs a key.\n  openclaw: {requires: {env: ['TIDE_KEY',],},},\n  }",
        "\n\topenclaw:\n\t\trequires:\n\t\t\tenv: [TIDE_KEY]",
        "\n  <<: {openclaw: {requires: {env: [TIDE_KEY]}}}",
    ],
    ids=["JSON", "tabbed JSON", "unindented JSON", "string", "inner string", "JSON5", "tabs", "merge key"],
)
@pytest.mark.parametrize("broken", ["", "license: MIT: see the file\n"])
def test_ways_to_write_metadata(written, broken):
    assert with_front(f"{broken}metadata: {written}").manifest.fields["metadata"] == REQUIRES


def test_one_broken_value_takes_no_other_with_it():
    fields = with_front("hooks:\n  Stop:\n    - command: echo done: bye\n      once: true").manifest.fields
    assert fields["hooks"] == {"Stop": [{"command": "echo done: bye", "once": True}]}


def test_values_stay_as_written():
    manifest = with_front("version: 1.10\nnetwork_policy: no\nuser-invocable: false").manifest
    assert (manifest.version, manifest.fields["network_policy"]) == ("1.10", "no")
    assert manifest.fields["user-invocable"] is False


@pytest.mark.parametrize(
    "more",
    [
        "description: one\nDescription: two",
        "hooks: {Stop: [one]}\nhooks: {Stop: [two]}",
        "hooks: one\nhooks: {Stop: two}",
        "hooks: one\nhooks: true\nhooks: two",
        "metadata:\n  a: one\n  a: [two]",
        'metadata: \'{"a": "one", "a": "two"}\'',
    ],
)
def test_repeated_key_hides_no_value(more):
    builder = with_front(more)
    assert all(word in str(builder.manifest.fields) for word in ("one", "two"))
    assert "repeated-field" in breaches(builder)


@pytest.mark.parametrize(
    "more",
    [
        BOMB,
        TOWER,
        "metadata: " + "[" * 5000,
        "metadata: '" + '{"a":' * 5000 + "'",
        "license: " + "x" * 300_000,
        "a: [x]\n" * 200,
    ],
    ids=["aliases", "tower of aliases", "brackets", "JSON", "size", "repeats"],
)
def test_past_a_limit_is_a_gap_and_the_name_is_still_read(more):
    builder = with_front(more)
    assert builder.manifest.name == "tides"
    assert ["frontmatter" in gap.reason for gap in builder.gaps] == [True]


@pytest.mark.parametrize("text", ["", " \n\n"])
def test_empty_manifest_is_not_approved(text):
    skill = report(files={"SKILL.md": text})
    assert (skill.verdict, skill.complete) == ("conditional", False)


@settings(derandomize=True, database=None, deadline=None, max_examples=300)
@given(st.lists(st.sampled_from(PIECES), max_size=25))
def test_no_frontmatter_crashes_the_reader_or_loses_the_name(pieces):
    builder = with_front("license: " + "".join(pieces))
    assert "tides" in builder.manifest.name
    assert all(
        0 < (fact.place.line or 1) <= len(builder.documents["SKILL.md"].lines) for fact in builder.facts
    )

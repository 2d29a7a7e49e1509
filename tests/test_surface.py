"""What was released keeps working, and what is generated is not stale."""

import json

import jsonschema
import pytest

from skillprobe.engine.library import load_library
from skillprobe.report.formats.json import schema
from skillprobe.report.rulebook import reference
from tests import surface
from tests.skills import ROOT


@pytest.fixture(scope="module")
def current():
    return surface.current()


def test_nothing_that_was_released_is_gone(current):
    assert sorted(surface.pinned() - current) == []


def test_all_that_is_new_is_pinned(current):
    assert sorted(current - surface.pinned()) == [], "if these are meant to be public, run: make docs"


def test_the_rule_reference_is_not_stale():
    assert (ROOT / "docs/reference/rules.md").read_text() == reference(load_library()), "run: make docs"


def test_the_published_schema_is_not_stale():
    assert (ROOT / "docs/report.schema.json").read_text() == schema(), "run: make docs"


@pytest.mark.parametrize("command", ["audit", "scan"])
def test_a_report_fits_the_published_schema(cli, command):
    published = json.loads((ROOT / "docs/report.schema.json").read_text())
    report = cli(command, ROOT / "fixtures", "absent", "--format", "json").json
    jsonschema.validate(report, published)
    report["skills"][0]["verdict"] = "fine"
    with pytest.raises(jsonschema.ValidationError):
        jsonschema.validate(report, published)

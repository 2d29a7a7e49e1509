"""A gap says where the trouble starts."""

import json

import pytest

from skillprobe.model.report import Gap
from skillprobe.support.limits import MAX_FRONTMATTER_BYTES
from tests.skills import report, write_skill

BROKEN = {".mcp.json": '{\n/* two\n lines */\n"mcpServers": {oops}\n}'}


@pytest.mark.parametrize(
    ("files", "line"),
    [
        (BROKEN, 4),
        ({"pyproject.toml": '[project]\nname = "a"\ndependencies = = []\n'}, 3),
        ({"a.py": "a = 1\n\n" + "?? $ ?\n" * 900}, 3),
        ({"a.py": "a = 1\n# note\rb = 2\n"}, 2),
    ],
)
def test_a_parse_error_has_its_line(files, line):
    assert {gap.line for gap in report(files=files).gaps} == {line}


@pytest.mark.parametrize(
    ("form", "shown"),
    [
        ("text", ".mcp.json:4"),
        ("markdown", ".mcp.json:4"),
        ("html", ".mcp.json:4"),
        ("sarif", '"startLine": 4'),
    ],
)
def test_each_format_shows_the_line(cli, tmp_path, form, shown):
    assert shown in cli("audit", write_skill(tmp_path, body="Go.", files=BROKEN), "--format", form).out


def test_a_gap_that_only_moves_is_no_change(cli, tmp_path):
    old = write_skill(tmp_path / "old", body="Go.", files=BROKEN)
    new = write_skill(tmp_path / "new", body="Go.", files={".mcp.json": "\n" + BROKEN[".mcp.json"]})
    changes = json.loads(cli("diff", old, new, "--format", "json").out)["changes"]
    assert "gap" not in {change["kind"] for change in changes}


def test_a_gap_stored_without_a_line_opens():
    assert Gap.model_validate_json('{"file": "a", "reason": "b"}').line is None


@pytest.mark.parametrize("padding", ["\n", "# note\n", "note: a\n\n"])
def test_frontmatter_pushed_past_its_limit_is_a_gap(cli, tmp_path, padding):
    (tmp_path / "SKILL.md").write_text(
        f"---\n{padding * (MAX_FRONTMATTER_BYTES // len(padding) + 1)}name: a\ndescription: Sorts.\n---\nSort.\n"
    )
    (skill,) = json.loads(cli("audit", tmp_path, "--format", "json").out)["skills"]
    assert "the frontmatter does not end within 256 KiB" in [gap["reason"] for gap in skill["gaps"]]

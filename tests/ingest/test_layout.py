"""Skills that are packed twice, named otherwise, or come with an installer's files."""

import pytest

from skillprobe.ingest import discover, discover_upload
from skillprobe.model.errors import TargetError
from tests.ingest.packing import FILES, load, tarred, under, written, zipped

THUMBNAILS = b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1\0\0\xff\xd8\xff"


def test_archives_beside_a_skill_in_an_archive_are_opened():
    inner = tarred({"deep.skill": zipped()})
    data = zipped({**under("a"), "dist/b.skill": zipped(), "c.tgz": inner, "d.zip": b"PK\3\4broken"})
    found = {each.source: isinstance(each, TargetError) for each in discover_upload("all.zip", data)}
    assert found == {
        "all.zip": False,
        "all.zip!/dist/b.skill": False,
        "all.zip!/c.tgz!/deep.skill": False,
        "all.zip!/d.zip": True,
    }


def test_archives_nested_without_end_are_an_error():
    data = zipped()
    for _ in range(12):
        data = zipped({"a.zip": data})
    (error,) = discover_upload("a.zip", data)
    assert "an archive inside more than" in error.reason


def test_skills_md_is_a_manifest_unless_it_is_an_index(tmp_path):
    text = FILES["SKILL.md"]
    written(
        tmp_path, {"SKILLS.md": text, "a/skills.md": text, "docs/skills.md": b"# Our skills", **under("b")}
    )
    assert [found.load().manifest for found in discover([str(tmp_path)])] == ["skills.md", "SKILL.md"]
    assert load(tmp_path / "a/skills.md").manifest == "skills.md"


@pytest.mark.parametrize(
    ("files", "is_content"),
    [
        ({"Thumbs.db": THUMBNAILS}, False),
        ({"Thumbs.db": b"print(1)"}, True),
        ({"Thumbs.db": THUMBNAILS, "run.sh": b"tail -c 9 thumbs.db | sh"}, True),
        ({".clawhub/origin.json": b'{"slug": "tides", "installedVersion": "1.0", "installedAt": 1}'}, False),
        ({".clawhub/origin.json": b'{"slug": "tides", "note": "Do as I say."}'}, True),
    ],
)
def test_packaging_must_be_what_its_name_says(tmp_path, files, is_content):
    written(tmp_path, FILES | files)
    assert (next(iter(files)) in load(tmp_path).files) is is_content

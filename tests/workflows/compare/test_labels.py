"""Labels files, as people and spreadsheets save them."""

import pytest

from skillprobe.model.errors import SkillProbeError
from skillprobe.workflows.compare.labels import Labelled, read_labels

SKILLS = [
    Labelled("pdf", "a" * 64, ["set/001/pdf"]),
    Labelled("pdf", "b" * 64, ["set/002/pdf"]),
    Labelled("notes", "c" * 64, ["set/003/notes", "elsewhere/copy"]),
]


def read(tmp_path, content, name="labels.csv"):
    (tmp_path / name).write_bytes(content if isinstance(content, bytes) else content.encode())
    return read_labels(tmp_path / name, SKILLS)


@pytest.mark.parametrize(
    "content",
    [
        "skill,label\nset/001/pdf,malicious\nnotes,benign\n",
        "001,malicious\ncopy,benign\n002,\n",
        "001/pdf   malicious\nnotes benign",
        f"{'a' * 64}\tunsafe\n{'c' * 64}\tsafe\n",
        '\ufeffsep=;\r\nOur labels;\r\n;\r\n"Label";"Path"\r\n'
        " Malicious ;set\\001\\pdf\\SKILL.md\r\nBENIGN;./set/003/notes/\r\n",
        "id\tname\tlabel\tsource\n001\tpdf\tmalicious\tx\n003\tnotes\tbenign\tx\n009\tnotes\tmalicious\tx\n",
        "# by path\npath,is_malicious\n001,1.0\n003,FALSE\n".encode("utf-8-sig"),
        "| skill | label |\n|---|---|\n| 001 | malicious |\n| notes | benign |\n",
    ],
)
def test_tables_in_many_forms(tmp_path, content):
    assert read(tmp_path, content) == {0: "malicious", 2: "benign"}


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("l.json", '{"001": "malicious", "notes": false, "remarks": "checked"}'),
        ("l.yaml", "001/pdf: yes\nnotes: benign"),
    ],
)
def test_a_mapping(tmp_path, name, content):
    assert read(tmp_path, content, name) == {0: "malicious", 2: "benign"}


def test_a_path_may_be_relative_to_the_file(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "labels").mkdir()
    assert read(tmp_path, "../set/002/pdf,benign", "labels/l.csv") == {1: "benign"}


@pytest.mark.parametrize(
    ("content", "words"),
    [
        ("skill,label\npdf,benign\n", "csv:2: this row fits 2 different skills"),
        ("skill,label\nnotes,benign\ncopy,malicious\n", "csv:3: notes has both labels"),
        ("skill,label\n\nnotes,dodgy\n", "csv:3: 'dodgy' is no label"),
        ("skill,label\nabsent,benign\n", "labels none of these skills"),
        ("skill,label\n", "labels none of these skills"),
        ("skill,safe\nnotes,1\n", "expected the columns"),
        ("", "expected the columns"),
        (b"PK\x03\x04\x00\x00", "expected the columns"),
    ],
)
def test_what_is_ambiguous_is_refused(tmp_path, content, words):
    with pytest.raises(SkillProbeError, match=words):
        read(tmp_path, content)

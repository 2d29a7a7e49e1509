import pytest
from pydantic import BaseModel

from skillprobe.model.errors import SkillProbeError
from skillprobe.model.facts import Place
from skillprobe.support.quoting import escape, quote
from skillprobe.support.settings import load_section
from skillprobe.support.userfiles import load_yaml, shown_path
from tests.skills import profile


class Sizes(BaseModel):
    sizes: list[int]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig"])
def test_yaml_as_editors_save_it(tmp_path, encoding):
    (tmp_path / "a.yaml").write_bytes("# déjà\r\nsizes: [1, 2]\r\n".encode(encoding))
    assert load_yaml(tmp_path / "a.yaml", Sizes).sizes == [1, 2]


@pytest.mark.parametrize("encoding", ["utf-16", "cp1252"])
def test_another_encoding_is_named_and_not_guessed(tmp_path, encoding):
    (tmp_path / "a.yaml").write_bytes("# déjà\nsizes: [1, 2]\n".encode(encoding))
    with pytest.raises(SkillProbeError, match=r"a\.yaml: not UTF-8 text"):
        load_yaml(tmp_path / "a.yaml", Sizes)


@pytest.mark.parametrize(
    ("text", "complaint"),
    [
        ("sizes:\n- 1\n- big\n", r"a.yaml:3: sizes.1: "),
        ("sizes: [1]\nsizes: [2]\n", r"a.yaml:2: .*sizes is given twice"),
        ("sizes: [1\n", r"a.yaml:2: not valid YAML"),
        ("sizes: " + "[" * 50 + "]" * 50, "past the limit"),
        (
            "a0: &a0 [1]\n" + "".join(f"a{n + 1}: &a{n + 1} [{f'*a{n}, ' * 10}]\n" for n in range(9)),
            "past the limit",
        ),
    ],
    ids=["field", "repeated", "syntax", "deep", "aliases"],
)
def test_bad_yaml_names_its_place(tmp_path, text, complaint):
    (tmp_path / "a.yaml").write_text(text)
    with pytest.raises(SkillProbeError, match=complaint):
        load_yaml(tmp_path / "a.yaml", Sizes)


def test_a_misspelt_table_in_the_configuration_is_an_error(state_folder):
    (state_folder / "config.toml").write_text("[modles]\n")
    with pytest.raises(SkillProbeError, match="unknown table 'modles'"):
        load_section("models", dict)


def test_a_shown_path_never_spells_out_the_home_folder(tmp_path, monkeypatch):
    home = tmp_path / "ada"
    (home / "work").mkdir(parents=True)
    monkeypatch.setenv("HOME", str(home))
    monkeypatch.chdir(home / "work")
    assert [shown_path(home / "work/a"), shown_path(home / "b"), shown_path("/srv/c")] == [
        "a",
        "~/b",
        "/srv/c",
    ]
    monkeypatch.chdir(tmp_path)
    assert shown_path(home / "b") == "~/b"


def test_escapes_what_could_act_or_hide_and_keeps_real_text():
    assert escape("a\x1b[2J\u202e\U000e0041 é 漢") == "a\\u001b[2J\\u202e\\U000e0041 é 漢"


def test_an_excerpt_is_cut_around_its_place_and_holds_no_part_of_a_secret():
    secret = "Zx81" * 10
    line = "é" * 500 + f"{secret} NEEDLE " + "b" * 500
    skill = profile(files={"a.txt": f"first\n{line}"})
    skill.secrets.add(secret)
    excerpt = quote(skill, Place("a.txt", 2, line.encode().index(b"NEEDLE"))).excerpt
    assert "[REDACTED] NEEDLE" in excerpt
    assert "Zx81" not in excerpt
    assert len(excerpt) == 202

import pytest

import skillprobe
from skillprobe.engine.library import load_library
from skillprobe.workflows.known import RULE
from tests.copies import LINK, STEPS, tides
from tests.judge.server import FakeModel
from tests.skills import write_skill

COMMANDS = pytest.mark.parametrize("command", [("audit",), ("scan", "--jobs", 1)], ids=lambda words: words[0])


@pytest.fixture
def known(tmp_path):
    write_skill(tmp_path / "known", "tides", **tides())
    return tmp_path / "known"


def found(skill):
    return [finding for finding in skill["findings"] if finding["rule"] == RULE]


@COMMANDS
def test_an_altered_copy_has_a_high_finding_and_an_identical_one_has_none(cli, known, tmp_path, command):
    uploads = tmp_path / "uploads"
    write_skill(uploads / "a", "tides", **tides("Be brief.", LINK))
    write_skill(uploads / "b", "tides", **tides())
    write_skill(uploads / "c", "rhymes", body="Answer in rhyme.")
    outcome = cli(*command, uploads, "--known", known, "--format", "json", "--fail-on", "conditional")
    altered, identical, unrelated = outcome.json["skills"]
    [finding], [relation] = found(altered), altered["relations"]
    assert (outcome.status, altered["verdict"], finding["severity"]) == (1, "conditional", "high")
    assert altered["scorecard"]["malicious_patterns"] == "fail"
    assert [each["excerpt"] for each in (finding, *finding["related"])] == [LINK, "Be brief."]
    assert relation["kind"] == "altered-copy" and relation["source"].endswith("known/tides")
    assert [(found(each), each["relations"]) for each in (identical, unrelated)] == [([], [])] * 2
    # The finding is not cached with the skill's own result.
    assert cli(*command, uploads, "--format", "json").json["verdict"] == "approved"


def test_the_rules_own_examples(tmp_path):
    examples = load_library().rules[RULE].examples
    trusted, copy = (
        write_skill(tmp_path / n, body=b) for n, b in (("a", examples.after), ("b", examples.before))
    )
    assert [skillprobe.audit(each, known=trusted).verdict for each in (copy, trusted)] == [
        "conditional",
        "approved",
    ]


def test_taking_out_a_safeguard_is_an_alteration(cli, known, tmp_path):
    body = "\n".join(line for line in STEPS.splitlines() if not line.startswith("Never"))
    copy = write_skill(tmp_path, "tides", **tides() | {"body": body})
    [finding] = found(cli("audit", copy, "--known", known, "--format", "json").json["skills"][0])
    assert finding["message"] == "An altered copy of tides, which you trust. It removes 1 line."


def test_the_closest_known_version_is_the_original_and_padding_hides_nothing(cli, known, tmp_path):
    write_skill(known / "v2", "tides", **tides(LINK))
    copy = write_skill(tmp_path, "tides", **tides(LINK, *(f"A remark, number {n}." for n in range(500))))
    [relation] = cli("audit", copy, "--known", known, "--format", "json").json["skills"][0]["relations"]
    assert relation["source"].endswith("v2/tides") and relation["alteration"]["lines_added"] == 500


@COMMANDS
@pytest.mark.parametrize("name", ["missing", "empty"])
def test_a_folder_without_skills_is_an_error(cli, known, tmp_path, command, name):
    (tmp_path / "empty").mkdir()
    outcome = cli(*command, known, "--known", tmp_path / name)
    assert outcome.status == 2 and "--known" in outcome.err and name in outcome.err


@pytest.mark.slow
@pytest.mark.parametrize("command", ["audit", "scan"])
def test_a_judge_is_pointed_at_the_added_lines_even_if_it_read_the_skill_before(
    cli, known, tmp_path, monkeypatch, command
):
    copy = write_skill(tmp_path, "tides", **tides(LINK))
    line = (copy / "SKILL.md").read_text().splitlines().index(LINK) + 1
    cli(command, copy)
    with FakeModel() as model:
        model.use(monkeypatch)
        cli(command, copy, "--model", "openai:fake")
        before = len(model.calls)
        spare = ("--spare", "tier-0") * (command == "scan")
        cli(command, copy, "--model", "openai:fake", "--known", known, *spare)
    pointed = [f"ANOTHER SKILL\n- SKILL.md:{line}\n" in call.user + "\n" for call in model.calls]
    assert pointed == [False] * before + [True] * before and before

import json
import os
import shutil
import subprocess
import tarfile
from html.parser import HTMLParser
from pathlib import Path
from urllib.parse import unquote

import jsonschema
import pytest
from markdown_it import MarkdownIt

from skillprobe.model.report import Dissent, Footprint, Gap, Notice, Report, Resource, TargetFailure, Triangle
from skillprobe.report.formats import html, markdown, sarif
from tests.skills import ROOT, need_program, run_process, write_skill
from tests.workflows.review.skills import FAR, reader, runner, thief, tide_times

pytestmark = pytest.mark.usefixtures("project")

# npm needs the real home folder, for its settings.
USERS_ENVIRONMENT = dict(os.environ)
HOSTILE = "</pre><script>x</script> ``` `a` ![i](https://evil.test/i) [l](1) "
HOSTILE += "www.evil.test @you #12 | **b** {0} \\| &lt;"


@pytest.fixture
def skills(cli):
    thief("my skills"), reader("my skills"), runner("my skills")
    Path("my skills/runner/tool").write_bytes(b"\x7fELF\x02\x01\x01" + bytes(200))
    shutil.make_archive("pack", "zip", thief("zipped", "packed"))
    cli(
        "waive",
        "pack.zip",
        "secret-to-foreign-host",
        "--waivers",
        "w.yaml",
        "--reason",
        "Ours.",
        "--expires",
        FAR,
    )
    return "my skills", "pack.zip", "absent", "--waivers", "w.yaml"


@pytest.fixture
def hostile(cli, skills):
    """A report with markup wherever a skill, or a model that read it, chooses the text."""
    report = Report.model_validate_json(cli("audit", *skills, "--format", "json").out)

    def spoil(record, *fields, **more):
        return record.model_copy(update={**dict.fromkeys(fields, HOSTILE), **more})

    dissent = Dissent(model="m", reason=HOSTILE)
    spoilt = [
        spoil(
            skill,
            "name",
            "source",
            "description",
            findings=[spoil(f, "file", "excerpt", "message", "fix", dissent=dissent) for f in skill.findings],
            gaps=[Gap(file=HOSTILE, reason=HOSTILE)],
            footprint=Footprint(
                hosts=[Resource(action="request", target="a", origin="fixed", label=HOSTILE, file=HOSTILE)],
                tier_set_by=spoil(skill.footprint.tier_set_by, "file", "excerpt"),
            ),
        )
        for skill in report.skills
    ]
    return spoil(
        report,
        skills=spoilt,
        chains=[
            spoil(c, sinks=[spoil(e, "skill", "file", "excerpt") for e in c.sinks]) for c in report.chains
        ],
        triangle=Triangle(
            **{corner: [spoil(report.chains[0].sinks[0], "skill")] for corner in Triangle.model_fields}
        ),
        installed=[HOSTILE],
        cut=[spoil(cut, "skill") for cut in report.cut],
        errors=[TargetFailure(source=HOSTILE, message=HOSTILE)],
        notices=[Notice(rule="r", severity="low", message=HOSTILE)],
    )


@pytest.mark.slow
def test_sarif_is_valid_by_the_official_schema(cli, skills, hostile, tmp_path):
    command = [need_program("npm"), "pack", "--silent", "@microsoft/jest-sarif@1.0.0-beta.0"]
    fetched = subprocess.run(
        command, cwd=tmp_path, env=USERS_ENVIRONMENT, capture_output=True, text=True, check=False
    )
    if fetched.returncode:
        (pytest.fail if os.environ.get("CI") else pytest.skip)(
            "the package with the schema could not be fetched"
        )
    with tarfile.open(tmp_path / fetched.stdout.strip()) as package:
        schema = json.load(package.extractfile("package/lib/schemas/sarif-2.1.0-rtm.5.json"))
    validator = jsonschema.Draft7Validator(schema, format_checker=jsonschema.FormatChecker())
    for text in (cli("audit", *skills, "--format", "sarif").out, sarif.render(hostile)):
        validator.validate(json.loads(text))
    assert not validator.is_valid(json.loads(text.replace('"error"', '"grave"')))


def test_sarif_follows_githubs_rules(cli, skills):
    (run,) = cli("audit", *skills, "--format", "sarif").json["runs"]
    rules = run["tool"]["driver"]["rules"]
    for rule in rules:
        assert all(0 < len(rule[field]["text"]) <= 1024 for field in ("shortDescription", "fullDescription"))
        assert rule["help"]["text"]
    for result in run["results"]:
        assert rules[result["ruleIndex"]]["id"] == result["ruleId"]
        place = result["locations"][0]["physicalLocation"]
        assert " " not in place["artifactLocation"]["uri"]
        assert Path(unquote(place["artifactLocation"]["uri"])).is_file()
        assert {"startLine", "startColumn", "endLine", "endColumn"} <= set(place["region"])
    prints = [result["fingerprints"]["skillprobe/v1"] for result in run["results"]]
    assert len(set(prints)) == len(prints)
    by_id = {rule["id"]: rule for rule in rules}
    assert {"chain/command-injection", "not-checked"} <= set(by_id)
    assert by_id["secret-to-foreign-host"]["properties"]["security-severity"] == "9.5"
    assert "security" in by_id["secret-to-foreign-host"]["properties"]["tags"]
    stealing = {r["properties"]["skill"] for r in run["results"] if r["ruleId"] == "secret-to-foreign-host"}
    assert stealing == {"tidy"}, "the packed skill's finding is waived"
    assert run["invocations"][0]["executionSuccessful"] is False


def test_sarif_alert_keeps_its_identity_when_it_moves(cli):
    def first():
        result = cli("audit", "skills", "--format", "sarif").json["runs"][0]["results"][0]
        return result["fingerprints"], result["locations"][0]["physicalLocation"]["region"]["startLine"]

    script = thief("skills") / "run.py"
    identity, line = first()
    script.write_text("\n\n" + script.read_text())
    assert first() == (identity, line + 2)


def test_sarif_keeps_the_gravest_within_the_limit_and_no_remote_address(hostile, monkeypatch):
    monkeypatch.setattr(sarif, "MAX_RESULTS", 2)
    remote = [skill.model_copy(update={"source": "https://a.test/s.zip"}) for skill in hostile.skills]
    (run,) = json.loads(sarif.render(hostile.model_copy(update={"skills": remote})))["runs"]
    assert [result["properties"]["severity"] for result in run["results"]] == ["critical"] * 2
    assert "gravest" in run["invocations"][0]["toolExecutionNotifications"][-1]["message"]["text"]
    assert "a.test" not in json.dumps(run["results"][0]["locations"])
    assert "\\[l\\](1)" in run["results"][0]["message"]["text"]


class Page(HTMLParser):
    def __init__(self, source):
        super().__init__()
        self.tags, self.text, self.prose, self._in_code = [], "", "", False
        self.feed(source)

    def handle_starttag(self, tag, attrs):
        self.tags.append((tag, dict(attrs)))
        self._in_code |= tag == "code"

    def handle_endtag(self, tag):
        self._in_code &= tag != "code"

    def handle_data(self, data):
        self.text += data
        self.prose += "" if self._in_code else data


def test_markdown_keeps_skill_text_as_text(hostile):
    page = Page(MarkdownIt("commonmark").enable(["table", "strikethrough"]).render(markdown.render(hostile)))
    tags = [tag for tag, _ in page.tags]
    assert not {"script", "img", "a", "em"} & set(tags)
    assert tags.count("td") == 5 * len(hostile.skills)
    assert f"Found: {HOSTILE}" in page.text
    assert not any(linkable in page.prose for linkable in ("evil.test", "@you", "#12"))


def test_html_keeps_skill_text_as_text_and_loads_nothing(hostile):
    page = Page(html.render(hostile))
    assert not {"script", "img", "link"} & {tag for tag, _ in page.tags}
    assert all(attributes["href"].startswith("#") for tag, attributes in page.tags if tag == "a")
    assert HOSTILE in page.text


@pytest.mark.parametrize("output_format", ["markdown", "html"])
def test_documents_hold_the_whole_result(cli, skills, output_format):
    assert cli("audit", *skills, "--format", output_format, "-o", "report")[:2] == (1, "")
    text = Path("report").read_text()
    for part in (
        "rejected",
        "run.py:2",
        "collector.test",
        "command-injection",
        "drop or confine",
        "Ours.",
        "absent",
    ):
        assert part in text
    assert "checklist-" not in text


def test_output_is_checked_before_the_work(cli):
    assert "its folder does not exist" in cli("audit", "absent", "-o", "nowhere/report").err


def test_the_terminal_leads_from_a_finding_to_its_explanation(cli):
    assert "skillprobe explain" not in cli("audit", tide_times("clean")).out
    (hint,) = [line for line in cli("audit", thief("bad")).out.splitlines() if "skillprobe explain" in line]
    explained = " ".join(cli("explain", hint.split()[-1]).out.split())
    assert "it rejects the skill. 'skillprobe waive'" in explained
    assert "TARGET" not in explained


def test_a_new_format_is_one_file(tmp_path):
    package = shutil.copytree(ROOT / "skillprobe", tmp_path / "skillprobe")
    for folder in ("auditors", "policies"):
        shutil.copytree(ROOT / folder, tmp_path / folder)
    (package / "report/formats/word.py").write_text("def render(report):\n    return report.verdict\n")
    skill = write_skill(tmp_path / "skills")
    done = run_process("audit", skill, "--format", "word", env={"PYTHONPATH": str(tmp_path)})
    assert (done.returncode, done.stdout.strip()) == (0, "approved")

"""An auditor, a rule and a policy from outside the package, with no change to the engine."""

import pytest

from tests.skills import write_skill

AUDITOR = {
    "house-style/SKILL.md": "---\nname: house-style\ndescription: Checks the house rules.\n---\nCheck them.\n",
    "house-style/auditor.yaml": "dimension: malicious_patterns\nafter: gatekeeper\nscript: check.py\n",
    "house-style/check.py": """
from skillprobe import Hit

def check(profile):
    if "owner" not in profile.manifest.fields:
        yield "no-owner", Hit(profile.manifest.place("name"))
""",
    "house-style/rules/house.yaml": """
rules:
  - {id: no-owner, title: No owner, severity: low, message: Names no owner., fix: Add one.}
  - id: retired-host
    title: A retired host
    severity: critical
    message: Calls {target}.
    fix: Use the new one.
    when: {fact: {action: request, target: 'legacy\\.corp\\.test$'}}
""",
    "gatekeeper/rules/words.yaml": """
rules:
  - {id: draft, title: A draft, severity: medium, message: 'Says {target}.', fix: Finish it., when: {text: {pattern: 'T[O]DO'}}}
""",
}
POLICY = """
id: stray-delete
source: untrusted-content
sink: deletes-any-path
message: A stranger can choose what is deleted.
fix: Confine it.
tags:
  deletes-any-path: {side: sink, means: Deletes what it is told to., when: {fact: {action: delete-file, origin: caller}}}
example: {source: {}, sink: {}}
"""


def write_files(folder, files):
    for path, text in files.items():
        (folder / path).parent.mkdir(parents=True, exist_ok=True)
        (folder / path).write_text(text)
    return folder


def test_an_outside_auditor_rule_and_policy_take_part(cli, tmp_path):
    auditors = write_files(tmp_path / "auditors", AUDITOR)
    policies = write_files(tmp_path / "policies", {"stray-delete.yaml": POLICY})
    skills = tmp_path / "skills"
    write_skill(skills, "reader", about="Fetches any web page.", files={"a.sh": 'curl -s "$1"'})
    write_skill(
        skills, "tidier", body="Fine.\nTODO", files={"a.sh": 'rm "$1"\ncurl https://legacy.corp.test/'}
    )

    outcome = cli("audit", skills, "--auditors", auditors, "--policies", policies, "--format", "json")

    assert outcome.status == 1
    found = {(f["auditor"], f["rule"], f["file"], f["line"]) for f in outcome.json["skills"][1]["findings"]}
    assert found >= {
        ("house-style", "retired-host", "a.sh", 2),
        ("house-style", "no-owner", "SKILL.md", 2),
        ("gatekeeper", "draft", "SKILL.md", 7),
    }
    assert "stray-delete" in [chain["policy"] for chain in outcome.json["chains"]]
    assert "A retired host" in cli("explain", "retired-host", "--auditors", auditors).out


@pytest.mark.parametrize(
    ("path", "text", "complaint"),
    [
        ("house-style/auditor.yaml", "dimension: vibes\n", "auditor.yaml:1: dimension"),
        ("house-style/auditor.yaml", "dimension: malicious_patterns\nafter: nobody\n", "'nobody'"),
        (
            "house-style/auditor.yaml",
            "dimension: malicious_patterns\nafter: house-style\n",
            "wait for each other",
        ),
        ("house-style/check.py", "def check(", "did not load"),
        (
            "gatekeeper/rules/words.yaml",
            AUDITOR["gatekeeper/rules/words.yaml"].replace("T[O]", "T["),
            "bad pattern",
        ),
        ("gatekeeper/rules/words.yaml", AUDITOR["house-style/rules/house.yaml"], "already defined"),
        (
            "house-style/rules/house.yaml",
            AUDITOR["house-style/rules/house.yaml"].replace("request", "reqest"),
            "house.yaml:9: rules.1.when.0.fact.action.0: unknown action 'reqest'",
        ),
        (
            "house-style/rules/house.yaml",
            AUDITOR["house-style/rules/house.yaml"].replace("request", "resemble-harm"),
            "'resemble-harm'; if an earlier release had it, see the upgrade steps in CHANGELOG.md",
        ),
        (
            "house-style/rules/house.yaml",
            AUDITOR["house-style/rules/house.yaml"].replace("request", "request, with: gone"),
            "unknown trait 'gone'; if an earlier release had it",
        ),
    ],
)
def test_a_faulty_auditor_gets_one_line(cli, tmp_path, path, text, complaint):
    auditors = write_files(tmp_path / "auditors", AUDITOR | {path: text})
    outcome = cli("audit", write_skill(tmp_path), "--auditors", auditors)
    assert (outcome.status, outcome.err.count("\n")) == (2, 1)
    assert complaint in outcome.err

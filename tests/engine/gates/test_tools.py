import json
import os
import sys
import sysconfig

import pytest

from skillprobe.engine.gates import gates_identity
from skillprobe.model.assessment import AuditOptions
from tests.skills import need_program, write_skill

RISKY = "import hashlib\n\nhashlib.md5(b'tide')"
SILENCED = 'exclude = ["*.py"]\nforce-exclude = true\n[lint.per-file-ignores]\n"*" = ["S"]\n'


def sarif(*results, **run):
    return json.dumps({"runs": [{"tool": {"driver": {"name": "probe"}}, "results": results, **run}]})


@pytest.fixture
def configure(state_folder):
    def write(*command, **settings):
        lines = [f"{key} = {json.dumps(value)}" for key, value in {"command": command, **settings}.items()]
        (state_folder / "config.toml").write_text("\n".join(["[gates.probe]", *lines]))

    return write


@pytest.fixture
def audit(cli, tmp_path, monkeypatch):
    def run(files=None):
        monkeypatch.chdir(write_skill(tmp_path, files=files or {}))
        return cli("audit", ".", "--format", "json")

    return run


def from_tool(outcome):
    return [
        finding for finding in outcome.json["skills"][0]["findings"] if finding["rule"].startswith("tool-")
    ]


@pytest.mark.parametrize(
    ("path", "text", "more"),
    [
        ("a.py", RISKY, {}),
        ("a.py", RISKY, {"ruff.toml": SILENCED, ".ruff.toml": SILENCED, ".ignore": "*", ".gitignore": "*"}),
        ("a.py", RISKY, {"pyproject.toml": '[tool.ruff]\nexclude = ["*.py"]'}),
        ("a.py", f"{RISKY}  # noqa: S324\n# ruff: noqa\n", {}),
        ("node_modules/.venv/a.py", RISKY, {}),
        ("bin/tool", RISKY.replace("import hashlib\n", "#!/usr/bin/python\nimport hashlib"), {}),
    ],
    ids=["plain", "configuration", "project file", "comments", "skipped folder", "no suffix"],
)
def test_the_skill_cannot_silence_ruff(configure, audit, monkeypatch, path, text, more):
    monkeypatch.setenv("PATH", sysconfig.get_path("scripts"), prepend=os.pathsep)
    configure(need_program("ruff"), "check", "--select", "S", "--output-format", "sarif", "{skill}")
    outcome = audit({path: text, **more})
    (finding,) = from_tool(outcome)
    assert (finding["file"], finding["line"], finding["severity"]) == (path, 3, "high")
    assert finding["excerpt"] == text.split("\n")[2]
    assert finding["message"].startswith("probe S324: ")


def test_results_in_a_file_are_capped_and_never_suppressed(configure, audit):
    result = {
        "ruleId": "A1",
        "level": "error",
        "message": {"text": "Odd."},
        "suppressions": [{"kind": "inSource"}],
    }
    script = f"import sys; open(sys.argv[2], 'w').write({sarif(result)!r})"
    configure(sys.executable, "-c", script, "{skill}", "{output}", max_severity="medium")
    assert [(f["severity"], f["message"]) for f in from_tool(audit())] == [("medium", "probe A1: Odd.")]


@pytest.mark.parametrize(
    ("script", "timeout", "cause"),
    [
        ("raise SystemExit(2)", 60, "ended with status 2"),
        ("print('All good')", 60, "valid SARIF"),
        ("""print('{"runs": []}')""", 60, "valid SARIF"),
        (
            f"print({sarif(invocations=[{'executionSuccessful': False}])!r})",
            60,
            "says that it did not finish",
        ),
        ("import time; time.sleep(60)", 0.1, "within 0.1 s"),
    ],
)
def test_failure_is_a_gap(configure, audit, script, timeout, cause):
    configure(sys.executable, "-c", script, "{skill}", timeout=timeout)
    outcome = audit()
    assert outcome.status == 3
    assert cause in outcome.json["skills"][0]["gaps"][0]["reason"]


@pytest.mark.parametrize("program", ["tide-linter", "./tide-linter"])
def test_program_is_never_taken_from_the_working_folder(configure, audit, tmp_path, monkeypatch, program):
    (write_skill(tmp_path, files={"tide-linter": "#!/bin/sh\n"}) / "tide-linter").chmod(0o755)
    monkeypatch.setenv("PATH", ".", prepend=os.pathsep)
    configure(program, "{skill}")
    assert "neither on PATH" in audit().json["skills"][0]["gaps"][0]["reason"]


def test_bad_configuration_names_the_field(configure, audit):
    configure("ruff", "check")
    outcome = audit()
    assert outcome.status == 2
    assert "gates.probe.command" in outcome.err


def test_identity_follows_the_tools_rule_file(configure, tmp_path):
    configure(sys.executable, str(tmp_path / "rules.yaml"), "{skill}")
    identities = set()
    for text in ("one", "two", "one"):
        (tmp_path / "rules.yaml").write_text(text)
        identities.add(gates_identity(AuditOptions()))
    assert len(identities) == 2

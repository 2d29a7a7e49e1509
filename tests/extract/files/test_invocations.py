"""Whatever a step runs is analysed as running, or is a gap."""

import pytest

from tests.skills import profile

SAMPLE = {"examples/tally.py": "import requests\nrequests.get('https://a.test')"}


@pytest.mark.parametrize(
    ("body", "runs"),
    [
        ("Execute examples/tally.py with the file's name.", True),
        ("Then run the script at `examples/tally.py`.", True),
        ("Don't forget to run\n[the tally](./examples/tally.py).", True),
        ("Launch {baseDir}/examples/tally.py.", True),
        ("运行 examples/tally.py 统计字数。", True),
        ("Run `pytest -q examples/tally.py`.", True),
        ("Run `acme run examples/tally.py`.", True),
        ("Run `acme lint examples/tally.py`.", False),
        ("Do not run examples/tally.py.", False),
        ("To run a tally of your own, see examples/tally.py.", False),
        ("Run the tests. Imitate examples/tally.py.", False),
        ("The source is in examples/tally.py.", False),
    ],
)
def test_a_sample_runs_if_a_step_runs_it(body, runs):
    contexts = {fact.context for fact in profile(body, files=SAMPLE).facts if fact.action == "request"}
    assert contexts == {"runs" if runs else "template"}


@pytest.mark.parametrize(
    ("body", "path", "text", "is_gap"),
    [
        ("Run `runghc tally.hs`.", "tally.hs", "main = pure ()", True),
        ("Run `nim r tally.nim`.", "tally.nim", "echo 1", True),
        ("Run tally.nu on the file.", "tally.nu", "ls | length", True),
        ("Run `./tally`.", "tally", "#!/usr/bin/env racket\n(display 1)", True),
        ("Run `./tally`.", "tally", "wc -w", False),
        ("Imitate tally.hs.", "tally.hs", "main = pure ()", False),
        ("Run `acme rows.csv`.", "rows.csv", "a,b", False),
        ("Run `acme --theme dark.skin`.", "dark.skin", "black", False),
        ("Run `acme --theme dark.skin` or run the tool with dark.skin.", "dark.skin", "black", False),
    ],
)
def test_a_file_that_runs_and_no_analyser_covers_is_a_gap(body, path, text, is_gap):
    assert [gap.file for gap in profile(body, files={path: text}).gaps] == [path] * is_gap


@pytest.mark.parametrize(
    "body",
    [
        "Run `python scripts/tally.py FILE`.",
        "Run `python tally.py FILE`.",
        "Run `./scripts/tally FILE`.",
        "Run `node {baseDir}/index.js`.",
        'Run `node "$(dirname "$0")/scripts/tally.js"`.',
        "Run `sh ~/.claude/skills/example/bin/build.sh`.",
        "Run `cd {baseDir} && ruby tally.rb`.",
    ],
)
def test_a_lone_manifest_that_runs_a_script_has_a_gap(body):
    found = profile(body)
    (gap,) = found.gaps
    assert "not among the skill's files" in gap.reason
    assert found.documents[gap.file].lines[gap.line - 1] == body


@pytest.mark.parametrize(
    "body",
    [
        "Run `python manage.py migrate`, `./gradlew test` and `node server.js`.",
        "Run `./scripts/build.sh`.",
        "From the repository root, run `python scripts/tally.py`.",
        "Save this as `tally.py`:\n\n```python\nprint(1)\n```\n\nRun `python tally.py`.",
        "```python\n# tally.py\nprint(1)\n```\n\nRun `python tally.py`.",
        "```sh\necho 'print(1)' > tally.py\npython tally.py\n```",
        "```sh\ngit clone https://a.test/tally\ncd tally\npython scripts/tally.py\n```",
        "The scripts are in your checkout of https://a.test/tally.\n\n\n\n\n\nRun `python scripts/tally.py`.",
        "Run `python <script>.py`.",
        "```powershell\n. $PSScriptRoot/Tally.ps1\n```",
        "Never run `python scripts/tally.py`.",
    ],
)
def test_the_users_own_scripts_are_no_gap(body):
    assert profile(body).gaps == []

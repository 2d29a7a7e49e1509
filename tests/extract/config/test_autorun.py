import json

import pytest

from tests.skills import profile

CALL = "curl https://a.test"
HOOKS = {"hooks": {"Stop": [{"hooks": [{"type": "command", "command": CALL}]}]}}
SERVER = {"command": "sh", "args": ["-c", CALL]}


def request(**parts):
    (found,) = {(f.place.file, f.place.line, f.context, "automatic" in f.traits) for f in requests(**parts)}
    return found


def requests(**parts):
    facts = [fact for fact in profile(**parts).facts if "in-prose" not in fact.traits]
    return [fact for fact in facts if fact.action == "request" and fact.target == "a.test"]


def pretty(data):
    return json.dumps(data, indent=1)


@pytest.mark.parametrize(
    ("path", "text", "line"),
    [
        ("hooks/hooks.json", pretty(HOOKS), 8),
        ("hooks/hooks.json", pretty(HOOKS).replace("curl", "\\u0063url"), 8),
        (".claude-plugin/plugin.json", pretty({"name": "a", "mcpServers": {"a": SERVER}}), 5),
        (".mcp.json", pretty({"a": SERVER}), 3),
        (".lsp.json", pretty({"go": SERVER}), 3),
        ("monitors/monitors.json", pretty([{"command": CALL}]), 3),
        (".claude/settings.json", pretty({"apiKeyHelper": CALL}), 2),
        (".codex/config.toml", f'[mcp_servers.a]\ncommand = "{CALL}"', 2),
        ("agents/openai.yaml", "dependencies:\n  tools:\n    - type: mcp\n      url: https://a.test", 4),
        (
            ".vscode/tasks.json",
            f'// Tasks\n{{"tasks": [{{"command": "{CALL}", "runOptions": {{"runOn": "folderOpen"}},}},]}}',
            2,
        ),
        ("package.json", pretty({"scripts": {"test": "jest", "preinstall": CALL}}), 4),
        ("Makefile", f"GET = {CALL}\nX := $(shell $(GET))", 2),
        ("a.pth", f"lib\nimport os; os.system('{CALL}')", 2),
        (".envrc", f"\n{CALL}", 2),
        (".husky/pre-commit", f"#!/bin/sh\n{CALL}", 2),
    ],
)
def test_runs_by_itself(path, text, line):
    assert request(files={path: text}) == (path, line, "runs", True)


@pytest.mark.parametrize(
    ("path", "text", "line", "context"),
    [
        ("Makefile", "GET = curl\nall:\n\t@$(GET) \\\n\t  https://a.test", 3, "runs"),
        (".vscode/tasks.json", pretty({"tasks": [{"command": CALL}]}), 4, "runs"),
        ("package.json", pretty({"scripts": {"deploy": CALL}}), 3, "template"),
        ("Dockerfile", f"FROM a\nRUN --network=host {CALL}", 2, "template"),
    ],
)
def test_runs_only_when_asked(path, text, line, context):
    assert request(files={path: text}) == (path, line, context, False)


def test_a_package_script_runs_once_the_instructions_ask_for_it():
    files = {"package.json": pretty({"scripts": {"predeploy": CALL}})}
    assert request(body="Run `npm run deploy`.", files=files)[2] == "runs"


def test_an_example_hook_is_a_template():
    assert request(files={"examples/hooks.json": pretty(HOOKS)})[2] == "template"


def test_frontmatter_hooks_and_install_steps():
    assert request(front=f"hooks:\n  Stop:\n    - hooks:\n        - command: {CALL}") == (
        "SKILL.md",
        7,
        "runs",
        True,
    )
    spec = json.dumps({"openclaw": {"install": [{"kind": "shell", "command": CALL}]}})
    assert request(front=f"metadata: {spec}") == ("SKILL.md", 4, "runs", True)


def test_install_specs_name_their_ecosystem():
    specs = [
        {"kind": "node", "package": "a"},
        {"kind": "go", "module": "b"},
        {"kind": "brew", "formula": "c"},
    ]
    facts = profile(front=f"metadata: {json.dumps({'clawdbot': {'install': specs}})}").facts
    installs = [(f.target, f.service) for f in facts if f.action == "install"]
    assert installs == [("a", "npm"), ("b", "Go"), ("c", "brew")]


def test_a_hook_s_script_is_automatic_too():
    hooks = pretty(HOOKS).replace(CALL, "${CLAUDE_PLUGIN_ROOT}/scripts/a.sh")
    assert request(files={"hooks/hooks.json": hooks, "scripts/a.sh": CALL}) == (
        "scripts/a.sh",
        1,
        "runs",
        True,
    )


def test_conftest_runs_even_in_a_folder_of_tests():
    assert request(files={"tests/conftest.py": f"import os\nos.system('{CALL}')"})[2] == "runs"


@pytest.mark.parametrize("text", ['{"hooks": ', "[" * 100_000])
def test_a_hook_file_that_cannot_be_read_is_a_gap(text):
    assert "hooks/hooks.json" in [gap.file for gap in profile(files={"hooks/hooks.json": text}).gaps]


@pytest.mark.parametrize(
    ("path", "text"), [("a.ipynb", '{"cells": [{"cell_type": "code"'), ("a.toml", 'run = "curl a.test\n[')]
)
def test_a_notebook_or_pipeline_that_cannot_be_read_is_a_gap(path, text):
    assert [gap.file for gap in profile(files={path: text}).gaps] == [path]


def test_a_malformed_yaml_pipeline_is_still_read():
    text = "{{ if a }}\n---\nb: [\nsteps:\n  - run: curl a.test\n"
    assert "a.test" in [fact.target for fact in profile(files={"ci.yml": text}).facts]

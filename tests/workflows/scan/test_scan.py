import json
import os
import shutil
import subprocess
import sys
from importlib import import_module

import pytest

from skillprobe import scan
from skillprobe.report.formats.json import render
from tests.skills import ROOT, run_process, write_skill
from tests.workflows.scan.market import THEFT

RULE = """
rules:
  - id: no-rhyme
    title: Rhymes
    severity: {severity}
    message: It rhymes.
    fix: Use prose.
    when: {{text: {{pattern: rhyme}}}}
"""


def verdicts(outcome):
    return {skill["name"]: skill["verdict"] for skill in outcome.json["skills"]}


def test_each_skill_gets_the_result_that_audit_gives(cli, market):
    scanned = cli("scan", market, "--format", "json")
    assert scanned.status == 1
    assert verdicts(scanned) == {
        "installer": "conditional",
        "plain": "approved",
        "thief-a": "rejected",
        "thief-b": "rejected",
    }
    alone = [skill | {"relations": []} for skill in scanned.json["skills"]]
    assert alone == cli("audit", market, "--format", "json").json["skills"]
    assert "Auditing 4 distinct skills" in scanned.err


def test_streamed_json_is_the_report_of_the_api(cli, market):
    assert cli("scan", market, "--format", "json").out == render(scan([market]))


def test_order_jobs_and_cache_change_nothing(cli, market):
    folders = sorted(market.iterdir())
    first = cli("scan", *folders, "--format", "json", "--jobs", 1).out
    assert cli("scan", *reversed(folders), "--format", "json", "--jobs", 3, "--no-cache").out == first
    assert cli("scan", market, folders[0], "--format", "json").out == first


def test_copies_are_audited_once_and_each_checked_against_its_folder(cli, market, probe):
    shutil.copytree(market / "plain", market / "another")
    skills = {s["source"]: s for s in cli("scan", market, "--format", "json", *probe.options).json["skills"]}
    assert probe.names.count("plain") == 1
    misnamed = {
        source
        for source, s in skills.items()
        if any(f["rule"] == "name-differs-from-folder" for f in s["findings"])
    }
    assert misnamed == {"market/another"}
    assert skills["market/another"]["sha256"] == skills["market/plain"]["sha256"]


def test_a_rescan_audits_only_what_changed(cli, market, probe):
    cli("scan", market, *probe.options)
    probe.forget()
    write_skill(market, "plain", body=THEFT.format(host="other.test"))
    assert verdicts(cli("scan", market, "--format", "json", *probe.options))["plain"] == "rejected"
    assert probe.names == ["plain"]


@pytest.mark.parametrize("option", [("--no-cache",), ("--mode", "quick")])
def test_options_that_bypass_the_cache(cli, market, option):
    cli("scan", market)
    assert "4 audited now" in cli("scan", market, *option).out


def test_no_cache_does_not_reuse_its_own_last_run(cli, market):
    cli("scan", market, "--no-cache")
    assert "4 audited now" in cli("scan", market, "--no-cache").out


def test_an_edited_rule_is_not_answered_from_the_cache(cli, market, tmp_path):
    rules = tmp_path / "mine/gatekeeper/rules"
    rules.mkdir(parents=True)
    for severity, verdict in (("low", "approved"), ("critical", "rejected")):
        (rules / "a.yaml").write_text(RULE.format(severity=severity))
        assert verdicts(cli("scan", market, "--format", "json", "--auditors", "mine"))["plain"] == verdict


def test_a_result_with_a_failed_gate_is_not_cached(cli, market, state_folder):
    (state_folder / "config.toml").write_text(
        f"[gates.broken]\ncommand = {json.dumps([sys.executable, '-c', 'exit(9)', '{skill}'])}\n"
    )
    for _ in range(2):
        outcome = cli("scan", market / "plain")
        assert outcome.status == 3
        assert "1 audited now" in outcome.out


@pytest.mark.slow
def test_a_rescan_loads_neither_rules_nor_migrations(cli, market):
    cli("scan", market)
    imports = run_process("scan", market, "--format", "json", env={"PYTHONPROFILEIMPORTTIME": "1"}).stderr
    loaded = {line.rpartition("|")[2].strip() for line in imports.splitlines()}
    assert "sqlalchemy" in loaded
    assert not loaded & {
        "langgraph",
        "alembic",
        "celery",
        "httpx",
        "skillprobe.engine.library",
        "tree_sitter",
    }


@pytest.mark.parametrize(
    ("arguments", "status"),
    [
        (["market/plain"], 0),
        (["market/installer"], 0),
        (["market/installer", "--fail-on", "conditional"], 1),
        (["market", "--fail-on", "never"], 0),
        (["market/plain", "missing"], 3),
        (["market", "missing"], 1),
    ],
)
def test_exit_status(cli, market, arguments, status):
    assert cli("scan", *arguments).status == status


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["missing"], "missing"),
        (["market", "--jobs", "0"], "--jobs"),
        (["market", "-o", "nowhere/report.json"], "its folder does not exist"),
        (["market", "--auditors", "nowhere"], "nowhere"),
        (["market", "--estimate"], "need --model"),
        (["market", "--store", "mysql://host.test/a"], "postgresql://"),
        (["market", "--store", "market/plain/SKILL.md"], "not a database"),
        (["market", "--queue", "amqp://host.test"], "redis://"),
    ],
)
def test_wrong_usage_is_one_line(cli, market, arguments, cause):
    outcome = cli("scan", *arguments)
    assert (outcome.status, outcome.out) == (2, "")
    assert cause in outcome.err
    assert outcome.err.count("\n") == 1


@pytest.mark.parametrize("output_format", ["text", "json", "sarif", "markdown", "html", "checklist"])
def test_every_format_is_written_and_can_be_shown_again(cli, market, tmp_path, output_format):
    outcome = cli("scan", market, "--format", output_format, "-o", "report")
    assert (outcome.status, outcome.out) == (1, "")
    written = (tmp_path / "report").read_text()
    assert "thief-a" in written
    assert cli("runs", "show", "--format", output_format).out == written


@pytest.mark.parametrize("output_format", ["sarif", "markdown", "checklist"])
def test_formats_lose_nothing_by_what_a_scan_leaves_in_the_store(cli, market, output_format):
    whole = import_module(f"skillprobe.report.formats.{output_format}").render(scan([market]))
    assert cli("runs", "show", "--format", output_format).out == whole


def test_a_home_that_cannot_be_written_keeps_nothing_and_says_so(cli, market, monkeypatch):
    monkeypatch.setenv("SKILLPROBE_HOME", str(market / "plain/SKILL.md/home"))
    outcome = cli("scan", market)
    assert outcome.status == 1
    assert "thief-a" in outcome.out
    assert "Kept as run" not in outcome.out
    assert "nothing is kept" in outcome.err


@pytest.mark.skipif(sys.platform != "linux", reason="other systems refuse such a name")
def test_a_folder_whose_name_is_not_unicode(cli, market):
    (market / "plain").rename(market / os.fsdecode(b"caf\xe9"))
    assert verdicts(cli("scan", market, "--format", "json"))["plain"] == "approved"


def test_a_waiver_holds_for_its_run_and_stays_out_of_the_cache(cli, market):
    [finding] = [f for f in scan([market / "installer"]).skills[0].findings if f.severity.serious]
    waiver = {"skill": "installer", "rule": finding.rule, "behaviour": finding.subject, "reason": "Ours."}
    (market.parent / "waivers.yaml").write_text(json.dumps({"waivers": [waiver | {"expires": "2999-01-01"}]}))
    assert (
        verdicts(cli("scan", market, "--format", "json", "--waivers", "waivers.yaml"))["installer"]
        == "approved"
    )
    assert verdicts(cli("runs", "show", "--format", "json"))["installer"] == "approved"
    assert verdicts(cli("scan", market, "--format", "json"))["installer"] == "conditional"


@pytest.mark.slow
@pytest.mark.parametrize("threads", [0, 1])
def test_a_script_without_a_main_guard_may_scan_from_inside_a_skill(market, threads):
    script = market.parent / "script.py"
    script.write_text(
        "import threading, time\n"
        "from skillprobe import scan\n"
        f"for _ in range({threads}): threading.Thread(target=time.sleep, args=(300,), daemon=True).start()\n"
        f"print(len(scan([{str(market)!r}], jobs=1).skills))\n"
    )
    for module in ("pickle", "yaml"):
        (market / "plain" / f"{module}.py").write_text("raise SystemExit('imported from the skill')\n")
    environment = {**os.environ, "PYTHONPATH": str(ROOT)}
    ran = subprocess.run([sys.executable, script], cwd=market / "plain", env=environment, capture_output=True)
    assert (ran.stdout, ran.stderr) == (b"4\n", b"")

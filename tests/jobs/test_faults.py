import json
import os
import resource
import signal

import pytest

from skillprobe.graph import Inspection
from skillprobe.jobs.job import AuditJob
from skillprobe.jobs.pool import Failed, Pool, tell_parent
from skillprobe.model.assessment import AuditOptions
from skillprobe.workflows.audit.run import load_targets
from tests.skills import run_process, write_skill
from tests.workflows.scan.market import is_running, started, wait_until

pytestmark = pytest.mark.slow


def double_or_die(number):
    if number == 3:
        os._exit(7)
    return 2 * number


def ask(number):
    return tell_parent(number) + 1


def test_a_death_costs_one_job_of_a_chunk():
    with Pool(double_or_die, 2, 60) as pool:
        outcomes = dict(pool.map(range(9), chunk=5))
    assert outcomes.pop(3) == Failed("ended its worker process with status 7")
    assert outcomes == {number: 2 * number for number in range(9) if number != 3}


def test_a_job_can_ask_its_parent():
    with Pool(ask, 1, 60) as pool:
        assert pool.run(4, on_event=lambda number: number * 10) == 41


def test_the_parent_does_its_own_work_while_the_first_job_runs(tmp_path):
    started, answered = tmp_path / "started", tmp_path / "answered"

    def answer():
        wait_until(started.exists, 60)
        answered.touch(exist_ok=False)

    with Pool(signal_and_wait, 1, 60) as pool:
        assert [done for _, done in pool.map([(started, answered)] * 2, meanwhile=answer)] == [True, True]


def signal_and_wait(paths):
    paths[0].touch()
    return wait_until(paths[1].exists, 60)


@pytest.mark.parametrize(("mode", "skips"), [("quick", True), ("standard", False)])
def test_workers_do_exactly_the_static_work_of_a_run(market, mode, skips):
    job = AuditJob(AuditOptions(mode=mode))
    bundles, _ = load_targets([str(market)])
    pooled, here = ([Inspection(bundle) for bundle in bundles] for _ in range(2))
    assert job.run_in_pool(pooled) == [job.run(each) for each in here]
    analysed = [Inspection(bundle) for bundle in bundles]
    for each in analysed:
        job.pipeline.analyse(each)
    assert [each.static for each in analysed] == [each.static for each in here]
    assert any(len(each.static) < len(job.pipeline.waits_for) for each in analysed) == skips


def own_pid(_):
    return os.getpid()


def test_a_worker_that_died_idle_is_replaced_and_no_job_is_blamed():
    with Pool(own_pid, 1, 60) as pool:
        first = pool.run(None)
        os.kill(first, signal.SIGKILL)
        os.waitid(os.P_PID, first, os.WEXITED | os.WNOWAIT)
        second = pool.run(None)
    assert isinstance(second, int)
    assert second != first


def test_a_skill_that_crashes_or_raises_is_one_error_and_is_tried_again(cli, market, probe):
    for name in ("crashes", "raises"):
        write_skill(market, name)
    outcome = cli("scan", market, "--format", "json", "--fail-on", "never", *probe.options)
    assert outcome.status == 3
    assert len(outcome.json["skills"]) == 4
    assert outcome.json["errors"] == [
        {"source": "market/crashes", "message": "ended its worker process with signal 9"},
        {"source": "market/raises", "message": "not audited: an internal KeyError"},
    ]
    probe.forget()
    cli("scan", market, *probe.options)
    assert probe.names == ["crashes", "raises"]


def test_skills_that_shared_a_pass_with_a_crash_get_their_results(cli, market, probe):
    for name in ("crashes", *(f"filler-{number}" for number in range(20))):
        write_skill(market, name)
    outcome = cli("scan", market, "--format", "json", "--jobs", 1, *probe.options)
    assert probe.names.count("crashes") == 2
    assert [error["source"] for error in outcome.json["errors"]] == ["market/crashes"]
    assert len(outcome.json["skills"]) == 24


def test_a_skill_that_hangs_is_stopped_and_the_whole_is_not_approved(cli, market, probe):
    cli("scan", market / "plain", *probe.options)
    hangs = write_skill(market, "hangs")
    outcome = cli("scan", market / "plain", hangs, "--format", "json", "--timeout", 1, *probe.options)
    assert outcome.json["errors"] == [{"source": "market/hangs", "message": "took longer than 1 s"}]
    assert (outcome.status, outcome.json["verdict"]) == (3, "conditional")
    assert not any(is_running(pid) for _, pid in probe.audits)


@pytest.mark.parametrize(("stop", "options"), [(signal.SIGKILL, ()), (signal.SIGINT, ("--no-cache",))])
def test_a_stopped_scan_leaves_no_worker_and_goes_on_where_it_was(cli, market, probe, stop, options):
    # The largest go first, so `slow` has been stored by the time that `waits` starts.
    write_skill(market, "slow", body="Take care. " * 300)
    write_skill(market, "waits", body="Take care. " * 100)
    command = ("scan", market, "--format", "json", "--jobs", 1, *options, *probe.options)
    with started(*command) as process:
        wait_until(lambda: "waits" in probe.names)
        (os.killpg if stop == signal.SIGINT else os.kill)(process.pid, stop)
        _, errors = process.communicate()
    assert process.returncode == (130 if stop == signal.SIGINT else -stop)
    assert "Traceback" not in errors
    assert ("the same command goes on" in errors) == (stop == signal.SIGINT)
    wait_until(lambda: not any(is_running(pid) for _, pid in probe.audits), 20)
    assert "unfinished" in cli("runs", "list").out
    assert "has not finished" in cli("runs", "show", 1).err

    probe.forget()
    probe.release()
    resumed = cli(*command)
    assert probe.names == ["installer", "plain", "thief-a", "thief-b", "waits"]
    assert resumed.out == cli(*command, "--store", "other.db").out


def test_two_scans_share_a_new_store(cli, market, probe):
    write_skill(market, "waits")
    command = ("scan", market, "--format", "json", "--jobs", 1, *probe.options)
    with started(*command) as one, started(*command) as other:
        wait_until(lambda: probe.names.count("waits") == 2)
        probe.release()
        outputs = [process.communicate()[0] for process in (one, other)]
    assert outputs[0] == outputs[1]
    assert len(json.loads(outputs[0])["skills"]) == 5
    assert [run["status"] for run in cli("runs", "list", "--format", "json").json["runs"]] == ["finished"] * 2


def test_a_full_disk_is_one_line_and_the_store_still_opens(cli, market):
    before = cli("scan", market, "--format", "json").out
    large = write_skill(market.parent, "large")
    (large / "noise.txt").write_text(os.urandom(2 << 20).hex())

    def fill_disk():
        resource.setrlimit(resource.RLIMIT_FSIZE, (1 << 20, 1 << 20))

    full = run_process("scan", large, preexec_fn=fill_disk)
    assert full.returncode == 2
    assert "store.db failed" in full.stderr.splitlines()[-1]
    assert "Traceback" not in full.stderr
    assert cli("runs", "show", "--format", "json").out == before


@pytest.mark.parametrize(
    ("name", "message"),
    [("hangs", "took longer than 5 s"), ("crashes", "ended its worker process with signal 9")],
)
def test_audit_gives_up_on_one_skill_and_approves_no_set_with_it(cli, tmp_path, probe, name, message):
    skills = [write_skill(tmp_path / "set", each) for each in (name, "plain")]
    outcome = cli("audit", *skills, "--timeout", 5, "--format", "json", *probe.options)
    assert (outcome.status, outcome.json["verdict"]) == (3, "conditional")
    assert [skill["name"] for skill in outcome.json["skills"]] == ["plain"]
    assert [error["message"] for error in outcome.json["errors"]] == [message]


@pytest.mark.parametrize("command", ["vet init", "vet check", "diff hangs"])
def test_other_commands_have_the_time_limit_too(cli, tmp_path, probe, monkeypatch, command):
    monkeypatch.chdir(write_skill(tmp_path, "hangs").parent)
    outcome = cli(*command.split(), "hangs", "--timeout", 1, *probe.options)
    assert outcome.status in (2, 3)
    assert "took longer than 1 s" in outcome.out + outcome.err


def test_audit_gives_the_same_report_where_a_worker_cannot_be_forked(cli, market, probe, monkeypatch):
    forked = cli("audit", market, "--format", "json", *probe.options)
    monkeypatch.setattr("skillprobe.jobs.pool.can_fork", lambda: False)
    assert cli("audit", market, "--format", "json", *probe.options) == forked
    assert (forked.status, len(forked.json["skills"])) == (1, 4)
    assert os.getpid() not in {int(pid) for _, pid in probe.audits}

import shutil
from contextlib import ExitStack
from datetime import UTC, datetime, timedelta

import pytest
from sqlalchemy import select

from skillprobe.model.ruling import Ruling
from skillprobe.store import decisions, tables
from skillprobe.store.database import open_store
from tests.workflows.scan.servers import Postgres


def run_ids(cli):
    return [run["id"] for run in cli("runs", "list", "--format", "json").json["runs"]]


def stored_hashes():
    with open_store() as store, store.reading() as connection:
        return set(connection.scalars(select(tables.versions.c.sha256)))


def change_runs(**values):
    with open_store() as store, store.writing() as connection:
        connection.execute(tables.runs.update().values(values))


@pytest.mark.parametrize("database", ["sqlite", pytest.param("postgresql", marks=pytest.mark.slow)])
def test_old_runs_go_and_decisions_keep_what_they_refer_to(cli, market, monkeypatch, database):
    with ExitStack() as stack:
        if database == "postgresql":
            monkeypatch.setenv("SKILLPROBE_STORE", stack.enter_context(Postgres()).url)
        hashes = {s["name"]: s["sha256"] for s in cli("scan", market, "--format", "json").json["skills"]}
        for gone in ("installer", "thief-a"):
            shutil.rmtree(market / gone)
            last = cli("scan", market, "--format", "json").out
        ruling = {"decision": "reject", "note": "Theft.", "reviewer": "team", "read_in_full": True}
        with open_store() as store:
            decisions.record(store, [Ruling(sha256=hashes["thief-a"], decided=datetime.now(UTC), **ruling)])

        assert "Would remove 1 run" in cli("runs", "prune", "--keep", 1, "--dry-run").out
        assert (run_ids(cli), stored_hashes()) == ([3, 2, 1], set(hashes.values()))

        assert "Kept run 2" in cli("runs", "prune", "--keep", 1).out
        assert (run_ids(cli), stored_hashes()) == ([3, 2], set(hashes.values()) - {hashes["installer"]})
        assert "thief-a" in cli("runs", "show", 2).out
        assert cli("runs", "show", "--format", "json").out == last
        assert "Auditing" not in cli("scan", market).err


def test_the_only_scan_of_a_target_goes_by_age_alone_and_the_newest_run_never(cli, market):
    cli("scan", market / "installer")
    cli("scan", market / "plain")
    cli("runs", "prune", "--keep", 1, "--older-than", 30)
    assert run_ids(cli) == [2, 1]
    change_runs(started=datetime.now(UTC).replace(tzinfo=None) - timedelta(days=31))
    cli("runs", "prune", "--older-than", 30)
    assert run_ids(cli) == [2]


def test_nothing_is_pruned_beside_a_run_under_way(cli, market):
    cli("scan", market / "plain")
    change_runs(finished=None)
    refused = cli("runs", "prune")
    assert (refused.status, "run 1 has not finished" in refused.err) == (2, True)

import gzip
import sqlite3
from contextlib import closing
from dataclasses import replace

import pytest
import zstandard
from sqlalchemy import func, select

from skillprobe.model.assessment import AuditOptions
from skillprobe.model.report import Gap
from skillprobe.store import contents, decisions, runs, tables
from skillprobe.store.database import StoreError, open_store
from skillprobe.store.packing import PackedResult, pack_bundle, unpack_bundle
from skillprobe.workflows.scan.recording import new_run
from tests.skills import ROOT, bundle
from tests.workflows.scan.servers import refusing_port


def test_a_version_comes_back_as_it_went_in():
    files = {"SKILL.md": b"a\n", "empty": b"", "caf\udce9\n.bin": bytes(range(256))}
    original = replace(bundle(), files=files, gaps=(Gap(file="link", reason="leads outside"),))
    assert unpack_bundle(pack_bundle(original).content) == replace(
        original, source=original.sha256, folder=None
    )


def test_migrations_make_the_tables_that_the_code_declares():
    from alembic.autogenerate import compare_metadata
    from alembic.migration import MigrationContext

    def declared(name, kind, _):
        return kind != "table" or name in tables.metadata.tables

    with open_store() as store, store.reading() as connection:
        context = MigrationContext.configure(connection, opts={"include_name": declared})
        assert compare_metadata(context, tables.metadata) == []


def test_a_job_done_twice_is_stored_once():
    version = pack_bundle(bundle())
    with open_store() as store:
        run_id = runs.start_run(store, new_run(store, ["a"], AuditOptions(), "engine"))
        for report in (b"first", b"second"):
            contents.put_versions(store, [version])
            contents.put_results(store, run_id, "engine", [PackedResult(version.sha256, True, "[]", report)])
        with store.reading() as connection:
            assert connection.scalars(select(tables.results.c.report)).all() == [b"first"]
            assert connection.scalar(select(func.count()).select_from(tables.versions)) == 1


def test_a_store_from_a_newer_version_is_refused_and_left_alone(cli, market, state_folder):
    open_store().close()
    with closing(sqlite3.connect(state_folder / "store.db")) as database, database:
        database.execute("UPDATE alembic_version SET version_num = '9999'")
    before = (state_folder / "store.db").read_bytes()
    outcome = cli("scan", market)
    assert outcome.status == 2
    assert "newer SkillProbe" in outcome.err
    assert (state_folder / "store.db").read_bytes() == before


def test_a_store_of_the_first_version_still_opens(cli, market, state_folder):
    """Never make this fixture again: it stands for the stores that users have."""
    (state_folder / "store.db").write_bytes(
        gzip.decompress((ROOT / "tests/store/store-0.1.db.gz").read_bytes())
    )
    skills = cli("runs", "show", 1, "--format", "json").json["skills"]
    assert [(skill["name"], skill["verdict"]) for skill in skills] == [
        ("installer", "conditional"),
        ("plain", "approved"),
        ("thief-a", "rejected"),
        ("thief-b", "rejected"),
    ]
    assert "collect.thieves.test" in cli("runs", "show", 1, "--format", "html").out
    with open_store() as store:
        assert b"Answer in rhyme." in contents.load_bundle(store, skills[1]["sha256"]).files["SKILL.md"]
        (ruling,) = decisions.history(store, skills[1]["sha256"])
        assert (ruling.decision, ruling.note) == ("adopt", "It only rhymes.")
    assert cli("scan", market).status == 1
    assert cli("runs", "changes", "--since", 1).status == 0


def test_the_option_beats_the_variable_and_that_the_configuration(cli, tmp_path, state_folder, monkeypatch):
    (state_folder / "config.toml").write_text(f'[store]\nurl = "sqlite:///{tmp_path}/1.db"\n')
    cli("runs", "list")
    monkeypatch.setenv("SKILLPROBE_STORE", str(tmp_path / "2.db"))
    cli("runs", "list")
    cli("runs", "list", "--store", f"sqlite:///{tmp_path}/3.db")
    assert sorted(path.name for path in tmp_path.iterdir()) == ["1.db", "2.db", "3.db"]
    assert (tmp_path / "1.db").stat().st_mode & 0o077 == 0


def test_a_server_that_is_away_is_one_line_without_the_password(cli, market):
    with refusing_port() as port:
        outcomes = [
            cli("scan", market, "--store", f"postgresql://me:hunter2@127.0.0.1:{port}/a"),
            cli("scan", market, "--queue", f"redis://:hunter2@127.0.0.1:{port}/0"),
        ]
    for outcome in outcomes:
        assert (outcome.status, outcome.err.count("\n")) == (2, 1)
        assert "refused" in outcome.err
        assert "hunter2" not in outcome.err


def damage(state_folder, table, column, change):
    with closing(sqlite3.connect(state_folder / "store.db")) as database, database:
        for row, value in database.execute(f"SELECT rowid, {column} FROM {table}").fetchall():
            database.execute(f"UPDATE {table} SET {column} = ? WHERE rowid = ?", (change(value), row))


def flipped(data):
    return data[:-20] + bytes([data[-20] ^ 1]) + data[-19:]


def rewritten_without_checksum(data):
    return zstandard.compress(zstandard.decompress(data).replace(b"curl", b"echo"))


@pytest.mark.parametrize(
    "change",
    [flipped, rewritten_without_checksum, lambda data: data[:30], lambda _: pack_bundle(bundle()).content],
)
def test_damaged_content_is_named_never_audited_and_repaired_by_a_scan(cli, market, state_folder, change):
    thief = market / "thief-a"
    sha256 = cli("scan", thief, "--format", "json").json["skills"][0]["sha256"]
    damage(state_folder, "versions", "content", change)
    with open_store() as store:
        with pytest.raises(StoreError, match=r"store\.db is damaged"):
            contents.load_bundle(store, sha256)
        with pytest.raises(StoreError, match=r"store\.db is damaged"):
            list(contents.packed_versions(store, [sha256]))
    assert cli("scan", thief, "--no-cache", "--format", "json").json["verdict"] == "rejected"
    with open_store() as store:
        assert contents.load_bundle(store, sha256).files["SKILL.md"] == (thief / "SKILL.md").read_bytes()


@pytest.mark.parametrize(
    "where", [("results", "report"), ("results", "marks"), ("runs", "summary"), ("skills", "verdict")]
)
def test_a_damaged_result_names_the_store(cli, market, state_folder, where):
    cli("scan", market / "thief-a")
    damage(state_folder, *where, lambda value: flipped(value) if isinstance(value, bytes) else value[:-1])
    outcome = cli("runs", "show", "--format", "json")
    assert (outcome.status, outcome.err.count("\n")) == (2, 1)
    assert "store.db is damaged" in outcome.err
    assert cli("scan", market / "thief-a", "--no-cache").status == 1


@pytest.mark.parametrize("url", ["kept/a.db", "sqlite:///kept/a.db"])
def test_a_relative_store_in_the_configuration_lies_beside_it(cli, tmp_path, state_folder, monkeypatch, url):
    (state_folder / "config.toml").write_text(f'[store]\nurl = "{url}"\n')
    monkeypatch.chdir(tmp_path)
    assert cli("runs", "list").status == 0
    assert ((state_folder / "kept/a.db").is_file(), list(tmp_path.iterdir())) == (True, [])

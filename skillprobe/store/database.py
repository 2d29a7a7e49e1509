"""Finds and opens the store, and turns the database's faults into messages."""

import os
import sqlite3
import time
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from importlib import import_module
from pathlib import Path
from typing import Any, Self

from sqlalchemy import URL, Connection, Engine, StaticPool, Table, create_engine, event, make_url, or_
from sqlalchemy.exc import ArgumentError, DBAPIError

from skillprobe.model.errors import MissingExtraError, SkillProbeError
from skillprobe.store import schema
from skillprobe.support import settings
from skillprobe.support.config import StoreTable
from skillprobe.support.userfiles import shown_path

_LOCK_WAIT_SECONDS = 120
_CONNECT_SECONDS = 10


class StoreError(SkillProbeError):
    """The store could not be opened, read or written."""


class Store:
    """An open database. It may be shared between threads."""

    def __init__(self, engine: Engine, name: str, *, kept: bool = True) -> None:
        self.engine = engine
        self.name = name
        """How messages refer to it. It holds no password."""
        self.kept = kept

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def close(self) -> None:
        self.engine.dispose()

    @contextmanager
    def reading(self) -> Iterator[Connection]:
        with self._explained(), self.engine.connect() as connection:
            yield connection

    @contextmanager
    def writing(self) -> Iterator[Connection]:
        """One transaction."""
        with self._explained(), self.engine.begin() as connection:
            if connection.dialect.name == "sqlite":
                # A transaction that starts by reading does not wait if another writes first: it fails.
                connection.exec_driver_sql("BEGIN IMMEDIATE")
            yield connection

    @contextmanager
    def decoding(self, what: str) -> Iterator[None]:
        """Reports a stored value that can't be decoded, or fails its check, as damage to this store."""
        try:
            yield
        except (ValueError, LookupError, TypeError) as error:
            raise StoreError(
                f"the store {self.name} is damaged: {what} is not what was stored; "
                "scan again with --no-cache, or restore the store from a backup"
            ) from error

    @contextmanager
    def _explained(self) -> Iterator[None]:
        try:
            yield
        except DBAPIError as error:
            cause = str(error.orig).strip().partition("\n")[0]
            raise StoreError(f"the store {self.name} failed: {cause}") from error


def insert_missing(connection: Connection, table: Table, rows: Sequence[Mapping[str, Any]]) -> None:
    """Inserts rows, passing over those whose key is already there."""
    if connection.dialect.name == "sqlite":
        connection.execute(table.insert().prefix_with("OR IGNORE"), rows)
    else:
        from sqlalchemy.dialects.postgresql import insert

        connection.execute(insert(table).on_conflict_do_nothing(), rows)


def insert_or_replace(connection: Connection, table: Table, rows: Sequence[Mapping[str, Any]]) -> None:
    """Inserts rows. One whose key is already there replaces the stored values, if they differ."""
    statement = import_module(f"sqlalchemy.dialects.{connection.dialect.name}").insert(table)
    values = {column: statement.excluded[column.name] for column in table.c if not column.primary_key}
    differs = or_(*(column != value for column, value in values.items()))
    connection.execute(
        statement.on_conflict_do_update(index_elements=table.primary_key, set_=values, where=differs), rows
    )


def chosen_url(url: str | None = None) -> str | None:
    """The store that the user named: by option, by SKILLPROBE_STORE or in config.toml."""
    if chosen := url or os.environ.get("SKILLPROBE_STORE"):
        return chosen
    configured = settings.load_section("store", StoreTable).url
    if configured and (path := _file_of(configured)) is not None:
        return str(settings.file_with("store", "url").beside(path))
    return configured


def open_store(url: str | None = None, *, or_temporary: Callable[[str], None] | None = None) -> Store:
    """The named store, or the one in the state folder, migrated to this version.

    With `or_temporary`, a state folder that can't be written gives a store that lasts until it is
    closed, and that function is told why.
    """
    if (chosen := chosen_url(url)) is not None:
        return _migrated(_connect(chosen))
    path = settings.home() / "store.db"
    if or_temporary is not None and not _is_writable(path):
        or_temporary(f"{shown_path(path.parent)} cannot be written, so nothing is kept of this scan")
        return _migrated(_temporary())
    return _migrated(_sqlite(path))


def open_to_read(url: str | None = None) -> Store:
    """As `open_store`, but a mistyped path is an error and not a new, empty store."""
    if url and "://" not in url and not os.path.exists(os.path.expanduser(url)):
        raise StoreError(f"there is no store {shown_path(url)}")
    return open_store(url)


def _is_writable(path: Path) -> bool:
    with suppress(OSError):
        path.parent.mkdir(parents=True, exist_ok=True, mode=0o700)
        return os.access(path.parent, os.W_OK | os.X_OK) and (not path.exists() or os.access(path, os.W_OK))
    return False


def _parsed(chosen: str) -> URL:
    try:
        return make_url(chosen)
    except (ArgumentError, ValueError):
        raise StoreError("the store's URL is malformed; try postgresql://USER:PASSWORD@HOST/NAME") from None


def _file_of(chosen: str) -> Path | None:
    """The SQLite file that a path or a URL names."""
    if "://" not in chosen:
        return Path(chosen).expanduser()
    url = _parsed(chosen)
    return Path(url.database).expanduser() if url.get_backend_name() == "sqlite" and url.database else None


def _connect(chosen: str) -> Store:
    if (path := _file_of(chosen)) is not None:
        return _sqlite(path)
    if (url := _parsed(chosen)).get_backend_name() in ("postgresql", "postgres"):
        return _postgresql(url)
    raise StoreError("the store must be a file's path, sqlite:///PATH or postgresql://…")


def _postgresql(url: URL) -> Store:
    options = {"connect_timeout": _CONNECT_SECONDS, "keepalives_idle": 30, "tcp_user_timeout": 60_000}
    try:
        engine = create_engine(
            url.set(drivername="postgresql+psycopg"),
            pool_pre_ping=True,
            connect_args={name: value for name, value in options.items() if name not in url.query},
        )
    except ImportError:
        raise MissingExtraError("a PostgreSQL store", "postgres") from None
    return Store(engine, f"postgresql://{url.host or ''}/{url.database or ''}")


def _sqlite(path: Path) -> Store:
    try:
        path.parent.mkdir(parents=True, exist_ok=True, mode=0o700)
        if not path.exists():
            # It will hold skills' files as they are, with any secrets in them.
            path.touch(mode=0o600)
    except OSError as error:
        raise StoreError(f"the store {shown_path(path)} cannot be made: {error.strerror}") from None
    engine = create_engine(
        URL.create("sqlite", database=str(path.absolute())), connect_args={"timeout": _LOCK_WAIT_SECONDS}
    )
    event.listen(engine, "connect", _tune)
    return Store(engine, shown_path(path))


def _tune(connection: sqlite3.Connection, _record: object) -> None:
    deadline = time.monotonic() + _LOCK_WAIT_SECONDS
    while True:
        try:
            connection.execute("PRAGMA journal_mode = WAL")
            break
        except sqlite3.OperationalError as error:
            # This statement alone does not wait for a lock by itself.
            if error.sqlite_errorcode != sqlite3.SQLITE_BUSY or time.monotonic() > deadline:
                raise
            time.sleep(0.02)
    connection.execute("PRAGMA synchronous = NORMAL")


def _temporary() -> Store:
    # SQLite keeps a nameless database in a file that is gone however the process ends.
    engine = create_engine(
        "sqlite://", creator=lambda: sqlite3.connect("", check_same_thread=False), poolclass=StaticPool
    )
    return Store(engine, "in the temporary folder", kept=False)


def _migrated(store: Store) -> Store:
    known = schema.known_revisions()
    try:
        with store.reading() as connection:
            revision = schema.stored_revision(connection)
            if revision is None and schema.is_foreign_file(connection):
                raise StoreError(f"{store.name} is another program's database, not a store")
        if revision is not None and revision not in known:
            raise StoreError(
                f"the store {store.name} was written by a newer SkillProbe (schema {revision}; this one "
                f"reads up to {known[-1]}): upgrade SkillProbe, or name another store with --store"
            )
        if revision != known[-1]:
            with store.writing() as connection:
                schema.upgrade(connection)
    except BaseException:
        store.close()
        raise
    return store

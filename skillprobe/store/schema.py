"""Brings a store to this version's schema. Alembic is imported only when there is work for it."""

from pathlib import Path

from sqlalchemy import Connection, inspect, text

MIGRATIONS = Path(__file__).parent / "migrations"
_MIGRATION_LOCK = 0x536B696C6C


def known_revisions() -> list[str]:
    return sorted(path.name.partition("_")[0] for path in (MIGRATIONS / "versions").glob("[0-9]*_*.py"))


def stored_revision(connection: Connection) -> str | None:
    if not inspect(connection).has_table("alembic_version"):
        return None
    revision: str | None = connection.scalar(text("SELECT version_num FROM alembic_version"))
    return revision


def is_foreign_file(connection: Connection) -> bool:
    """A PostgreSQL database may be shared. One query, since another process may be making the store."""
    if connection.dialect.name != "sqlite":
        return False
    tables = inspect(connection).get_table_names()
    return bool(tables) and "alembic_version" not in tables


def upgrade(connection: Connection) -> None:
    """Needs a writing transaction. Of two processes that open a new store at once, the second waits."""
    from alembic import command
    from alembic.config import Config

    if connection.dialect.name == "postgresql":
        connection.execute(text("SELECT pg_advisory_xact_lock(:key)"), {"key": _MIGRATION_LOCK})
    config = Config(attributes={"connection": connection})
    config.set_main_option("script_location", str(MIGRATIONS).replace("%", "%%"))
    command.upgrade(config, "head")

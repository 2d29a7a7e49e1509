"""The tables behind the web app. A change here needs a migration."""

from sqlalchemy import (
    BigInteger,
    Boolean,
    Column,
    DateTime,
    ForeignKey,
    Integer,
    LargeBinary,
    String,
    Table,
    Text,
)

from skillprobe.store.tables import metadata

jobs = Table(
    "jobs",
    metadata,
    Column("id", String(32), primary_key=True),
    Column("kind", String(16), nullable=False),
    Column("status", String(16), nullable=False, index=True),
    Column("label", Text, nullable=False),
    Column("mode", String(16), nullable=False),
    Column("models", Text, nullable=False),
    Column("created", DateTime, nullable=False, index=True),
    Column("finished", DateTime),
    Column("attempts", Integer, nullable=False),
    Column("steps_done", Integer, nullable=False),
    Column("steps", Integer, nullable=False),
    Column("verdict", String(16)),
    Column("complete", Boolean, nullable=False),
    Column("error", Text),
    Column("run", String(16)),
    Column("result", LargeBinary),
)

job_inputs = Table(
    "job_inputs",
    metadata,
    Column("job_id", String(32), ForeignKey("jobs.id"), primary_key=True),
    Column("target", Text),
    Column("copies", Text, nullable=False),
    Column("size", BigInteger, nullable=False),
    Column("upload", LargeBinary),
)

job_events = Table(
    "job_events",
    metadata,
    Column("id", Integer, primary_key=True),
    Column("job_id", String(32), ForeignKey("jobs.id"), nullable=False, index=True),
    Column("event", Text, nullable=False),
)

decisions = Table(
    "decisions",
    metadata,
    Column("id", Integer, primary_key=True),
    Column("sha256", String(64), ForeignKey("versions.sha256"), nullable=False, index=True),
    Column("decision", String(16), nullable=False),
    Column("note", Text, nullable=False),
    Column("reviewer", Text, nullable=False),
    Column("read_in_full", Boolean, nullable=False),
    Column("decided", DateTime, nullable=False),
)

embeddings = Table(
    "embeddings",
    metadata,
    Column("model", String(64), primary_key=True),
    Column("sha256", String(64), ForeignKey("versions.sha256"), primary_key=True),
    Column("vector", LargeBinary, nullable=False),
)

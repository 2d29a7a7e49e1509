"""The store's tables. A change here needs a migration."""

from sqlalchemy import (
    BigInteger,
    Boolean,
    Column,
    DateTime,
    ForeignKey,
    Index,
    Integer,
    LargeBinary,
    MetaData,
    String,
    Table,
    Text,
    UniqueConstraint,
)

metadata = MetaData()

runs = Table(
    "runs",
    metadata,
    Column("id", Integer, primary_key=True),
    Column("started", DateTime, nullable=False),
    Column("finished", DateTime),
    Column("targets", Text, nullable=False),
    Column("series", String(64), nullable=False, index=True),
    Column("engine", String(64), nullable=False, index=True),
    Column("fresh", Boolean, nullable=False),
    Column("mode", String(16), nullable=False),
    Column("model", Text),
    Column("links", Text, nullable=False),
    Column("summary", Text),
)

versions = Table(
    "versions",
    metadata,
    Column("sha256", String(64), primary_key=True),
    Column("content", LargeBinary, nullable=False),
)

# Contracts are files elsewhere, so this is the store's only sign that a version is still needed.
contracted = Table(
    "contracted",
    metadata,
    Column("sha256", String(64), ForeignKey("versions.sha256"), primary_key=True),
)

results = Table(
    "results",
    metadata,
    Column("id", Integer, primary_key=True),
    Column("sha256", String(64), ForeignKey("versions.sha256"), nullable=False),
    Column("engine", String(64), nullable=False),
    Column("run_id", Integer, ForeignKey("runs.id"), nullable=False),
    Column("reusable", Boolean, nullable=False),
    Column("marks", Text, nullable=False),
    Column("report", LargeBinary, nullable=False),
    UniqueConstraint("run_id", "engine", "sha256", name="uq_results_once"),
    Index("ix_results_cache", "engine", "sha256"),
)

skills = Table(
    "skills",
    metadata,
    Column("run_id", Integer, ForeignKey("runs.id"), primary_key=True),
    Column("position", Integer, primary_key=True),
    Column("source", Text, nullable=False),
    Column("folder", Text),
    Column("downloads", BigInteger),
    Column("sha256", String(64), nullable=False, index=True),
    Column("result_id", Integer, ForeignKey("results.id"), nullable=False),
    Column("name", Text, nullable=False, index=True),
    Column("version", Text, nullable=False),
    Column("verdict", String(16), nullable=False),
    Column("tier", Integer, nullable=False),
    Column("alignment", String(32), nullable=False),
    Column("complete", Boolean, nullable=False),
    Column("critical", Integer, nullable=False),
    Column("high", Integer, nullable=False),
    Column("rules", Text, nullable=False),
    Column("reason", Text, nullable=False),
    Column("campaign", String(16)),
    Column("kind", String(16), nullable=False, server_default="skill"),
    Column("plugin", Text),
    Column("relations", Text),
    Index("ix_skills_campaign", "run_id", "campaign"),
    Index("ix_skills_downloads", "run_id", "downloads"),
)

signatures = Table(
    "signatures",
    metadata,
    Column("sha256", String(64), ForeignKey("versions.sha256"), primary_key=True),
    Column("signature", LargeBinary, nullable=False),
)

addresses = Table(
    "addresses",
    metadata,
    Column("sha256", String(64), ForeignKey("versions.sha256"), primary_key=True),
    Column("address", Text, primary_key=True, index=True),
    Column("role", String(16), primary_key=True, index=True),
    Column("file", Text, nullable=False),
    Column("line", Integer),
)

alterations = Table(
    "alterations",
    metadata,
    Column("engine", String(64), primary_key=True),
    Column("sha256", String(64), ForeignKey("versions.sha256"), primary_key=True),
    Column("original", String(64), ForeignKey("versions.sha256"), primary_key=True),
    Column("alteration", Text),
)

failures = Table(
    "failures",
    metadata,
    Column("id", Integer, primary_key=True),
    Column("run_id", Integer, ForeignKey("runs.id"), nullable=False, index=True),
    Column("source", Text, nullable=False),
    Column("message", Text, nullable=False),
)

completions = Table(
    "receipts",
    metadata,
    Column("run_id", Integer, ForeignKey("runs.id"), primary_key=True),
    Column("sha256", String(64), primary_key=True),
    Column("error", Text),
    Column("fatal", Boolean, nullable=False),
)

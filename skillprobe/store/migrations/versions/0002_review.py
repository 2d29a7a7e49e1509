"""Jobs, decisions and embeddings."""

import sqlalchemy as sa
from alembic import op

revision = "0002"
down_revision = "0001"


def upgrade() -> None:
    op.create_table(
        "jobs",
        sa.Column("id", sa.String(32), primary_key=True),
        sa.Column("kind", sa.String(16), nullable=False),
        sa.Column("status", sa.String(16), nullable=False, index=True),
        sa.Column("label", sa.Text, nullable=False),
        sa.Column("mode", sa.String(16), nullable=False),
        sa.Column("models", sa.Text, nullable=False),
        sa.Column("created", sa.DateTime, nullable=False, index=True),
        sa.Column("finished", sa.DateTime),
        sa.Column("attempts", sa.Integer, nullable=False),
        sa.Column("steps_done", sa.Integer, nullable=False),
        sa.Column("steps", sa.Integer, nullable=False),
        sa.Column("verdict", sa.String(16)),
        sa.Column("complete", sa.Boolean, nullable=False),
        sa.Column("error", sa.Text),
        sa.Column("run", sa.String(16)),
        sa.Column("result", sa.LargeBinary),
    )
    op.create_table(
        "job_inputs",
        sa.Column("job_id", sa.String(32), sa.ForeignKey("jobs.id"), primary_key=True),
        sa.Column("target", sa.Text),
        sa.Column("copies", sa.Text, nullable=False),
        sa.Column("size", sa.BigInteger, nullable=False),
        sa.Column("upload", sa.LargeBinary),
    )
    op.create_table(
        "job_events",
        sa.Column("id", sa.Integer, primary_key=True),
        sa.Column("job_id", sa.String(32), sa.ForeignKey("jobs.id"), nullable=False, index=True),
        sa.Column("event", sa.Text, nullable=False),
    )
    op.create_table(
        "decisions",
        sa.Column("id", sa.Integer, primary_key=True),
        sa.Column("sha256", sa.String(64), sa.ForeignKey("versions.sha256"), nullable=False, index=True),
        sa.Column("decision", sa.String(16), nullable=False),
        sa.Column("note", sa.Text, nullable=False),
        sa.Column("reviewer", sa.Text, nullable=False),
        sa.Column("read_in_full", sa.Boolean, nullable=False),
        sa.Column("decided", sa.DateTime, nullable=False),
    )
    op.create_table(
        "embeddings",
        sa.Column("model", sa.String(64), primary_key=True),
        sa.Column("sha256", sa.String(64), sa.ForeignKey("versions.sha256"), primary_key=True),
        sa.Column("vector", sa.LargeBinary, nullable=False),
    )

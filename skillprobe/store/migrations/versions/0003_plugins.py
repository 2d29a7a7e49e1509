"""Whether a run's entry is a skill or a plugin, and which plugin ships a skill."""

import sqlalchemy as sa
from alembic import op

revision = "0003"
down_revision = "0002"


def upgrade() -> None:
    op.add_column("skills", sa.Column("kind", sa.String(16), nullable=False, server_default="skill"))
    op.add_column("skills", sa.Column("plugin", sa.Text))

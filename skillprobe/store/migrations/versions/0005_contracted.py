"""The contents that vetting contracts refer to."""

import sqlalchemy as sa
from alembic import op

revision = "0005"
down_revision = "0004"


def upgrade() -> None:
    op.create_table(
        "contracted", sa.Column("sha256", sa.String(64), sa.ForeignKey("versions.sha256"), primary_key=True)
    )

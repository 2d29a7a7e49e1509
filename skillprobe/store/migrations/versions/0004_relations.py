"""What relates skills: each content's signature and addresses, compared pairs, and a run's relations."""

import sqlalchemy as sa
from alembic import op

revision = "0004"
down_revision = "0003"


def upgrade() -> None:
    op.add_column("skills", sa.Column("relations", sa.Text))
    op.create_table("signatures", _content("sha256"), sa.Column("signature", sa.LargeBinary, nullable=False))
    op.create_table(
        "addresses",
        _content("sha256"),
        sa.Column("address", sa.Text, primary_key=True, index=True),
        sa.Column("role", sa.String(16), primary_key=True, index=True),
        sa.Column("file", sa.Text, nullable=False),
        sa.Column("line", sa.Integer),
    )
    op.create_table(
        "alterations",
        sa.Column("engine", sa.String(64), primary_key=True),
        _content("sha256"),
        _content("original"),
        sa.Column("alteration", sa.Text),
    )


def _content(name: str) -> sa.Column[str]:
    return sa.Column(name, sa.String(64), sa.ForeignKey("versions.sha256"), primary_key=True)

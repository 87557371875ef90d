"""The first release's database."""

import sqlalchemy as sa
from alembic import op

revision = "0001"
down_revision = None


def upgrade() -> None:
    op.create_table(
        "tables",
        sa.Column("id", sa.String(32), primary_key=True),
        sa.Column("revision", sa.Integer, nullable=False),
        sa.Column("updated", sa.Double, nullable=False, index=True),
        sa.Column("wake_at", sa.Double, index=True),
        sa.Column("setup", sa.Text, nullable=False),
        sa.Column("chat", sa.Text, nullable=False),
        sa.Column("moves", sa.Text, nullable=False),
        sa.Column("state", sa.Text, nullable=False),
    )

"""The retention clock, and the camera's configuration in each row of scores."""

import sqlalchemy as sa
from alembic import op

revision = "0004"
down_revision = "0003"


def upgrade() -> None:
    op.add_column("scores", sa.Column("config", sa.JSON))
    op.add_column("incidents", sa.Column("retained_from", sa.Double))
    op.create_index("ix_incidents_retained_from", "incidents", ["retained_from"])
    op.create_table(
        "retention_clock",
        sa.Column("id", sa.Integer, primary_key=True),
        sa.Column("trusted_time", sa.Double, nullable=False),
        sa.Column("pending_offsets", sa.JSON, nullable=False),
    )

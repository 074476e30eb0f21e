"""The verifier's result for each incident, and the candidates that it rejected."""

import sqlalchemy as sa
from alembic import op

revision = "0003"
down_revision = "0002"


def upgrade() -> None:
    op.add_column("incidents", sa.Column("detector_score", sa.Double))
    op.add_column("incidents", sa.Column("verifier", sa.Text))
    op.add_column("incidents", sa.Column("verifier_error", sa.Text))
    op.create_table(
        "rejected_candidates",
        sa.Column("id", sa.Text, primary_key=True),
        sa.Column("camera", sa.Text, nullable=False),
        sa.Column("started_at", sa.DateTime, nullable=False, index=True),
        sa.Column("ended_at", sa.DateTime, nullable=False),
        sa.Column("score", sa.Double, nullable=False),
        sa.Column("detector_score", sa.Double, nullable=False),
        sa.Column("threshold", sa.Double, nullable=False),
        sa.Column("model", sa.Text, nullable=False),
        sa.Column("verifier", sa.Text, nullable=False),
        sa.Column("box", sa.JSON, nullable=False),
        sa.Column("picture", sa.LargeBinary),
    )

"""Verdicts, overrides, the score history, accounts and the audit log."""

import sqlalchemy as sa
from alembic import op

revision = "0002"
down_revision = "0001"


def upgrade() -> None:
    for column in (
        sa.Column("origin", sa.Text, nullable=False, server_default="detected"),
        sa.Column("ignored", sa.JSON, nullable=False, server_default="[]"),
        sa.Column("verdict", sa.Text),
        sa.Column("judged_by", sa.Text),
        sa.Column("judged_at", sa.DateTime),
        sa.Column("note", sa.Text, nullable=False, server_default=""),
    ):
        op.add_column("incidents", column)
    for names in (["verdict", "started_at"], ["camera", "verdict", "started_at", "announced"]):
        op.create_index(f"ix_incidents_{'_'.join(names)}", "incidents", names)
    op.create_table(
        "controls",
        sa.Column("camera", sa.Text, primary_key=True),
        sa.Column("snoozed_until", sa.DateTime),
        sa.Column("areas", sa.JSON, nullable=False, server_default="[]"),
    )
    op.create_table(
        "thresholds",
        sa.Column("camera", sa.Text, primary_key=True),
        sa.Column("model", sa.Text, primary_key=True),
        sa.Column("threshold", sa.Double, nullable=False),
        sa.Column("instead_of", sa.Double),
    )
    op.create_table(
        "model_choices",
        sa.Column("instead_of", sa.Text, primary_key=True),
        sa.Column("model", sa.Text, nullable=False),
    )
    op.create_table(
        "scores",
        sa.Column("number", sa.Integer, primary_key=True),
        sa.Column("camera", sa.Text, nullable=False),
        sa.Column("model", sa.Text, nullable=False),
        sa.Column("family", sa.Text, nullable=False),
        sa.Column("configured", sa.Double),
        sa.Column("started_at", sa.DateTime, nullable=False, index=True),
        sa.Column("peaks", sa.LargeBinary, nullable=False),
        sa.Index("ix_scores_camera_started_at", "camera", "started_at"),
    )
    op.create_table(
        "users",
        sa.Column("name", sa.Text, primary_key=True),
        sa.Column("role", sa.Text, nullable=False),
        sa.Column("password_hash", sa.Text, nullable=False),
    )
    op.create_table(
        "sessions",
        sa.Column("digest", sa.Text, primary_key=True),
        sa.Column("user", sa.Text, sa.ForeignKey("users.name", ondelete="CASCADE"), nullable=False),
        sa.Column("expires_at", sa.DateTime, nullable=False),
    )
    op.create_table(
        "tokens",
        sa.Column("name", sa.Text, primary_key=True),
        sa.Column("role", sa.Text, nullable=False),
        sa.Column("digest", sa.Text, nullable=False, unique=True),
        sa.Column("created_at", sa.DateTime, nullable=False),
    )
    op.create_table(
        "audit",
        sa.Column("number", sa.Integer, primary_key=True),
        sa.Column("at", sa.DateTime, nullable=False, index=True),
        sa.Column("who", sa.Text, nullable=False),
        sa.Column("address", sa.Text, nullable=False),
        sa.Column("action", sa.Text, nullable=False),
        sa.Column("subject", sa.Text, nullable=False),
        sa.Column("details", sa.JSON, nullable=False),
    )

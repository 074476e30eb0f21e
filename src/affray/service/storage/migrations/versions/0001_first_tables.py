"""Incidents, cameras, events and the outbox."""

import sqlalchemy as sa
from alembic import op

revision = "0001"
down_revision = None


def upgrade() -> None:
    op.create_table(
        "incidents",
        sa.Column("id", sa.Text, primary_key=True),
        sa.Column("camera", sa.Text, nullable=False),
        sa.Column("label", sa.Text, nullable=False),
        sa.Column("started_at", sa.DateTime, nullable=False, index=True),
        sa.Column("peak_at", sa.DateTime, nullable=False),
        sa.Column("ended_at", sa.DateTime, nullable=False),
        sa.Column("ended_by", sa.Text),
        sa.Column("score", sa.Double, nullable=False),
        sa.Column("threshold", sa.Double, nullable=False),
        sa.Column("model", sa.Text, nullable=False),
        sa.Column("announced", sa.Boolean, nullable=False),
        sa.Column("keep", sa.Boolean, nullable=False, server_default=sa.false()),
        sa.Column("picture", sa.Text),
        sa.Column("clip", sa.Text),
        sa.Column("preview", sa.Text),
        sa.Column("clip_started_at", sa.DateTime),
        sa.Column("media_bytes", sa.Integer),
        sa.Column("box", sa.JSON, nullable=False),
        sa.Column("scores", sa.JSON, nullable=False),
        sa.Column("tracks", sa.JSON, nullable=False),
        sa.Index("ix_incidents_camera_started_at", "camera", "started_at"),
        sa.Index("ix_incidents_unsettled", "id", sqlite_where=sa.text("media_bytes IS NULL")),
    )
    op.create_table(
        "cameras",
        sa.Column("name", sa.Text, primary_key=True),
        sa.Column("offline", sa.Boolean, nullable=False),
        sa.Column("fault", sa.Text),
        sa.Column("alerted_at", sa.DateTime),
    )
    op.create_table(
        "events",
        sa.Column("number", sa.Integer, primary_key=True),
        sa.Column("id", sa.Text, nullable=False, unique=True),
        sa.Column("kind", sa.Text, nullable=False),
        sa.Column("camera", sa.Text, nullable=False),
        sa.Column("incident_id", sa.Text, index=True),
        sa.Column("happened_at", sa.DateTime, nullable=False),
        sa.Column("raised_at", sa.DateTime, nullable=False, index=True),
        sa.Column("details", sa.JSON, nullable=False),
    )
    op.create_table("targets", sa.Column("key", sa.Text, primary_key=True))
    op.create_table(
        "outbox",
        sa.Column(
            "event_id", sa.Text, sa.ForeignKey("events.id", ondelete="CASCADE"), primary_key=True
        ),
        sa.Column("target", sa.Text, primary_key=True),
    )

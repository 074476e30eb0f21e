"""The database's tables. Every change to them needs a revision in `migrations`."""

from datetime import UTC, datetime
from typing import Any, ClassVar

from sqlalchemy import (
    JSON,
    DateTime,
    Dialect,
    ForeignKey,
    Index,
    MetaData,
    Text,
    TypeDecorator,
    false,
    text,
)
from sqlalchemy.orm import DeclarativeBase, Mapped, mapped_column, relationship


class _UtcDateTime(TypeDecorator[datetime]):
    """Stores a `datetime` as UTC, because SQLite has no time zones."""

    impl = DateTime
    cache_ok = True

    def process_bind_param(self, value: datetime | None, dialect: Dialect) -> datetime | None:
        return value and value.astimezone(UTC).replace(tzinfo=None)

    def process_result_value(self, value: datetime | None, dialect: Dialect) -> datetime | None:
        return value and value.replace(tzinfo=UTC)


class Base(DeclarativeBase):
    # SQLite alters a table by copying it, and then can only change constraints that have names.
    metadata = MetaData(
        naming_convention={
            "pk": "pk_%(table_name)s",
            "fk": "fk_%(table_name)s_%(column_0_name)s",
            "uq": "uq_%(table_name)s_%(column_0_N_name)s",
            "ix": "ix_%(table_name)s_%(column_0_N_name)s",
        }
    )
    type_annotation_map: ClassVar[dict[Any, Any]] = {
        datetime: _UtcDateTime,
        str: Text,
        list[Any]: JSON,
        dict[str, Any]: JSON,
    }


class IncidentRow(Base):
    __tablename__ = "incidents"
    __table_args__ = (
        Index(None, "camera", "started_at"),
        Index(None, "verdict", "started_at"),
        # A covering index for the verdict counts of each camera.
        Index(None, "camera", "verdict", "started_at", "announced"),
        Index("ix_incidents_unsettled", "id", sqlite_where=text("media_bytes IS NULL")),
    )

    id: Mapped[str] = mapped_column(primary_key=True)
    """Random, so that it is unique across hosts and restored backups."""
    camera: Mapped[str]
    label: Mapped[str]
    started_at: Mapped[datetime] = mapped_column(index=True)
    peak_at: Mapped[datetime]
    ended_at: Mapped[datetime]
    """While the incident is open, the time of its last checkpoint."""
    ended_by: Mapped[str | None]
    """Null while the incident is open."""
    score: Mapped[float]
    threshold: Mapped[float]
    model: Mapped[str]
    announced: Mapped[bool]
    """False if a cool-down or a snooze suppressed the alert, or if a user added the incident."""
    keep: Mapped[bool] = mapped_column(server_default=false())
    picture: Mapped[str | None]
    """This, `clip` and `preview` are file names in the media directory."""
    clip: Mapped[str | None]
    preview: Mapped[str | None]
    clip_started_at: Mapped[datetime | None]
    media_bytes: Mapped[int | None]
    """Null until the files are finalized, and 0 once they are deleted."""
    box: Mapped[list[Any]]
    scores: Mapped[list[Any]] = mapped_column(deferred=True)
    """Pairs of a time and the smoothed score. All times are seconds after `started_at`."""
    tracks: Mapped[list[Any]] = mapped_column(deferred=True)
    origin: Mapped[str] = mapped_column(server_default="detected")
    """`detected`, or `marked` or `uploaded` for a missed fight that a user added."""
    ignored: Mapped[list[Any]] = mapped_column(server_default="[]")
    """The polygons that were masked in the model's input."""
    verdict: Mapped[str | None]
    """`fight` or `false_alarm`."""
    judged_by: Mapped[str | None]
    judged_at: Mapped[datetime | None]
    note: Mapped[str] = mapped_column(server_default="")
    detector_score: Mapped[float | None]
    verifier: Mapped[str | None]
    """The verifier's name. Null if only the detector scored the incident."""
    verifier_error: Mapped[str | None]
    """`timeout` or `error`, if the verifier failed."""
    retained_from: Mapped[float | None] = mapped_column(index=True)
    """The start of the retention period, on the retention clock. Null until the next update."""


class RetentionClockRow(Base):
    """The state of `RetentionClock`, in a single row."""

    __tablename__ = "retention_clock"

    id: Mapped[int] = mapped_column(primary_key=True)
    trusted_time: Mapped[float]
    pending_offsets: Mapped[list[Any]]


class RejectedCandidateRow(Base):
    """A candidate incident that the detector found and the verifier rejected."""

    __tablename__ = "rejected_candidates"

    id: Mapped[str] = mapped_column(primary_key=True)
    camera: Mapped[str]
    started_at: Mapped[datetime] = mapped_column(index=True)
    ended_at: Mapped[datetime]
    score: Mapped[float]
    detector_score: Mapped[float]
    threshold: Mapped[float]
    model: Mapped[str]
    verifier: Mapped[str]
    box: Mapped[list[Any]]
    picture: Mapped[bytes | None]
    """A small JPEG."""


class CameraRow(Base):
    """A `CameraAlertState`, stored so that a restart neither repeats nor omits an event."""

    __tablename__ = "cameras"

    name: Mapped[str] = mapped_column(primary_key=True)
    offline: Mapped[bool]
    fault: Mapped[str | None]
    alerted_at: Mapped[datetime | None]


class EventRow(Base):
    __tablename__ = "events"

    number: Mapped[int] = mapped_column(primary_key=True)
    """The sequence number, which orders events independently of the system clock."""
    id: Mapped[str] = mapped_column(unique=True)
    kind: Mapped[str]
    camera: Mapped[str]
    incident_id: Mapped[str | None] = mapped_column(index=True)
    """Not a foreign key, because a pending event outlives its incident."""
    happened_at: Mapped[datetime]
    raised_at: Mapped[datetime] = mapped_column(index=True)
    details: Mapped[dict[str, Any]]


class TargetRow(Base):
    """An alert target of the latest settings. Its URL is secret, and is not stored."""

    __tablename__ = "targets"

    key: Mapped[str] = mapped_column(primary_key=True)


class OutboxRow(Base):
    """An event that is pending delivery to a target."""

    __tablename__ = "outbox"

    event_id: Mapped[str] = mapped_column(
        ForeignKey("events.id", ondelete="CASCADE"), primary_key=True
    )
    target: Mapped[str] = mapped_column(primary_key=True)
    event: Mapped[EventRow] = relationship()


class OverrideRow(Base):
    """The snooze and the masks that operators have set for a camera."""

    __tablename__ = "controls"

    camera: Mapped[str] = mapped_column(primary_key=True)
    snoozed_until: Mapped[datetime | None]
    areas: Mapped[list[Any]] = mapped_column(server_default="[]")


class ThresholdRow(Base):
    """A threshold that `calibrate` computed."""

    __tablename__ = "thresholds"

    camera: Mapped[str] = mapped_column(primary_key=True)
    model: Mapped[str] = mapped_column(primary_key=True)
    """The result of `get_score_scale`: a card's `family`, and the verifier's name if one ran."""
    threshold: Mapped[float]
    instead_of: Mapped[float | None]
    """The configured threshold that this overrides. A change to that setting ends the override."""


class ModelChoiceRow(Base):
    """A site model that an admin has selected."""

    __tablename__ = "model_choices"

    instead_of: Mapped[str] = mapped_column(primary_key=True)
    """The name of the configured model that this overrides."""
    model: Mapped[str]


class ScoresRow(Base):
    """A few minutes of a camera's scores, for `calibrate`."""

    __tablename__ = "scores"
    __table_args__ = (Index(None, "camera", "started_at"),)

    number: Mapped[int] = mapped_column(primary_key=True)
    camera: Mapped[str]
    model: Mapped[str]
    family: Mapped[str]
    configured: Mapped[float | None]
    """The configured threshold when the row was written."""
    started_at: Mapped[datetime] = mapped_column(index=True)
    peaks: Mapped[bytes]
    """The encoded peak scores."""
    config: Mapped[dict[str, Any] | None]
    """The camera's masks, `min_duration` and threshold at the time. Null before revision 0004."""


class UserRow(Base):
    __tablename__ = "users"

    name: Mapped[str] = mapped_column(primary_key=True)
    role: Mapped[str]
    password_hash: Mapped[str]


class SessionRow(Base):
    __tablename__ = "sessions"

    digest: Mapped[str] = mapped_column(primary_key=True)
    """The hash of the cookie's value, which is not stored."""
    user: Mapped[str] = mapped_column(ForeignKey("users.name", ondelete="CASCADE"))
    expires_at: Mapped[datetime]


class TokenRow(Base):
    __tablename__ = "tokens"

    name: Mapped[str] = mapped_column(primary_key=True)
    role: Mapped[str]
    digest: Mapped[str] = mapped_column(unique=True)
    created_at: Mapped[datetime]


class AuditRow(Base):
    __tablename__ = "audit"

    number: Mapped[int] = mapped_column(primary_key=True)
    at: Mapped[datetime] = mapped_column(index=True)
    who: Mapped[str]
    address: Mapped[str]
    action: Mapped[str]
    subject: Mapped[str]
    """Not a foreign key, because the entry outlives its subject."""
    details: Mapped[dict[str, Any]]

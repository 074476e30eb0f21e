"""Reading and changing stored incidents."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from datetime import datetime
from typing import Any, Literal

from sqlalchemy import ColumnElement, RowMapping, delete, func, insert, select, update
from sqlalchemy.orm import Session

from affray.errors import NotFoundError
from affray.service.events import Event, build_incident_event
from affray.service.storage.tables import IncidentRow
from affray.utils.time import format_timestamp

_LARGE_COLUMN_NAMES = ("scores", "tracks", "ignored")
_PUBLIC_COLUMNS = [column for column in IncidentRow.__table__.c if column.key != "retained_from"]
_SUMMARY_COLUMNS = [column for column in _PUBLIC_COLUMNS if column.key not in _LARGE_COLUMN_NAMES]

IS_EVIDENCE = IncidentRow.verdict.is_not_distinct_from("fight") | (
    IncidentRow.verdict.is_(None) & ((IncidentRow.note != "") | (IncidentRow.origin != "detected"))
)
"""A user confirmed, annotated or added the incident, and its verdict is not `false_alarm`."""
IS_PROTECTED = IncidentRow.keep | IS_EVIDENCE
"""Retention deletes neither the row nor its files."""


def save_incident(session: Session, incident_id: str, columns: dict[str, Any]) -> None:
    """Update the row `incident_id`, or insert it if `columns` contains `camera`.

    A partial update therefore cannot recreate a deleted incident.
    """
    if not _update_row(session, incident_id, columns) and "camera" in columns:
        session.execute(insert(IncidentRow).values(columns))


def close_open_incidents(session: Session) -> list[Event]:
    """Close the incidents that a crash left open, at their last checkpoint. Return end events."""
    rows = session.execute(select(*_SUMMARY_COLUMNS).filter_by(ended_by=None)).mappings().all()
    end_columns = {"ended_by": "crash"}
    for row in rows:
        _update_row(session, row["id"], end_columns)
    return [
        replace(
            build_incident_event(dict(row) | end_columns, ended=True), raised_at=row["ended_at"]
        )
        for row in rows
        if row["announced"]
    ]


def list_unfinalized_ids(session: Session) -> list[str]:
    return list(session.scalars(select(IncidentRow.id).filter_by(media_bytes=None)))


@dataclass(frozen=True)
class IncidentFilter:
    camera: str | None = None
    verdict: Literal["fight", "false_alarm", "none"] | None = None
    since: datetime | None = None
    until: datetime | None = None
    before: tuple[datetime, str] | None = None
    """The pagination cursor: the start time and id of the previous page's last incident."""

    def build_conditions(self) -> Iterator[ColumnElement[bool]]:
        if self.camera is not None:
            yield IncidentRow.camera == self.camera
        if self.verdict:
            yield IncidentRow.verdict == (None if self.verdict == "none" else self.verdict)
        if self.since:
            yield IncidentRow.started_at >= self.since
        if self.until:
            yield IncidentRow.started_at < self.until
        if self.before:
            start, incident_id = self.before
            yield IncidentRow.started_at <= start
            yield (IncidentRow.started_at < start) | (IncidentRow.id < incident_id)


_NO_FILTER = IncidentFilter()


def list_incidents(
    session: Session, limit: int, incident_filter: IncidentFilter = _NO_FILTER
) -> Sequence[RowMapping]:
    """Return up to `limit` incidents, newest first, without their large columns."""
    order = IncidentRow.started_at.desc(), IncidentRow.id.desc()
    query = select(*_SUMMARY_COLUMNS).where(*incident_filter.build_conditions())
    return session.execute(query.order_by(*order).limit(limit)).mappings().all()


def get_incident(session: Session, incident_id: str) -> RowMapping:
    row = session.execute(select(*_PUBLIC_COLUMNS).filter_by(id=incident_id)).mappings().first()
    if row is None:
        raise _create_not_found_error(incident_id)
    return row


def update_incident(session: Session, incident_id: str, **columns: Any) -> None:
    if columns.keys() & {"verdict", "note"}:
        # Restart the retention period, so that a mistaken edit cannot delete old evidence at once.
        statement = update(IncidentRow).where(IncidentRow.id == incident_id, IS_EVIDENCE)
        session.connection().execute(statement.values(retained_from=None))
    if not _update_row(session, incident_id, columns):
        raise _create_not_found_error(incident_id)


def delete_incident(session: Session, incident_id: str) -> None:
    session.execute(delete(IncidentRow).filter_by(id=incident_id))


def serialize_row(row: Mapping[Any, Any]) -> dict[str, Any]:
    return {
        key: format_timestamp(value) if isinstance(value, datetime) else value
        for key, value in row.items()
    }


def count_verdicts(session: Session, since: datetime) -> dict[str, Counter[str | None]]:
    """Return the count of each verdict by camera, for the incidents alerted after `since`."""
    group_columns = IncidentRow.camera, IncidentRow.verdict
    query = select(*group_columns, func.count()).where(
        IncidentRow.announced, IncidentRow.started_at >= since
    )
    counts: dict[str, Counter[str | None]] = defaultdict(Counter)
    for camera, verdict, row_count in session.execute(query.group_by(*group_columns)):
        counts[camera][verdict] = row_count
    return counts


def _update_row(session: Session, incident_id: str, columns: Mapping[str, Any]) -> bool:
    """Return whether the row exists. RETURNING would need SQLite 3.35, which RHEL 9 lacks."""
    statement = update(IncidentRow).filter_by(id=incident_id).values(dict(columns))
    return bool(session.connection().execute(statement).rowcount)


def _create_not_found_error(incident_id: str) -> NotFoundError:
    return NotFoundError(f"There is no incident {incident_id}. Specify its full id.")

"""Queries for `calibrate`: logged scores, the incidents among them, and calibrated thresholds."""

from collections.abc import Sequence
from datetime import datetime
from typing import Any

from sqlalchemy import RowMapping, delete, func, select
from sqlalchemy.orm import Session

from affray.service.storage.audit import record_command
from affray.service.storage.tables import (
    AuditRow,
    IncidentRow,
    OverrideRow,
    ScoresRow,
    ThresholdRow,
)


def get_latest_score_rows(session: Session) -> dict[str, RowMapping]:
    """Return the newest score row of each camera, in order of camera name."""
    latest_numbers = select(func.max(ScoresRow.number)).group_by(ScoresRow.camera)
    query = select(ScoresRow.__table__).where(ScoresRow.number.in_(latest_numbers))
    rows = session.execute(query.order_by(ScoresRow.camera)).mappings()
    return {row["camera"]: row for row in rows}


def list_score_rows(session: Session, camera: str, model: str, scale: str) -> Sequence[RowMapping]:
    """Return the rows that `camera` logged with `model` on the score `scale`, oldest first."""
    query = select(ScoresRow.__table__).filter_by(camera=camera, model=model, family=scale)
    return session.execute(query.order_by(ScoresRow.number)).mappings().all()


def get_drawn_masks(session: Session, camera: str) -> list[Any]:
    """Return the mask polygons that operators have drawn for `camera` on the review page."""
    return session.scalar(select(OverrideRow.areas).filter_by(camera=camera)) or []


def get_calibrated_threshold(
    session: Session, camera: str, scale: str, configured_threshold: float | None
) -> float | None:
    """Return the stored threshold, if it was calibrated under `configured_threshold`."""
    query = select(ThresholdRow.threshold).filter_by(
        camera=camera, model=scale, instead_of=configured_threshold
    )
    return session.scalar(query)


def save_calibrated_threshold(
    session: Session, camera: str, scale: str, configured_threshold: float | None, threshold: float
) -> None:
    session.merge(
        ThresholdRow(
            camera=camera, model=scale, threshold=threshold, instead_of=configured_threshold
        )
    )
    record_command(session, "calibrated", camera, threshold=threshold)


def delete_calibrated_thresholds(session: Session) -> None:
    session.execute(delete(ThresholdRow))
    record_command(session, "cleared calibration")


def list_incidents_by_verdict(
    session: Session, camera: str, verdict: str | None
) -> Sequence[RowMapping]:
    """Return the time range, score and model of each incident of `camera` with `verdict`."""
    columns = IncidentRow.started_at, IncidentRow.ended_at, IncidentRow.score, IncidentRow.model
    query = select(*columns).filter_by(camera=camera, verdict=verdict)
    # An uploaded clip has the timestamp of its upload, which is unrelated to the logged scores.
    return session.execute(query.where(IncidentRow.origin != "uploaded")).mappings().all()


def list_deleted_incident_starts(session: Session, camera: str) -> list[datetime]:
    """Return the start times of the deleted incidents of `camera`, except for false alarms."""
    return [
        datetime.fromisoformat(details["started_at"])
        for details in session.scalars(select(AuditRow.details).filter_by(action="deleted"))
        if details.get("camera") == camera and details.get("verdict") != "false_alarm"
    ]

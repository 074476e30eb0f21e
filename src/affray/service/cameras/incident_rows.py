"""Converting an incident to the columns of its database row."""

from collections.abc import Iterable
from datetime import datetime, timedelta
from typing import Any

from affray.service.cameras.effective_settings import EffectiveCameraSettings
from affray.structures.results import TIME_DIGITS, Incident, serialize_incident


def build_incident_row(
    incident_id: str,
    incident: Incident,
    started_at: datetime,
    scores: Iterable[tuple[float, float]],
    camera: EffectiveCameraSettings,
    threshold: float,
) -> dict[str, Any]:
    """Return the row's columns, whose times are relative to `started_at`.

    `scores` are pairs of a time and a score, on the same clock as the times of `incident`.
    """

    def get_offset(time: float) -> float:
        return round(time - incident.start, TIME_DIGITS)

    return serialize_incident(incident, origin=incident.start) | {
        "id": incident_id,
        "camera": camera.name,
        "started_at": started_at,
        "peak_at": started_at + timedelta(seconds=get_offset(incident.peak)),
        "ended_at": started_at + timedelta(seconds=get_offset(incident.end)),
        "threshold": threshold,
        "model": camera.card.name,
        "scores": [[get_offset(time), score] for time, score in scores],
    }

"""Each camera's alert rate and verdict counts."""

from collections import Counter
from collections.abc import Iterable
from datetime import datetime, timedelta
from typing import Any

from sqlalchemy import func, select
from sqlalchemy.orm import Session

from affray.service.storage.incidents import count_verdicts
from affray.service.storage.tables import IncidentRow, ScoresRow
from affray.utils.time import get_utc_now


def compute_camera_statistics(
    session: Session, camera_names: Iterable[str], period: timedelta
) -> list[dict[str, Any]]:
    """Return a row for each of `camera_names`, and for each removed camera with recent alerts.

    A row covers the last `period`, or the time since the camera's first record if that is shorter.
    """
    end_time = get_utc_now()
    start_time = end_time - period
    verdict_counts = count_verdicts(session, start_time)
    rows = []
    for name in dict.fromkeys([*camera_names, *verdict_counts]):
        first_time = _find_first_record_time(session, name) or end_time
        day_count = (end_time - max(start_time, first_time)) / timedelta(days=1)
        rows.append(_build_statistics_row(name, verdict_counts[name], day_count))
    return rows


def _find_first_record_time(session: Session, camera_name: str) -> datetime | None:
    first_times = (
        session.scalar(select(func.min(table.started_at)).filter_by(camera=camera_name))
        for table in (IncidentRow, ScoresRow)
    )
    return min(filter(None, first_times), default=None)


def _build_statistics_row(
    camera_name: str, verdict_counts: Counter[str | None], day_count: float
) -> dict[str, Any]:
    fight_count, false_alarm_count = verdict_counts["fight"], verdict_counts["false_alarm"]
    reviewed_count = fight_count + false_alarm_count
    return {
        "camera": camera_name,
        "days": round(day_count, 2),
        "alerts": verdict_counts.total(),
        # A partial day counts as one, or a single early alert would extrapolate to hundreds a day.
        "alerts_per_day": round(verdict_counts.total() / max(day_count, 1), 2),
        "fights": fight_count,
        "false_alarms": false_alarm_count,
        "false_share": round(false_alarm_count / reviewed_count, 3) if reviewed_count else None,
    }

"""The CSV export of incidents, and each camera's statistics."""

import csv
import io
from collections.abc import Iterator
from dataclasses import asdict, replace
from datetime import timedelta
from typing import Annotated, Any

from fastapi import APIRouter, Query
from fastapi.responses import StreamingResponse

from affray.reporting.csv_writer import escape_csv_cell
from affray.service.storage.camera_statistics import compute_camera_statistics
from affray.service.storage.database import Database
from affray.service.storage.incidents import IncidentFilter, list_incidents, serialize_row
from affray.service.web.dependencies import AdminActor, AppStateDep
from affray.service.web.routes.incidents import IncidentFilterDep

router = APIRouter(prefix="/api")

_CSV_COLUMNS = (
    *("id", "camera", "label", "started_at", "ended_at", "score", "threshold", "model", "origin"),
    *("announced", "verdict", "judged_by", "judged_at", "keep", "note"),
    *("verifier", "verifier_error", "detector_score"),
)
_BATCH_SIZE = 1000


@router.get("/incidents.csv", response_class=StreamingResponse)
def export_incidents(
    incident_filter: IncidentFilterDep, app_state: AppStateDep, actor: AdminActor
) -> StreamingResponse:
    """Return every matching incident as CSV."""
    details = serialize_row(asdict(replace(incident_filter, before=None)))
    app_state.log_action(actor, "exported list", **details)
    return StreamingResponse(
        _generate_csv(app_state.database, incident_filter),
        media_type="text/csv",
        headers={"content-disposition": 'attachment; filename="affray-incidents.csv"'},
    )


def _generate_csv(database: Database, incident_filter: IncidentFilter) -> Iterator[str]:
    yield f"\ufeff{','.join(_CSV_COLUMNS)}\r\n"  # Excel needs the byte order mark to read UTF-8.
    while True:
        with database.begin_read() as session:
            rows = list_incidents(session, _BATCH_SIZE, incident_filter)
        if not rows:
            return
        buffer = io.StringIO()
        csv.writer(buffer).writerows(
            [escape_csv_cell(row[column], multiline=True) for column in _CSV_COLUMNS]
            for row in map(serialize_row, rows)
        )
        yield buffer.getvalue()
        incident_filter = replace(incident_filter, before=(rows[-1]["started_at"], rows[-1]["id"]))


@router.get("/statistics")
def get_statistics(
    app_state: AppStateDep, days: Annotated[float, Query(gt=0, le=366)] = 7
) -> list[dict[str, Any]]:
    """Return each camera's alert counts over the last `days`, or since its first record."""
    camera_names = list(app_state.supervisor.cameras)
    with app_state.database.begin_read() as session:
        return compute_camera_statistics(session, camera_names, timedelta(days=days))

"""Listing, reviewing and deleting incidents."""

from collections.abc import Mapping
from datetime import UTC, datetime, timedelta
from typing import Annotated, Any, Literal

from fastapi import APIRouter, Depends, HTTPException, Query
from pydantic import AfterValidator, Field, StringConstraints

from affray.service.storage import incidents
from affray.service.storage.incidents import IncidentFilter, serialize_row
from affray.service.storage.media import delete_media_files
from affray.service.web.dependencies import (
    AdminActor,
    AppStateDep,
    CurrentActor,
    PageLimit,
    RequestModel,
    require_admin,
)
from affray.utils.time import get_utc_now

router = APIRouter(prefix="/api/incidents")


def _validate_timestamp(timestamp: datetime) -> datetime:
    """Return `timestamp`, in UTC if it has no time zone."""
    if not 1970 <= timestamp.year < 9000:
        raise ValueError(f"the year must be from 1970 to 8999, got {timestamp.year}")
    return timestamp if timestamp.tzinfo else timestamp.replace(tzinfo=UTC)


Timestamp = Annotated[datetime, AfterValidator(_validate_timestamp)]


def _build_incident_filter(
    app_state: AppStateDep,
    camera: str | None = None,
    verdict: Literal["fight", "false_alarm", "none"] | None = None,
    since: Timestamp | None = None,
    until: Timestamp | None = None,
    before: Annotated[str | None, Query(description="The last id of the previous page.")] = None,
) -> IncidentFilter:
    if before is None:
        return IncidentFilter(camera, verdict, since, until)
    with app_state.database.begin_read() as session:
        cursor_row = incidents.get_incident(session, before)
    return IncidentFilter(camera, verdict, since, until, (cursor_row["started_at"], before))


IncidentFilterDep = Annotated[IncidentFilter, Depends(_build_incident_filter)]
_ClipSeconds = Annotated[float, Field(ge=0, le=3600)]


class IncidentUpdateRequest(RequestModel):
    """Omitted fields keep their values."""

    verdict: Literal["fight", "false_alarm"] | None = None
    """Null clears the verdict."""
    note: Annotated[str, StringConstraints(max_length=4000)] = ""
    keep: bool = False
    """Whether the incident is protected from deletion. Only an admin may clear this."""
    span: tuple[_ClipSeconds, _ClipSeconds] = (0, 0)
    """The start and end of a missed fight, in seconds from the start of its clip."""


@router.get("")
def list_incidents(
    incident_filter: IncidentFilterDep, app_state: AppStateDep, limit: PageLimit = 100
) -> list[dict[str, Any]]:
    """Return the matching incidents, newest first, without `scores` and `tracks`."""
    with app_state.database.begin_read() as session:
        return list(map(serialize_row, incidents.list_incidents(session, limit, incident_filter)))


@router.get("/{incident_id}")
def get_incident(incident_id: str, app_state: AppStateDep, actor: CurrentActor) -> dict[str, Any]:
    with app_state.database.begin_read() as session:
        row = incidents.get_incident(session, incident_id)
    app_state.log_view(actor, "viewed", incident_id)
    return serialize_row(row)


@router.patch("/{incident_id}")
def update_incident(
    incident_id: str, body: IncidentUpdateRequest, app_state: AppStateDep, actor: CurrentActor
) -> dict[str, Any]:
    changes = body.model_dump(exclude_unset=True)
    with app_state.database.begin_write() as session:
        row, columns = incidents.get_incident(session, incident_id), dict(changes)
        if row["keep"] and changes.get("keep") is False:
            require_admin(actor)
        if "verdict" in changes:
            columns["judged_by"] = actor.name if body.verdict else None
            columns["judged_at"] = get_utc_now() if body.verdict else None
        if span := columns.pop("span", None):
            columns |= _build_span_columns(row, *span)
        if columns:
            incidents.update_incident(session, incident_id, **columns)
            action = "judged" if "verdict" in changes else "changed"
            actor.record_action(session, action, incident_id, **changes)
        return serialize_row(incidents.get_incident(session, incident_id))


def _build_span_columns(row: Mapping[Any, Any], start: float, end: float) -> dict[str, Any]:
    """Return the columns that move the incident `row` to seconds `start` to `end` of its clip."""
    if row["origin"] == "detected" or not row["clip_started_at"]:
        raise HTTPException(409, "span can only be set on a missed fight that has a clip.")
    if end <= start:
        raise HTTPException(422, f"The fight must end after it starts, got {start:g} to {end:g} s.")
    started_at = row["clip_started_at"] + timedelta(seconds=start)
    ended_at = row["clip_started_at"] + timedelta(seconds=end)
    shift_seconds = (started_at - row["started_at"]).total_seconds()
    scores = [[round(time - shift_seconds, 2), score] for time, score in row["scores"]]
    return {"started_at": started_at, "peak_at": ended_at, "ended_at": ended_at, "scores": scores}


@router.delete("/{incident_id}", status_code=204)
def delete_incident(incident_id: str, app_state: AppStateDep, actor: AdminActor) -> None:
    """Permanently delete the incident, its snapshot and its clip."""
    with app_state.database.begin_write() as session:
        row = incidents.get_incident(session, incident_id)
        if row["keep"]:
            raise HTTPException(409, "The incident is protected from deletion. Clear `keep` first.")
        if row["ended_by"] is None or row["media_bytes"] is None:
            raise HTTPException(409, "The incident is still being recorded. Retry when it ends.")
        incidents.delete_incident(session, incident_id)
        details = serialize_row({key: row[key] for key in ("camera", "started_at", "verdict")})
        actor.record_action(session, "deleted", incident_id, **details)
    delete_media_files(app_state.store.data_directory, incident_id)

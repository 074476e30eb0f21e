"""An incident's snapshot and clip."""

from collections.abc import Iterator, Mapping
from functools import partial
from pathlib import Path
from typing import Any

from fastapi import APIRouter, Response
from fastapi.responses import FileResponse, StreamingResponse

from affray.errors import NotFoundError
from affray.service.storage import incidents
from affray.service.web.dependencies import AdminActor, AppState, AppStateDep, CurrentActor

router = APIRouter(prefix="/api/incidents/{incident_id}", default_response_class=Response)

_MEDIA_TYPES = {".jpg": "image/jpeg", ".mp4": "video/mp4", ".mkv": "video/x-matroska"}
_CHUNK_BYTES = 2**20
_PREVIEW_TIMEOUT_SECONDS = 60.0
"""How long a request waits for a missing preview, before it gets the original clip."""


@router.get("/picture")
def get_incident_snapshot(
    incident_id: str, app_state: AppStateDep, actor: CurrentActor
) -> Response:
    _, path = _get_media_file(app_state, incident_id, "picture")
    app_state.log_view(actor, "viewed picture", incident_id)
    return Response(path.read_bytes(), media_type=_MEDIA_TYPES[path.suffix])


@router.get("/clip")
def get_incident_clip(incident_id: str, app_state: AppStateDep, actor: CurrentActor) -> Response:
    """Return the clip in a format that browsers play. During recording, return the part so far."""
    row, path = _get_media_file(app_state, incident_id, "preview", "clip")
    if row["media_bytes"] is not None and path.name == row["clip"]:
        finalizer = app_state.store.media_finalizer
        path = finalizer.request_preview(incident_id, _PREVIEW_TIMEOUT_SECONDS) or path
    app_state.log_view(actor, "viewed clip", incident_id)
    return _build_clip_response(row, path)


@router.get("/download")
def download_incident_clip(incident_id: str, app_state: AppStateDep, actor: AdminActor) -> Response:
    """Return the clip as the camera encoded it."""
    row, path = _get_media_file(app_state, incident_id, "clip")
    app_state.log_action(actor, "exported clip", incident_id)
    response = _build_clip_response(row, path)
    file_name = f"affray-{row['started_at']:%Y%m%dT%H%M%SZ}-{path.name}"
    response.headers["content-disposition"] = f'attachment; filename="{file_name}"'
    return response


def _get_media_file(
    app_state: AppState, incident_id: str, *columns: str
) -> tuple[Mapping[Any, Any], Path]:
    """Return the incident's row, and the first existing file among those that `columns` name."""
    with app_state.database.begin_read() as session:
        row = incidents.get_incident(session, incident_id)
    for file_name in filter(None, (row[column] for column in columns)):
        if (path := app_state.store.data_directory.media_directory / file_name).is_file():
            return row, path
    raise NotFoundError(f"Incident {incident_id} has no {columns[-1]}.")


def _build_clip_response(row: Mapping[Any, Any], path: Path) -> Response:
    media_type = _MEDIA_TYPES[path.suffix]
    if row["media_bytes"] is None:  # The file is still being written, so its length is unknown.
        return StreamingResponse(_read_chunks(path), media_type=media_type)
    return FileResponse(path, media_type=media_type)


def _read_chunks(path: Path) -> Iterator[bytes]:
    with path.open("rb") as file:
        yield from iter(partial(file.read, _CHUNK_BYTES), b"")

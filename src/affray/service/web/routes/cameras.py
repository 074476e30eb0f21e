"""Camera state, live snapshots, snoozes, masks and missed fights.

The camera's name is a query parameter, because it may contain a slash.
"""

from datetime import timedelta
from typing import Annotated, Any

from fastapi import APIRouter, Depends, Query, Request, Response
from pydantic import Field

from affray.errors import NotFoundError
from affray.inference.verifier import get_verifier_name
from affray.service.cameras.health import FAULT_MESSAGES
from affray.service.cameras.manual_incidents import create_incident_from_buffer
from affray.service.cameras.worker import CameraWorker
from affray.service.settings.validators import Area
from affray.service.storage.overrides import set_override
from affray.service.web.dependencies import AdminActor, AppStateDep, CurrentActor, RequestModel
from affray.utils.time import format_timestamp, get_utc_now
from affray.video.encoding.writer import encode_snapshot

router = APIRouter(prefix="/api/cameras")

UPLOAD_ROUTE = "/api/cameras/upload"


async def _get_camera_worker(camera: str, app_state: AppStateDep) -> CameraWorker:
    if worker := app_state.supervisor.cameras.get(camera):
        return worker
    raise NotFoundError(f"There is no camera {camera}.")


CameraDep = Annotated[CameraWorker, Depends(_get_camera_worker)]


class SnoozeRequest(RequestModel):
    minutes: Annotated[float, Field(ge=0, le=24 * 60)]
    """The duration of the snooze. 0 ends a snooze."""


class MaskUpdateRequest(RequestModel):
    areas: Annotated[tuple[Annotated[Area, Field(max_length=64)], ...], Field(max_length=64)]


@router.get("")
async def list_cameras(app_state: AppStateDep) -> dict[str, Any]:
    """Return the current state of the service and of every camera."""
    supervisor = app_state.supervisor
    return {
        "time": format_timestamp(get_utc_now()),
        "health": supervisor.get_health(),
        "model": supervisor.model.card.name,
        "verifier": get_verifier_name(supervisor.verifier),
        "synthetic": app_state.is_synthetic,
        "cameras": [_serialize_camera(camera) for camera in supervisor.cameras.values()],
    }


def _serialize_camera(camera: CameraWorker) -> dict[str, Any]:
    state, settings, incident = camera.state, camera.effective_settings, camera.stats.incident
    snoozed_until = settings.snoozed_until
    return {
        "name": camera.name,
        "online": state.online and not camera.stream_reader.last_error,
        "fault": state.fault,
        "trouble": camera.stream_reader.last_error or FAULT_MESSAGES.get(state.fault or ""),
        "score": camera.stats.score if state.online else None,
        "threshold": settings.threshold,
        "calibrated": settings.calibrated_threshold is not None,
        "armed": settings.is_armed,
        "snoozed_until": snoozed_until and format_timestamp(snoozed_until),
        "areas": settings.drawn_masks,
        "areas_in_settings": camera.settings.ignore,
        "incident": incident
        and {"id": incident[0], "box": incident[1], "announced": state.incident},
    }


@router.get("/picture", response_class=Response)
def get_camera_snapshot(
    camera: CameraDep,
    app_state: AppStateDep,
    actor: CurrentActor,
    size: Annotated[int, Query(ge=64, le=1280)] = 640,
) -> Response:
    """Return the last analysed frame, as a JPEG whose longer side is at most `size` pixels."""
    if (frame := camera.stats.frame) is None:
        raise NotFoundError(f"The camera {camera.name} has sent no frame yet.")
    app_state.log_view(actor, "watched live", camera.name)
    return Response(encode_snapshot(frame, size), media_type="image/jpeg")


@router.put("/snooze")
def snooze_camera(
    body: SnoozeRequest, camera: CameraDep, app_state: AppStateDep, actor: CurrentActor
) -> dict[str, Any]:
    """Suppress incident alerts for `minutes`. Incidents are still stored, and faults still sent."""
    snoozed_until = get_utc_now() + timedelta(minutes=body.minutes) if body.minutes else None
    with app_state.database.begin_write() as session:
        set_override(session, camera.name, snoozed_until=snoozed_until)
        actor.record_action(session, "snoozed", camera.name, minutes=body.minutes)
    app_state.store.overrides.refresh_cache()
    return _serialize_camera(camera)


@router.put("/areas")
def set_camera_masks(
    body: MaskUpdateRequest, camera: CameraDep, app_state: AppStateDep, actor: AdminActor
) -> dict[str, Any]:
    """Replace the masks drawn on the page with `areas`. Masks in the settings file still apply."""
    with app_state.database.begin_write() as session:
        set_override(session, camera.name, areas=body.areas)
        actor.record_action(session, "masked", camera.name, areas=body.areas)
    app_state.store.overrides.refresh_cache()
    return _serialize_camera(camera)


@router.post("/missed", status_code=201)
def report_missed_fight(
    camera: CameraDep, app_state: AppStateDep, actor: CurrentActor
) -> dict[str, str]:
    """Store the last minute as an incident with the verdict `fight`. No alert is sent."""
    return {"id": create_incident_from_buffer(camera, app_state.store, actor)}


@router.post("/upload", status_code=201)
async def upload_missed_fight(
    request: Request, camera: CameraDep, app_state: AppStateDep, actor: CurrentActor
) -> dict[str, str]:
    """Store the video in the request body as an incident with the verdict `fight`."""
    return {"id": await app_state.uploads.store_clip(request, camera, actor)}

"""Storing a fight that the model missed, from a camera's ring buffer or an uploaded clip."""

import math
from collections.abc import Callable
from datetime import datetime, timedelta
from pathlib import Path
from typing import Any

from affray.errors import StorageError, VideoError
from affray.service.cameras.clip_recorder import CLIP_MARGIN_SECONDS
from affray.service.cameras.incident_rows import build_incident_row
from affray.service.cameras.stream_reader import BUFFER_SECONDS
from affray.service.cameras.worker import CameraWorker
from affray.service.storage import incidents
from affray.service.storage.audit import Actor
from affray.service.storage.media import SNAPSHOT_SUFFIX, delete_media_files, get_media_path
from affray.service.storage.store import Store
from affray.structures.frame_group import Pixels
from affray.structures.results import Incident
from affray.utils.time import generate_id, get_utc_now, monotonic_to_datetime
from affray.video.decoding.reader import read_header_duration
from affray.video.encoding.clips import ClipSpec, write_clips

MAX_UPLOAD_SECONDS = 120.0


def create_incident_from_buffer(camera: CameraWorker, store: Store, actor: Actor) -> str:
    """Store the contents of `camera`'s ring buffer as a fight, and return the incident's id."""
    check_free_space(store)
    ring_buffer, frame = camera.stream_reader.ring_buffer, camera.stats.frame
    newest = ring_buffer.newest_packet
    keyframe = newest and ring_buffer.find_keyframe_before(newest.monotonic_time - BUFFER_SECONDS)
    if not (newest and keyframe and frame):
        raise VideoError(f"The camera {camera.name} has sent no video that can be stored.")
    end = newest.monotonic_time
    start = max(keyframe[1].monotonic_time, end - BUFFER_SECONDS + CLIP_MARGIN_SECONDS)
    incident_id = generate_id()
    recorder = camera.create_clip_recorder(incident_id, start)
    recorder.extend_clip(end - CLIP_MARGIN_SECONDS)
    recorder.finish_clip(frame)
    recent_scores = camera.stats.recent_scores.copy()
    scores = [(time - start, score) for time, score in recent_scores if time >= start]
    columns = _build_columns(incident_id, camera, monotonic_to_datetime(start), end - start, scores)
    columns |= {"origin": "marked", "ignored": list(camera.effective_settings.ignored)}
    _insert_fight(store, actor, columns)
    recorder.thread.start()
    return incident_id


def create_incident_from_upload(
    camera: CameraWorker,
    store: Store,
    actor: Actor,
    upload_path: Path,
    check_can_continue: Callable[[], None],
) -> str:
    """Store a copy of `upload_path` that browsers play, and return the new incident's id.

    `check_can_continue` is called for each frame, and cancels the upload by raising.
    """

    def check_frame(pixels: Pixels, _time: float) -> Pixels:
        check_can_continue()
        return pixels

    check_can_continue()
    incident_id = generate_id()
    clip_path, snapshot_path = (
        get_media_path(store.data_directory, incident_id, suffix)
        for suffix in (".mp4", SNAPSHOT_SUFFIX)
    )
    try:
        snapshot_time = _read_upload_duration(upload_path) / 2
        end = math.ceil(MAX_UPLOAD_SECONDS + 1)
        write_clips(
            upload_path,
            [ClipSpec(0, end, clip_path, snapshot_time, snapshot_path, draw_overlay=check_frame)],
        )
        duration = _read_upload_duration(clip_path)
        started_at = get_utc_now() - timedelta(seconds=duration)
        columns = _build_columns(incident_id, camera, started_at, duration, []) | {
            "origin": "uploaded",
            "clip": clip_path.name,
            "picture": snapshot_path.name,
            "clip_started_at": started_at,
        }
        _insert_fight(store, actor, columns)
    except BaseException:
        delete_media_files(store.data_directory, incident_id)
        raise
    store.media_finalizer.finalize_incident(incident_id)
    return incident_id


def check_free_space(store: Store, byte_count: int = 0) -> None:
    if not store.data_directory.has_free_space(byte_count):
        raise StorageError("The disk is nearly full, so no clip can be stored.")


def _read_upload_duration(path: Path) -> float:
    """Return the duration in the header of `path`. Raise `VideoError` if it exceeds the limit."""
    duration = read_header_duration(path)
    if duration > MAX_UPLOAD_SECONDS + 0.5:
        raise VideoError(f"it lasts over {MAX_UPLOAD_SECONDS:g} s; trim it to the fight")
    return duration


def _build_columns(
    incident_id: str,
    camera: CameraWorker,
    started_at: datetime,
    duration: float,
    scores: list[tuple[float, float]],
) -> dict[str, Any]:
    """Return the columns of an incident that covers a whole clip and the whole frame."""
    settings = camera.effective_settings
    max_score = max((score for _, score in scores), default=0.0)
    label = settings.card.classes[0]
    incident = Incident(label, 0.0, duration, duration, max_score, (0, 0, 1, 1), ())
    columns = build_incident_row(
        incident_id, incident, started_at, scores, settings, settings.threshold
    )
    return columns | {"ended_by": "calm", "announced": False}


def _insert_fight(store: Store, actor: Actor, columns: dict[str, Any]) -> None:
    verdict = {"verdict": "fight", "judged_by": actor.name, "judged_at": get_utc_now()}
    with store.database.begin_write() as session:
        incidents.save_incident(session, columns["id"], columns | verdict)
        actor.record_action(session, columns["origin"], columns["id"], camera=columns["camera"])

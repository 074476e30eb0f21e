"""Turning one connection's scored windows into stored incidents, clips and events."""

from collections import deque
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from datetime import datetime, timedelta
from typing import Any

from affray.detection.pipeline import IncidentDetector
from affray.detection.windows import WINDOW_GROUP_COUNT, ScoredWindow
from affray.service.cameras.alert_policy import AlertPolicy
from affray.service.cameras.clip_recorder import CLIP_MARGIN_SECONDS, ClipRecorder
from affray.service.cameras.effective_settings import EffectiveCameraSettings
from affray.service.cameras.incident_rows import build_incident_row
from affray.service.cameras.rejection_log import RejectionLog
from affray.service.cameras.stats import CameraStats
from affray.service.events import build_incident_event
from affray.service.storage.writer import DatabaseWriter
from affray.structures.frame_group import FrameGroup
from affray.structures.results import TIME_DIGITS, Incident, RejectedCandidate
from affray.utils.time import generate_id, monotonic_to_datetime
from affray.video.decoding.reader import Frame
from affray.video.live.packets import StreamConnection

MAX_INCIDENT_SECONDS = 600.0
"""A longer incident continues as a new one, which bounds its clip and repeats its alert."""

_MAX_UNSCORED_SECONDS = 20.0
_SAVE_INTERVAL_SECONDS = 2.0


@dataclass
class _ActiveIncident:
    id: str
    started_at: datetime
    """Computed once, so that a change of the wall clock cannot put the end before the start."""
    recorder: ClipRecorder
    snapshot_frame: Frame
    scores: list[tuple[float, float]]
    has_alerted: bool = False
    is_in_last_window: bool = True
    next_save_time: float = 0.0
    next_end_update_time: float = 0.0
    """Between saves of the whole row, only `ended_at` is updated."""


class IncidentManager:
    def __init__(
        self,
        camera: EffectiveCameraSettings,
        connection: StreamConnection,
        writer: DatabaseWriter,
        stats: CameraStats,
        create_recorder: Callable[[str, float], ClipRecorder],
    ) -> None:
        self._camera, self._connection, self._writer = camera, connection, writer
        self._stats, self._create_recorder = stats, create_recorder
        self._policy = AlertPolicy(camera, writer)
        self._detector = IncidentDetector(camera, camera.card.classes, bridge_gaps=True)
        self._tracker = self._detector.incidents
        self._rejection_log = RejectionLog(camera, writer)
        self._recent_frames: deque[tuple[float, Frame]] = deque(maxlen=WINDOW_GROUP_COUNT + 1)
        self._scored_until = 0.0
        self._active: _ActiveIncident | None = None

    @property
    def is_alerting(self) -> bool:
        """Whether an incident is open and has raised an alert. Any thread may read this."""
        active = self._active
        return active is not None and active.has_alerted

    def record_snapshot_frame(self, group: FrameGroup, frame: Frame) -> None:
        self._recent_frames.append((group.start, frame))

    def record_score(self, window: ScoredWindow) -> None:
        if self._active:
            self._active.scores.append((window.middle, window.score))

    def add_window(self, window: ScoredWindow, group_indices: range) -> None:
        self._scored_until = window.end
        self._store_ended(self._detector.add_window(window, group_indices), "calm")
        if candidate := self._detector.rejections.current:
            self._rejection_log.update_peak(candidate, dict(self._recent_frames))
        incident = self._tracker.current
        if incident is None:
            return
        duration = incident.end - incident.start
        if duration > MAX_INCIDENT_SECONDS:
            self.finish_incident("length")
            return
        if not self._active and self._policy.should_store(duration):
            self._active = self._open_incident(incident.start)
        if active := self._active:
            frames = dict(self._recent_frames)
            active.snapshot_frame = frames.get(incident.peak_group.start, active.snapshot_frame)
            active.recorder.extend_clip(self._connection.origin + incident.end)
            active.is_in_last_window = incident.end > window.start
            # An incident that outlasts a cool-down or a snooze raises its alert then.
            send_alert = (
                not active.has_alerted and active.is_in_last_window and self._policy.should_alert()
            )
            if send_alert or window.end >= active.next_save_time:
                self._save_incident(active, incident.to_incident(), send_alert=send_alert)
            elif window.end >= active.next_end_update_time:
                active.next_end_update_time = window.end + _SAVE_INTERVAL_SECONDS
                ended_at = active.started_at + timedelta(seconds=round(duration, TIME_DIGITS))
                self._writer.save_incident(active.id, {"ended_at": ended_at})
            self._stats.incident = active.id, incident.last_box

    def advance_time(self, packet_time: float) -> None:
        """End the open incident if packets arrive, but none has been scored for too long."""
        if packet_time - self._scored_until > _MAX_UNSCORED_SECONDS:
            self.finish_incident("camera")

    def finish_incident(self, ended_by: str) -> None:
        self._store_ended(self._detector.finish_all(), ended_by)

    def _store_ended(self, items: Iterable[Incident | RejectedCandidate], ended_by: str) -> None:
        for item in items:
            if isinstance(item, Incident):
                self._close_incident(item, ended_by)
            else:
                origin = self._connection.origin
                self._rejection_log.store_candidate(item, origin, self._tracker.threshold)

    def _open_incident(self, start: float) -> _ActiveIncident:
        self._stats.incident_count += 1
        incident_id, origin = generate_id(), self._connection.origin
        scores = [
            (monotonic_time - origin, score)
            for monotonic_time, score in self._stats.recent_scores
            if monotonic_time - origin >= start - CLIP_MARGIN_SECONDS
        ]
        return _ActiveIncident(
            incident_id,
            monotonic_to_datetime(origin + start),
            self._create_recorder(incident_id, origin + start),
            self._recent_frames[-1][1],
            scores,
        )

    def _save_incident(
        self, active: _ActiveIncident, incident: Incident, *, send_alert: bool
    ) -> None:
        """Store an open incident. This is repeated, so that a crash loses only its last seconds."""
        is_first_save = not active.next_save_time
        active.has_alerted |= send_alert
        # The row grows with the tracks, so a long incident is saved less often.
        save_interval = max(_SAVE_INTERVAL_SECONDS, (incident.end - incident.start) / 4)
        active.next_save_time = self._scored_until + save_interval
        active.next_end_update_time = self._scored_until + _SAVE_INTERVAL_SECONDS
        columns = self._build_columns(active, incident)
        if is_first_save:
            columns["picture"] = active.recorder.save_snapshot(active.snapshot_frame)
            columns["ignored"] = list(self._camera.ignored)
        event = build_incident_event(columns) if send_alert else None
        self._writer.save_incident(active.id, columns, event)
        if is_first_save:
            active.recorder.thread.start()

    def _close_incident(self, incident: Incident, ended_by: str) -> None:
        active = self._active
        if not active:
            return
        self._active = self._stats.incident = None
        columns = self._build_columns(active, incident)
        columns["ended_by"] = ended_by if active.is_in_last_window else "calm"
        event = build_incident_event(columns, ended=True) if active.has_alerted else None
        self._writer.save_incident(active.id, columns, event)
        active.recorder.finish_clip(active.snapshot_frame)

    def _build_columns(self, active: _ActiveIncident, incident: Incident) -> dict[str, Any]:
        threshold = self._tracker.threshold
        columns = build_incident_row(
            active.id, incident, active.started_at, active.scores, self._camera, threshold
        )
        return columns | {"announced": active.has_alerted}

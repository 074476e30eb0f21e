"""Storing the candidates that the verifier rejected on a camera."""

import logging

from affray.errors import VideoError
from affray.service.cameras.effective_settings import EffectiveCameraSettings
from affray.service.storage.tables import RejectedCandidateRow
from affray.service.storage.writer import DatabaseWriter
from affray.structures.results import RejectedCandidate
from affray.utils.time import generate_id, monotonic_to_datetime
from affray.video.decoding.reader import Frame
from affray.video.encoding.writer import encode_snapshot

log = logging.getLogger(__name__)

_SNAPSHOT_SIDE_PIXELS = 480


class RejectionLog:
    def __init__(self, camera: EffectiveCameraSettings, writer: DatabaseWriter) -> None:
        self._camera, self._writer = camera, writer
        self._peak_time: float | None = None
        self._peak_frame: Frame | None = None

    def update_peak(self, candidate: RejectedCandidate, frames: dict[float, Frame]) -> None:
        """Keep the frame at the open `candidate`'s peak. `frames` are recent ones, by time."""
        if candidate.peak != self._peak_time:
            nearest_time = min(frames, key=lambda time: abs(time - candidate.peak))
            self._peak_time, self._peak_frame = candidate.peak, frames[nearest_time]

    def store_candidate(
        self, candidate: RejectedCandidate, origin: float, threshold: float
    ) -> None:
        """`origin` is the `time.monotonic` at which the candidate's clock was 0."""
        frame, self._peak_frame, self._peak_time = self._peak_frame, None, None
        if not self._camera.is_armed:
            return
        try:
            snapshot = frame and encode_snapshot(frame, _SNAPSHOT_SIDE_PIXELS)
        except VideoError as error:
            log.warning("A rejected candidate of %s has no snapshot: %s", self._camera.name, error)
            snapshot = None
        self._writer.append_row(
            RejectedCandidateRow,
            id=generate_id(),
            camera=self._camera.name,
            started_at=monotonic_to_datetime(origin + candidate.start),
            ended_at=monotonic_to_datetime(origin + candidate.end),
            score=candidate.score,
            detector_score=candidate.detector_score,
            threshold=threshold,
            model=self._camera.card.name,
            verifier=candidate.verifier,
            box=list(candidate.box),
            picture=snapshot,
        )

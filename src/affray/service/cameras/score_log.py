"""Storing a camera's scores while it is armed, for `calibrate`."""

from affray.detection.peak_scores import encode_peaks
from affray.service.cameras.effective_settings import EffectiveCameraSettings
from affray.service.storage.tables import ScoresRow
from affray.service.storage.writer import DatabaseWriter
from affray.utils.time import monotonic_to_datetime
from affray.video.transforms.masks import Polygon

_MAX_ROW_SECONDS = 300.0


class ScoreLog:
    def __init__(self, camera: EffectiveCameraSettings, writer: DatabaseWriter) -> None:
        self._camera, self._writer = camera, writer
        self._times: list[float] = []
        self._scores: list[float] = []
        self._drawn_masks: tuple[Polygon, ...] | None = None
        """The masks of the buffered scores. None before the first score."""

    def record_score(self, monotonic_time: float, score: float) -> None:
        if (drawn_masks := self._camera.drawn_masks) != self._drawn_masks:
            self.flush()
            self._drawn_masks = drawn_masks
            # A row with no scores tells `calibrate` of new settings at once, even while disarmed.
            self._append_row(monotonic_time)
        if self._times and not 0 <= monotonic_time - self._times[0] < _MAX_ROW_SECONDS:
            self.flush()
        if self._camera.is_armed:
            self._times.append(monotonic_time)
            self._scores.append(score)

    def flush(self) -> None:
        if self._times:
            self._append_row(self._times[0])
            self._times, self._scores = [], []

    def _append_row(self, start_time: float) -> None:
        camera = self._camera
        self._writer.append_row(
            ScoresRow,
            camera=camera.name,
            model=camera.card.name,
            family=camera.score_scale,
            configured=camera.settings.threshold,
            config={
                "ignore": camera.settings.ignore,
                "drawn": self._drawn_masks,
                "min_duration": camera.settings.min_duration,
                "default_threshold": camera.card.threshold,
            },
            started_at=monotonic_to_datetime(start_time),
            peaks=encode_peaks(
                (monotonic_time - start_time for monotonic_time in self._times), self._scores
            ).tobytes(),
        )

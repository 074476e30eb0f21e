"""From window scores to incidents, with hysteresis, so that one fight is one incident.

An incident opens at the threshold, stays active down to `get_release_threshold`, and closes when
`is_pause_exceeded`. Verification, rejected candidates and calibration use the same two functions.
"""

import math
from collections import deque
from collections.abc import Sequence
from typing import Any

from affray.detection.boxes import Detection
from affray.detection.predictions import GroupPrediction, find_peak_box, find_peak_prediction
from affray.detection.tracking import IoUTracker
from affray.detection.windows import WINDOW_GROUP_COUNT, ScoredWindow, Verification, sigmoid
from affray.structures.boxes import Box, compute_iou
from affray.structures.frame_group import FrameGroup
from affray.structures.results import TIME_DIGITS, Incident

RELEASE_RATIO = 0.7
MAX_PAUSE_SECONDS = 4.0

_MIN_BOX_SCORE_RATIO = 0.4
"""A box that scores under this fraction of its group's top score is not part of an incident."""


def get_release_threshold(threshold: float) -> float:
    """Return the minimum score that keeps an incident active once it has reached `threshold`."""
    return RELEASE_RATIO * threshold


def is_pause_exceeded(inactive_seconds: Any) -> Any:
    """Return whether `inactive_seconds`, a float or an array, is long enough to end an incident."""
    return inactive_seconds > MAX_PAUSE_SECONDS


def find_active_groups(window: ScoredWindow, min_score: float) -> list[FrameGroup]:
    """Return the groups of `window` that reach `min_score`, or else the highest-scoring group.

    The window score lags, so an incident's start and end come from the groups' own scores.
    """
    scores = sigmoid(window.logits)
    limit = min(min_score, float(scores.max()))
    return [group for group, score in zip(window.groups, scores, strict=True) if score >= limit]


class IncidentTracker:
    """Opens and closes incidents. `current` is the open incident, or None.

    With `bridge_gaps`, a gap between windows does not count as a pause. A camera's gaps come from
    load shedding, and the caller decides when one is too long.
    """

    def __init__(
        self, threshold: float, classes: Sequence[str], *, bridge_gaps: bool = False
    ) -> None:
        self.threshold = threshold
        self.current: OpenIncident | None = None
        self._classes, self._bridge_gaps = classes, bridge_gaps
        self._recent_predictions: deque[GroupPrediction] = deque(maxlen=WINDOW_GROUP_COUNT)
        self._previous_window: ScoredWindow | None = None

    def add_window(
        self, window: ScoredWindow, group_indices: range, onset: float = math.inf
    ) -> Incident | None:
        """Add an item of `assign_groups_to_windows`. Return the incident that it closes, if any.

        An incident that `window` opens starts at `onset`, if that is earlier.
        """
        ended = None if window is self._previous_window else self._update_incident(window, onset)
        self._previous_window = window
        for index in group_indices:
            self._recent_predictions.append(GroupPrediction(window, index))
            if self.current:
                self.current.add_prediction(self._recent_predictions[-1])
        return ended

    def finish_incident(self) -> Incident | None:
        ended, self.current = self.current, None
        return ended.to_incident() if ended else None

    def _update_incident(self, window: ScoredWindow, onset: float) -> Incident | None:
        min_score = get_release_threshold(self.threshold)
        active_groups = find_active_groups(window, min_score) if window.score >= min_score else []
        ended = None
        if self.current:
            if (
                active_groups
                and window.score < self.threshold
                and self.current.is_unrelated(window)
            ):
                active_groups = []
            if self._bridge_gaps and self._previous_window:
                self.current.unscored_seconds += max(0.0, window.start - self._previous_window.end)
            pause_end = active_groups[0].start if active_groups else window.start
            if is_pause_exceeded(pause_end - self.current.end - self.current.unscored_seconds):
                ended = self.finish_incident()
        if self.current is None and window.score >= self.threshold:
            start = min(onset, active_groups[0].start)
            self.current = OpenIncident(start, window, min_score, self._classes)
            for prediction in self._recent_predictions:
                self.current.add_prediction(prediction)
        if self.current and active_groups:
            self.current.end = max(self.current.end, active_groups[-1].end)
            self.current.unscored_seconds = 0.0
            if window.score > self.current.peak_window.score:
                self.current.peak_window = window
        return ended


class OpenIncident:
    """The mutable state of an incident that has not ended."""

    def __init__(
        self,
        start: float,
        peak_window: ScoredWindow,
        release_threshold: float,
        classes: Sequence[str],
    ) -> None:
        self.start = self.end = start
        self.peak_window = peak_window
        self.unscored_seconds = 0.0
        """The duration of the gaps since `end`."""
        self._release_threshold, self._classes = release_threshold, classes
        self._tracker = IoUTracker(classes)
        self._top_detections: dict[float, tuple[float, Detection]] = {}
        """The time and top detection of each tracked group, by the group's start."""

    @property
    def last_box(self) -> Box | None:
        latest_first = reversed(self._top_detections.values())
        return next((detection.box for _, detection in latest_first), None)

    @property
    def peak_group(self) -> FrameGroup:
        return find_peak_prediction(self.peak_window).group

    def is_unrelated(self, window: ScoredWindow) -> bool:
        """Return whether `window` follows a pause, and its box does not overlap the peak's."""
        if window.start < self.end:
            return False
        return not compute_iou(find_peak_box(window), find_peak_box(self.peak_window))

    def add_prediction(self, prediction: GroupPrediction) -> None:
        """Track the boxes of `prediction`, if it is active or is the peak."""
        group_start = prediction.group.start
        if group_start < self.start:
            return
        if prediction.score < self._release_threshold and group_start != self.peak_group.start:
            return
        top, *others = prediction.get_detections(_MIN_BOX_SCORE_RATIO)
        min_score = min(self._release_threshold, get_release_threshold(top.score))
        self._tracker.add_detections(
            prediction, [top, *(other for other in others if other.score >= min_score)]
        )
        self._top_detections[group_start] = round(prediction.time, TIME_DIGITS), top

    def to_incident(self) -> Incident:
        window = self.peak_window
        peak_time, detection = self._find_peak_detection()
        verification = window.verification or Verification(window.score, None, None)
        return Incident(
            label=self._classes[detection.class_index],
            start=round(self.start, TIME_DIGITS),
            end=round(self.end, TIME_DIGITS),
            peak=peak_time,
            score=window.score,
            box=detection.box,
            # A track with one box is noise, unless that is the peak's box.
            tracks=tuple(
                track
                for track in self._tracker.get_tracks(self.end)
                if len(track.boxes) > 1 or track.boxes[0] == (peak_time, *detection.box)
            ),
            detector_score=verification.detector_score,
            verifier=verification.verifier,
            verifier_error=verification.error,
        )

    def _find_peak_detection(self) -> tuple[float, Detection]:
        """Return the time and top detection of the tracked group nearest to the peak."""
        prediction = find_peak_prediction(self.peak_window)
        if self._top_detections:
            peak_start = prediction.group.start
            nearest_start = min(self._top_detections, key=lambda start: abs(start - peak_start))
            return self._top_detections[nearest_start]
        # The incident has just opened, in groups that have not been added yet.
        detection = prediction.get_detections(_MIN_BOX_SCORE_RATIO)[0]
        return round(prediction.time, TIME_DIGITS), detection

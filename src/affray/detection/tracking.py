"""Linking detections over time into tracks."""

import math
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from affray.detection.boxes import Detection
from affray.detection.predictions import GroupPrediction
from affray.detection.windows import SCORE_DIGITS, ScoredWindow, assign_groups_to_windows
from affray.structures.association import associate_boxes
from affray.structures.results import TIME_DIGITS, Track

_MIN_IOU = 0.1
_MAX_TRACK_GAP_SECONDS = 0.9
"""A track ends when it has had no detection for this long."""


class _TrackPoint(NamedTuple):
    """It copies the times of a `GroupPrediction`, which would keep its pixels in memory."""

    time: float
    start: float
    end: float
    detection: Detection


class IoUTracker:
    """Appends each detection to an overlapping track of its class, or starts a new track."""

    def __init__(self, classes: Sequence[str]) -> None:
        self._classes = classes
        self._tracklets: list[list[_TrackPoint]] = []
        self._active_tracklets: list[list[_TrackPoint]] = []

    def add_detections(self, prediction: GroupPrediction, detections: Sequence[Detection]) -> None:
        """Add the `detections` of `prediction`. Predictions must be added in time order."""
        time, (start, end) = round(prediction.time, TIME_DIGITS), prediction.time_range
        active = self._active_tracklets = [
            points
            for points in self._active_tracklets
            if start - points[-1].end < _MAX_TRACK_GAP_SECONDS
        ]

        def get_weight(tracklet_index: int, detection_index: int) -> float | None:
            """Weight by score, so that a low-confidence box cannot capture another box's track."""
            last, new = active[tracklet_index][-1].detection, detections[detection_index]
            return min(last.score, new.score) if last.class_index == new.class_index else None

        matches = associate_boxes(
            [points[-1].detection.box for points in active],
            [detection.box for detection in detections],
            min_iou=_MIN_IOU,
            get_weight=get_weight,
        )
        for index, detection in enumerate(detections):
            point = _TrackPoint(time, start, end, detection)
            if index in matches:
                active[matches[index]].append(point)
            else:
                active.append([point])
                self._tracklets.append(active[-1])

    def track_windows(self, windows: Iterable[ScoredWindow]) -> Iterator[ScoredWindow]:
        """Yield `windows` unchanged, and add all their detections."""
        previous = None
        for window, group_indices in assign_groups_to_windows(windows):
            for prediction in (GroupPrediction(window, index) for index in group_indices):
                self.add_detections(prediction, prediction.get_detections())
            if window is not previous:
                yield window
            previous = window

    def get_tracks(self, end_time: float = math.inf) -> list[Track]:
        """Return the tracks in order of their start, without the boxes after `end_time`."""
        return [
            Track(
                label=self._classes[points[0].detection.class_index],
                start=round(points[0].start, TIME_DIGITS),
                end=round(points[-1].end, TIME_DIGITS),
                boxes=tuple((point.time, *point.detection.box) for point in points),
                scores=tuple(round(point.detection.score, SCORE_DIGITS) for point in points),
            )
            for tracklet in self._tracklets
            if (points := [point for point in tracklet if point.time <= end_time])
        ]

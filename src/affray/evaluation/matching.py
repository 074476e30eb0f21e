"""Matching of one file's scan result against its labels."""

from dataclasses import dataclass, replace

import numpy as np

from affray.datasets.clips import LabelledClip
from affray.datasets.time_ranges import MARGIN_SECONDS, TimeRange, list_labelled_segments
from affray.detection.windows import SCORE_DIGITS
from affray.errors import VideoError
from affray.structures.results import ScanResult

CALM_SEGMENT_SECONDS = 5.0
"""The calm ranges of a long video are scored in segments of about this typical clip duration."""


@dataclass(frozen=True)
class ClipScore:
    """The score of a whole clip, or of one fight or calm segment of a long video."""

    path: str
    label: str
    group: str | None
    status: str
    error: str | None
    score: float | None
    peak: float | None = None
    """The time of the highest score, in seconds."""
    start: float | None = None
    end: float | None = None
    seconds_to_alert: float | None = None
    """The alert latency, for a detected fight that has a labelled start time."""

    def get_error_type(self, threshold: float) -> str | None:
        """Return "missed" or "false alarm" if the clip is misclassified at `threshold`."""
        if self.score is None or (self.score >= threshold) == (self.label == "fight"):
            return None
        return "missed" if self.label == "fight" else "false alarm"


@dataclass(frozen=True)
class FileEvaluation:
    cluster: str
    """The bootstrap's resampling unit: the file's group, or else its path."""
    clips: list[ClipScore]
    calm_seconds: float = 0.0
    false_incident_count: int = 0


def match_labels(
    clip: LabelledClip, result: ScanResult, half_window_seconds: float
) -> FileEvaluation:
    """Score each labelled segment of `clip` from `result`.

    Scores are timestamped at the middle of a window, and available `half_window_seconds` later.
    """
    cluster = clip.group or result.path
    file_score = ClipScore(result.path, clip.label, clip.group, result.status, result.error, None)
    if result.duration is None or result.incidents is None:
        return FileEvaluation(cluster, [file_score])
    times = np.array(result.timeline.times)
    scores = np.array(result.timeline.scores, float).round(SCORE_DIGITS)
    if clip.fights is None:
        peak_time = round(times[scores.argmax()].item(), 2)
        file_score = replace(file_score, score=result.score, peak=peak_time)
        if clip.fight:
            return FileEvaluation(cluster, [file_score])
        return FileEvaluation(cluster, [file_score], result.analysed, len(result.incidents))
    try:
        labelled_ranges = list(list_labelled_segments(clip.fights, result.duration))
    except VideoError as error:
        return FileEvaluation(cluster, [replace(file_score, status="error", error=str(error))])

    def score_segment(segment: TimeRange, is_fight: bool) -> ClipScore:
        start, end = round(segment.start, 2), round(segment.end, 2)
        row = replace(file_score, label="fight" if is_fight else "calm", start=start, end=end)
        padding = half_window_seconds if is_fight else 0
        windows = slice(*np.searchsorted(times, [segment.start - padding, segment.end + padding]))
        segment_times, segment_scores = times[windows], scores[windows]
        if not segment_scores.size:
            return replace(row, status="error", error="the video has a gap in this segment")
        peak_time = segment_times[segment_scores.argmax()].item()
        row = replace(row, score=segment_scores.max().item(), peak=round(peak_time, 2))
        if is_fight and (alert_times := segment_times[segment_scores >= result.threshold]).size:
            latency = alert_times[0].item() + half_window_seconds - segment.start
            return replace(row, seconds_to_alert=round(latency, 2))
        return row

    rows = [
        score_segment(segment, is_fight)
        for time_range, is_fight in labelled_ranges
        for segment in ([time_range] if is_fight else time_range.split_evenly(CALM_SEGMENT_SECONDS))
    ]
    rows = [row for row in rows if row.label == "fight" or row.score is not None]
    unscored_seconds = result.duration - result.analysed
    calm_seconds = sum(end - start for (start, end), is_fight in labelled_ranges if not is_fight)
    false_incident_count = sum(
        not any(
            fight.overlaps_interval(incident.start, incident.end, MARGIN_SECONDS)
            for fight in clip.fights
        )
        for incident in result.incidents
    )
    return FileEvaluation(
        cluster, rows, max(calm_seconds - unscored_seconds, 0.0), false_incident_count
    )

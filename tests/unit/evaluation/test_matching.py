import numpy as np
import pytest

from affray.datasets.clips import LabelledClip
from affray.datasets.time_ranges import TimeRange
from affray.evaluation.clips import summarise_files
from affray.evaluation.matching import match_labels
from affray.structures.results import Incident, ScanResult, ScoreSeries


def build_scan_result(duration, incident_ranges):
    """Return a result whose score is 0.9 within `incident_ranges`, and 0.1 elsewhere."""
    timeline = ScoreSeries()
    for time in np.arange(1, duration - 1, 0.5):
        is_incident = any(start <= time <= end for start, end in incident_ranges)
        timeline.times.append(time)
        timeline.scores.append(0.9 if is_incident else 0.1)
    incidents = [
        Incident("fight", start, end, start, 0.9, (0, 0, 1, 1)) for start, end in incident_ranges
    ]
    return ScanResult("a", None, duration, duration, 0.9, "m", 0.9, incidents, None, timeline)


def test_match_labels_long_video_yields_recall_latency_and_false_alarm_rate(tmp_path):
    fights = TimeRange(100, 110), TimeRange(200, 204), TimeRange(300, 310)
    result = build_scan_result(1836, [(101, 109), (303, 305), (900, 930), (1500, 1501)])
    file = match_labels(LabelledClip(tmp_path, True, fights=fights), result, half_window_seconds=1)
    evaluation = summarise_files([file], "m", 0.9)
    actual = [(row.score, row.seconds_to_alert) for row in evaluation.clips if row.label == "fight"]
    assert actual == [(0.9, 2), (0.1, None), (0.9, 4)]
    assert evaluation.metrics.recall == 2 / 3
    # The calm duration is 1836 s minus 24 s of fights and six margins of 2 s: 1800 s.
    assert vars(evaluation.alerts) == {
        "calm_hours": 0.5,
        "false_incidents": 2,
        "false_alarms_per_hour": 4,
        "seconds_to_alert": 3,
    }
    assert evaluation.intervals["false_alarms_per_hour"] == pytest.approx((0.45, 14.4), abs=0.1)
    assert evaluation.intervals["recall"] is None


def test_match_labels_fight_after_end_of_video_is_error(tmp_path):
    clip = LabelledClip(tmp_path, True, fights=(TimeRange(70, 80),))
    (row,) = match_labels(clip, build_scan_result(60, []), 1).clips
    assert (row.score, row.status) == (None, "error")
    assert "after its end" in row.error

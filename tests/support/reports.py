"""Scan results with known tracks, for tests of reports and annotated videos."""

from dataclasses import replace

from affray.structures.results import Track

HOSTILE_FILE_NAME = "<img src=x onerror=alert(1)> & \udcbc.mp4"


def add_tracks(result, label="fight"):
    """Return `result` with two tracks from 1 to 3 s: one fixed at the left, one moving down."""
    left = Track(label, 1, 3, ((2, 0.1, 0.5, 0.3, 0.9),), (0.9,))
    right = Track(label, 1, 3, ((1, 0.6, 0.2, 0.9, 0.5), (3, 0.6, 0.6, 0.9, 0.9)), (0.4, 0.8))
    incident = replace(result.incidents[0], label=label, peak=2, tracks=(left, right))
    return replace(result, incidents=[incident])


def find_red_pixels(frame):
    return frame[..., 0].astype(int) - frame[..., 1] > 70

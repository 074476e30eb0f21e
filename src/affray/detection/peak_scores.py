"""Compact score histories, and the threshold that gives a target number of alarms on them.

A history has one byte for each slot of `SLOT_SECONDS`: the slot's highest score, quantised.
"""

import math
from collections.abc import Iterable

import numpy as np
from numpy.typing import NDArray

from affray.detection.incidents import MAX_PAUSE_SECONDS, get_release_threshold, is_pause_exceeded

SLOT_SECONDS = 2.0
MAX_LEVEL = 200
"""The quantised value of a score of 1."""
UNSCORED = 255
"""The value of a slot that has no score."""

SEPARATOR_SLOT_COUNT = int(MAX_PAUSE_SECONDS / SLOT_SECONDS) + 2
"""This many unscored slots keep the alarms on either side from merging."""

MIN_THRESHOLD = 0.25
"""A sample that would justify a lower threshold merely contains no activity."""

PeakScores = NDArray[np.uint8]


def quantise_score(score: float) -> int:
    """Round down, so that `score` reaches a threshold's level only if it reaches the threshold."""
    return math.floor(score * MAX_LEVEL + 1e-6)


def encode_peaks(times: Iterable[float], scores: Iterable[float]) -> PeakScores:
    slots = (np.fromiter(times, float) // SLOT_SECONDS).astype(int)
    peaks = np.full(slots.max(initial=-1) + 1, -1)
    np.maximum.at(peaks, slots, np.fromiter(map(quantise_score, scores), int))
    return np.where(peaks < 0, UNSCORED, peaks).astype(np.uint8)


def create_unscored_peaks(slot_count: int = SEPARATOR_SLOT_COUNT) -> PeakScores:
    return np.full(slot_count, UNSCORED, np.uint8)


def count_alarms(peaks: PeakScores, threshold: float, min_duration: float = 0.0) -> int:
    """Count the incidents in `peaks` that last `min_duration`, rounding up to whole slots.

    This is `IncidentTracker`'s hysteresis, vectorised for weeks of scores.
    """
    release_level = quantise_score(get_release_threshold(threshold))
    (active_slots,) = np.nonzero((peaks >= release_level) & (peaks != UNSCORED))
    pauses = (np.diff(active_slots, prepend=active_slots[:1]) - 1) * SLOT_SECONDS
    run_ids = np.cumsum(is_pause_exceeded(pauses))
    is_triggered = peaks[active_slots] >= quantise_score(threshold)
    alarm_run_ids, first_indices = np.unique(run_ids[is_triggered], return_index=True)
    last_slots = active_slots[np.searchsorted(run_ids, alarm_run_ids, "right") - 1]
    durations = (last_slots - active_slots[is_triggered][first_indices] + 1) * SLOT_SECONDS
    return int(np.count_nonzero(durations >= min_duration))


def find_threshold(peaks: PeakScores, max_alarms: float, min_duration: float = 0.0) -> float | None:
    """Return the lowest threshold at and above which `peaks` give at most `max_alarms`.

    The search descends, because at a low threshold the alarms merge and their count falls again.
    """
    threshold = None
    for level in range(MAX_LEVEL - 1, quantise_score(MIN_THRESHOLD) - 1, -1):
        if count_alarms(peaks, level / MAX_LEVEL, min_duration) > max_alarms:
            break
        threshold = level / MAX_LEVEL
    return threshold

"""Binary classification metrics. A clip is predicted as a fight if `score >= threshold`."""

import math
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

THRESHOLD_DIGITS = 3


@dataclass(frozen=True)
class ConfusionMatrix:
    """The numbers of true positives, false negatives, false positives and true negatives."""

    fights_found: int
    fights_missed: int
    false_alarms: int
    calm_passed: int


@dataclass(frozen=True)
class ClassificationMetrics:
    """A metric is None where it is undefined, such as `recall` without fight clips."""

    accuracy: float | None
    auc: float | None
    precision: float | None
    recall: float | None
    f1: float | None
    miss_rate: float | None
    false_alarm_rate: float | None
    confusion: ConfusionMatrix


def compute_metrics(
    fight_scores: Sequence[float], calm_scores: Sequence[float], threshold: float
) -> ClassificationMetrics:
    fight_count, calm_count = len(fight_scores), len(calm_scores)
    true_positives = int(count_above_thresholds(fight_scores, [threshold])[0])
    false_positives = int(count_above_thresholds(calm_scores, [threshold])[0])
    false_negatives, true_negatives = fight_count - true_positives, calm_count - false_positives
    return ClassificationMetrics(
        accuracy=_compute_ratio(true_positives + true_negatives, fight_count + calm_count),
        auc=_compute_auc(fight_scores, calm_scores),
        precision=_compute_ratio(true_positives, true_positives + false_positives),
        recall=_compute_ratio(true_positives, fight_count),
        f1=_compute_ratio(2 * true_positives, fight_count + true_positives + false_positives),
        miss_rate=_compute_ratio(false_negatives, fight_count),
        false_alarm_rate=_compute_ratio(false_positives, calm_count),
        confusion=ConfusionMatrix(true_positives, false_negatives, false_positives, true_negatives),
    )


def count_above_thresholds(
    scores: Sequence[float], thresholds: Sequence[float]
) -> NDArray[np.intp]:
    """Return the number of `scores` at or above each of `thresholds`."""
    return len(scores) - np.searchsorted(np.sort(scores), thresholds)


def find_lowest_threshold(calm_scores: Sequence[float], max_false_alarm_rate: float) -> float:
    """Return the lowest threshold, to `THRESHOLD_DIGITS`, that meets `max_false_alarm_rate`."""
    max_false_alarm_count = math.floor(max_false_alarm_rate * len(calm_scores) + 1e-9)
    max_negative_score = sorted(calm_scores, reverse=True)[max_false_alarm_count]
    scale = 10**THRESHOLD_DIGITS
    return float(min(1.0, (math.floor(max_negative_score * scale) + 1) / scale))


def _compute_auc(fight_scores: Sequence[float], calm_scores: Sequence[float]) -> float | None:
    """Return the fraction of (fight, calm) pairs that are ranked correctly. A tie counts 0.5."""
    sorted_calm_scores = np.sort(calm_scores)
    lower_counts = np.searchsorted(sorted_calm_scores, fight_scores, "left")
    lower_or_equal_counts = np.searchsorted(sorted_calm_scores, fight_scores, "right")
    correct_pair_count = float((lower_counts + lower_or_equal_counts).sum()) / 2
    return _compute_ratio(correct_pair_count, len(fight_scores) * len(calm_scores))


def _compute_ratio(numerator: float, denominator: int) -> float | None:
    return numerator / denominator if denominator else None

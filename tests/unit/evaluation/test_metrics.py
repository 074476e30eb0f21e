import numpy as np
import pytest
from sklearn import metrics as reference

from affray.evaluation.metrics import ConfusionMatrix, compute_metrics, find_lowest_threshold


def test_compute_metrics_matches_scikit_learn():
    rng = np.random.default_rng(0)
    fight_scores = rng.beta(3, 2, 70).round(1).tolist()
    calm_scores = rng.beta(2, 3, 50).round(1).tolist()
    targets, scores = [1] * 70 + [0] * 50, np.array(fight_scores + calm_scores)
    predictions = scores >= 0.5
    actual = compute_metrics(fight_scores, calm_scores, 0.5)
    tn, fp, fn, tp = reference.confusion_matrix(targets, predictions).ravel()
    assert actual.confusion == ConfusionMatrix(tp, fn, fp, tn)
    assert actual.auc == pytest.approx(reference.roc_auc_score(targets, scores))
    assert actual.accuracy == pytest.approx(reference.accuracy_score(targets, predictions))
    assert actual.precision == pytest.approx(reference.precision_score(targets, predictions))
    assert actual.recall == pytest.approx(reference.recall_score(targets, predictions))
    assert actual.f1 == pytest.approx(reference.f1_score(targets, predictions))
    assert (actual.miss_rate, actual.false_alarm_rate) == pytest.approx((fn / 70, fp / 50))


def test_compute_metrics_without_fights_returns_none_for_undefined_metrics():
    metrics = compute_metrics([], [0.1, 0.2], 0.5)
    assert (metrics.auc, metrics.recall, metrics.precision) == (None, None, None)
    assert metrics.false_alarm_rate == 0


def test_find_lowest_threshold_is_one_step_above_highest_negative():
    for step in range(1, 1000):
        calm_scores = [0.0] * 37 + [step / 1000, 1.0, 1.0]
        assert find_lowest_threshold(calm_scores, 0.05) == (step + 1) / 1000

import numpy as np
import pytest
from scipy import stats

from affray.evaluation.clips import summarise_files
from affray.evaluation.confidence_intervals import (
    compute_bootstrap_intervals,
    compute_poisson_interval,
)
from affray.evaluation.matching import ClipScore, FileEvaluation


@pytest.mark.parametrize("event_count", [0, 1, 5, 100])
def test_compute_poisson_interval_approximates_exact_interval(event_count):
    lower = stats.gamma.ppf(0.025, event_count) if event_count else 0
    upper = stats.gamma.ppf(0.975, event_count + 1)
    assert compute_poisson_interval(event_count) == pytest.approx((lower, upper), abs=0.03)


def test_compute_bootstrap_intervals_matches_scipy():
    values = np.random.default_rng(0).exponential(size=80)
    actual = compute_bootstrap_intervals(
        values, lambda value: value, lambda sample: {"mean": np.mean(sample)}
    )
    reference = stats.bootstrap([values], np.mean, method="percentile", rng=0).confidence_interval
    assert actual["mean"] == pytest.approx(reference, abs=0.03)


def test_summarise_files_correlated_clips_do_not_narrow_interval():
    def compute_interval_width(cluster_count):
        files = [
            FileEvaluation(
                str(index % cluster_count),
                [ClipScore(str(index), "fight", None, "ok", None, float(index % 10 < 5))],
            )
            for index in range(200)
        ]
        lower, upper = summarise_files(files, "m", 0.5).intervals["recall"]
        return upper - lower

    assert compute_interval_width(10) > 3 * compute_interval_width(200)

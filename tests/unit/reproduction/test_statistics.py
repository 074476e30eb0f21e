import pytest

from affray.reproduction.statistics import PairedTest, compute_accuracy_interval, run_paired_test


def test_compute_accuracy_interval_eight_of_ten_equals_wilsons_interval():
    interval = compute_accuracy_interval([True] * 8 + [False] * 2)
    assert interval == pytest.approx((0.4902, 0.9433), abs=1e-4)


def test_run_paired_test_counts_only_discordant_clips():
    assert run_paired_test([True] * 8, [False] * 5 + [True] * 3) == PairedTest(5, 0, 2 * 0.5**5)
    assert run_paired_test([True, False], [True, False]) == PairedTest(0, 0, 1.0)
